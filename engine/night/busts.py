"""Going out of the tournament."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from engine.frozen import replace
from engine.night import field
from engine.night.base import Event, Moment, NightCommand
from engine.night.state import Night, Out, Player
from engine.refusal import Refusal
from engine.units import Count, Instant, Text


@dataclass(frozen=True)
class Busted(Event):
    """Busts in one hand come worst place first. `table` and `seat` are where the player sat."""

    player: int | None
    at: Instant
    tied: bool = False
    table: int | None = None
    seat: int | None = None

    correction = "Reinstate the player instead."

    def apply(self, night: Night) -> Night:
        out = Out(self.player, self.at, night.clock_at(self.at).row, self.tied)
        night = replace(night, outs=(*night.outs, out))
        if self.player is None:
            return night
        player = night.players[self.player]
        return night.with_players(replace(player, status="out", stack=0, table=None, seat=None))

    def touches(self) -> Iterable[Hashable]:
        yield ("player", self.player)
        if self.seat is not None:
            yield ("seat", self.table, self.seat)


def busted(player: Player, now: Instant, *, tied: bool = False) -> Busted:
    return Busted(player.number, now, tied, player.table, player.seat)


def without_out(night: Night, player: int | None) -> Night:
    """The night with this player's bust taken away; for None, the last place that was held."""
    outs = list(night.outs)
    for index in reversed(range(len(outs))):
        if outs[index].player == player:
            gone = outs.pop(index)
            if index < len(outs) and not gone.tied:
                outs[index] = replace(outs[index], tied=False)
            break
    return replace(night, outs=tuple(outs))


@dataclass(frozen=True)
class Bust(NightCommand):
    """A player is out. With no name it is an unnamed entry; if there is none, the place is held."""

    name: Text | None = None
    player: Count | None = None

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player = self._who(night)
        if player and player.status != "in":
            raise Refusal(f"{player.label} is already out.")
        left = field.players_left(night)
        if left == 0:
            raise Refusal("Nobody has entered yet. Count the entries first.")
        if left == 1:
            raise Refusal("Only one player is left, so nobody can go out. Finish the night instead.")
        yield busted(player, moment.now) if player else Busted(None, moment.now)

    def _who(self, night: Night) -> Player | None:
        if self.name is not None or self.player is not None:
            return field.find_player(night, self.name, self.player)
        # We cannot know who it was, so take one that leaves the others every rebuy that they might have.
        unnamed = (player for player in reversed(field.still_in(night)) if player.name is None)
        return min(unnamed, key=lambda player: player.rebuys, default=None)
