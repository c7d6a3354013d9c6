"""The API's account of itself. The pages build their forms from it."""

import inspect

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from engine.house import House
from kiosk.common import schema
from kiosk.features.catalogue import COMMANDS
from kiosk.network.messages import WifiRequest
from kiosk.web.answers import Denied, answer
from kiosk.web.description import describe, describe_class
from kiosk.web.routes.kiosk import MenuAction
from kiosk.web.routes.pairing import NewPairing, Pairing, PairingRequest
from kiosk.web.routes.wifi import WifiAnswer

router = APIRouter()


@router.get("/openapi.json", include_in_schema=False)
def get_description(request: Request) -> Response:
    state = request.app.state
    if not hasattr(state, "description"):
        answers = {"post /api/pairing": NewPairing, "get /api/pairing": Pairing, "get /api/wifi": WifiAnswer}
        bodies = {
            "post /api/pairing": PairingRequest,
            "post /api/menu": MenuAction,
            "post /api/wifi": WifiRequest,
        }
        state.description = to_json(describe(request.app, bodies, answers))
    return Response(state.description, media_type="application/json")


@router.get("/api/commands")
async def list_commands() -> Response:
    """Every command's type, the least role that may send it, and what it does."""
    return answer(
        [
            {"type": name, "role": cls.role, "automatic": cls.automatic, "about": _about(cls)}
            for name, cls in COMMANDS.items()
        ]
    )


@router.get("/api/commands/{name}")
def describe_command(name: str) -> Response:
    """One command's JSON Schema."""
    if name not in COMMANDS:
        raise Denied(404, f"There is no such command. {schema.nearest(name, COMMANDS)}")
    return answer(describe_class(COMMANDS[name]))


@router.get("/api/house/schema")
def describe_a_house() -> Response:
    """The JSON Schema of a house: of the `house` listing, and so of what `edit_rules` changes."""
    return answer(describe_class(House))


def _about(cls: type) -> str:
    text = inspect.cleandoc(cls.__doc__ or "")
    # A dataclass with no docstring is given its signature as one.
    return "" if text.startswith(f"{cls.__name__}(") else text
