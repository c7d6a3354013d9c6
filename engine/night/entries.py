"""Coming into the tournament."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from engine.club.roster import find_member, next_number
from engine.frozen import replace
from engine.names import clean_name
from engine.night import field
from engine.night.base import Event, Moment, NightCommand
from engine.night.busts import without_out
from engine.night.state import Night, Player
from engine.refusal import Refusal
from engine.units import Instant, Text

MOST_PLAYERS = 5000


@dataclass(frozen=True)
class Registered(Event):
    player: int
    at: Instant
    name: str | None = None
    member: int | None = None

    def apply(self, night: Night) -> Night:
        played = night.clock_at(self.at).playing_time
        return night.with_players(Player(self.player, self.name, self.member, stacked_at=played))

    def touches(self) -> Iterable[Hashable]:
        yield from (("player", self.player), ("entry", self.player))
        if self.member is not None:
            yield ("member", self.member)


@dataclass(frozen=True)
class ReEntered(Event):
    player: int
    at: Instant

    def apply(self, night: Night) -> Night:
        old = night.players[self.player]
        played = night.clock_at(self.at).playing_time
        new = replace(
            old, status="in", entries=old.entries + 1, stack=None, counted_at=None, stacked_at=played
        )
        return without_out(night, self.player).with_players(new)

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


@dataclass(frozen=True)
class Register(NightCommand):
    """An entry. With no name it is counted, and can be named later. The name of someone who is out re-enters."""

    name: Text | None = None

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        name = None if self.name is None else clean_name(self.name)
        member = find_member(moment.roster, name) if name else None
        name = member.name if member else name
        if name and (player := field.player_called(night, name)):
            yield _re_entry(night, moment, player)
            return
        _check_room(night, moment)
        number = max(night.players, default=0) + 1
        if name is None:
            yield Registered(number, moment.now)
        else:
            yield Registered(number, moment.now, name, member.number if member else new_member(night, moment))


def new_member(night: Night, moment: Moment) -> int:
    """A roster number that nobody has, counting those given out earlier in this same command."""
    return max([next_number(moment.roster), *((each.member or 0) + 1 for each in night.players.values())])


def late_entry_open(night: Night, now: Instant) -> bool:
    last = night.house.entries.late_until_level
    return not last or night.period_at(now).level <= last


def may_re_enter(night: Night, player: Player, now: Instant) -> bool:
    return player.entries <= night.house.entries.re_entries and late_entry_open(night, now)


def _check_room(night: Night, moment: Moment) -> None:
    rules = night.house.entries
    if len(night.players) >= MOST_PLAYERS:
        raise Refusal(f"A night holds at most {MOST_PLAYERS:,} players. Start a second night for the rest.")
    if not late_entry_open(night, moment.now):
        moment.forbid(f"Entries closed at the end of level {rules.late_until_level}.")
    if rules.cap and len(night.players) >= rules.cap:
        moment.forbid(f"The night is full at {rules.cap} players.")


def _re_entry(night: Night, moment: Moment, player: Player) -> Event:
    if player.status == "in":
        raise Refusal(
            f"{player.label} is already playing. If this is someone else, add an initial or a nickname."
        )
    if not may_re_enter(night, player, moment.now):
        moment.forbid(
            f"{player.label} is out, and may not re-enter. If this is someone else, add an initial."
        )
    return ReEntered(player.number, moment.now)
