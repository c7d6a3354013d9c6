"""Reading hands and a board off the felt, or saying why that would be a guess. No message names a card."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from engine.cards.card import Card, Cards
from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.felt import BOARD, MUCK, Look, Spot

_COUNTS = ("no cards", "one card", "two cards", "three cards", "four cards", "five cards", "six cards")
_CURE = "Move the cards, or enter them by hand."


class Entered(Frozen):
    """Cards that lie face up and were typed in, because no reader would read them."""

    hands: Mapping[int, Cards] = field(default_factory=dict)
    board: Cards = ()


@dataclass(frozen=True, repr=False)
class Reading:
    hands: dict[int, Cards]
    board: Cards


def _cards(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else f"{count} cards"


def _in_two_places(spot: Spot) -> str:
    other = f"the {spot.also_at}" if spot.also_at in (BOARD, MUCK) else spot.also_at
    return f"one card not read, as it is in two places: here and at {other}. Move the cards apart."


def seat_trouble(seat: int, spot: Spot) -> str | None:
    """Why this seat does not hold a hand that can be shown."""
    count = len(spot.cards)
    if spot.offline:
        return f"Seat {seat}: cards not read, as its reader is not working. Enter them by hand."
    if spot.also_at:
        return f"Seat {seat}: {_in_two_places(spot)}"
    if count > 2:
        return f"Seat {seat}: hand not read, as {_cards(count)} lie there. Leave only its two."
    if not spot.hand:
        return f"Seat {seat}: {_cards(1 if count else 2)} not read. {_CURE}"
    return None


def board_trouble(spot: Spot, board: Cards, wanted: int, *, typed: Collection[Card] = ()) -> str | None:
    """Why `board`, which is what counts of the cards lying there, is not a board of at least `wanted` cards."""
    if len(board) > 5:
        return f"There are {_cards(len(board))} on the board, so there is no call. Take off any burn card."
    if board and set(board) <= set(typed) and len(board) >= max(wanted, 3):
        return None
    if spot.offline and (len(board) < 5 or not typed):
        return "Board: cards not read, as its reader is not working. Enter them by hand."
    if spot.also_at:
        return f"Board: {_in_two_places(spot)}"
    short = (max(wanted, 3) if board else wanted) - len(board)
    if short > 0 or spot.whole_at == -math.inf:
        return f"Board: {_cards(max(short, 1))} not read. {_CURE}"
    return None


def board_of(look: Look, deal: Deal, entered: Entered) -> Cards:
    typed_hands = {card for hand in entered.hands.values() for card in hand}
    lying = [card for card in deal.board(look) if card not in typed_hands]
    return tuple(dict.fromkeys((*lying, *entered.board)))


def read_showdown(look: Look, deal: Deal, entered: Entered, *, all_in: bool) -> Reading:
    """Every hand that lies on a seat, and the board. Raises a Refusal rather than guess."""
    hands = dict(entered.hands)
    for seat, spot in look.seats.items():
        if spot.cards and seat not in hands:
            if trouble := seat_trouble(seat, spot):
                raise Refusal(trouble)
            hands[seat] = spot.cards
    if len(hands) < 2:
        found = f"only seat {next(iter(hands))} has one" if hands else "none is read"
        raise Refusal(f"A showdown needs two hands, and {found}. Put each hand on its seat's mark.")
    board = board_of(look, deal, entered)
    if trouble := board_trouble(look.board, board, 0 if all_in else 5, typed=entered.board):
        short = not all_in and len(board) in (0, 3, 4)
        raise Refusal(trouble + (" For an all-in, hold the button." if short else ""))
    return Reading(dict(sorted(hands.items())), board)


def check_entered(reading: Reading, look: Look, entered: Entered) -> None:
    """Saying more than that they do not fit would let a dealer ask who holds a card."""
    cards = [*reading.board, *(card for hand in reading.hands.values() for card in hand)]
    misfit = len(cards) != len(set(cards))
    for seat, hand in entered.hands.items():
        spot = look.seats.get(seat, Spot())
        misfit |= len(spot.cards) <= 2 and not spot.offline and not set(spot.cards) <= set(hand)
    if misfit:
        raise Refusal("The cards entered by hand do not fit the cards that are read. Enter them again.")


def next_board(
    known: Cards, spot: Spot, lying: Cards, typed: Collection[Card] = ()
) -> tuple[Cards, str | None] | None:
    """The board of an open showdown and any doubt about it, or None while there is nothing new to say."""
    kept = tuple(card for card in known if card in lying)
    if len(known) == len(kept) == len(lying) == 5:
        return known, None
    if spot.fading and not spot.offline and (len(lying) > 5 or spot.also_at):
        return None
    if len(lying) > 5 or spot.also_at or (spot.offline and len(known) < 5):
        if trouble := board_trouble(spot, lying, 0, typed=typed):
            return known, trouble
    elif spot.arriving or spot.whole_at == -math.inf or len(lying) in (1, 2):
        return None
    elif len(kept) < len(known):
        # Dealers push up the cards that play. A call is taken back only with the river itself.
        pushed_aside = len(known) == 5 and len(kept) == len(lying) and kept != known[: len(kept)]
        if spot.fading or pushed_aside or not lying:
            return None
    return (*kept, *(card for card in lying if card not in kept)), None
