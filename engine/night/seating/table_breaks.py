"""A break that one table takes by itself. The clock runs on."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated

from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.seating.room import seated
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import MINUTE, Between, Instant, TableNumber


class TableRested(Event):
    table: int
    ends: Instant

    def apply(self, night: Night) -> Night:
        return replace(night, table_breaks={**night.table_breaks, self.table: self.ends})

    def touches(self) -> Iterable[Hashable]:
        return [("table break", self.table)]


class TableResumed(Event):
    table: int

    def apply(self, night: Night) -> Night:
        return replace(
            night, table_breaks={n: ends for n, ends in night.table_breaks.items() if n != self.table}
        )

    def touches(self) -> Iterable[Hashable]:
        return [("table break", self.table)]


class TableBreak(NightCommand):
    """One table stops for a few minutes, which the wall counts down."""

    table: TableNumber = 1
    minutes: Annotated[int, Between(1, 60)] = 5

    role = "dealer"

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if (tables := seated(night.players)) and self.table not in tables:
            raise Refusal(f"Nobody sits at table {self.table}. Pick a table that is in play.")
        if self.table in night.table_breaks:
            raise Refusal(f"Table {self.table} is already on a break.")
        yield TableRested(self.table, moment.now + self.minutes * MINUTE)


class EndTableBreak(NightCommand):
    """The table is back early."""

    table: TableNumber = 1

    role = "dealer"

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if self.table not in night.table_breaks:
            raise Refusal(f"Table {self.table} is not on a break.")
        yield TableResumed(self.table)


class TableBreakRunsOut(NightCommand):
    table: int

    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield TableResumed(self.table)


def table_break_ends(night: Night, now: Instant) -> Iterator[NightCommand]:
    yield from (TableBreakRunsOut(table) for table, ends in night.table_breaks.items() if now >= ends)
