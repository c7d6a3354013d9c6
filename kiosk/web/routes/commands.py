"""`POST /api/commands`: the one way in which a phone or a script changes anything."""

import asyncio
import dataclasses
import time
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from engine.names import name_key
from engine.night.base import Command
from engine.night.clock.running import NextHand, PreviousHand
from engine.night.players import field
from engine.night.seating.moves import MoveDone
from engine.night.state import Night
from kiosk.common.schema import Malformed
from kiosk.core.orders import Order, refused
from kiosk.features.backups.commands import READ_STICKS
from kiosk.features.catalogue import COMMANDS, read_order
from kiosk.features.wall.look.commands import Upload
from kiosk.features.wall.summary import summary, view
from kiosk.store.journal import Entry
from kiosk.web.access import Anyone, Caller, address_of
from kiosk.web.answers import Denied, answer, read_json
from kiosk.web.host import Kiosk
from kiosk.web.routes.look import order_upload
from kiosk.web.routes.views import Table

router = APIRouter()

# In seconds. A page gives a command four.
_STICK_PATIENCE = 3.0


@router.post("/api/commands")
async def send_command(
    request: Request,
    kiosk: Kiosk,
    caller: Anyone,
    extent: Annotated[Literal["whole", "summary"], Query(alias="view")] = "whole",
    table: Table = 1,
) -> Response:
    """Send one command. With `view=summary`, the answer's view leaves out `players`."""
    try:
        order = _order_from(caller, await read_json(request, '{"type": "start"}'))
    except Malformed as fault:
        caller.require("dealer")
        snapshot = kiosk.core.look()
        reply, status = refused(snapshot, fault, saved=snapshot.saved), 422
    else:
        if caller.role == "public" and not kiosk.guest_commands.take(address_of(request), time.monotonic()):
            raise Denied(429, "That is too many from this phone. Wait a minute, or tell the director.")
        if (
            caller.role == "dealer"
            and order.command.role == "dealer"
            and not _has_a_table(type(order.command))
        ):
            _check_it_is_their_table(caller, order.command, kiosk.core.look().night)
        if isinstance(order.command, READ_STICKS):
            await asyncio.to_thread(kiosk.backups.sticks.look, _STICK_PATIENCE)
        if isinstance(order.command, Upload) and order.command.base64:
            reply = await order_upload(kiosk, order, order.command)
        else:
            reply = await kiosk.order(order)
        status = 200 if reply.ok else 409
    outcome = reply.outcome()
    if caller.role != "director":
        outcome.pop("can_allow", None)
    history = reply.snapshot.history
    # A retry can outlive the night that it was first sent to.
    if reply.entry and reply.entry <= history.count and _is_entry_of(order, history[reply.entry]):
        outcome["logged"] = history[reply.entry].summary
    shown = summary(reply.snapshot, table) if extent == "summary" else view(reply.snapshot, table)
    return answer({**outcome, "said": reply.said, "view": shown}, status)


def _order_from(caller: Caller, data: Any) -> Order:
    """The role is asked before the fields are read, so that a stranger learns nothing from a 422."""
    name = data.get("type") if isinstance(data, dict) else None
    cls = COMMANDS.get(name) if isinstance(name, str) else None
    at_a_table = False
    if cls and cls.role:
        caller.require(cls.role)
        if data.get("allow_anyway") is True:
            caller.require("director")
        at_a_table = caller.role == "dealer" and _has_a_table(cls)
        if at_a_table and data.get("table") is None:
            data = data | {"table": caller.table}
    order = read_order(data, caller.name, director=caller.role == "director")
    if at_a_table:
        caller.require_table(data["table"])
    return order


def _check_it_is_their_table(caller: Caller, command: Command, night: Night) -> None:
    """For the few of a dealer's commands that name no table."""
    if isinstance(command, NextHand | PreviousHand):
        first = min((player.table for player in field.still_in(night) if player.table), default=caller.table)
        if caller.table != first:
            raise Denied(403, f"Table {first} counts the hands. Ask its dealer, or the director.")
    if isinstance(command, MoveDone) and not command.given:
        for walk in night.walks.values():
            caller.require_table(walk.change.table)
    number, name = getattr(command, "player", None), getattr(command, "name", None)
    if number is None and name is None:
        return
    for player in night.players.values():
        named = name is not None and name_key(name) == name_key(player.label)
        if (named or player.number == number) and player.table is not None:
            caller.require_table(player.table)


def _is_entry_of(order: Order, entry: Entry) -> bool:
    return (entry.sender, entry.command, entry.request) == (order.sender, order.command.type, order.request)


def _has_a_table(cls: type) -> bool:
    return any(each.name == "table" for each in dataclasses.fields(cls))
