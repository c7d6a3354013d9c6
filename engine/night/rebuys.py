"""Rebuys and add-ons, and the periods in which they may be bought."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from engine.frozen import replace
from engine.night import field
from engine.night.base import Event, Moment, NightCommand
from engine.night.busts import without_out
from engine.night.seating.seats import seat_again
from engine.night.state import Night, Out, Player
from engine.refusal import Refusal
from engine.units import MINUTE, Count, Instant, Text


@dataclass(frozen=True)
class Rebought(Event):
    """With no player, it is still to be put down to someone; `held` then takes back the last held place."""

    player: int | None
    at: Instant
    held: bool = False

    def apply(self, night: Night) -> Night:
        if self.player is None:
            night = without_out(night, None) if self.held else night
            return replace(night, unnamed_rebuys=night.unnamed_rebuys + 1)
        old = night.players[self.player]
        new = replace(
            old,
            status="in",
            rebuys=old.rebuys + 1,
            stack=night.house.rebuys.chips or None,
            counted_at=None,
            stacked_at=night.clock_at(self.at).playing_time,
        )
        return without_out(night, self.player).with_players(new)

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


@dataclass(frozen=True)
class AddedOn(Event):
    player: int | None

    def apply(self, night: Night) -> Night:
        if self.player is None:
            return replace(night, unnamed_add_ons=night.unnamed_add_ons + 1)
        old = night.players[self.player]
        stack = night.stack_of(old) + (night.house.add_ons.chips or night.house.chips.stack)
        return night.with_players(replace(old, add_ons=old.add_ons + 1, stack=stack))

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


@dataclass(frozen=True)
class Reopened(Event):
    """A finished night goes on after all, with its clock paused."""

    def apply(self, night: Night) -> Night:
        return replace(night, clock=replace(night.clock, state="paused"), results=())

    def touches(self) -> Iterable[Hashable]:
        return ["results"]


def rebuys_open(night: Night, now: Instant) -> bool:
    return night.period_at(now).level <= night.house.rebuys.until_level


def add_ons_open(night: Night, now: Instant) -> bool:
    rules, current = night.house.add_ons, night.period_at(now)
    level = current.level - current.is_break
    return bool(rules.until_level) and rules.from_level <= level <= rules.until_level


def decides_by(night: Night, out: Out) -> Instant | None:
    """When their time to ask for a rebuy runs out, if the house sets one."""
    minutes = night.house.rebuys.decide_minutes
    return out.at + round(minutes * MINUTE) if minutes else None


def may_rebuy(night: Night, out: Out, now: Instant) -> bool:
    player = None if out.player is None else night.players[out.player]
    return rebuys_open(night, now) and _in_time(night, out, now) and _has_a_rebuy(night, player)


def _in_time(night: Night, out: Out, now: Instant) -> bool:
    deadline = decides_by(night, out)
    return deadline is None or now <= deadline


def _has_a_rebuy(night: Night, player: Player | None) -> bool:
    each = night.house.rebuys.per_player
    if not each:
        return True
    return player.rebuys < each if player else field.rebuys(night) < each * len(night.players)


@dataclass(frozen=True)
class Rebuy(NightCommand):
    """A rebuy. With no name it brings back whoever just went out, or stands for a bust and a rebuy at once."""

    name: Text | None = None
    player: Count | None = None

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if not night.players:
            raise Refusal("Nobody has entered yet. Count the entries first.")
        rules = night.house.rebuys
        player, out = self._who(night, moment)
        if not rules.until_level:
            moment.forbid("This house has no rebuys.")
        elif not rebuys_open(night, moment.now):
            moment.forbid(f"Rebuys closed at the end of level {rules.until_level}.")
        elif not _has_a_rebuy(night, player):
            who = f"{player.label} has" if player and player.name else "The players have"
            moment.forbid(f"{who} no rebuy left: the house allows {rules.per_player} each.")
        elif out and not _in_time(night, out, moment.now):
            moment.forbid(f"The {rules.decide_minutes:g} minutes to ask for a rebuy have passed.")
        if night.finished:
            moment.forbid("The night is finished, and a rebuy would reopen it.")
            yield Reopened()
        yield Rebought(player.number if player else None, moment.now, held=out is not None and player is None)
        if player and out:
            yield from seat_again(night, moment, player, out)

    def _who(self, night: Night, moment: Moment) -> tuple[Player | None, Out | None]:
        if self.name is not None or self.player is not None:
            player = field.find_player(night, self.name, self.player)
            out = next((out for out in night.outs if out.player == player.number), None)
            if out is None:
                raise Refusal(
                    f"{player.label} is not out, and only a bust player can rebuy. Bust them first."
                )
            return player, out
        for out in reversed(night.outs):
            if night.finished or _in_time(night, out, moment.now):
                return (None if out.player is None else night.players[out.player]), out
        unnamed = (player for player in field.still_in(night) if player.name is None)
        return min(unnamed, key=lambda player: player.rebuys, default=None), None


@dataclass(frozen=True)
class AddOn(NightCommand):
    """An add-on, for a player who is still in."""

    name: Text | None = None
    player: Count | None = None

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if not night.players:
            raise Refusal("Nobody has entered yet. Count the entries first.")
        rules = night.house.add_ons
        player = self._who(night)
        if not rules.until_level:
            moment.forbid("This house has no add-ons.")
        elif not add_ons_open(night, moment.now):
            moment.forbid(
                f"Add-ons are sold from level {rules.from_level or 1} to level {rules.until_level}."
            )
        elif rules.per_player and (
            player.add_ons >= rules.per_player
            if player
            else field.add_ons(night) >= rules.per_player * len(night.players)
        ):
            who = f"{player.label} has" if player and player.name else "The players have"
            moment.forbid(f"{who} no add-on left: the house allows {rules.per_player} each.")
        yield AddedOn(player.number if player else None)

    def _who(self, night: Night) -> Player | None:
        if self.name is None and self.player is None:
            unnamed = (player for player in field.still_in(night) if player.name is None)
            return min(unnamed, key=lambda player: player.add_ons, default=None)
        player = field.find_player(night, self.name, self.player)
        if player.status != "in":
            raise Refusal(f"{player.label} is out, and only a player who is still in can add on.")
        return player
