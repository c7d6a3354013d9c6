"""Every feature, in order, and so every command and listing that the kiosk has."""

from collections import ChainMap
from operator import attrgetter
from typing import Any

from engine.night import rules
from kiosk.common import schema
from kiosk.common.schema import Malformed
from kiosk.core.orders import Order
from kiosk.core.sentences import Sentences
from kiosk.features import (
    backups,
    chips,
    clock,
    decks,
    houses,
    imports,
    log,
    money,
    pairing,
    planning,
    players,
    prompts,
    seasons,
    seating,
    tables,
    time_of_day,
    wall,
)

# Their watchers speak in this order, and their projections run in it.
FEATURES = (
    clock.FEATURE,
    tables.FEATURE,
    money.FEATURE,
    chips.FEATURE,
    players.FEATURE,
    seating.FEATURE,
    prompts.FEATURE,
    houses.FEATURE,
    time_of_day.FEATURE,
    decks.FEATURE,
    seasons.FEATURE,
    planning.FEATURE,
    imports.FEATURE,
    backups.FEATURE,
    pairing.FEATURE,
    log.FEATURE,
    wall.FEATURE,
)

_COMMANDS = [*rules.COMMANDS.values(), *(cls for each in FEATURES for cls in each.commands)]
# Those that may come from outside, by their `type`.
COMMANDS = {cls.type: cls for cls in sorted(_COMMANDS, key=attrgetter("type")) if cls.role}
LISTINGS = {listing.name: listing for each in FEATURES for listing in each.listings}
PROJECTIONS = tuple(projection for each in FEATURES for projection in each.projections)
SENTENCES = Sentences(ChainMap(*(sentences for each in FEATURES for sentences in each.sentences)))
WATCHERS = tuple(watcher for each in FEATURES for watcher in each.watchers)

_LONGEST_ID = 100


def read_order(data: Any, sender: str, *, director: bool = True) -> Order:
    """An order from its JSON form: `{"type": "bust", "name": "Ann", "id": "7f", "allow_anyway": true}`."""
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise Malformed('A command is an object with a type, such as {"type": "start"}.')
    fields = dict(data)
    name, request, allow = fields.pop("type"), fields.pop("id", None), fields.pop("allow_anyway", False)
    cls = COMMANDS.get(name)
    if cls is None:
        raise Malformed(f"There is no command {name[:40]!a}. {schema.nearest(name, COMMANDS)}")
    if isinstance(request, int) and not isinstance(request, bool):
        request = str(request)
    if request is not None and not (
        isinstance(request, str) and len(request) <= _LONGEST_ID and request.isprintable()
    ):
        raise Malformed(f"{name}: id should be text of at most {_LONGEST_ID} characters.")
    if not isinstance(allow, bool):
        raise Malformed(f"{name}: allow_anyway should be true or false.")
    confirmed, seen = fields.pop("confirmed", False), fields.pop("from_revision", None)
    if not isinstance(confirmed, bool):
        raise Malformed(f"{name}: confirmed should be true or false.")
    if seen is not None and type(seen) is not int:
        raise Malformed(f"{name}: from_revision should be a whole number: the revision in the view.")
    command = schema.parse(cls, fields, name)
    return Order(command, sender, request or None, allow, director, confirmed, seen)
