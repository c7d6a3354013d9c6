"""For `tableside --join`."""

from fastapi import APIRouter, Response

from kiosk.common import schema
from kiosk.join.schedule import Schedule
from kiosk.web.answers import answer
from kiosk.web.host import Kiosk

router = APIRouter()


@router.get("/api/_schedule", include_in_schema=False)
async def get_schedule(kiosk: Kiosk) -> Response:
    """The engine's own clock. It is for kiosks of the same release, and no part of the public API."""
    return answer(schema.dump(Schedule.of(kiosk.core.look())))
