"""The shelves of the felt: enrolled decks, and cards entered by hand for the showdown that is coming."""

from collections.abc import Mapping

from engine.frozen import Frozen
from kiosk.store.shelves import Shelf, Shelves


class StoredDeck(Frozen):
    number: int
    tags: Mapping[str, str]
    """By card."""


class EnteredCards(Frozen):
    """They lie face up, so they are no secret."""

    night: int
    hands: tuple[tuple[int, str], ...] = ()
    board: str = ""


DECKS = Shelf("decks", StoredDeck)
ENTERED = Shelf("entered_cards", EnteredCards)


def decks_of(shelves: Shelves) -> dict[int, Mapping[str, str]]:
    return dict(sorted((deck.number, deck.tags) for deck in shelves.of(DECKS).values()))


def entered_at(shelves: Shelves, night: int, table: int) -> EnteredCards:
    entered = shelves.of(ENTERED).get(str(table))
    return entered if entered and entered.night == night else EnteredCards(night)
