"""The dealer's commands for when a hand goes wrong, or gets ahead of the pad."""

from collections.abc import Iterator
from typing import Annotated

from engine.cards.card import parse_cards
from engine.frozen import Frozen
from engine.hand import mishaps
from engine.hand.play import Play
from engine.hand.recount import recount
from engine.night.base import Event, Moment
from engine.night.state import Night
from engine.night.tables.cards import Correction, Seats
from engine.night.tables.lookup import in_a_hand
from engine.night.tables.tracking import HandCommand, events_of, play_at
from engine.refusal import Refusal
from engine.units import MOST_SEATS, AtMost, Chips, SeatNumber, Text


class Misdeal(HandCommand):
    """Every chip goes back, and the next hand is dealt from the same button. It does not count as a hand."""

    def carry_out(self, play: Play) -> None:
        mishaps.void(play, "misdeal")


class FouledDeck(Correction):
    """A card is in the deck twice. Every bet goes back, however far the hand has gone."""

    def carry_out(self, play: Play) -> None:
        mishaps.void(play, "fouled_deck")


class GiveUpHand(HandCommand):
    """Nobody knows the bets. The hand counts; the stacks go back to its start, marked as estimates."""

    def carry_out(self, play: Play) -> None:
        mishaps.void(play, "given_up")


class KillHand(HandCommand):
    """This seat's hand is dead. Its chips stay in the pot, except a raise that nobody has called."""

    seat: SeatNumber

    def carry_out(self, play: Play) -> None:
        mishaps.kill(play, self.seat)


class ExposeCard(HandCommand):
    """Everyone saw a hole card: as it was dealt, or with `dealing` false, later. The house rules on it."""

    seat: SeatNumber
    card: Text = ""
    dealing: bool = True
    # It was one of the first two cards off the deck.
    first_two: bool = False

    def carry_out(self, play: Play) -> None:
        cards = parse_cards(self.card)
        if len(cards) > 1:
            raise Refusal("Enter exposed cards one at a time.")
        mishaps.expose(play, self.seat, "".join(cards), dealing=self.dealing, first_two=self.first_two)


class CorrectStack(Correction):
    """The seat began this hand with `started`. Its all-in, the pots and any payout are worked out again."""

    seat: SeatNumber
    started: Chips

    def carry_out(self, play: Play) -> None:
        recount(play, self.seat, self.started)


class PutIn(Frozen):
    seat: SeatNumber
    # Their bets in the whole hand, blinds included and antes not. More than they have means all-in.
    amount: Chips


class JumpToEnd(HandCommand):
    """Skip the betting that was missed. Winners match the most put in; seats not listed have folded."""

    winners: Seats = ()
    put_in: Annotated[tuple[PutIn, ...], AtMost(MOST_SEATS)] = ()

    def carry_out(self, play: Play) -> None:
        amounts = {each.seat: each.amount for each in self.put_in}
        if len(amounts) < len(self.put_in):
            raise Refusal("A seat is listed twice. Give each seat's total once.")
        mishaps.jump_to_end(play, amounts, self.winners)


def counted_in_hand(night: Night, moment: Moment, player: int, stack: int) -> Iterator[Event]:
    """For a chip count of what someone has behind: if they are in a hand, it must agree with the count."""
    if found := in_a_hand(night, player):
        table, seat = found
        if stack != seat.stack:
            if seat.all_in:
                raise Refusal(f"Seat {seat.number} is all-in. Correct the stack that it began the hand with.")
            play = play_at(night, moment, table)
            recount(play, seat.number, seat.started - seat.stack + stack)
            yield from events_of(play, night, moment, table)
