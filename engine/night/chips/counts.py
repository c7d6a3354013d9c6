"""Chip counts, and whether they add up to the chips in play."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from engine.names import name_key
from engine.night import field
from engine.night.base import Event, Moment, NightCommand
from engine.night.field import PlayerCommand, Who
from engine.night.state import Night, Player
from engine.night.tables.lookup import chips_in_pots, table_of
from engine.refusal import Refusal
from engine.units import MINUTE, MOST_CHIPS, AtMost, Chips, Count, Instant, Text

# Counts taken within this much playing time of each other belong together.
_ONE_ROUND = 5 * MINUTE


@dataclass(frozen=True)
class Counted(Event):
    """(player, stack) for each who was counted."""

    stacks: tuple[tuple[int, int], ...]
    at: Instant

    correction = "Type the count again instead."

    def apply(self, night: Night) -> Night:
        return night.with_players(
            *(
                night.restacked(night.players[each], stack, self.at, counted=True)
                for each, stack in self.stacks
            )
        )

    def touches(self) -> Iterable[Hashable]:
        return [("player", player) for player, _ in self.stacks]


@dataclass(frozen=True, kw_only=True)
class SetStack(PlayerCommand):
    """One player's count. Counts that do not add up are flagged, and never refused."""

    stack: Chips

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield _counted(night, moment, [(self.find(night), self.stack)])


@dataclass(frozen=True)
class Pile:
    """So many chips of one colour, which is given by its name or its value."""

    count: Count
    colour: Text | None = None
    value: Chips | None = None

    def worth(self, night: Night) -> int:
        colours = night.house.chips.colours
        for chip in colours:
            if chip.value == self.value or (self.colour and name_key(chip.colour) == name_key(self.colour)):
                return chip.value * self.count
        known = ", ".join(f"{chip.colour} ({chip.value:,})" for chip in colours) or "none"
        raise Refusal(f"Tonight has no such colour. It has: {known}. Pick one, or type the total.")


@dataclass(frozen=True)
class StackCount(Who):
    """A total, or piles by colour."""

    stack: Chips | None = None
    piles: Annotated[tuple[Pile, ...], AtMost(32)] = ()

    def total(self, night: Night) -> int:
        if (self.stack is None) == (not self.piles):
            raise Refusal(f"Give {self.find(night).label} a total or a count by colour: one of the two.")
        total = sum(pile.worth(night) for pile in self.piles) if self.stack is None else self.stack
        if total > MOST_CHIPS:
            raise Refusal(f"{self.find(night).label}'s count is over {MOST_CHIPS:,}. Type it again.")
        return total


@dataclass(frozen=True)
class CountChips(NightCommand):
    """Several counts at once, as at a break."""

    counts: Annotated[tuple[StackCount, ...], AtMost(5000)]

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        players = field.find_each(night, self.counts)
        if not players:
            raise Refusal("There is no count to save. Type at least one.")
        stacks = [each.total(night) for each in self.counts]
        yield _counted(night, moment, list(zip(players, stacks, strict=True)))


def _counted(night: Night, moment: Moment, stacks: list[tuple[Player, int]]) -> Counted:
    for player, _ in stacks:
        check_between_hands(night, field.still_playing(player))
    return Counted(tuple((player.number, stack) for player, stack in stacks), moment.now)


def check_between_hands(night: Night, player: Player) -> None:
    hand = table_of(night, player.table or 0).in_play
    if hand and any(seat.player == player.number and not seat.forfeit for seat in hand.seats.values()):
        raise Refusal(
            f"{player.label} is in a hand. Wait for its end, or correct the stack on the dealer's pad."
        )


def is_tracked(night: Night, player: Player) -> bool:
    """Whether the kiosk follows their stack bet by bet."""
    return table_of(night, player.table or 0).hand is not None and not player.estimated


def current_stack(night: Night, player: Player, now: Instant) -> int | None:
    """Their stack, if no untracked hand can have changed it since it was counted."""
    fresh = night.played_at(now) - player.stacked_at < MINUTE and player.busts_seen == night.uncounted_busts
    return night.stack_of(player) if is_tracked(night, player) or (fresh and not player.estimated) else None


def difference(night: Night) -> int | None:
    """The counts less the chips in play. None unless everyone's count is from the same round."""
    players = field.still_in(night)
    if not players or field.held_places(night) or night.finished:
        return None
    starting_stack, total = night.house.chips.stack, chips_in_pots(night)
    newest = max(player.stacked_at for player in players)
    for player in players:
        if not is_tracked(night, player):
            good_for = MINUTE if player.counted_at is None else _ONE_ROUND
            stale = newest - player.stacked_at >= good_for or player.busts_seen != night.uncounted_busts
            if stale or player.estimated:
                return None
        total += starting_stack if player.stack is None else player.stack
    return total - field.chips_in_play(night)
