"""What goes wrong at a live table, and how the hand is put right."""

from collections.abc import Collection, Mapping
from itertools import accumulate, pairwise

from engine.hand import showdown
from engine.hand.moves import Acted, Exposed, Named, Returned, Voided
from engine.hand.options import substantial_action
from engine.hand.play import Play
from engine.hand.pots import pots
from engine.hand.state import Exposure, ExposureRuling, Hand, WhyVoid
from engine.refusal import Refusal


def void(play: Play, why: WhyVoid) -> None:
    """Every chip goes back. A misdeal or a wrong button stands once there has been substantial action."""
    if why == "fouled_deck":
        play.reopen()
    _check_in_play(play.hand)
    if why in ("misdeal", "wrong_button") and substantial_action(play.hand):
        play.forbid("There has been substantial action, so the hand stands and plays on.")
    play.make(Voided(why))


def kill(play: Play, number: int) -> None:
    """The hand is dead, in turn or not. Its chips stay in, except a raise that nobody has called."""
    hand, seat = play.hand, play.live_seat(number)
    _check_in_play(hand)
    if seat.cards:
        play.forbid(f"Seat {number} has been tabled, and a tabled hand cannot be killed.")
    posted = next(entrant.blind for entrant in hand.deal.entrants if entrant.seat == number)
    matched = max(other.bet for other in hand.seats.values() if other is not seat)
    excess = seat.bet - max(matched, 0 if hand.street else posted)
    if excess > 0:
        play.make(_raise_taken_back(hand, number, excess))
    play.act(number, "kill")


def _raise_taken_back(hand: Hand, number: int, excess: int) -> Returned:
    opening = 0 if hand.street else hand.deal.stakes.big_blind
    bet = max(opening, hand.seats[number].bet - excess)
    reached = (min(action.to, bet) for action in hand.actions if action.street == hand.street)
    levels = pairwise(accumulate(reached, max, initial=opening))
    return Returned(number, excess, bet, max([hand.least_bet, *(high - low for low, high in levels)]))


def expose(play: Play, number: int, card: str = "", *, dealing: bool = True, first_two: bool = False) -> None:
    """A hole card was seen: as the dealer dealt it, or later, by its owner's doing."""
    hand, rule = play.hand, play.rules.exposed_hole_card
    _check_in_play(hand)
    play.seat(number)
    ruling: ExposureRuling
    if not dealing or substantial_action(hand):
        ruling = "stays"
    elif any(each.ruling != "stays" for each in hand.exposed) or (first_two and rule == "first_two_misdeal"):
        ruling = "misdeal"
    else:
        ruling = "owner_chooses" if rule == "owner_chooses" else "burn"
    play.make(Exposed(Exposure(number, card, ruling)))
    if ruling == "misdeal":
        play.make(Voided("misdeal"))


def retract(play: Play, count: int = 1) -> None:
    """Take the last board cards back."""
    board = play.hand.board
    if not 1 <= count <= len(board):
        raise Refusal("The board has fewer cards than that. Take back only those that are on it.")
    showdown.set_board(play, board[:-count], retracted=True)


def jump_to_end(play: Play, put_in: Mapping[int, int], winners: Collection[int] = ()) -> None:
    """For a dealer who fell behind. `put_in` is each seat's bets in the whole hand, blinds included.

    Anyone not in it has folded, with what was entered. With no winners, the hand goes to its showdown.
    So it does where the winners are not all in the same pots, since each may have won a different one.
    """
    hand = play.hand
    if hand.phase != "betting":
        raise Refusal("The betting is already over. Name the winner instead.")
    if not winners and len(put_in) < 2:
        raise Refusal("Name the winner, or say what each player in the showdown put in.")
    antes = {entrant.seat: entrant.ante for entrant in hand.deal.entrants}
    for number, amount in put_in.items():
        if amount < (entered := play.live_seat(number).staked - antes[number]):
            raise Refusal(f"Seat {number} has already put in {entered:,}. Give the whole hand's total.")
    stakes = {number: amount + antes[number] for number, amount in put_in.items()}
    top = max([*stakes.values(), *(seat.staked for seat in hand.seats.values())])
    if not winners and max(stakes.values()) < top:
        raise Refusal("Someone else has put in more than that. Give their total too, or name the winner.")
    catch_up(play, stakes | {play.live_seat(number).number: top for number in winners})
    claims = [tuple(number for number in pot.contenders if number in winners) for pot in pots(play.hand)]
    all_share = len(set(filter(None, claims))) == 1
    for index, named in enumerate(claims):
        if named and (all_share or len(named) == 1):
            play.make(Named(index, named))
    play.carry_on()


def catch_up(play: Play, stakes: Mapping[int, int]) -> None:
    """End the betting with these seats staking this much, as far as their chips go. The rest have folded."""
    for number, stake in stakes.items():
        seat = play.hand.seats[number]
        play.make(Acted(number, "put_in", max(0, min(seat.stack, stake - seat.staked))))
    most = max(play.hand.seats[number].staked for number in stakes)
    for seat in play.hand.live():
        if seat.stack and (seat.number not in stakes or seat.staked < most):
            play.make(Acted(seat.number, "fold"))
    play.close_street(last=True)


def _check_in_play(hand: Hand) -> None:
    if hand.over:
        raise Refusal("The hand is over. Undo, to go back into it.")
