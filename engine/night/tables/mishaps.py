"""The dealer's commands for when a hand goes wrong, or gets ahead of the pad."""

from typing import Annotated

from engine.cards.card import parse_cards
from engine.frozen import Frozen
from engine.hand import mishaps
from engine.hand.play import Play
from engine.hand.recount import recount
from engine.hand.state import STREETS, Hand, Seat
from engine.night.base import Event, Moment, after
from engine.night.state import Night, Player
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
            raise Refusal("A seat has two totals. Give each seat's total once.")
        mishaps.jump_to_end(play, amounts, self.winners)


def recounted(night: Night, moment: Moment, table: int, seat: Seat, started: int) -> list[Event]:
    """The table's hand, played again with what this seat truly began with."""
    play, player = play_at(night, moment, table), night.players[seat.player]
    old = play.hand
    untaken = recount(play, seat.number, started)
    events = events_of(play, night, moment, table)
    if (after(night, *events).players[player.number].stack or 0) < 0:
        raise Refusal(
            f"{player.label}'s stack has changed since this hand began. Finish it, and count again."
        )
    if untaken and (old.over or old.shown):
        moment.ask(f"If {player.label} began with {started:,}, {_what_was_missed(night, play.hand)}")
    return events


def _what_was_missed(night: Night, hand: Hand) -> str:
    if hand.to_act is None:
        return (
            "there were chips left to bet with after the all-in. "
            "The hand is settled as if nobody bet them, and the hands that were shown stand."
        )
    return (
        f"{night.players[hand.seats[hand.to_act].player].label} had a turn that was never taken. "
        f"The hand goes back to the {STREETS[hand.street]} betting, to be entered again from there."
    )


def counted_in_hand(night: Night, moment: Moment, player: Player, stack: int) -> list[Event]:
    """For a chip count of what someone has behind: if they are in a hand, it must agree with the count."""
    table, seat = in_a_hand(night, player.number) or (0, None)
    if seat is None or stack == seat.stack:
        return []
    if seat.all_in:
        raise Refusal(
            f"{player.label} is all-in. Give what they began the hand with, under Wrong stack on the pad."
        )
    return recounted(night, moment, table, seat, seat.started - seat.stack + stack)
