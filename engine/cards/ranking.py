"""The strength of up to seven cards, as one integer: the greater wins, and equals split.

A strength is three fields: the category, the ranks that make the hand, and the kickers. Each set of
ranks is a 13-bit mask, so comparing two masks compares their highest cards first. With one mask
per suit, pairs and straights fall out of a few ANDs, and no table is needed.
"""

from collections.abc import Iterable
from enum import IntEnum

from engine.cards.card import DECK, Card, Cards, rank_of


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


BIT = {card: 1 << index for index, card in enumerate(DECK)}
ALL_RANKS = (1 << 13) - 1

_, _PAIR, _TWO_PAIR, _THREE, _STRAIGHT, _FLUSH, _FULL_HOUSE, _FOUR, _STRAIGHT_FLUSH = (
    category << 26 for category in Category
)


def strength(cards: Iterable[Card]) -> int:
    """Of the best five among these different cards."""
    bits = 0
    for card in cards:
        bits |= BIT[card]
    return strength_of_bits(bits)


def strength_of_bits(bits: int) -> int:
    """The same, from the cards' `BIT`s added together."""
    c, d, h, s = bits & ALL_RANKS, bits >> 13 & ALL_RANKS, bits >> 26 & ALL_RANKS, bits >> 39
    ranks = c | d | h | s
    if ranks.bit_count() >= 5:
        # Five ranks among seven cards leave no room for a full house or four of a kind.
        for suit in (c, d, h, s):
            if suit.bit_count() >= 5:
                return flush_strength(suit)
        if top := _straight_top(ranks):
            return _STRAIGHT | top << 13
    twice = c & d | h & s | (c | d) & (h | s)
    if not twice:
        return _led_by_highest(ranks)
    thrice = c & d & (h | s) | h & s & (c | d)
    if not thrice:
        if not twice & twice - 1:
            return _PAIR | twice << 13 | _highest(ranks ^ twice, 3)
        pairs = _highest(twice, 2)
        return _TWO_PAIR | pairs << 13 | _highest(ranks ^ pairs, 1)
    if four := c & d & h & s:
        return _FOUR | four << 13 | _highest(ranks ^ four, 1)
    three = _highest(thrice, 1)
    if twice != three:
        return _FULL_HOUSE | three << 13 | _highest(twice ^ three, 1)
    return _THREE | three << 13 | _highest(ranks ^ three, 2)


def flush_strength(suited: int) -> int:
    """Of five or more ranks in one suit."""
    if top := _straight_top(suited):
        return _STRAIGHT_FLUSH | top << 13
    return _FLUSH | _led_by_highest(suited)


def unpack(value: int) -> tuple[Category, list[int], list[int]]:
    """The category, the ranks that make the hand, and the kickers (or a full house's pair), high first."""
    return Category(value >> 26), _listed(value >> 13), _listed(value)


def best_five(cards: Iterable[Card]) -> Cards:
    """The cards that play, in the order a dealer lays them out. Among equals, the earlier card plays."""
    pool = list(cards)
    category, made, kickers = unpack(strength(pool))
    if category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suits = [card[1] for card in pool]
        pool = [card for card in pool if suits.count(card[1]) >= 5]
    if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
        wanted = [((made[0] - step) % 13, 1) for step in range(5)]
    else:
        wanted = [(rank, 4) for rank in made]
        wanted += [(rank, 2 if category is Category.FULL_HOUSE else 1) for rank in kickers]
    five: list[Card] = []
    for rank, most in wanted:
        five += [card for card in pool if rank_of(card) == rank][:most]
    return tuple(five)


def _straight_top(ranks: int) -> int:
    """The bit of the best straight's top card, or 0."""
    run = ranks << 1 | ranks >> 12  # the ace also lies below the two
    run &= run >> 1
    run &= run >> 2
    run &= run >> 1
    return run and 4 << run.bit_length()


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _led_by_highest(ranks: int) -> int:
    top = 1 << ranks.bit_length() >> 1
    return top << 13 | _highest(ranks ^ top, 4)


def _listed(ranks: int) -> list[int]:
    return [rank for rank in range(12, -1, -1) if ranks >> rank & 1]
