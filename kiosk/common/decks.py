"""Decks: which tag is in which card."""

import hashlib
import re
from collections.abc import Mapping

from drivers.readers.spec import Tag, tag_of
from engine.cards.card import RANKS, Card, Cards, card_name
from engine.refusal import Refusal
from kiosk.common.words import quoted

Deck = Mapping[Card, Tag]
Decks = Mapping[int, Deck]

# A table uses two. Every table knows every deck, so a deck can move to another.
MOST_DECKS = 99
# As a new deck is usually boxed: suit by suit, from the ace up.
ORDER: Cards = tuple(rank + suit for suit in "sdch" for rank in "A" + RANKS[:-1])


def read_tag(text: str) -> Tag:
    digits = re.sub(r"[\s:\-]", "", text).lower().removeprefix("0x")
    if not re.fullmatch(r"(?:[0-9a-f]{2}){4,10}", digits):
        raise Refusal(f"{quoted(text)} is not a tag id. One is 4 to 10 bytes in hex, such as 040e3bd2286b85.")
    return tag_of(bytes.fromhex(digits))


def check_number(number: int) -> None:
    if not 1 <= number <= MOST_DECKS:
        raise Refusal(f"There can be no deck {number}. Choose a number from 1 to {MOST_DECKS}.")


def owner(decks: Decks, tag: Tag) -> tuple[int, Card] | None:
    return next(((n, card) for n, deck in decks.items() for card, its in deck.items() if its == tag), None)


def with_deck(decks: Decks, number: int, deck: Mapping[Card, str]) -> dict[int, Deck]:
    """The decks, with this one in place of any of that number. It must be whole, and share no tag."""
    check_number(number)
    if strays := [card for card in deck if card not in ORDER]:
        raise Refusal(f"{quoted(strays[0])} is not a card. Write cards as As, Td or 2c.")
    if missing := [card for card in ORDER if card not in deck]:
        some = " ".join(missing[:8]) + (" and more" if len(missing) > 8 else "")
        raise Refusal(f"Deck {number} has no tag for {some}. A deck needs all 52 cards.")
    others = {n: other for n, other in decks.items() if n != number}
    tags: dict[Card, Tag] = {}
    for card in ORDER:
        tag = read_tag(deck[card])
        if taken := owner({**others, number: tags}, tag):
            raise Refusal(
                f"One tag is enrolled twice: as the {card_name(taken[1])} of deck {taken[0]}, and as the "
                f"{card_name(card)} of deck {number}. Every card needs a tag of its own."
            )
        tags[card] = tag
    return {**others, number: tags}


def made_up_decks(prefix: str = "04", size: int = 7) -> dict[int, Deck]:
    """Two decks for an emulated table. ISO 15693 ones have the prefix e004, and eight bytes."""

    def tag(number: int, card: Card) -> Tag:
        return (prefix + hashlib.sha256(f"{number}{card}".encode()).hexdigest())[: 2 * size]

    return {number: {card: tag(number, card) for card in ORDER} for number in (1, 2)}
