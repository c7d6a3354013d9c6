"""Time away from the table. A penalised player is dealt in and blinded, and every hand of theirs is dead."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated, Literal

from engine.frozen import replace
from engine.names import clean_text
from engine.night.base import Event, Moment, NightCommand
from engine.night.players import field
from engine.night.players.field import PlayerCommand
from engine.night.seating.room import seated, tables_for
from engine.night.state import Night, Penalty, Player
from engine.refusal import Refusal
from engine.units import MINUTE, Between, Instant, Text, divide_up

Unit = Literal["minutes", "hands", "rounds"]


class Penalised(Event):
    """`hands` is 0 for a penalty in minutes, which runs on playing time."""

    player: int
    at: Instant
    length: int
    unit: Unit
    hands: int = 0
    during: tuple[int, int] | None = None
    reason: str = ""

    correction = "Lift the penalty instead."

    def apply(self, night: Night) -> Night:
        player = night.players[self.player]
        ends = None if self.hands else night.played_at(self.at) + self.length * MINUTE
        night = replace(
            night, penalties={**night.penalties, self.player: Penalty(ends, self.hands, self.during)}
        )
        return night.with_players(replace(player, offences=player.offences + 1))

    def touches(self) -> Iterable[Hashable]:
        return [("entry", self.player), ("penalty", self.player)]


class HandMissed(Event):
    player: int

    def apply(self, night: Night) -> Night:
        if not (penalty := night.penalties.get(self.player)):
            return night
        return replace(
            night, penalties={**night.penalties, self.player: replace(penalty, hands=penalty.hands - 1)}
        )

    def touches(self) -> Iterable[Hashable]:
        return [("penalty", self.player)]


class PenaltyEnded(Event):
    player: int

    def apply(self, night: Night) -> Night:
        return replace(night, penalties={n: each for n, each in night.penalties.items() if n != self.player})

    def touches(self) -> Iterable[Hashable]:
        return [("penalty", self.player)]


class Penalise(PlayerCommand):
    """Sit a player out. With no length, it is the house's next step for them."""

    length: Annotated[int, Between(1, 1000)] | None = None
    unit: Unit | None = None
    reason: Text = ""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player, rules = field.still_playing(self.find(night)), night.house.penalties
        if player.number in night.penalties:
            raise Refusal(
                f"{player.label} is already serving a penalty. Lift it first, to give a longer one."
            )
        unit, length = self.unit or rules.unit, self.length or next_step(night, player)
        if rules.only_steps and (unit != rules.unit or length not in rules.steps):
            moment.forbid(f"This house's penalties are {', '.join(map(str, rules.steps))} {rules.unit}.")
        hands = {"minutes": 0, "hands": length, "rounds": length * _round_of(night, player)}[unit]
        during = (player.table, night.deals_at(player.table)) if player.table else None
        yield Penalised(
            player.number, moment.now, length, unit, hands, during, clean_text(self.reason, "reason")
        )


def next_step(night: Night, player: Player) -> int:
    steps = night.house.penalties.steps or (1,)
    return max(1, steps[min(player.offences, len(steps) - 1)])


def _round_of(night: Night, player: Player) -> int:
    """A hand for each player at the table, the offender included. With no seats, for each at an even table."""
    if player.table:
        return len(seated(night.players)[player.table])
    left = field.players_left(night)
    return divide_up(left, tables_for(left, night.house.seats))


def _serving(night: Night, player: Player) -> Penalty:
    if player.number not in night.penalties:
        raise Refusal(f"{player.label} is serving no penalty.")
    return night.penalties[player.number]


class MissHand(PlayerCommand):
    """Count one hand of a penalty as served, where nobody tracks the bets."""

    role = "dealer"

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player = self.find(night)
        if _serving(night, player).ends is not None:
            raise Refusal(f"{player.label}'s penalty goes by the clock, so there is no hand to count.")
        yield HandMissed(player.number)


class LiftPenalty(PlayerCommand):
    """End a penalty now."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player = self.find(night)
        _serving(night, player)
        yield PenaltyEnded(player.number)


class EndServedPenalties(NightCommand):
    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield from end_served_penalties(night, moment)


def is_sitting_out(night: Night, player: Player, now: Instant) -> bool:
    if not (penalty := night.penalties.get(player.number)):
        return False
    return penalty.hands > 0 if penalty.ends is None else night.played_at(now) < penalty.ends


def hands_missed(night: Night, table: int, dealt_in: Iterable[int]) -> Iterator[Event]:
    """A tracked hand has been played to its end at this table."""
    for player in dealt_in:
        penalty = night.penalties.get(player)
        if penalty and penalty.ends is None and penalty.during != (table, night.deals_at(table)):
            yield HandMissed(player)


def _over(night: Night, now: Instant) -> list[int]:
    return [number for number in night.penalties if not is_sitting_out(night, night.players[number], now)]


def end_served_penalties(night: Night, moment: Moment) -> Iterator[Event]:
    yield from map(PenaltyEnded, _over(night, moment.now))


def penalty_ends(night: Night, now: Instant) -> Iterator[NightCommand]:
    if _over(night, now):
        yield EndServedPenalties()
