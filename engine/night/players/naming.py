"""Putting names, later, to the entries and busts that the buttons only counted."""

from collections.abc import Hashable, Iterable, Iterator

from engine.club.roster import find_member
from engine.frozen import replace
from engine.names import clean_name, name_key
from engine.night.base import Event, Moment, NightCommand
from engine.night.players import field
from engine.night.players.bookings import taken_up
from engine.night.players.busts import gone
from engine.night.players.entries import Named, new_member, playing_as
from engine.night.players.field import PlayerCommand
from engine.night.seating.room import Room, seated
from engine.night.seating.seats import Seated, sitting
from engine.night.state import Night, Player
from engine.refusal import Refusal
from engine.units import Count, TableNumber, Text


class BustNamed(Event):
    """`held` counts the held places from 0, worst first."""

    player: int
    held: int
    table: int | None = None
    seat: int | None = None

    correction = "Reinstate the player instead."

    def apply(self, night: Night) -> Night:
        outs, player = list(night.outs), night.players[self.player]
        held = [index for index, out in enumerate(outs) if out.player is None]
        if self.held < len(held):
            index = held[self.held]
            outs[index] = replace(
                outs[index],
                player=self.player,
                table=self.table,
                seat=self.seat,
                stack=player.stack,
                deals=night.deals_at(self.table),
                by=tuple(winner for winner in outs[index].by if winner != self.player),
            )
            night = night.with_players(gone(player))
        return replace(night, outs=tuple(outs))

    def touches(self) -> Iterable[Hashable]:
        yield from (("player", self.player), ("player", None))
        if self.seat is not None:
            yield ("seat", self.table, self.seat)


class BustLocated(Event):
    player: int
    table: int
    seat: int | None

    def apply(self, night: Night) -> Night:
        outs = (
            replace(out, table=self.table, seat=self.seat, guessed=False)
            if out.player == self.player
            else out
            for out in night.outs
        )
        return replace(night, outs=tuple(outs))

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class NameEntry(NightCommand):
    """Give an entry its name, or put a wrong one right. By default it is the first unnamed one still in."""

    name: Text
    player: Count | None = None

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        typed = clean_name(self.name)
        member = find_member(moment.roster, typed)
        name = member.name if member else typed
        same = playing_as(night, name, member)
        if same and same.number == self.player and same.member and name_key(typed) == name_key(same.label):
            if typed == same.name:
                raise Refusal(f"{typed} already has that name.")
            # Only its capitals change.
            yield Named(same.number, typed, same.member)
            return
        if same:
            raise Refusal(
                f"{name} has already entered. If this is someone else, add an initial or a nickname."
            )
        yield Named(self._entry(night).number, name, member.number if member else new_member(night, moment))
        yield from taken_up(night, [name])

    def made_from(self, night: Night) -> object:
        entry = night.players.get(self.player or 0)
        return entry and entry.label

    def _entry(self, night: Night) -> Player:
        if self.player is not None:
            return field.find_player(night, None, self.player)
        unnamed = [player for player in night.players.values() if player.name is None]
        if not unnamed:
            raise Refusal("Every entry has a name. Register a new player instead.")
        return min(unnamed, key=lambda player: player.status != "in")


class NameBust(PlayerCommand):
    """Say who went out in a place that was held: by default, the earliest."""

    place: Count | None = None

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player, held = self.find(night), field.held(night)
        if not held:
            raise Refusal("No place is being held. Bust the player instead.")
        if self.place is not None and self.place not in held:
            raise Refusal(f"Place {self.place} is not being held. Pick one that has no name.")
        if player.status != "in":
            raise Refusal(f"{player.label} is already out.")
        yield BustNamed(player.number, held.index(self.place or held[0]), player.table, player.seat)

    def made_from(self, night: Night) -> object:
        """With no place it takes the earliest, which may be another by now."""
        return None if self.place else next((out.at for out in night.outs if out.player is None), 0)


class LocateBust(NightCommand):
    """Say at which table an unnamed entry went out: the earliest that nobody has said it of."""

    table: TableNumber

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        out = next((out for out in night.outs if out.guessed), None)
        if out is None or out.player is None or out.table is None:
            raise Refusal("Every bust already has its table.")
        if out.table == self.table:
            yield BustLocated(out.player, out.table, out.seat)
            return
        there = seated(night.players).get(self.table, {})
        # Unnamed entries are all alike, so one of them changes places with the one that was guessed.
        other = next((each for each in there.values() if each.name is None and not each.locked), None)
        if other is None:
            raise Refusal(f"No unnamed entry sits at table {self.table}. Pick another, or undo the bust.")
        free = [out.seat] if out.seat and out.seat not in seated(night.players).get(out.table, {}) else []
        if not (free := free or Room.of(night, moment.now).free(out.table)):
            raise Refusal(
                f"Table {out.table} has filled up since. Draw the seats again, or seat someone by hand."
            )
        yield BustLocated(out.player, self.table, other.seat)
        yield Seated((sitting(other, out.table, free[0]),), moment.now)

    def made_from(self, night: Night) -> object:
        return next((out.player for out in night.outs if out.guessed), 0)
