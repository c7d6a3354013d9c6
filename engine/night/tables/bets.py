"""The dealer's commands during the betting."""

from collections.abc import Iterator
from typing import Annotated

from engine.hand import betting, unclear
from engine.hand.play import Play
from engine.hand.state import Word
from engine.night.base import Event, Moment, NightCommand
from engine.night.state import Night
from engine.night.tables.events import BetInterpreted
from engine.night.tables.lookup import revision, table_of
from engine.night.tables.tracking import HandCommand, events_of
from engine.units import AtMost, Chips, Instant, SeatNumber


class Fold(HandCommand):
    """The player to act folds."""

    def carry_out(self, play: Play) -> None:
        betting.fold(play)


class Check(HandCommand):
    """The player to act checks."""

    def carry_out(self, play: Play) -> None:
        betting.check(play)


class Call(HandCommand):
    """The player to act calls, all-in if they have less. With nothing to call, it is a check."""

    def carry_out(self, play: Play) -> None:
        betting.call(play)


class RaiseTo(HandCommand):
    """The player to act bets or raises. The amount is their total for this street."""

    amount: Chips

    def carry_out(self, play: Play) -> None:
        betting.raise_to(play, self.amount)


class AllIn(HandCommand):
    """The player to act is all-in. Where they may not raise, it is a call."""

    def carry_out(self, play: Play) -> None:
        betting.all_in(play)


class FoldTo(HandCommand):
    """Everyone folds until it is this seat's turn, or it has won."""

    seat: SeatNumber

    def carry_out(self, play: Play) -> None:
        betting.fold_to(play, self.seat)


class Straddle(HandCommand):
    """A blind raise, before any action. By default it is the least that is allowed."""

    seat: SeatNumber
    amount: Chips | None = None

    def carry_out(self, play: Play) -> None:
        betting.straddle(play, self.seat, self.amount)


class OutOfTurn(HandCommand):
    """A seat acted early. When its turn comes, the house's rule says whether that binds."""

    seat: SeatNumber
    action: Word
    amount: Chips | None = None

    def carry_out(self, play: Play) -> None:
        unclear.out_of_turn(play, self.seat, self.action, self.amount)


class _NeedsARuling(HandCommand):
    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        play = self.begin(night, moment)
        done = len(play.hand.actions)
        self.carry_out(play)
        action = play.hand.actions[done]
        yield BetInterpreted(self.table, action.seat, action.verb, action.to)
        yield from events_of(play, night, moment, self.table)


class ShortRaise(_NeedsARuling):
    """The player to act put out this much in all, less than a full raise. The house says what it is."""

    amount: Chips
    said_raise: bool = False
    # Where the house goes by what the player meant. Left out, the half rule decides.
    meant: unclear.Meant | None = None

    def carry_out(self, play: Play) -> None:
        unclear.short_raise(play, self.amount, said_raise=self.said_raise, meant=self.meant)


class PushChips(_NeedsARuling):
    """The player to act put out these chips, by value, and named no amount."""

    chips: Annotated[tuple[Chips, ...], AtMost(200)]
    said_raise: bool = False
    meant: unclear.Meant | None = None

    def carry_out(self, play: Play) -> None:
        unclear.push_chips(play, self.chips, said_raise=self.said_raise, meant=self.meant)


class SayNumber(_NeedsARuling):
    """The player to act said a bare number, such as "five", which could be hundreds or thousands."""

    number: Chips

    def carry_out(self, play: Play) -> None:
        unclear.say_number(play, self.number)


class ActForTheClock(HandCommand):
    role = None
    automatic = True

    def carry_out(self, play: Play) -> None:
        betting.time_up(play)


def time_to_act_ends(night: Night, now: Instant) -> Iterator[NightCommand]:
    for number, call in night.called_clocks.items():
        table = table_of(night, number)
        if now >= call.ends and table.hand and table.hand.to_act:
            yield ActForTheClock(table=number, revision=revision(table))
