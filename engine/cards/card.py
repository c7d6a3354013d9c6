"""A card is two letters, rank then suit: "As", "Td", "2c"."""

import re
import unicodedata
from collections.abc import Iterable

from engine.refusal import Refusal

Card = str
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")

_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss")
# Phones add a variation selector after a suit symbol, and hand histories put brackets round a board.
_FILLER = re.compile(r"[\s,;/\-\[\]\ufe0e\ufe0f\ufeff\u200b]+")
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])")


def parse_cards(text: str) -> Cards:
    """Read cards as people type them: "AsKd", "as kd", "10♥, J♥"."""
    letters = _FILLER.sub("", unicodedata.normalize("NFKC", text)).translate(_SYMBOLS).lower()
    if _CARD.sub("", letters):
        typed = text if len(text) <= 40 else text[:40] + "…"
        raise Refusal(
            f"Cannot read {typed!r} as cards. Give each a rank (2-9, T, J, Q, K, A) "
            "and a suit (c, d, h, s), as in AsKd."
        )
    cards = tuple(("T" if rank == "10" else rank.upper()) + suit for rank, suit in _CARD.findall(letters))
    check_distinct(cards)
    return cards


def check_distinct(cards: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise Refusal(f"The {card_name(card)} ({card}) is given twice. Check the cards.")
        seen.add(card)


def rank_of(card: Card) -> int:
    """0 for a two, up to 12 for an ace."""
    return RANKS.index(card[0])


def card_name(card: Card) -> str:
    """As it is spoken: "ace of spades"."""
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[SUITS.index(card[1])]}"
