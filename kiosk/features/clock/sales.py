"""Entries, rebuys and add-ons, as the room is told of them: their terms, the last call and the close."""

from collections.abc import Iterable, Iterator

from typing_extensions import TypedDict

from engine.house import House
from engine.night.clock.closing import Kind, Sale, on_sale
from engine.night.clock.schedule import period
from engine.night.players.bookings import seats_to_sell
from engine.night.state import Night
from engine.units import Instant, to_major
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.snapshot import Snapshot

NAMES: dict[Kind, str] = {"entry": "entries", "rebuy": "rebuys", "add_on": "add-ons"}


class SaleView(TypedDict):
    kind: Kind
    # "Rebuys"
    name: str
    # False for add-ons that have yet to open.
    open: bool
    # All that is paid. An entry's includes its `fee` and `bounty`.
    price: float
    fee: float
    bounty: float
    chips: int
    # The re-entries, rebuys or add-ons that each player may have. With 0, no re-entries, or no limit.
    each: int
    # "To the end of level 4". Empty if nothing closes it. The time that is left is in the clock's `closing`.
    when: str


def sale_views(night: Night, now: Instant) -> list[SaleView]:
    house, seats = night.house, seats_to_sell(night, now)
    is_full = seats is not None and seats <= 0 and not house.entries.re_entries
    each = {
        "entry": house.entries.re_entries,
        "rebuy": house.rebuys.per_player,
        "add_on": house.add_ons.per_player,
    }
    return [
        {
            "kind": sale.kind,
            "name": NAMES[sale.kind].capitalize(),
            "open": sale.is_open,
            "price": to_major(sale.price),
            "fee": to_major(house.money.fee if sale.kind == "entry" else 0),
            "bounty": to_major(house.money.bounty if sale.kind == "entry" else 0),
            "chips": sale.chips,
            "each": each[sale.kind],
            "when": "The night is full" if sale.kind == "entry" and is_full else _when(house, sale),
        }
        for sale in on_sale(night, now)
    ]


def _when(house: House, sale: Sale) -> str:
    if sale.closing is None:
        has_prizes = house.money.buy_in or house.money.guarantee
        return "Until a prize is won" if house.entries.close_on_prize and has_prizes else ""
    last, first = period(house, sale.closing.last_row), house.add_ons.from_level
    if not sale.is_open:
        return (
            f"In level {first}"
            if first == last.level_reached
            else f"In levels {first} to {last.level_reached}"
        )
    return f"Until level {last.level} starts" if last.is_break else f"To the end of level {last.level}"


def _named(house: House, kinds: Iterable[Kind]) -> str:
    names = [NAMES[kind] for kind in kinds]
    if house.entries.re_entries and NAMES["entry"] in names:
        names.insert(1, "re-entries")
    return words.listed(names)


def last_call(house: House, kinds: Iterable[Kind]) -> str:
    return f"Last call for {_named(house, kinds)}."


def closed(house: House, kinds: Iterable[Kind]) -> Caption:
    return Caption(f"{_named(house, kinds).capitalize()} are closed.", topic="sales")


def newly_called(before: Snapshot, after: Snapshot) -> list[Kind]:
    """Those whose last call has come. One that an undo reopens in its last minute has had it."""
    was = {sale.kind: sale for sale in on_sale(before.night, before.now)}
    called = (sale.kind for sale in on_sale(after.night, after.now) if sale.last_call)
    return [kind for kind in called if kind in was and not was[kind].last_call]


def open_and_close(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    if not {before.night.clock.state, after.night.clock.state} <= {"running", "paused"}:
        return
    was, now = ({sale.kind: sale for sale in on_sale(each.night, each.now)} for each in (before, after))
    house = after.night.house
    if not (house.entries.late_until_level or before.night.house.entries.late_until_level):
        # Only a prize closes them, and a call would push the prize and the bubble off the screen.
        was.pop("entry", None)
        now.pop("entry", None)
    if shut := [kind for kind, sale in was.items() if sale.is_open and kind not in now]:
        yield closed(house, shut)
    if again := [kind for kind, sale in now.items() if sale.is_open and kind not in was]:
        yield Caption(f"{_named(house, again).capitalize()} are open.", topic="sales")
    if (add_on := now.get("add_on")) and add_on.is_open and "add_on" in was and not was["add_on"].is_open:
        price = words.money(add_on.price, after.settings.currency)
        yield Caption(f"Add-ons are open: {words.chips(add_on.chips)} chips for {price}.", topic="add-ons")
