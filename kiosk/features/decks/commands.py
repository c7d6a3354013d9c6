"""Keeping decks, and entering by hand a card that no reader will read."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from engine.cards.card import check_distinct, parse_cards
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import Between, SeatNumber, TableNumber, Text
from kiosk.common.captions import Caption
from kiosk.common.decks import MOST_DECKS, with_deck
from kiosk.core.ledger import Ledger
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.decks.shelves import DECKS, ENTERED, StoredDeck, decks_of, entered_at

DeckNumber = Annotated[int, Between(1, MOST_DECKS)]


class StoreDeck(KioskCommand):
    """Keep a deck, in place of any of that number. `tags` gives the tag id of each of the 52 cards."""

    number: DeckNumber
    tags: Mapping[Text, Text]
    table: TableNumber = 1

    def run(self, tx: Transaction) -> None:
        _check_no_hand(tx, self.table)
        tags = with_deck(decks_of(tx.shelves), self.number, self.tags)[self.number]
        tx.put(DECKS, str(self.number), StoredDeck(self.number, tags))
        tx.say(Caption(f"Deck {self.number} is enrolled."))


class ForgetDeck(KioskCommand):
    """Stop reading a deck."""

    number: DeckNumber
    table: TableNumber = 1

    def run(self, tx: Transaction) -> None:
        _check_no_hand(tx, self.table)
        if self.number not in decks_of(tx.shelves):
            raise Refusal(f"There is no deck {self.number}. Pick one from the list of decks.")
        tx.put(DECKS, str(self.number), None)
        tx.say(Caption(f"Deck {self.number} is forgotten."))


class EnterCards(KioskCommand):
    """Face-up cards for the coming showdown: a seat's two, or with no seat, those of the board that are not read.

    It replaces what was entered there before, and no cards takes that back.
    """

    cards: Text
    seat: SeatNumber | None = None
    table: TableNumber = 1

    role = "dealer"

    def run(self, tx: Transaction) -> None:
        cards, entered = parse_cards(self.cards), entered_at(tx.shelves, tx.ledger.number, self.table)
        table = tx.night.tables.get(self.table)
        if table and table.in_play:
            raise Refusal("This hand is tracked. Enter its cards on the pad.")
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
        tx.put(ENTERED, str(self.table), entered)
        where = "Board" if self.seat is None else f"Seat {self.seat}"
        what = "cards entered by hand" if cards else "the entered cards are taken back"
        tx.say(Caption(f"{where}: {what}.", table=self.table))


class DropEnteredCards(KioskCommand):
    """Forget the cards that were entered by hand. A station sends it when the next hand is dealt."""

    table: TableNumber = 1

    role = "dealer"

    def run(self, tx: Transaction) -> None:
        tx.put(ENTERED, str(self.table), None)


def drop_entered_cards(tx: Transaction, before: Night, ledger: Ledger) -> None:
    for key in tuple(tx.shelves.of(ENTERED)):
        was, now = before.tables.get(int(key)), ledger.night.tables.get(int(key))
        if was and was.showdown and not (now and now.showdown):
            tx.put(ENTERED, key, None)


def _check_no_hand(tx: Transaction, number: int) -> None:
    table = tx.night.tables.get(number)
    if table and (table.showdown or table.in_play):
        raise Refusal("A hand is in play. Change the decks when it is over.")
