"""The JSON that the server reads and answers with. Every failure is `{"ok": false, "error": "…"}`."""

import json
from typing import Any, NotRequired

from fastapi import Request, Response
from pydantic_core import PydanticSerializationError, to_json
from typing_extensions import TypedDict

from kiosk.common.schema import Malformed
from kiosk.features.wall.summary import View


class Failure(TypedDict):
    ok: bool
    error: str


class CommandAnswer(TypedDict):
    ok: bool
    saved: bool
    said: list[str]
    view: View
    error: NotRequired[str]
    as_written: NotRequired[str]
    can_allow: NotRequired[bool]
    can_confirm: NotRequired[bool]
    stale: NotRequired[bool]
    entry: NotRequired[int]
    logged: NotRequired[str]
    result: NotRequired[dict[str, Any]]


class Denied(Exception):
    """Stops a request with this status. A Refusal needs none of this: it is a 409, or if Malformed a 422."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}, 503: {"Retry-After": "5"}}


async def read_json(request: Request, example: str) -> Any:
    """Whatever its Content-Type says: `curl -d` should just work."""
    try:
        return json.loads(await request.body())
    except (ValueError, RecursionError):
        raise Malformed(f"The body is not JSON. Send an object, such as {example}.") from None


def answer(data: Any, status: int = 200) -> Response:
    try:
        body = to_json(data, inf_nan_mode="null")
    except PydanticSerializationError:
        # A refusal may quote what it was sent, and half a surrogate pair has no UTF-8.
        body = json.dumps(data).encode()
    return Response(body, status, _HEADERS.get(status), "application/json")


def failure(status: int, message: str) -> Response:
    return answer({"ok": False, "error": message}, status)
