"""Calling a showdown: the hands best first, who wins, and the dealer's sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.cards.card import Card, Cards, card_name, check_distinct
from engine.cards.names import category_name, hand_name, listed
from engine.cards.ranking import best_five, strength
from engine.refusal import Refusal


@dataclass(frozen=True)
class RankedHand:
    seat: int
    cards: Cards
    strength: int
    category: str
    name: str
    plays: Cards
    # 1 for the best hand. Equal hands share a place.
    place: int


@dataclass(frozen=True)
class Call:
    """Until the board is complete the hands rank as they stand, and there are no winners and no words."""

    hands: tuple[RankedHand, ...]
    winners: tuple[int, ...] = ()
    # What follows "wins with".
    winning_hand: str = ""
    sentence: str = ""


def call_showdown(hands: Mapping[int, Sequence[Card]], board: Sequence[Card], noun: str = "Seat") -> Call:
    """`hands` gives each seat's two cards."""
    check_deal(list(hands.values()), board)
    values = {seat: strength((*cards, *board)) for seat, cards in hands.items()}
    ranked = tuple(
        RankedHand(
            seat=seat,
            cards=tuple(hands[seat]),
            strength=value,
            category=category_name(value),
            name=hand_name(value, values.values()),
            plays=best_five((*board, *hands[seat])),
            place=1 + sum(other > value for other in values.values()),
        )
        for seat, value in sorted(values.items(), key=lambda item: (-item[1], item[0]))
    )
    if len(board) < 5 or not ranked:
        return Call(ranked)
    winners = tuple(hand.seat for hand in ranked if hand.place == 1)
    runner_up = [hand.strength for hand in ranked if hand.place > 1][:1]
    winning_hand = hand_name(ranked[0].strength, runner_up)
    if len(winners) == 1:
        sentence = f"{noun} {winners[0]} wins with {winning_hand}."
    else:
        sentence = f"{noun}s {listed(winners)} split the pot with {winning_hand}."
        if ranked[0].strength == strength(board):
            sentence += " The board plays."
    return Call(ranked, winners, winning_hand, sentence)


def check_deal(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> None:
    """Refuse cards that one hold'em deal could not have produced."""
    for hand in hands:
        if len(hand) != 2:
            raise Refusal(
                f"A hand is two cards, and {''.join(hand)!r} has {len(hand)}. Give two, as in AsKd."
            )
    check_board(board)
    check_distinct([*board, *(card for hand in hands for card in hand)])


def check_board(board: Sequence[Card]) -> None:
    if len(board) > 5:
        raise Refusal(f"A board is five cards at most, and this one has {len(board)}. Take the extra away.")


def check_face_up(hands: Mapping[int, Sequence[Card]], board: Sequence[Card]) -> None:
    """As `check_deal`, saying where the fault lies. Given only shown cards, it can give nothing away."""
    check_board(board)
    lies = dict.fromkeys(board, "on the board")
    for seat, cards in hands.items():
        if len(cards) != 2:
            raise Refusal(f"Seat {seat} must show both cards. Give two, as in AsKd.")
        for card in cards:
            if card in lies:
                raise Refusal(
                    f"The {card_name(card)} is shown twice: {lies[card]} and at seat {seat}. "
                    "Correct the wrong one; if both are real, the deck is fouled."
                )
            lies[card] = f"at seat {seat}"
