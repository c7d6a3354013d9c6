"""A request's body as JSON, whatever its Content-Type says: `curl -d` should just work."""

import json
from typing import Any

from fastapi import Request

from kiosk.common.schema import Malformed


async def read_json(request: Request, example: str) -> Any:
    try:
        return json.loads(await request.body())
    except (ValueError, RecursionError):
        raise Malformed(f"The body is not JSON. Send an object, such as {example}.") from None
