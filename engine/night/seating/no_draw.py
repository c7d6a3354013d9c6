"""Where nobody has been given a seat, the head count alone says when a table can go."""

from collections.abc import Iterator

from engine.frozen import replace
from engine.house import SeatRules
from engine.night.base import Event, Moment, NightCommand
from engine.night.players.windows import head_count
from engine.night.seating.moves import pause_for_the_final
from engine.night.seating.room import seated, tables_for, tables_kept
from engine.night.state import Night
from engine.units import Instant


class TablesCounted(Event):
    tables: int

    def apply(self, night: Night) -> Night:
        return replace(night, tables_by_count=self.tables)


class CountTables(NightCommand):
    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield from follow_the_head_count(night, moment)


def _squeeze_in(players: int, rules: SeatRules) -> bool:
    """Left to themselves, ten pull up a chair at a nine-handed table, and do not split."""
    return (players, rules.table_size) == (10, 9) and not (rules.single_table or rules.open_above)


def _tables_now(night: Night, now: Instant) -> int:
    tables = night.tables_by_count
    if night.clock.state in ("ready", "finished") or seated(night.players):
        return tables
    players, rules = head_count(night, now), night.rules.seats
    if not _squeeze_in(players, rules):
        tables = max(tables, tables_for(players, rules))
    return tables_kept(players, tables, rules)


def follow_the_head_count(night: Night, moment: Moment) -> Iterator[Event]:
    if (tables := _tables_now(night, moment.now)) != night.tables_by_count:
        yield TablesCounted(tables)
        if tables == 1:
            yield from pause_for_the_final(night, moment.now)


def rebuy_lapses(night: Night, now: Instant) -> Iterator[NightCommand]:
    if night.rules.rebuys.until_level and _tables_now(night, now) < night.tables_by_count:
        yield CountTables()
