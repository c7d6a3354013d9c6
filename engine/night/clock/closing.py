"""What the room can buy tonight, for how much, and how long it has left to do so."""

from collections.abc import Callable, Iterator
from typing import Literal

from engine.frozen import Frozen
from engine.house import House
from engine.night.clock.schedule import Clock, period, remaining, row_of_level, time_until
from engine.night.money import purse
from engine.night.players.windows import add_ons_open, late_entry_open, rebuys_open
from engine.night.state import Night
from engine.remembered import remembered
from engine.units import MINUTE, SECOND, Instant

Kind = Literal["entry", "rebuy", "add_on"]

_IS_OPEN: dict[Kind, Callable[[Night, Instant], bool]] = {
    "entry": late_entry_open,
    "rebuy": rebuys_open,
    "add_on": add_ons_open,
}


class Closing(Frozen):
    """When the schedule closes one kind."""

    # The last level or break that it is sold in.
    last_row: int
    # Running time until then; or in a last level that goes by hands, the hands with the one in play.
    time_left: int | None
    hands_left: int | None
    last_call: bool


class Sale(Frozen):
    """One that is open, or has yet to open. A re-entry is an entry, on the same terms."""

    kind: Kind
    price: int
    chips: int
    is_open: bool
    closing: Closing | None

    @property
    def last_call(self) -> bool:
        return self.closing is not None and self.closing.last_call


@remembered
def _last_rows(house: House) -> dict[Kind, int]:
    """Whether a break after the last level counts is for the rule itself to say, so it is asked."""
    levels: dict[Kind, int] = {
        "entry": house.entries.late_until_level,
        "rebuy": house.rebuys.until_level,
        "add_on": house.add_ons.until_level,
    }
    rows = {kind: row_of_level(house, level) for kind, level in levels.items() if level}
    for kind in rows:
        while _IS_OPEN[kind](Night(house, clock=Clock("paused", row=rows[kind] + 1)), 0):
            rows[kind] += 1
    return rows


def closing_with(house: House, row: int) -> list[Kind]:
    return [kind for kind, last in _last_rows(house).items() if last == row]


def last_call_time(house: House) -> int:
    """A house that wants no warning of a level's end still gets its last call."""
    return house.clock.warning_seconds * SECOND or MINUTE


def closings(house: House, clock: Clock) -> dict[Kind, Closing]:
    """Those that are still to come."""
    rows = {} if clock.state == "finished" else _last_rows(house)
    return {kind: _closing(house, clock, row) for kind, row in rows.items() if row >= clock.row}


def _closing(house: House, clock: Clock, last_row: int) -> Closing:
    time = time_until(clock, house, last_row + 1)
    if last_row > clock.row or clock.state == "ready":
        return Closing(last_row, time, None, last_call=False)
    current = period(house, last_row)
    hands = current.hands and current.hands - clock.hands
    # By the level's own time, so that a break in its last minute brings no second call.
    left = remaining(clock, current)
    return Closing(last_row, time, hands, hands == 1 or (left is not None and left <= last_call_time(house)))


def on_sale(night: Night, now: Instant) -> Iterator[Sale]:
    if night.finished:
        return
    house = night.house
    to_come = closings(house, night.clock_at(now))
    terms: dict[Kind, tuple[int, int]] = {
        "entry": (purse.entry_price(night), 0),
        "rebuy": (purse.rebuy_price(night), house.rebuys.chips),
        "add_on": (purse.add_on_price(night), house.add_ons.chips),
    }
    for kind, (price, chips) in terms.items():
        is_open = _IS_OPEN[kind](night, now)
        if is_open or (kind == "add_on" and kind in to_come):
            yield Sale(kind, price, chips or house.chips.stack, is_open, to_come.get(kind))
