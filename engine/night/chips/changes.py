"""Chips that enter or leave play, are given up, or turn up after a hand."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated, Literal

from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.chips.counts import check_between_hands, current_stack
from engine.night.players import field
from engine.night.players.field import PlayerCommand
from engine.night.state import ChipChange, Night, Player, WhyChips
from engine.night.tables.events import LeftForThePot
from engine.night.tables.lookup import table_of
from engine.refusal import Refusal
from engine.units import MINUTE, MOST_CHIPS, Between, Instant

SignedChips = Annotated[int, Between(-MOST_CHIPS, MOST_CHIPS)]

# Where nobody tracks the hands, a forfeited stack has surely been played for by then.
_FORFEIT_PLAYED_AFTER = 5 * MINUTE


class ChipsChanged(Event):
    """`in_play` is the change to the chips in play, and `stack` the change to the player's own."""

    at: Instant
    why: WhyChips
    in_play: int
    player: int | None = None
    stack: int = 0

    def apply(self, night: Night) -> Night:
        if self.in_play:
            change = ChipChange(self.in_play, self.why, self.player, self.at)
            night = replace(night, chip_changes=(*night.chip_changes, change))
        if self.player is None or not self.stack:
            return night
        return night.with_players(with_more(night, night.players[self.player], self.stack))

    def touches(self) -> Iterable[Hashable]:
        return [] if self.player is None else [("player", self.player)]


def with_more(night: Night, player: Player, chips: int) -> Player:
    return replace(player, stack=max(0, night.stack_of(player) + chips))


class Forfeited(Event):
    """A stack given up for a rebuy. The events after it say where the chips go."""

    player: int
    chips: int
    to_the_pot: bool

    def apply(self, night: Night) -> Night:
        return night

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class ForfeitReleased(Event):
    """Its owner will not be dealt in for it: it is plain dead money, or was played for in an untracked hand."""

    table: int
    player: int

    def apply(self, night: Night) -> Night:
        table = table_of(night, self.table)
        rest = {player: chips for player, chips in table.forfeits.items() if player != self.player}
        dead_money = table.dead_money + (table.forfeits.get(self.player, 0) if table.hand else 0)
        return night.with_table(self.table, replace(table, forfeits=rest, dead_money=dead_money))

    def touches(self) -> Iterable[Hashable]:
        return [("hand", self.table), ("player", self.player)]


def forfeited(night: Night, moment: Moment, player: Player, chips: int) -> Iterator[Event]:
    if player.number in table_of(night, player.table or 0).forfeits:
        raise Refusal(f"{player.label} has already given up a stack for the coming hand.")
    if not chips:
        return
    to_the_pot = night.house.rebuys.forfeit_to == "pot"
    yield Forfeited(player.number, chips, to_the_pot)
    if not to_the_pot:
        yield ChipsChanged(moment.now, "forfeit", -chips, player.number)
    elif player.table:
        yield LeftForThePot(player.table, chips, player.number)


def _released(night: Night, now: Instant) -> Iterator[Event]:
    for number, table in night.tables.items():
        for player in (night.players[each] for each in table.forfeits if not table.in_play):
            played_for = (
                table.hand is None and night.played_at(now) - player.stacked_at >= _FORFEIT_PLAYED_AFTER
            )
            if player.table != number or played_for:
                yield ForfeitReleased(number, player.number)


def release_forfeits(night: Night, moment: Moment) -> Iterator[Event]:
    yield from _released(night, moment.now)


class ReleaseForfeits(NightCommand):
    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield from _released(night, moment.now)


def forfeit_is_played(night: Night, now: Instant) -> Iterator[NightCommand]:
    if any(_released(night, now)):
        yield ReleaseForfeits()


class AdjustChips(PlayerCommand, kw_only=True):
    """Chips enter play, or with a negative amount leave it. With a player, their stack changes too."""

    amount: SignedChips
    why: Literal["penalty", "found", "other"] = "other"

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player = field.still_playing(self.find(night)) if self.given else None
        if not self.amount:
            raise Refusal("Give the chips that enter play, or with a minus those that leave it.")
        if self.why == "penalty" and (player is None or self.amount > 0):
            raise Refusal(
                "A chip penalty takes chips from a player. Name them, and give the amount with a minus."
            )
        check_leaving(night, -self.amount)
        if player:
            check_between_hands(night, player)
            stack = current_stack(night, player, moment.now)
            if stack is not None and stack + self.amount < 0:
                raise Refusal(f"{player.label} has only {stack:,}. Take no more than that.")
        yield ChipsChanged(
            moment.now, self.why, self.amount, player.number if player else None, self.amount if player else 0
        )

    def made_from(self, night: Night) -> object:
        return night.chip_changes


def check_leaving(night: Night, chips: int) -> None:
    if chips > field.chips_in_play(night):
        raise Refusal(f"Only {field.chips_in_play(night):,} chips are in play. Count them again.")
