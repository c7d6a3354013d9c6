"""Showdowns where nobody tracks the bets. The station sends only cards that the dealer chose to show."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from engine.cards.card import parse_cards
from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.state import Night
from engine.night.tables.state import Showdown, Table
from engine.refusal import Refusal
from engine.units import MOST_SEATS, AtMost, SeatNumber, TableNumber, Text


@dataclass(frozen=True)
class TabledHand:
    seat: SeatNumber
    cards: Text


@dataclass(frozen=True)
class _AboutTheShowdown(Event):
    table: int

    def showdown(self, old: Showdown | None) -> Showdown | None:
        raise NotImplementedError

    def apply(self, night: Night) -> Night:
        table = night.tables.get(self.table, Table())
        return night.with_table(self.table, replace(table, showdown=self.showdown(table.showdown)))

    def touches(self) -> Iterable[Hashable]:
        return [("showdown", self.table)]


@dataclass(frozen=True)
class HandsTabled(_AboutTheShowdown):
    hands: tuple[tuple[int, tuple[str, ...]], ...]
    board: tuple[str, ...]

    def showdown(self, old: Showdown | None) -> Showdown | None:
        return Showdown(dict(self.hands), self.board)


@dataclass(frozen=True)
class BoardRead(_AboutTheShowdown):
    board: tuple[str, ...]
    doubt: str | None = None

    def showdown(self, old: Showdown | None) -> Showdown | None:
        return old and replace(old, board=self.board, doubt=self.doubt)


@dataclass(frozen=True)
class ShowdownClosed(_AboutTheShowdown):
    def showdown(self, old: Showdown | None) -> Showdown | None:
        return None


class _FromTheFelt(NightCommand):
    role = "dealer"
    automatic = True
    after_finish = True


@dataclass(frozen=True)
class TableHands(_FromTheFelt):
    """Show these hands to the room, and call the winner once the board is complete."""

    hands: Annotated[tuple[TabledHand, ...], AtMost(MOST_SEATS)]
    board: Text = ""
    table: TableNumber = 1

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        hands = {hand.seat: parse_cards(hand.cards) for hand in self.hands}
        if len(hands) < max(2, len(self.hands)):
            raise Refusal("A showdown needs two hands or more, each at a seat of its own.")
        for seat, cards in hands.items():
            if len(cards) != 2:
                raise Refusal(f"Seat {seat}: a hand has two cards. Enter both.")
        showdown = Showdown(hands, _board(self.board))
        _check_no_card_twice(showdown)
        yield HandsTabled(self.table, tuple(sorted(hands.items())), showdown.board)


@dataclass(frozen=True)
class ReadBoard(_FromTheFelt):
    """The board as it now lies. A doubt withdraws the call, and says why."""

    board: Text
    doubt: Text | None = None
    table: TableNumber = 1

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        showdown = night.tables.get(self.table, Table()).showdown
        if showdown is None:
            raise Refusal("No showdown is open at this table. Table the hands first.")
        showdown = replace(showdown, board=_board(self.board))
        _check_no_card_twice(showdown)
        yield BoardRead(self.table, showdown.board, self.doubt)


@dataclass(frozen=True)
class CloseShowdown(_FromTheFelt):
    """Take the showdown off the screens."""

    table: TableNumber = 1

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if night.tables.get(self.table, Table()).showdown:
            yield ShowdownClosed(self.table)


def _board(text: str) -> tuple[str, ...]:
    board = parse_cards(text)
    if len(board) > 5:
        raise Refusal(f"The board has {len(board)} cards. Take off all but five.")
    return board


def _check_no_card_twice(showdown: Showdown) -> None:
    lies = dict.fromkeys(showdown.board, "on the board")
    for seat, cards in showdown.hands.items():
        for card in cards:
            if card in lies:
                raise Refusal(f"{card} is both {lies[card]} and at seat {seat}. Check the cards.")
            lies[card] = f"at seat {seat}"
