"""The room as it stands. A table is open for as long as someone sits at it."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from engine.frozen import replace
from engine.house import SeatRules
from engine.night.players import field
from engine.night.players.windows import deciding
from engine.night.state import Night, Player
from engine.remembered import remembered
from engine.units import MOST_SEATS, Instant, divide_up

# By table, then by seat.
Tables = Mapping[int, Mapping[int, Player]]

_SHORT_HANDED = 6


@remembered
def seated(players: field.Players) -> Tables:
    tables: dict[int, dict[int, Player]] = {}
    for player in players.values():
        if player.status == "in" and player.table and player.seat:
            tables.setdefault(player.table, {})[player.seat] = player
    return dict(sorted(tables.items()))


def final_table_size(rules: SeatRules) -> int:
    """Eight- and six-handed games seat one more at the end (TDA RP-9)."""
    return rules.table_size + (rules.table_size in (6, 8))


def most_at(tables: int, rules: SeatRules) -> int:
    """How many may enter before another table opens."""
    if tables <= len(rules.open_above):
        return min(rules.open_above[tables - 1], tables * MOST_SEATS)
    return rules.single_table or final_table_size(rules) if tables == 1 else tables * rules.table_size


def merges_at(tables: int, rules: SeatRules) -> int:
    """The head count at which play comes down to this many tables."""
    if tables <= len(rules.merge_at):
        return min(rules.merge_at[tables - 1], most_at(tables, rules))
    return min(final_table_size(rules) if tables == 1 else tables * rules.table_size, most_at(tables, rules))


def merges_for(players: int, tables: int, rules: SeatRules) -> tuple[int, ...]:
    """A `merge_at` for more tables than the house would use: each stays about as short as it was drawn."""
    size = max(_SHORT_HANDED, divide_up(players, tables))
    seats = (players, *(kept * size for kept in range(2, tables)))
    fewer = (min(merges_at(kept, rules), most, players - 1) for kept, most in enumerate(seats, 1))
    return (*fewer, *rules.merge_at[tables - 1 :])


def tables_for(players: int, rules: SeatRules) -> int:
    tables = 1
    while players > most_at(tables, rules):
        tables += 1
    return tables


def tables_kept(players: int, tables: int, rules: SeatRules) -> int:
    """How many of the open tables this many players still need."""
    while tables > 1 and players <= merges_at(tables - 1, rules):
        tables -= 1
    return tables


@dataclass
class Room:
    """A copy to plan on: the seats taken at each table, with those kept for someone who may yet rebuy."""

    rules: SeatRules
    taken: dict[int, set[int]]

    @classmethod
    def of(cls, night: Night, now: Instant) -> "Room":
        taken = {table: set(seats) for table, seats in seated(night.players).items()}
        for out in deciding(night, now):
            if out.table in taken and out.seat:
                taken[out.table].add(out.seat)
        rules = night.house.seats
        return cls(replace(rules, merge_at=night.merge_at) if night.merge_at else rules, taken)

    def counts(self) -> dict[int, int]:
        return {table: len(seats) for table, seats in self.taken.items()}

    def free(self, table: int) -> list[int]:
        """A table that is already full gets one more chair."""
        taken = self.taken.get(table, set())
        chairs = min(MOST_SEATS, max(self.rules.table_size, len(taken) + 1))
        return [seat for seat in range(1, chairs + 1) if seat not in taken]

    def take(self, table: int, seat: int) -> None:
        self.taken.setdefault(table, set()).add(seat)

    def admit(self, rng: Random) -> tuple[int, int]:
        """Give one more player a seat: at a shortest table, or at a new one if the house opens it."""
        counts = self.counts()
        if not counts or sum(counts.values()) >= most_at(len(counts), self.rules):
            table = next(number for number in range(1, len(counts) + 2) if number not in counts)
        else:
            least = min(counts.values())
            table = rng.choice([number for number, count in counts.items() if count == least])
        seat = rng.choice(self.free(table))
        self.take(table, seat)
        return table, seat


def everyone_is_seated(night: Night) -> bool:
    """While places are held, as many names may be left standing, since that many are not really playing."""
    return 0 < seats_in_use(night) >= field.players_left(night)


def seats_in_use(night: Night) -> int:
    return sum(map(len, seated(night.players).values()))


def has_begun(night: Night) -> bool:
    return night.clock.state != "ready" or any(table.deals for table in night.tables.values())
