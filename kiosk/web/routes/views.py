"""Reading: the view, the clock, the listings, and the stream of updates."""

import asyncio
import inspect
import typing
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.types import Receive, Scope, Send

from engine.units import MOST_TABLES
from kiosk.common import schema
from kiosk.core.listings import Listing
from kiosk.features.catalogue import LISTINGS
from kiosk.features.wall.summary import view
from kiosk.join.schedule import Schedule
from kiosk.web import limits
from kiosk.web.access import Anyone, Caller, Dealer, Director, address_of
from kiosk.web.answers import Denied, answer
from kiosk.web.broadcast import Broadcast
from kiosk.web.fetching import as_json
from kiosk.web.host import Host, Kiosk

router = APIRouter()

Table = Annotated[int, Query(ge=1, le=MOST_TABLES, description="Whose hand and showdown the view shows.")]

_CALLERS = {"public": Anyone, "dealer": Dealer, "director": Director}
_NARROWED_BY = {int: Query(ge=-(10**12), le=10**12), str: Query(max_length=200)}


@router.get("/api/view")
async def get_view(request: Request, kiosk: Kiosk, table: Table = 1) -> Response:
    """Everything that the room may see."""
    # It holds the clock, so it is never kept: only those who wait for it together share one.
    return await kiosk.views.respond(
        request, ("view", table), lambda snapshot: object(), lambda snapshot: as_json(view(snapshot, table))
    )


@router.get("/api/events")
async def get_events(request: Request, kiosk: Kiosk, caller: Anyone, table: Table = 1) -> Response:
    """Server-sent events, each an Update: one at once, one after each change, and one every five seconds."""
    room = limits.STREAMS + (0 if caller.role == "public" else limits.PAIRED_STREAMS)
    if kiosk.broadcast.listeners >= room:
        raise Denied(503, "Too many phones are listening. Look at the wall, or try again soon.")
    stranger = address_of(request) if caller.role == "public" else None
    # Each table's update is built by itself, on the event loop.
    if (
        stranger is not None
        and len(kiosk.broadcast.tables_heard_by(stranger) | {table}) > limits.TABLES_HEARD
    ):
        raise Denied(429, "This phone listens to too many tables. Close some of its pages.")
    return _Events(kiosk.broadcast, table, stranger)


@router.get("/api/_schedule", include_in_schema=False)
async def get_schedule(kiosk: Kiosk) -> Response:
    """The engine's own clock, for `tableside --join`. It is for one release, and no part of the public API."""
    return answer(schema.dump(Schedule.of(kiosk.core.look())))


class _Events(Response):
    def __init__(self, broadcast: Broadcast, table: int, stranger: str | None) -> None:
        super().__init__()
        self._broadcast, self._table, self._stranger = broadcast, table, stranger

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def stream() -> None:
            headers = [(b"content-type", b"text/event-stream")]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            async with aclosing(self._broadcast.listen(self._table, self._stranger)) as events:
                async for event in events:
                    await send({"type": "http.response.body", "body": event, "more_body": True})

        while (message := await receive()).get("more_body"):
            pass
        if message["type"] == "http.disconnect":
            return
        async with asyncio.TaskGroup() as group:
            streaming = group.create_task(stream())
            await receive()  # After the request, all that can come is the hang-up.
            streaming.cancel()


def _serving(name: str, listing: Listing[..., Any]) -> Callable[..., Awaitable[Response]]:
    """A route whose query parameters are the listing's own keyword arguments."""
    hints = typing.get_type_hints(listing.build)
    own = list(inspect.signature(listing.build).parameters.values())[1:]

    async def fetch(_request: Request, _kiosk: Host, _caller: Caller, **narrowing: Any) -> Response:
        if listing.role == "dealer" and _caller.role == "dealer" and "table" in narrowing:
            if "table" not in _request.query_params:
                narrowing["table"] = _caller.table
            _caller.require_table(narrowing["table"])
        return await _kiosk.views.respond(
            _request,
            (name, *sorted(narrowing.items())),
            partial(_kiosk.broadcast.versions.of, name),
            lambda snapshot: as_json(listing.build(snapshot, **narrowing)),
        )

    def parameter(name: str, kind: Any, default: Any = inspect.Parameter.empty) -> inspect.Parameter:
        bounded = Annotated[kind, _NARROWED_BY[kind]] if kind in _NARROWED_BY else kind
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=bounded)

    given = {"_request": Request, "_kiosk": Kiosk, "_caller": _CALLERS[listing.role]}
    fetch.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            *(parameter(*each) for each in given.items()),
            *(parameter(each.name, hints[each.name], each.default) for each in own),
        ]
    )
    return fetch


for _name, _listing in sorted(LISTINGS.items()):
    router.add_api_route(
        f"/api/listings/{_name}",
        _serving(_name, _listing),
        name=f"list_{_name}",
        description=f"Role: {_listing.role}. {inspect.getdoc(_listing.build) or ''}".strip(),
    )
