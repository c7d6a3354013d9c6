"""Typing chip counts in."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated

from engine.frozen import Frozen
from engine.names import name_key
from engine.night.base import Event, Moment, NightCommand, after
from engine.night.players import field
from engine.night.players.field import PlayerCommand, Who
from engine.night.state import Night, Player
from engine.night.tables.mishaps import counted_in_hand
from engine.refusal import Refusal
from engine.units import MOST_CHIPS, AtMost, Chips, Count, Instant, Text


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


class SetStack(PlayerCommand, kw_only=True):
    """One player's count. Counts that do not add up are flagged, and never refused."""

    stack: Chips

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield from _counted(night, moment, [(self.find(night), self.stack)])


class Pile(Frozen):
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


class CountChips(NightCommand):
    """Several counts at once, as at a break."""

    counts: Annotated[tuple[StackCount, ...], AtMost(5000)]

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        players = field.find_each(night, self.counts)
        if not players:
            raise Refusal("There is no count to save. Type at least one.")
        stacks = [each.total(night) for each in self.counts]
        yield from _counted(night, moment, list(zip(players, stacks, strict=True)))


def _counted(night: Night, moment: Moment, stacks: list[tuple[Player, int]]) -> Iterator[Event]:
    """In the middle of a tracked hand, a count is what the player has behind."""
    for player, stack in stacks:
        field.still_playing(player)
        corrections = tuple(counted_in_hand(night, moment, player.number, stack))
        night = after(night, *corrections)
        yield from corrections
    still_in = (
        (player.number, stack) for player, stack in stacks if night.players[player.number].status == "in"
    )
    if counts := tuple(still_in):
        yield Counted(counts, moment.now)
