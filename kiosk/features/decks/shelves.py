"""The shelves of the felt: enrolled decks, and cards entered by hand for the showdown that is coming."""

from collections.abc import Mapping
from dataclasses import dataclass

from kiosk.store.shelves import Shelf, Shelves


@dataclass(frozen=True)
class StoredDeck:
    number: int
    tags: Mapping[str, str]
    """By card."""


@dataclass(frozen=True)
class EnteredCards:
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
