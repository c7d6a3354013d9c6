"""Odds the slow way, to check ours against."""

from fractions import Fraction
from itertools import combinations

from engine.cards.card import RANKS, SUITS


def number(card):
    return RANKS.index(card[0]) * 4 + SUITS.index(card[1])


def enumerated(hands, board):
    """Equity by visiting every board, through phevaluator's own C function."""
    from phevaluator._pheval import evaluate_7cards

    known = [[number(card) for card in (*hand, *board)] for hand in hands]
    unseen = set(range(52)).difference(*known)
    wins = [[0] * (len(hands) + 1) for _ in hands]
    boards = 0
    for coming in combinations(unseen, 5 - len(board)):
        boards += 1
        values = [evaluate_7cards(*cards, *coming) for cards in known]
        best = min(values)
        ways = values.count(best)
        for hand, value in enumerate(values):
            if value == best:
                wins[hand][ways] += 1
    return [float(sum(Fraction(n, ways) for ways, n in enumerate(row) if n) / boards) for row in wins]
