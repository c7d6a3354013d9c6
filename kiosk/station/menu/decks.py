"""The menu's deck pages: enrol a deck, check it, replace a damaged card."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.cards.card import Card, card_name
from kiosk.common.decks import ORDER as DECK_ORDER
from kiosk.features.decks.commands import ForgetDeck, StoreDeck
from kiosk.features.wall.commands import Announce
from kiosk.hardware.devices import Devices
from kiosk.station.felt.dealer import Dealer
from kiosk.station.felt.enrolment import Check, DeckWork, Enrolment
from kiosk.station.felt.felt import BOARD
from kiosk.station.link import Answer
from kiosk.station.menu.menu import Item, ListPage, MenuView, Page
from kiosk.station.menu.section import Section

_HAND_IN_PLAY = "A hand is in play. Clear the table first, then work on the decks."


@dataclass
class DeckPages(Section):
    dealer: Dealer
    devices: Devices
    table: int

    def items(self) -> Iterator[Item]:
        yield Item("Decks", self._open_decks)

    def _open_decks(self) -> None:
        menu, decks = self.menu, self.dealer.decks
        if not self.devices.hardware.readers:
            menu.close()
            self.announcer.refuse("No card readers are set up. Set them up first, then enrol a deck.")
            return
        free = next(number for number in range(1, len(decks) + 2) if number not in decks)
        enrolled = [Item(f"Deck {number}", partial(self._open_deck, number)) for number in sorted(decks)]
        new = Item(f"Enrol deck {free}", lambda: self._begin(Enrolment, free), "Have its 52 cards ready.")
        menu.descend("Decks", [*enrolled, new])

    def _open_deck(self, number: int) -> None:
        menu = self.menu

        def forget() -> None:
            menu.close()
            if self.dealer.hand_in_play:
                self.announcer.refuse(_HAND_IN_PLAY)
            else:
                self.sender.send(ForgetDeck(number, self.table))

        choices = [
            Item("Check", lambda: self._begin(Check, number), "Lay the cards one by one, in any order."),
            Item("Replace a card", lambda: self._choose_a_card(number)),
            Item(
                "Enrol again", lambda: self._begin(Enrolment, number), "The old tags stay until it is done."
            ),
            Item("Forget", lambda: menu.confirm(f"Forget deck {number}?", "Forget", forget)),
        ]
        menu.descend(f"Deck {number}", choices)

    def replacing(self, number: int, card: Card) -> Callable[[], None]:
        return lambda: self._begin(partial(Enrolment, cards=[card]), number)

    def _choose_a_card(self, number: int) -> None:
        def choose_in(suit: str) -> None:
            cards = [card for card in DECK_ORDER if card[1] == suit]
            choices = [Item(card_name(card).capitalize(), self.replacing(number, card)) for card in cards]
            self.menu.descend("Which card?", choices)

        suits = [
            Item(name, partial(choose_in, name[0].lower()))
            for name in ("Spades", "Diamonds", "Clubs", "Hearts")
        ]
        self.menu.descend("Which suit?", suits)

    def _begin(self, kind: Callable[..., DeckWork], number: int) -> None:
        dealer, felt = self.dealer, self.dealer.felt
        self.menu.close()
        if dealer.hand_in_play:
            self.announcer.refuse(_HAND_IN_PLAY)
            return
        place = BOARD if BOARD in felt.places else felt.places[0]
        work = kind(number, dealer.decks, [antenna for antenna in felt.antennas if antenna.place == place])
        self.sender.send(Announce(f"Deck {number} is being {work.verb} at table {self.table}."))
        self.menu.open(_WorkPage(self, work))


class _WorkPage(Page):
    guided = True

    def __init__(self, pages: DeckPages, work: DeckWork) -> None:
        self._pages, self._work = pages, work
        self._told = (work.prompt, work.note)
        self._saving = False
        pages.dealer.working_at = work.place

    def view(self) -> MenuView:
        work = self._work
        where = f"the {work.place}" if work.place == BOARD else work.place
        trouble = "Its reader is not working." if work.offline else work.note
        if isinstance(work, Enrolment):
            card, hint = work.wanted, "Back goes back a card. Hold Pause to give up."
            ask = f"Lay the {card_name(card)} on {where}." if card else "Saving."
        else:
            card, hint = None, "Pause finishes."
            ask = f"Lay each card on {where}. {work.prompt}"
        return MenuView(
            work.title, tuple(filter(None, (ask, trouble))), card=card, progress=work.progress, hint=hint
        )

    def move(self, by: int, *, held: bool) -> None:
        if by < 0 and isinstance(self._work, Enrolment) and not self._saving:
            self._work.go_back()

    def pick(self) -> None:
        if isinstance(self._work, Check):
            self._finish_checking(self._work)

    def step(self, now: float) -> None:
        pages, work = self._pages, self._work
        if pages.dealer.hand_in_play:
            # Left open, this page would name any card that was pushed to the board.
            pages.menu.close()
            pages.announcer.refuse(_HAND_IN_PLAY)
            return
        work.watch()
        if not work.done:
            if self._told != (work.prompt, work.note):
                self._told = work.prompt, work.note
                pages.announcer.say(work.spoken, topic="deck")
        elif isinstance(work, Check):
            self._finish_checking(work)
        elif isinstance(work, Enrolment) and not self._saving:
            self._saving = True
            pages.sender.send(StoreDeck(work.number, work.tags, pages.table), self._saved)

    def closed(self) -> None:
        self._pages.dealer.working_at = None

    def _saved(self, answer: Answer) -> None:
        self._saving = False
        if self._pages.menu.page is not self:
            return
        if answer.error and isinstance(self._work, Enrolment):
            self._work.go_back()  # Two minutes of work are kept for another try.
        else:
            self._pages.menu.close()

    def _finish_checking(self, check: Check) -> None:
        pages = self._pages
        pages.menu.close()
        pages.announcer.say(check.verdict, topic="deck")
        if 0 < len(check.missing) <= 4:
            mend = [
                Item(f"Replace the {card_name(card)}", pages.replacing(check.number, card))
                for card in check.missing
            ]
            pages.menu.open(ListPage(check.title, [Item("Close", pages.menu.close), *mend], [check.verdict]))
