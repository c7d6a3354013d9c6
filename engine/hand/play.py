"""Working out one command: the moves that it makes, and all that follows from them without another word."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from engine.frozen import replace
from engine.hand import pots
from engine.hand.moves import (
    Acted,
    AnyMove,
    BettingOver,
    Returned,
    Settled,
    SpokeEarly,
    StreetBegun,
    Turn,
    Withdrawn,
)
from engine.hand.options import next_to_act, options_of
from engine.hand.rules import HandRules
from engine.hand.state import RIVER, Early, Hand, Seat, Verb
from engine.refusal import HouseRefusal, Refusal


def _refuse(why: str) -> None:
    raise HouseRefusal(why)


@dataclass
class Play:
    """A scratch pad. The hand that it starts from is untouched, so a refusal half way changes nothing."""

    hand: Hand
    rules: HandRules
    # Seats whose hands are folded when the action reaches them.
    away: Collection[int] = ()
    # Called when a house rule says no. It returns only if the director allows it anyway.
    forbid: Callable[[str], None] = _refuse
    moves: list[AnyMove] = field(default_factory=list)

    def make(self, move: AnyMove) -> None:
        self.moves.append(move)
        self.hand = move.apply(self.hand)

    def seat(self, number: int) -> Seat:
        if number not in self.hand.seats:
            raise Refusal(f"Seat {number} was not dealt in. Check the seat number.")
        return self.hand.seats[number]

    def live_seat(self, number: int) -> Seat:
        seat = self.seat(number)
        if not seat.live:
            raise Refusal(f"Seat {number} is out of this hand. Check the seat number, or undo.")
        return seat

    def open_betting(self, dead: Collection[int] = ()) -> None:
        """After the blinds: kill the hands in `dead`, and give the first turn."""
        for number in self.hand.seats:
            if number in dead:
                self.make(Acted(number, "kill"))
        to_act = next_to_act(self.hand, self.hand.deal.positions.big_blind)
        if to_act is not None:
            self.make(Turn(to_act))
        self.carry_on()

    def act(self, number: int, verb: Verb, chips: int = 0) -> None:
        """Record an action that has been found legal."""
        before, acted = self.hand, Acted(number, verb, chips)
        hand = acted.apply(before)
        to_act = None
        if before.to_act == number or verb == "straddle":
            to_act = next_to_act(hand, number)
        elif before.to_act is not None:
            # A hand died out of turn. The turn stays where it is, if there is still anything to decide.
            to_act = next_to_act(hand, hand.clockwise_from(before.to_act)[-2].number)
        self.moves.append(replace(acted, to_act=to_act))
        self.hand = replace(hand, to_act=to_act)
        self.carry_on()

    def carry_on(self) -> None:
        """Go on until the hand needs a word from someone."""
        if self.hand.phase == "betting" and self.hand.to_act is None:
            self.close_street()
        hand = self.hand
        if hand.to_act is not None:
            seat = hand.seats[hand.to_act]
            if seat.early:
                self._hold_to(seat, seat.early)
            elif seat.number in self.away:
                self.act(seat.number, "fold")
        elif hand.phase == "showdown" and (awards := pots.awards(hand)) is not None:
            self.make(Settled(awards))

    def close_street(self, *, last: bool = False) -> None:
        if excess := pots.uncalled(self.hand):
            self.make(Returned(*excess))
        with_chips = [seat for seat in self.hand.live() if seat.stack]
        if last or len(with_chips) < 2 or self.hand.street == RIVER:
            self.make(BettingOver())
        else:
            self.make(StreetBegun(with_chips[0].number))

    def reopen(self) -> None:
        """Take the pots back, if they have been paid, because something that they rested on was wrong."""
        if self.hand.phase == "settled":
            self.make(Withdrawn())

    def _hold_to(self, seat: Seat, said: Early) -> None:
        """The turn has reached someone who spoke out of turn. Their words bind, or they are free again."""
        may = options_of(self.hand, seat, self.rules)
        stands = said.facing == self.hand.bet or self.rules.out_of_turn == "if_legal"
        to = min(said.amount, may.all_in_to)
        if said.word == "fold":
            self.act(seat.number, "fold")
        elif stands and said.word == "raise" and may.min_raise_to is not None and to >= may.min_raise_to:
            self.act(seat.number, "raise" if self.hand.bet else "bet", to - seat.bet)
        elif stands and said.word == "call" and may.to_call:
            self.act(seat.number, "call", may.to_call)
        elif stands and said.word != "raise" and not may.to_call:
            self.act(seat.number, "check")
        else:
            self.make(SpokeEarly(seat.number, None))
            self.carry_on()
