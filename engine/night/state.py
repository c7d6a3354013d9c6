"""Everything that a night remembers. It is immutable, so a checkpoint or a snapshot is only a reference."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.frozen import replace
from engine.house import House
from engine.night.deals.state import Deal
from engine.night.schedule import Clock, Period, period, roll
from engine.night.tables.state import Table
from engine.units import Instant, Money


@dataclass(frozen=True)
class Player:
    """One person's night. `number` counts registrations from 1, and `member` is their number in the roster."""

    number: int
    name: str | None = None
    member: int | None = None
    # One who is "removed" has left without a place: a no-show, or someone disqualified.
    status: Literal["in", "out", "removed"] = "in"
    table: int | None = None
    seat: int | None = None
    # None is the starting stack, which may still depend on the head count.
    stack: int | None = None
    counted_at: Instant | None = None
    # The playing time at which they last got a fresh stack, after which an uncounted stack is unknown.
    stacked_at: int = 0
    entries: int = 1
    rebuys: int = 0
    add_ons: int = 0

    @property
    def label(self) -> str:
        return self.name or f"Entry {self.number}"


@dataclass(frozen=True)
class Out:
    """A bust that still stands. With no player, it holds the place for someone to be named later."""

    player: int | None
    at: Instant
    row: int
    # Whether it shares its place with the bust before it.
    tied: bool = False


@dataclass(frozen=True)
class CalledClock:
    """The clock on one player. The count is spoken from `count_from` to `ends`."""

    count_from: Instant
    ends: Instant


@dataclass(frozen=True)
class Result:
    player: int
    place: int | None
    prize: Money


@dataclass(frozen=True)
class Night:
    # The house as chosen. Read `house`, which also follows the head count until the clock first starts.
    rules: House = House()
    date: str = ""
    clock: Clock = Clock()
    called_clocks: Mapping[int, CalledClock] = field(default_factory=dict)
    players: Mapping[int, Player] = field(default_factory=dict)
    outs: tuple[Out, ...] = ()
    # Bought at the buttons on a night with names, and not yet put down to anyone.
    unnamed_rebuys: int = 0
    unnamed_add_ons: int = 0
    tables: Mapping[int, Table] = field(default_factory=dict)
    deal: Deal | None = None
    results: tuple[Result, ...] = ()

    @property
    def house(self) -> House:
        return self.rules.for_head_count(len(self.players))

    @property
    def finished(self) -> bool:
        return self.clock.state == "finished"

    def clock_at(self, now: Instant) -> Clock:
        return roll(self.clock, self.house, now)

    def period_at(self, now: Instant) -> Period:
        return period(self.house, self.clock_at(now).row)

    def stack_of(self, player: Player) -> int:
        """The last that was known of their stack."""
        return self.house.chips.stack if player.stack is None else player.stack

    def with_players(self, *players: Player) -> "Night":
        return replace(self, players={**self.players, **{player.number: player for player in players}})

    def with_table(self, number: int, table: Table) -> "Night":
        return replace(self, tables={**self.tables, number: table})
