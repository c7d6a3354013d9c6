"""The menu's deck pages: enrol a deck, check it, replace a damaged card."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from engine.cards.card import Card, card_name
from kiosk.core.errands.decks import ForgetDeck, StoreDeck
from kiosk.core.errands.room import Announce
from kiosk.station.decks import ORDER as DECK_ORDER
from kiosk.station.enrolment import Check, DeckWork, Enrolment
from kiosk.station.felt import BOARD
from kiosk.station.link import Answer
from kiosk.station.menu import Item, ListPage, MenuView, Page

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 40

_HAND_IN_PLAY = "A hand is in play. Clear the table first, then work on the decks."


def items(station: "Station") -> Iterator[Item]:
    yield Item("Decks", lambda: _open_decks(station))


def _open_decks(station: "Station") -> None:
    menu, decks = station.menu, station.dealer.decks
    if not station.devices.hardware.readers:
        menu.close()
        station.refuse("No card readers are set up. Set them up first, then enrol a deck.")
        return
    free = next(number for number in range(1, len(decks) + 2) if number not in decks)
    enrolled = [Item(f"Deck {number}", partial(_open_deck, station, number)) for number in sorted(decks)]
    new = Item(f"Enrol deck {free}", lambda: _begin(station, Enrolment, free), "Have its 52 cards ready.")
    menu.open(ListPage("Decks", [*enrolled, new, Item("Back", menu.back)]))


def _open_deck(station: "Station", number: int) -> None:
    menu = station.menu

    def forget() -> None:
        menu.close()
        if station.dealer.hand_in_play:
            station.refuse(_HAND_IN_PLAY)
        else:
            station.send(ForgetDeck(number, station.table or 1))

    choices = [
        Item("Check", lambda: _begin(station, Check, number), "Lay the cards one by one, in any order."),
        Item("Replace a card", lambda: _choose_a_card(station, number)),
        Item(
            "Enrol again", lambda: _begin(station, Enrolment, number), "The old tags stay until it is done."
        ),
        Item("Forget", lambda: menu.confirm(f"Forget deck {number}?", "Forget", forget)),
        Item("Back", menu.back),
    ]
    menu.open(ListPage(f"Deck {number}", choices))


def _replacing(station: "Station", number: int, card: Card) -> Callable[[], None]:
    return lambda: _begin(station, partial(Enrolment, cards=[card]), number)


def _choose_a_card(station: "Station", number: int) -> None:
    menu = station.menu

    def choose_in(suit: str) -> None:
        cards = [card for card in DECK_ORDER if card[1] == suit]
        choices = [Item(card_name(card).capitalize(), _replacing(station, number, card)) for card in cards]
        menu.open(ListPage("Which card?", [*choices, Item("Back", menu.back)]))

    suits = [
        Item(name, partial(choose_in, name[0].lower())) for name in ("Spades", "Diamonds", "Clubs", "Hearts")
    ]
    menu.open(ListPage("Which suit?", [*suits, Item("Back", menu.back)]))


def _begin(station: "Station", kind: Callable[..., DeckWork], number: int) -> None:
    dealer, felt = station.dealer, station.dealer.felt
    station.menu.close()
    if dealer.hand_in_play:
        station.refuse(_HAND_IN_PLAY)
        return
    place = BOARD if BOARD in felt.places else felt.places[0]
    work = kind(number, dealer.decks, [antenna for antenna in felt.antennas if antenna.place == place])
    station.send(Announce(f"Deck {number} is being {work.verb} at table {station.table or 1}."))
    station.menu.open(_WorkPage(station, work))


class _WorkPage(Page):
    guided = True

    def __init__(self, station: "Station", work: DeckWork) -> None:
        self._station, self._work = station, work
        self._told = (work.prompt, work.note)
        self._saving = False
        station.dealer.working_at = work.place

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
        station, work = self._station, self._work
        if station.dealer.hand_in_play:
            # Left open, this page would name any card that was pushed to the board.
            station.menu.close()
            station.refuse(_HAND_IN_PLAY)
            return
        work.watch()
        if not work.done:
            if self._told != (work.prompt, work.note):
                self._told = work.prompt, work.note
                station.say(work.spoken, topic="deck")
        elif isinstance(work, Check):
            self._finish_checking(work)
        elif isinstance(work, Enrolment) and not self._saving:
            self._saving = True
            station.send(StoreDeck(work.number, work.tags, station.table or 1), self._saved)

    def closed(self) -> None:
        self._station.dealer.working_at = None

    def _saved(self, answer: Answer) -> None:
        self._saving = False
        if self._station.menu.page is not self:
            return
        if answer.error and isinstance(self._work, Enrolment):
            self._work.go_back()  # Two minutes of work are kept for another try.
        else:
            self._station.menu.close()

    def _finish_checking(self, check: Check) -> None:
        station = self._station
        station.menu.close()
        station.say(check.verdict, topic="deck")
        if 0 < len(check.missing) <= 4:
            mend = [
                Item(f"Replace the {card_name(card)}", _replacing(station, check.number, card))
                for card in check.missing
            ]
            station.menu.open(
                ListPage(check.title, [Item("Close", station.menu.close), *mend], [check.verdict])
            )
