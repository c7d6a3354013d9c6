"""Exact odds before the flop, without visiting 1.7 million boards.

Flushes apart, only a board's ranks matter. There are 6,175 *shapes* (multisets of five ranks), and each
is weighed by how many real boards have it. A flush needs three or more board cards of one suit, and only
one suit can have them. So for each suit we weigh every *case*: a set of suited ranks, with a multiset
of other cards. Where the best flush beats the best of the rest, the case's weight moves from its
shape to its suited set. Hands are compared once per shape and per suited set, never per case, so nine
hands cost little more than two.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import SUITS, Card, rank_of
from engine.cards.ranking import flush_strength, strength_of_bits
from engine.frozen import Frozen

Whole = NDArray[np.int64]
Values = NDArray[np.int32]
# Counts of boards. They are far below 2**53, so sums of them are exact.
Weights = NDArray[np.float64]

# _WAYS[free, dealt, wanted]: the ways to have so many of one rank.
_WAYS = np.array(
    [
        [[comb(free, wanted - dealt) if wanted >= dealt else 0 for wanted in range(5)] for dealt in range(5)]
        for free in range(5)
    ],
    dtype=np.float64,
)


class _Multisets:
    """Every way to have `size` cards, by rank alone."""

    def __init__(self, size: int) -> None:
        rows = [row for row in combinations_with_replacement(range(13), size) if size < 5 or row[0] != row[4]]
        ranks = np.array(rows, dtype=np.int64).reshape(len(rows), size)
        counts = (ranks[:, :, None] == np.arange(13)).sum(axis=1)
        self._cells: Whole = (counts + 5 * np.arange(13)).T.copy()
        self.keys: Whole = (5**ranks).sum(axis=1)

    def ways(self, free: Whole, dealt: Whole) -> Weights:
        """How many sets of real cards make each one: those `dealt`, and more from the `free`, by rank."""
        ways: Weights = _WAYS[free, dealt].take(self._cells).prod(axis=0)
        return ways


class _Cases(Frozen):
    """The boards with so many cards of one suit: a row per suited set, a column per multiset of others."""

    suited: Whole
    others: _Multisets
    shape: Whole


@cache
def _shapes() -> _Multisets:
    return _Multisets(5)


@cache
def _cases(size: int) -> _Cases:
    ranks = np.array(list(combinations(range(13), size)), dtype=np.int64)
    others = _Multisets(5 - size)
    keys = (5**ranks).sum(axis=1)[:, None] + others.keys
    order = np.argsort(_shapes().keys)
    return _Cases((1 << ranks).sum(axis=1), others, order[np.searchsorted(_shapes().keys[order], keys)])


@cache
def _flushes() -> Values:
    """By the mask of suited ranks; 0 where there are too few."""
    return np.array([mask.bit_count() >= 5 and flush_strength(mask) for mask in range(1 << 13)], np.int32)


@cache
def _without_flushes() -> Values:
    """The strength of every two ranks with every shape, as [rank, rank, shape]."""
    pairs = 5 ** np.arange(13)[:, None] + 5 ** np.arange(13)
    upper = np.triu_indices(13)
    sevens, where = np.unique(pairs[upper][:, None] + _shapes().keys, return_inverse=True)
    # Deal each seven round the suits, which gives no suit more than two. A fifth card of one rank is
    # miscounted, but its shape has no weight beside that hand.
    bits, dealt = np.zeros_like(sevens), np.zeros_like(sevens)
    for rank in range(13):
        count = sevens // 5**rank % 5
        for copy in range(4):
            bits |= (count > copy) * (1 << (dealt + copy) % 4 * 13 + rank)
        dealt += count
    values = np.array([strength_of_bits(each) for each in bits.tolist()], np.int32)
    table = np.empty((13, 13, len(_shapes().keys)), np.int32)
    table[upper] = table[upper[::-1]] = values[where].reshape(len(upper[0]), -1)
    return table


def weigh_boards(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> tuple[int, list[dict[int, int]]]:
    """How many boards can come; and for each hand, how many it wins, by the number of winners."""
    held = np.array([_grid(hand) for hand in hands])
    dealt = _grid(board)
    free = 1 - dealt - held.sum(axis=0)
    held_masks, dealt_masks, free_masks = (grid @ (1 << np.arange(13)) for grid in (held, dealt, free))

    plain = _without_flushes()[[rank_of(hand[0]) for hand in hands], [rank_of(hand[1]) for hand in hands]]
    best_plain = plain.max(axis=0)
    by_shape = _shapes().ways(free.sum(axis=0), dealt.sum(axis=0))
    values, weights = [plain], [by_shape]
    for suit in range(4):
        free_others, dealt_others = free.sum(axis=0) - free[suit], dealt.sum(axis=0) - dealt[suit]
        for size in range(5 - int(held[:, suit].sum(axis=1).max()), 6):
            cases = _cases(size)
            rows = np.flatnonzero(cases.suited & ~free_masks[suit] == dealt_masks[suit])
            flushes = _flushes()[cases.suited[rows] | held_masks[:, suit, None]]
            shape = cases.shape[rows]
            flush_wins = flushes.max(axis=0)[:, None] > best_plain[shape]
            moved = flush_wins * cases.others.ways(free_others, dealt_others)
            by_shape -= np.bincount(shape.ravel(), moved.ravel(), len(by_shape))
            values.append(flushes)
            weights.append(moved.sum(axis=1))
    return _tally(np.concatenate(values, axis=1), np.concatenate(weights))


def _grid(cards: Sequence[Card]) -> Whole:
    """[suit, rank] is 1 for each of these cards."""
    grid = np.zeros((4, 13), np.int64)
    for card in cards:
        grid[SUITS.index(card[1]), rank_of(card)] = 1
    return grid


def _tally(values: Values, weights: Weights) -> tuple[int, list[dict[int, int]]]:
    hands, columns = np.divmod(np.flatnonzero(values == values.max(axis=0)), len(weights))
    winners = np.bincount(columns)[columns]
    width = len(values) + 1
    counts = np.bincount(hands * width + winners, weights[columns], len(values) * width).reshape(-1, width)
    tallies = [{ways: int(count) for ways, count in enumerate(row) if count} for row in counts.tolist()]
    return int(weights.sum()), tallies
