"""Keeping decks, and entering by hand a card that no reader will read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from engine.cards.card import check_distinct, parse_cards
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import Between, SeatNumber, TableNumber, Text
from kiosk.core.captions import Caption
from kiosk.core.desk import Desk, Errand, keeper
from kiosk.core.ledger import Ledger
from kiosk.station.decks import MOST_DECKS, with_deck
from kiosk.store.decks import DECKS, ENTERED, StoredDeck, decks_of, entered_at

DeckNumber = Annotated[int, Between(1, MOST_DECKS)]


@dataclass(frozen=True)
class StoreDeck(Errand):
    """Keep a deck, in place of any of that number. `tags` gives the tag id of each of the 52 cards."""

    number: DeckNumber
    tags: Mapping[Text, Text]
    table: TableNumber = 1

    def run(self, desk: Desk) -> None:
        _check_no_hand(desk, self.table)
        tags = with_deck(decks_of(desk.shelves), self.number, self.tags)[self.number]
        desk.put(DECKS, str(self.number), StoredDeck(self.number, tags))
        desk.say(Caption(f"Deck {self.number} is enrolled."))


@dataclass(frozen=True)
class ForgetDeck(Errand):
    """Stop reading a deck."""

    number: DeckNumber
    table: TableNumber = 1

    def run(self, desk: Desk) -> None:
        _check_no_hand(desk, self.table)
        if self.number not in decks_of(desk.shelves):
            raise Refusal(f"There is no deck {self.number}. `tableside deck list` shows those there are.")
        desk.put(DECKS, str(self.number), None)
        desk.say(Caption(f"Deck {self.number} is forgotten."))


@dataclass(frozen=True)
class EnterCards(Errand):
    """Face-up cards for the coming showdown: a seat's two, or with no seat, those of the board that are not read.

    It replaces what was entered there before, and no cards takes that back.
    """

    cards: Text
    seat: SeatNumber | None = None
    table: TableNumber = 1

    role = "dealer"

    def run(self, desk: Desk) -> None:
        cards, entered = parse_cards(self.cards), entered_at(desk.shelves, desk.ledger.number, self.table)
        table = desk.night.tables.get(self.table)
        if table and table.in_play:
            raise Refusal("This hand is tracked. Enter its cards on the pad, with show or deal_board.")
        shown = table.showdown.hands if table and table.showdown else {}
        if self.seat is None:
            if len(cards) > 5:
                raise Refusal("A board is five cards at most. Enter only those that are not read.")
            entered = replace(entered, board="".join(cards))
        elif shown:
            raise Refusal(
                "The hands are already shown. Close the showdown, enter the cards, and press again."
            )
        elif len(cards) not in (0, 2):
            raise Refusal(f"Seat {self.seat}: a hand has two cards. Enter both.")
        else:
            hands = dict(entered.hands) | {self.seat: "".join(cards)}
            entered = replace(entered, hands=tuple(sorted(hand for hand in hands.items() if hand[1])))
        hands_now = shown.values() or [parse_cards(hand) for _, hand in entered.hands]
        check_distinct([*parse_cards(entered.board), *(card for hand in hands_now for card in hand)])
        desk.put(ENTERED, str(self.table), entered)
        where = "Board" if self.seat is None else f"Seat {self.seat}"
        what = "cards entered by hand" if cards else "the entered cards are taken back"
        desk.say(Caption(f"{where}: {what}.", table=self.table))


@dataclass(frozen=True)
class DropEnteredCards(Errand):
    """Forget the cards that were entered by hand. A station sends it when the next hand is dealt."""

    table: TableNumber = 1

    role = "dealer"

    def run(self, desk: Desk) -> None:
        desk.put(ENTERED, str(self.table), None)


@keeper
def _entered_cards_go_with_their_showdown(desk: Desk, before: Night, ledger: Ledger) -> None:
    for key in tuple(desk.shelves.of(ENTERED)):
        was, now = before.tables.get(int(key)), ledger.night.tables.get(int(key))
        if was and was.showdown and not (now and now.showdown):
            desk.put(ENTERED, key, None)


def _check_no_hand(desk: Desk, number: int) -> None:
    table = desk.night.tables.get(number)
    if table and (table.showdown or table.in_play):
        raise Refusal("A hand is in play. Change the decks when it is over.")
