"""Everything that a night remembers. It is immutable, so a checkpoint or a snapshot is only a reference."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from engine.frozen import Frozen, replace
from engine.house import House
from engine.night.clock.schedule import Clock, Period, period, roll
from engine.night.deals.state import Deal
from engine.night.tables.state import Table
from engine.units import Instant, Money

# One who is "late" has a seat and a stack, and has not come yet.
Presence = Literal["here", "away", "late"]
LateRebuy = Literal["may_be", "was_not"]
MoveKind = Literal["balance", "break", "final"]
WhyChips = Literal[
    "colour_up", "no_show", "disqualified", "forfeit", "found", "penalty", "reinstated", "other"
]


class Player(Frozen):
    """One person's night. `number` counts registrations from 1, and `member` is their number in the roster."""

    number: int
    name: str | None = None
    member: int | None = None
    # One who is "removed" has left without a place: a no-show, or someone disqualified.
    status: Literal["in", "out", "removed"] = "in"
    presence: Presence = "here"
    table: int | None = None
    seat: int | None = None
    # The playing time at which they took the seat, and whether the director chose it.
    seated_at: int = 0
    placed: bool = False
    locked: bool = False
    # None is the starting stack, which may still depend on the head count.
    stack: int | None = None
    counted_at: Instant | None = None
    # The playing time, and the night's `uncounted_busts`, when the stack was handed out or counted.
    stacked_at: int = 0
    busts_seen: int = 0
    # A tracked hand of theirs was given up, so the stack is a guess until it is counted.
    estimated: bool = False
    entries: int = 1
    rebuys: int = 0
    add_ons: int = 0
    paid_in: int = 0
    paid_out: int = 0
    # What they owed, and the house gave up on.
    written_off: int = 0
    signed: bool = False
    offences: int = 0

    @property
    def label(self) -> str:
        return self.name or f"Entry {self.number}"


class Out(Frozen):
    """A bust that still stands. With no player, it holds the place for someone to be named later."""

    player: int | None
    at: Instant
    row: int
    # Whether it shares its place with the bust before it.
    tied: bool = False
    table: int | None = None
    seat: int | None = None
    # An unnamed entry went out and nobody has said where, so `table` is only the fullest one.
    guessed: bool = False
    # As last known, for a reinstatement.
    stack: int | None = None
    by: tuple[int, ...] = ()
    # The hand began before rebuys closed; and how many tracked hands the table had been dealt by then.
    last_hand: bool = False
    deals: int = 0
    declined: bool = False
    # The round of hand-for-hand play, or 0.
    round: int = 0
    # What the room was told that they had won.
    prize: int | None = None
    # A rebuy with no name came after their time was up: it "may_be" theirs, or the director said that it "was_not".
    late_rebuy: LateRebuy | None = None
    # Who has that rebuy meanwhile, if anyone has.
    stand_in: int | None = None


class Booking(Frozen):
    """Someone who has not entered: a seat is kept for them, or they wait for one."""

    name: str
    reserved: bool
    called: bool = False


class SeatChange(Frozen):
    """In a plan, `player` and `seat` are None until it is known who is the big blind next.

    A player with no `seat` is to take one that was drawn for someone who is out, and has not been named.
    """

    player: int | None
    from_table: int
    from_seat: int | None
    table: int
    seat: int | None


class Need(Frozen):
    """What the tables need, before anything is drawn: a player for each (from, to) in `routes`."""

    kind: MoveKind
    routes: tuple[tuple[int, int], ...]
    required: bool = True
    # (table, seat) for each table where the next big blind matters. The seat is None if we must ask.
    big_blinds: tuple[tuple[int, int | None], ...] = ()


class Plan(Frozen):
    """Moves that wait for the director."""

    need: Need
    changes: tuple[SeatChange, ...]
    put_off: bool = False


class Walk(Frozen):
    """A confirmed move, which the room is told until the player has sat down."""

    change: SeatChange
    at: Instant
    # How many tracked hands their new table had been dealt.
    deals: int = 0
    kind: MoveKind = "balance"
    # Nobody knows where an unnamed entry sits, so the room finds them by counting to this.
    count: int | None = None


class HandForHand(Frozen):
    round: int
    # It ends by itself once this many are left; 0 if it began in the money.
    until_left: int = 0
    stopped_clock: bool = False
    # The tracked tables that have played this round's hand.
    done: frozenset[int] = frozenset()


class Penalty(Frozen):
    """It runs until the playing time `ends`, or else for so many more hands."""

    ends: int | None = None
    hands: int = 0
    # The (table, deal) in play when it was given, which does not count.
    during: tuple[int, int] | None = None


class ChipChange(Frozen):
    """Chips that came into play, or with a negative amount left it, other than by being bought."""

    amount: int
    why: WhyChips
    player: int | None
    at: Instant


class CalledClock(Frozen):
    """The clock on one player. The count is spoken from `count_from` to `ends`."""

    count_from: Instant
    ends: Instant


class Result(Frozen):
    player: int
    place: int | None
    prize: Money


class Began(Frozen):
    """When the clock first started: in which boot of the kiosk, and how many milliseconds into it."""

    boot: str
    uptime: int
    # The Unix time, where the system's clock was right and only the zone was missing.
    timestamp: int | None = None


class Night(Frozen):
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
    # Knockouts of those who have since re-entered: who made each.
    past_knockouts: tuple[tuple[int, ...], ...] = ()
    # Who knocked out those whom a correction has made the winner or a no-show, in case they are moved back.
    knockouts_set_aside: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    bookings: tuple[Booking, ...] = ()
    drawn: bool = False
    # Where the director drew more tables than the house needs: the head counts at which they break.
    merge_at: tuple[int, ...] = ()
    # Where nobody has been given a seat: how many tables the head count says are in play.
    tables_by_count: int = 1
    plan: Plan | None = None
    # The director's answers, by table, to "who is the big blind next?". They last as long as the plan.
    big_blinds: Mapping[int, int] = field(default_factory=dict)
    walks: Mapping[int, Walk] = field(default_factory=dict)
    hand_for_hand: HandForHand | None = None
    # By table: the instant at which its own break ends.
    table_breaks: Mapping[int, Instant] = field(default_factory=dict)
    penalties: Mapping[int, Penalty] = field(default_factory=dict)
    chip_changes: tuple[ChipChange, ...] = ()
    coloured_up: frozenset[int] = frozenset()
    # Busts whose chips went to nobody knows whom. After one, older counts cannot add up.
    uncounted_busts: int = 0
    message: str = ""
    tables: Mapping[int, Table] = field(default_factory=dict)
    deal: Deal | None = None
    results: tuple[Result, ...] = ()
    # By player: the director's own figures, given after the finish.
    prizes_set: Mapping[int, int] = field(default_factory=dict)
    began: Began | None = None
    # The director has given the date, so the time of day no longer decides it.
    date_corrected: bool = False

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

    def played_at(self, now: Instant) -> int:
        return self.clock_at(now).playing_time

    def deals_at(self, table: int | None) -> int:
        """How many tracked hands a table has been dealt."""
        return self.tables[table].deals if table and table in self.tables else 0

    def restacked(self, player: Player, stack: int | None, now: Instant, *, counted: bool = False) -> Player:
        """The player with a stack that has just been handed out, or counted."""
        return replace(
            player,
            stack=stack,
            counted_at=now if counted else None,
            stacked_at=self.played_at(now),
            busts_seen=self.uncounted_busts,
            estimated=False,
        )

    def stack_of(self, player: Player) -> int:
        """The last that was known of their stack."""
        return self.house.chips.stack if player.stack is None else player.stack

    def with_players(self, *players: Player) -> "Night":
        return replace(self, players={**self.players, **{player.number: player for player in players}})

    def with_table(self, number: int, table: Table) -> "Night":
        return replace(self, tables={**self.tables, number: table})
