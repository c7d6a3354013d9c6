"""What a station needs in order to read its felt."""

from typing_extensions import TypedDict

from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.decks.shelves import DECKS, ENTERED, decks_of, entered_at


class DeckView(TypedDict):
    number: int
    # By card.
    tags: dict[str, str]


class EnteredHandView(TypedDict):
    seat: int
    cards: str


class EnteredView(TypedDict):
    hands: list[EnteredHandView]
    board: str


@listing("decks", "dealer", source=lambda snapshot: snapshot.shelves.of(DECKS))
def decks(snapshot: Snapshot) -> list[DeckView]:
    """The enrolled decks, with the tag of each card."""
    return [{"number": number, "tags": dict(tags)} for number, tags in decks_of(snapshot.shelves).items()]


@listing(
    "entered_cards", "dealer", source=lambda snapshot: (snapshot.night_number, snapshot.shelves.of(ENTERED))
)
def entered_cards(snapshot: Snapshot, *, table: int = 1) -> EnteredView:
    """The face-up cards that the dealer has entered for the coming showdown."""
    entered = entered_at(snapshot.shelves, snapshot.night_number, table)
    return {
        "hands": [{"seat": seat, "cards": cards} for seat, cards in entered.hands],
        "board": entered.board,
    }
