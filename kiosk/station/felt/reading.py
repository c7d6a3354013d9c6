"""What a press would show, or why that would be a guess."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from engine.cards.card import Cards
from engine.night.tables.showdown import TabledHand
from engine.refusal import Refusal
from kiosk.station.felt import messages
from kiosk.station.felt.board import is_in_order
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.felt import BOARD, STRIP
from kiosk.station.felt.told import Told

# Hands may be seen on the strip this long before a river that landed first.
_BLUR = 0.5
_OR_FOLDED = "Enter them by hand or, if it has folded, press again."


class Question(Refusal):
    """Only the dealer can tell. Pressing again says yes."""


@dataclass(frozen=True, repr=False)
class Reading:
    hands: dict[int, Cards]
    """Those that the room has yet to see."""
    empty: tuple[int, ...] = ()
    """Seats that may be live, and whose hands are missing."""
    unread: tuple[int, ...] = ()
    """Seats whose readers are not working, so that a hand might lie there unseen."""


def hand_of(deal: Deal, seat: int, *, wherever: bool) -> Cards:
    """What it was dealt: from memory if it may lie `wherever`, else only on its seat or the strip."""
    place, name = deal.look.seats.get(seat), f"Seat {seat}"
    if place is None:
        raise Refusal(f"{name}: cards not read, as it has no reader. Enter them by hand.")
    spot, hand = deal.spot(place), deal.hands.get(seat, ())
    here = [card for card in spot.cards if deal.owner(card) == seat or deal.is_loose(card)]
    other = next((spot.also_at[card] for card in here if card in spot.also_at), None)
    if other and not (wherever and set(here) <= set(hand)):
        raise Refusal(messages.in_two_places(name, other))
    seen = deal.in_view(seat)
    if hand and set(here) <= set(hand) and (len(seen) == 2 or (wherever and seat not in deal.unsure)):
        return hand
    if len(here) > 2:
        raise Refusal(f"{name}: hand not read, as {messages.cards(len(here))} lie there. Leave only its two.")
    if len(here) == 2 and hand:
        raise Refusal(
            f"{name}: cards not read, as it was dealt others. Put those back, or enter them by hand."
        )
    if place in deal.look.blind:
        raise Refusal(f"{name}: cards not read, as its reader is not working. Enter them by hand.")
    if here or seen:
        raise Refusal(messages.not_read(name, 1))
    if place in deal.stale.values():
        raise Refusal(f"{name}: cards not read, as last hand's still lie there. Take them off.")
    raise Refusal(f"{name}: cards not read. Put them on its mark, or enter them by hand.")


def read_tracked(deal: Deal, told: Told) -> Reading:
    """Every live hand, wherever it lies. One in the muck is left out, unless it is all-in."""
    mucked = [
        seat for seat in told.unshown if seat in deal.mucked and not (told.all_in or deal.in_sight(seat))
    ]
    seats = [seat for seat in told.unshown if seat not in mucked]
    if mucked and not seats:
        raise Refusal(messages.have_mucked(mucked))
    return Reading({seat: hand_of(deal, seat, wherever=True) for seat in seats}, tuple(mucked))


def read_untracked(deal: Deal, told: Told, answered: Collection[str]) -> Reading:
    """Every hand that lies on its seat or on the strip. `answered` has the questions that a press has settled."""

    def ask(question: str) -> None:
        if question not in answered:
            raise Question(question)

    shown = told.open_hands
    hands = {seat: hand for seat, hand in told.typed_hands.items() if seat not in shown}
    others = {seat: place for seat, place in deal.look.seats.items() if seat not in (*hands, *shown)}
    if deal.stage == "over" and not hands and any(map(deal.in_sight, deal.hands)):
        raise Refusal("These are last hand's cards, and its board has been cleared. Deal the next hand.")
    typed = {card for hand in told.typed_hands.values() for card in hand}
    if deal.stage != "over" and any(
        deal.is_loose(card) and card not in typed for card in deal.spot(STRIP).cards
    ):
        raise Refusal(messages.STRAY_ON_THE_STRIP)
    for seat, place in others.items():
        cards = deal.spot(place).cards
        strange = any(deal.is_loose(card) or deal.owner(card) == seat for card in cards)
        stale = place in deal.stale.values() and seat not in deal.hands
        if deal.stage != "over" and (strange or stale or deal.in_sight(seat)):
            hands[seat] = hand_of(deal, seat, wherever=False)
            if seat in deal.been_in_the_muck:
                ask(f"Seat {seat}'s hand has been in the muck. Take it away or, if it is live, press again.")
        elif seat in deal.went_blind - deal.mucked:
            ask(f"Seat {seat}: cards not read, as its reader is not working. {_OR_FOLDED}")
    missing = {*deal.missing(), *told.not_shown} - hands.keys() - shown.keys()
    if len(hands) + len(shown) < 2:
        found = f"only seat {next(iter(hands))} has one" if hands else "none is read"
        empty = f" {messages.empty(sorted(missing))}" if missing else ""
        raise Refusal(f"A showdown needs two hands, and {found}.{empty} Put each hand on its seat's mark.")
    if deal.stage in ("swept", "bare"):
        ask(messages.WAS_SWEPT)
    blind = {seat for seat, place in others.items() if place in deal.look.blind} - hands.keys() - deal.mucked
    return Reading(dict(sorted(hands.items())), tuple(sorted(missing - blind)), tuple(sorted(blind)))


def five_cards(deal: Deal, told: Told, *, held: bool) -> Cards | None:
    """The whole board, which a tap vouches for; or None if there is more to come, as a hold says."""
    known = told.open_board
    typed = (
        *(card for card in known if not deal.was_on_the_board(card) or BOARD in deal.look.blind),
        *told.typed_board,
    )
    hole_cards = {card for hand in told.typed_hands.values() for card in hand}
    lying = [card for card in (*deal.board(), *typed) if card not in hole_cards]
    board = tuple(dict.fromkeys((*(card for card in known if card in lying), *lying)))
    spot = deal.spot(BOARD)
    if len(board) > 5:
        raise Refusal(messages.too_many(len(board)))
    if other := next((other for card, other in spot.also_at.items() if not deal.owner(card)), None):
        raise Refusal(messages.in_two_places("Board", other))
    if len(board) == 5:
        if held and (deal.stage == "unknown" or not is_in_order(deal, board)):
            raise Refusal(messages.MAY_BE_A_FOLD)
        return board
    if BOARD in deal.look.blind and not (held and typed):
        raise Refusal(messages.BOARD_IS_BLIND)
    if BOARD in deal.stale.values():
        raise Refusal("Board: cards not read, as last hand's still lie there. Take them off.")
    if len(board) in (1, 2) and not known:
        short = messages.not_read("Board", (3 if held else 5) - len(board))
        raise Refusal(f"{short} Take off any fold or burn card.")
    if not held:
        raise Refusal(f"{messages.not_read('Board', 5 - len(board))} For an all-in, hold the button.")
    return None


def check_typed(deal: Deal, told: Told, hands: dict[int, Cards], board: Cards) -> None:
    """Saying more than that they do not fit would let a dealer ask who holds a card."""
    cards = [*board, *(card for hand in hands.values() for card in hand)]
    misfit = len(cards) != len(set(cards))
    for seat, hand in told.typed_hands.items():
        lying = deal.spot(deal.look.seats.get(seat, "")).cards
        own = {card for card in lying if deal.owner(card) == seat}
        misfit |= len(lying) <= 2 and not own <= set(hand)
    if misfit:
        raise Refusal(messages.MISFIT)


def on_the_strip(deal: Deal, seats: Collection[int]) -> list[int]:
    """Those of these hands that lie there. There are none while one of them lies on any seat."""
    cards = {card for seat in seats for card in deal.own(seat)} if deal.spot(STRIP).cards else ()
    if not cards or any(
        card in cards for place in deal.look.seats.values() for card in deal.spot(place).cards
    ):
        return []
    return [seat for seat in seats if deal.lying(seat, STRIP)]


def since_the_river(deal: Deal, told: Told, seats: Collection[int]) -> int:
    """How many of these hands have reached the strip since five board cards were out."""
    board = deal.board()
    if len({*board, *told.typed_board, *told.open_board}) < 5:
        return 0
    river_at = deal.landed[board[-1]] if board else deal.began_at
    return sum(deal.on_strip_since.get(seat, -math.inf) >= river_at - _BLUR for seat in seats)


def tabled(hands: dict[int, Cards]) -> tuple[TabledHand, ...]:
    return tuple(TabledHand(seat, "".join(cards)) for seat, cards in hands.items())
