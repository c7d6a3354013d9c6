"""Calling the clock on a player. It runs in real time, whatever the level clock does."""

from collections.abc import Hashable, Iterable, Iterator

from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.seating.room import seated
from engine.night.state import CalledClock, Night
from engine.refusal import Refusal
from engine.units import SECOND, Instant, TableNumber

# In place of a table's number, for a call from a button that serves the whole room.
SOME_TABLE = 0


class _AboutTheClock(Event):
    table: int

    def apply(self, night: Night) -> Night:
        others = {table: call for table, call in night.called_clocks.items() if table != self.table}
        return replace(night, called_clocks=others)

    def touches(self) -> Iterable[Hashable]:
        return [("called clock", self.table)]


class ClockCalled(_AboutTheClock):
    count_from: Instant
    ends: Instant

    def apply(self, night: Night) -> Night:
        call = CalledClock(self.count_from, self.ends)
        return replace(night, called_clocks={**night.called_clocks, self.table: call})


class ClockCancelled(_AboutTheClock):
    pass


class ClockRanOut(_AboutTheClock):
    pass


class _AtATable(NightCommand):
    table: TableNumber = 1
    anywhere: bool = False

    role = "dealer"

    def where(self, night: Night) -> int:
        tables = seated(night.players).keys() or set(range(1, night.tables_by_count + 1))
        could_be_another = tables - {self.table} or SOME_TABLE in night.called_clocks
        return SOME_TABLE if self.anywhere and could_be_another else self.table


class CallClock(_AtATable):
    """Give the player to act the house's seconds, then its count. With `anywhere`, the table is not known."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if (table := self.where(night)) in night.called_clocks:
            raise Refusal("The clock has already been called. Cancel it to start again.")
        rules = night.house.clock
        count_from = moment.now + rules.call_seconds * SECOND
        yield ClockCalled(table, count_from, count_from + rules.call_count * SECOND)


class CancelClock(_AtATable):
    """The player has acted in time."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if (table := self.where(night)) not in night.called_clocks:
            raise Refusal("Nobody is on the clock.")
        yield ClockCancelled(table)


class EndCalledClock(NightCommand):
    table: int

    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield ClockRanOut(self.table)


def called_clock_ends(night: Night, now: Instant) -> Iterator[NightCommand]:
    return (EndCalledClock(table) for table, call in night.called_clocks.items() if now >= call.ends)
