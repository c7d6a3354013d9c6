"""Exact chances and outs for hands that are face up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from engine.cards.call import check_deal
from engine.cards.card import DECK, Card, Cards, rank_of
from engine.cards.ranking import BIT, strength_of_bits
from engine.refusal import Refusal

MOST_HANDS = 23


@dataclass(frozen=True)
class Odds:
    """Shares of all the boards that can come, from 0 to 1. Equity counts a tie as a part of a win."""

    equity: float
    win: float
    tie: float


@dataclass(frozen=True)
class Outs:
    """The next cards that would take a hand into the lead, and those that would bring it level."""

    to_lead: Cards = ()
    to_tie: Cards = ()


def odds(hands: Sequence[Sequence[Card]], board: Sequence[Card] = ()) -> tuple[Odds, ...]:
    """In the order of `hands`. Recent answers are kept, since every view of an all-in asks again."""
    return _remembered_odds(tuple(map(tuple, hands)), tuple(board))


def count_odds(hands: Sequence[Sequence[Card]], board: Sequence[Card] = ()) -> tuple[Odds, ...]:
    """The same, worked out afresh."""
    if not 2 <= len(hands) <= MOST_HANDS:
        raise Refusal(f"Odds need from 2 to {MOST_HANDS} hands, as in AsKs QhQd.")
    check_deal(hands, board)
    if len(board) >= 3:
        boards, tallies = _visit_boards(hands, board)
    else:
        from engine.cards.boards import weigh_boards  # numpy loads only for an all-in before the flop

        boards, tallies = weigh_boards(hands, board)
    return tuple(
        Odds(
            equity=float(sum(Fraction(count, ways) for ways, count in tally.items()) / boards),
            win=tally.get(1, 0) / boards,
            tie=(sum(tally.values()) - tally.get(1, 0)) / boards,
        )
        for tally in tallies
    )


_remembered_odds = lru_cache(maxsize=128)(count_odds)


def outs(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> tuple[Outs, ...]:
    """On the flop and the turn, in the order of `hands`. The hand in front has none."""
    check_deal(hands, board)
    if len(board) not in (3, 4):
        return (Outs(),) * len(hands)
    held = _held(hands, board)
    leading = _leaders(held, 0)
    unseen = sorted(_unseen(hands, board), key=rank_of, reverse=True)
    after = {card: _leaders(held, BIT[card]) for card in unseen}
    return tuple(
        Outs(
            to_lead=tuple(card for card in unseen if after[card] == [hand] != leading),
            to_tie=tuple(
                card
                for card in unseen
                if hand not in leading and hand in after[card] and len(after[card]) > 1
            ),
        )
        for hand in range(len(hands))
    )


def warm_up() -> None:
    """Load numpy and build the tables now, so that the night's first all-in does not wait for them."""
    count_odds([("As", "Ks"), ("Qh", "Qd")])


def _visit_boards(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> tuple[int, list[dict[int, int]]]:
    """How many boards can come; and for each hand, how many it wins, by the number of winners."""
    held = _held(hands, board)
    tallies: list[dict[int, int]] = [Counter() for _ in hands]
    boards = 0
    for coming in combinations([BIT[card] for card in _unseen(hands, board)], 5 - len(board)):
        boards += 1
        winners = _leaders(held, sum(coming))
        for hand in winners:
            tallies[hand][len(winners)] += 1
    return boards, tallies


def _held(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[int]:
    return [sum(BIT[card] for card in (*hand, *board)) for hand in hands]


def _unseen(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[Card]:
    seen = set(board).union(*hands)
    return [card for card in DECK if card not in seen]


def _leaders(held: list[int], coming: int) -> list[int]:
    values = [strength_of_bits(bits | coming) for bits in held]
    best = max(values)
    return [hand for hand, value in enumerate(values) if value == best]
