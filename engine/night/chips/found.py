"""Chips that turn up after an all-in, or where they should not be."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Literal

from engine.night.base import Event, Moment
from engine.night.chips.changes import ChipsChanged, check_leaving
from engine.night.chips.counts import check_between_hands, is_tracked
from engine.night.players import field
from engine.night.players.field import PlayerCommand, Who
from engine.night.players.places import Reinstate
from engine.night.players.windows import dealt_since
from engine.night.state import Night, Player
from engine.night.tables.events import LeftForThePot
from engine.night.tables.lookup import in_a_hand, seated_at, table_of
from engine.refusal import Refusal
from engine.units import Chips

GoesTo = Literal["owner", "winner", "next_pot", "out_of_play"]


class ChipsFound(Event):
    """The ruling. The events after it carry it out."""

    player: int
    chips: int
    goes_to: GoesTo
    winner: int | None = None

    def apply(self, night: Night) -> Night:
        return night

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class FoundChips(PlayerCommand, kw_only=True):
    """A player's chips were hidden, or in a pocket. The house says where they go.

    `winner` beat them in the all-in, or `won` says that they won it. `dealt_since` says that the next hand
    has begun. `uncovered` is the part that the winner could not have matched, which the player keeps.
    """

    chips: Chips
    winner: Who | None = None
    won: bool = False
    dealt_since: bool = False
    uncovered: Chips = 0

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player = self.find(night)
        out = field.out_of(night, player.number)
        winner = self._winner(night, player)
        if not self.chips or self.uncovered > self.chips:
            raise Refusal(
                "Give all the chips that were found, with any that the winner could not have matched."
            )
        check_leaving(night, self.chips)
        goes_to = self._goes_to(
            night, winner, dealt=self.dealt_since or bool(out and dealt_since(night, out))
        )
        chips = self.chips if goes_to == "owner" else self.chips - self.uncovered
        table = out.table if out else player.table
        if goes_to == "next_pot" and table and not seated_at(night, table):
            goes_to = "out_of_play"  # that table is broken, and has no next pot
        if goes_to == "owner":
            field.still_playing(player)
        elif chips and (playing := in_a_hand(night, player.number)) and playing[1].live:
            check_between_hands(night, player)
        if chips:
            yield ChipsFound(player.number, chips, goes_to, winner.number if winner else None)
        if chips and goes_to != "owner":
            yield from self._handed_over(night, moment, player, winner, goes_to, chips)
        if self.uncovered and out:
            yield from Reinstate(player=player.number, stack=self.uncovered).decide(night, moment)

    def made_from(self, night: Night) -> object:
        return night.chip_changes

    def _winner(self, night: Night, player: Player) -> Player | None:
        out = field.out_of(night, player.number)
        named = self.winner.find(night) if self.winner else None
        if named and (named is player or self.won):
            raise Refusal("Name who beat them, or say that they won: not both.")
        winner = named or (night.players[out.by[0]] if out and len(out.by) == 1 else None)
        return winner if winner and winner.status == "in" else None

    def _goes_to(self, night: Night, winner: Player | None, *, dealt: bool) -> GoesTo:
        rule = night.house.chips.found
        if rule == "removed":
            return "out_of_play"
        if self.won:
            return "owner"
        if winner and not (rule == "winner_before_deal" and dealt):
            return "winner"
        return "next_pot" if rule == "winner_or_next_pot" else "out_of_play"

    def _handed_over(
        self, night: Night, moment: Moment, player: Player, winner: Player | None, goes_to: GoesTo, chips: int
    ) -> Iterator[Event]:
        # A stack that is followed bet by bet includes them; a bust player's is already nothing.
        own = -min(chips, night.stack_of(player)) if is_tracked(night, player) else 0
        yield ChipsChanged(moment.now, "found", -chips if goes_to == "out_of_play" else 0, player.number, own)
        out = field.out_of(night, player.number)
        table = out.table if out else player.table
        if winner and goes_to == "winner":
            yield ChipsChanged(moment.now, "found", 0, winner.number, chips)
        elif goes_to == "next_pot" and table and table_of(night, table).hand:
            yield LeftForThePot(table, chips)
