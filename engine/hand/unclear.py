"""Bets that need a ruling: a short raise, chips pushed in silence, a bare number, words out of turn."""

from collections.abc import Sequence
from typing import Literal

from engine.hand.betting import call, raise_to, turn
from engine.hand.moves import SpokeEarly
from engine.hand.options import half_raise_to, options_of
from engine.hand.play import Play
from engine.hand.state import Early, Word
from engine.refusal import Refusal

Meant = Literal["call", "raise"]


def short_raise(play: Play, amount: int, *, said_raise: bool = False, meant: Meant | None = None) -> None:
    """The player put out `amount` in all, which may be less than a full raise.

    `meant` is the dealer's reading of it, and counts only where the house goes by intent.
    """
    may, rule = turn(play), play.rules.short_raise
    amount = min(amount, may.all_in_to)
    if may.min_raise_to is None:
        is_raise = False
    elif said_raise or amount >= may.min_raise_to or not play.hand.bet:
        is_raise = True
    elif amount <= play.hand.bet:
        is_raise = False
    elif rule == "ask" and meant:
        is_raise = meant == "raise"
    else:
        is_raise = rule == "make_up" or amount >= half_raise_to(play.hand, play.rules)
    if is_raise:
        raise_to(play, max(amount, may.min_raise_to or 0))
    else:
        call(play)


def push_chips(
    play: Play, chips: Sequence[int], *, said_raise: bool = False, meant: Meant | None = None
) -> None:
    """Chips put out with no amount spoken."""
    may = turn(play)
    seat = play.hand.seats[may.seat]
    if not chips or min(chips) < 1:
        raise Refusal("Give the value of each chip that was put out.")
    if sum(chips) > seat.stack:
        raise Refusal(
            f"That is {sum(chips):,}, and seat {may.seat} has {seat.stack:,}. Count the stack again."
        )
    every_chip_needed = len(chips) == 1 or sum(chips) - min(chips) < may.to_call
    if play.hand.bet and every_chip_needed and not said_raise:
        call(play)
    else:
        short_raise(play, seat.bet + sum(chips), said_raise=said_raise, meant=meant)


def say_number(play: Play, number: int) -> None:
    """ "Five" could be 500 or 5,000. It is the most that the pot covers, or else the least that is legal."""
    may = turn(play)
    readings = [number * 10**zeros for zeros in range(13)]
    legal = [each for each in readings if may.min_raise_to and may.min_raise_to <= each <= may.all_in_to]
    covered = [each for each in legal if each <= play.hand.pot]
    raise_to(play, covered[-1] if covered else legal[0] if legal else number)


def out_of_turn(play: Play, number: int, word: Word, amount: int | None = None) -> None:
    """The words wait for the seat's turn, when the house's rule decides whether they bind."""
    if turn(play).seat == number:
        raise Refusal(f"It is seat {number}'s turn, so enter the action as usual.")
    hand, seat = play.hand, play.live_seat(number)
    if not seat.stack:
        raise Refusal(f"Seat {number} is all-in, and has no action to take.")
    if seat.early:
        raise Refusal(
            f"Seat {number} has already said {seat.early.word}. Undo that, if it was entered wrongly."
        )
    if word != "fold" and seat.faced is not None and seat.bet >= hand.bet:
        raise Refusal(
            f"Seat {number} has acted on this street, and faces nothing new. Check the seat number."
        )
    least = options_of(hand, seat, play.rules).min_raise_to or 0
    to = max(amount or 0, least) if word == "raise" else 0
    play.make(SpokeEarly(number, Early(word, to, hand.bet)))
