"""The dealer's USB number pad: keys in, commands out. The table screen shows what each key would do."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from engine.frozen import Frozen
from engine.night.base import Command
from engine.night.tables.bets import AllIn, Call, Fold, FoldTo, RaiseTo
from engine.night.tables.cards import DealBoard, Muck, NameWinners, Show
from engine.night.tables.dealing import StartHand
from engine.refusal import Refusal
from engine.units import MOST_SEATS
from kiosk.common import words
from kiosk.features.log.commands import Undo
from kiosk.features.tables.views import HandView, TrackedView
from kiosk.station.announcer import Announcer
from kiosk.station.felt.dealer import Dealer
from kiosk.station.link import Answer, Link
from kiosk.station.sender import Sender

_RANKS = {str(n): str(n) for n in range(2, 10)} | {"0": "T", "/": "J", "*": "Q", "-": "K", "1": "A"}
_SUITS = {"1": "c", "2": "d", "3": "h", "4": "s"}
_RANK_KEYS = (("2-9", "as marked"), ("0", "ten"), ("/", "jack"), ("*", "queen"), ("-", "king"), ("1", "ace"))
_SUIT_KEYS = (("1", "clubs"), ("2", "diamonds"), ("3", "hearts"), ("4", "spades"))
_MOST_DIGITS = 12

Legend = tuple[tuple[str, str], ...]


class KeypadView(Frozen):
    """What has been typed, as it should be shown, and each key that does something now, with what it does."""

    typed: str = ""
    keys: Legend = ()


@dataclass
class _Picking:
    """Face-up cards on their way in: for a seat, or with none, for the board."""

    seat: int | None
    wanted: int
    letters: str = ""


class Keypad:
    def __init__(
        self,
        link: Link,
        sender: Sender,
        announcer: Announcer,
        dealer: Dealer,
        table: int,
        for_the_menu: Callable[[str], bool],
    ) -> None:
        self._for_the_menu = for_the_menu
        self._link, self._sender, self._announcer, self._dealer = link, sender, announcer, dealer
        self._table = table
        self._in_use = False
        self._digits = ""
        self._sharing: list[int] = []
        self._picking: _Picking | None = None
        # A quick dealer types ahead, and each key must see the hand as the one before it left it.
        self._waiting: deque[str] = deque()
        self._unanswered = False

    def key(self, key: str) -> None:
        """One of the digits, or of + - * / . enter backspace."""
        if self._dealer.cancels():
            self._in_use = True
        elif not self._for_the_menu(key):
            self._in_use = True
            self._waiting.append(key)
            self._work()

    def view(self) -> KeypadView | None:
        """None until a key is pressed, so that a table with no number pad sees nothing of one."""
        if not self._in_use:
            return None
        if picking := self._picking:
            whose = f"Seat {picking.seat}" if picking.seat else "Board"
            cards = " ".join(picking.letters[n : n + 2] for n in range(0, len(picking.letters), 2))
            return KeypadView(f"{whose}: {cards}", _SUIT_KEYS if len(picking.letters) % 2 else _RANK_KEYS)
        typed = [*map(str, self._sharing), words.chips(int(self._digits)) if self._digits else ""]
        return KeypadView(" and ".join(typed), self._legend())

    def _work(self) -> None:
        while self._waiting and not self._unanswered:
            try:
                self._take(self._waiting.popleft())
            except Refusal as refusal:
                self._forget()
                self._announcer.refuse(str(refusal))

    def _take(self, key: str) -> None:
        if self._picking:
            self._pick(self._picking, key)
        elif key.isdigit():
            self._digits = (self._digits + key).lstrip("0")[:_MOST_DIGITS]
        elif key == "backspace":
            self._sharing = self._sharing if self._digits else self._sharing[:-1]
            self._digits = self._digits[:-1]
        else:
            number, self._digits = int(self._digits) if self._digits else None, ""
            tracked = self._link.view()["tracked"]
            if key == "/":
                self._send(Undo())
            elif tracked is None or tracked["phase"] in ("settled", "void"):
                self._between_hands(key, number, tracked)
            elif key == ".":
                self._start_picking(number, tracked)
            elif tracked["phase"] == "betting":
                self._bet(key, number, tracked)
            else:
                self._show_down(key, number, tracked)

    def _between_hands(self, key: str, number: int | None, tracked: TrackedView | None) -> None:
        if key != "enter":
            raise Refusal("No hand is in play. Enter starts one; type a seat first to put the button there.")
        revision = tracked["revision"] if tracked else None
        self._send(StartHand(number and _seat(number), table=self._table, revision=revision))

    def _bet(self, key: str, number: int | None, tracked: TrackedView) -> None:
        table, revision = tracked["table"], tracked["revision"]
        if key == "enter":
            if number is None:
                raise Refusal("Type the amount first. To check or call, press +.")
            self._send(RaiseTo(number, table=table, revision=revision))
        elif number is not None:
            if number > MOST_SEATS:
                raise Refusal(f"Nothing was entered. To bet {words.chips(number)}, type it and press Enter.")
            if key != "-":
                self._waiting.appendleft(key)
            self._send(FoldTo(number, table=table, revision=revision))
        elif action := {"+": Call, "-": Fold, "*": AllIn}.get(key):
            self._send(action(table=table, revision=revision))

    def _show_down(self, key: str, number: int | None, tracked: TrackedView) -> None:
        table, revision = tracked["table"], tracked["revision"]
        if key == "enter" and number is None and not self._sharing:
            self._dealer.showdown(held=False)
        elif key == "*":
            self._sharing.append(_seat(number))
        elif key == "enter":
            self._send(NameWinners((*self._sharing, _seat(number)), table=table, revision=revision))
        elif key == "+":
            self._send(Show(_seat(number), table=table, revision=revision))
        elif key == "-":
            self._send(Muck(_seat(number), table=table, revision=revision))

    def _start_picking(self, number: int | None, tracked: TrackedView) -> None:
        dealt = len(tracked["board"]) // 2
        if number is not None:
            # Refused before a card is typed, since typed cards are on the screen.
            if _seat(number) not in tracked["show_order"]:
                raise Refusal(f"Seat {number} has no hand to show now. Finish the betting first.")
            self._picking = _Picking(number, 2)
        elif dealt < tracked["board_due"]:
            self._picking = _Picking(None, max(1, 3 - dealt))
        else:
            raise Refusal("No board card is due. For a hand, type its seat first.")

    def _pick(self, picking: _Picking, key: str) -> None:
        if key == "backspace" and picking.letters:
            picking.letters = picking.letters[:-1]
        elif key in ("backspace", "."):
            self._picking = None
        else:
            picking.letters += (_SUITS if len(picking.letters) % 2 else _RANKS).get(key, "")
        if len(picking.letters) == 2 * picking.wanted:
            table, cards = self._table, picking.letters
            self._send(
                Show(picking.seat, cards, table=table) if picking.seat else DealBoard(cards, table=table)
            )

    def _send(self, command: Command) -> None:
        def answered(answer: Answer) -> None:
            self._unanswered = False
            if answer.error:
                self._forget()
            self._work()

        self._sharing, self._picking, self._unanswered = [], None, True
        self._sender.send(command, answered)

    def _forget(self) -> None:
        """After a refusal, keys typed ahead were meant for a hand that did not come about."""
        self._waiting.clear()
        self._digits, self._sharing, self._picking = "", [], None

    def _legend(self) -> Legend:
        view = self._link.view()
        hand, tracked = view["hand"], view["tracked"]
        if hand is None or tracked is None:
            return (
                ("Enter", f"Deal, button at seat {self._digits}" if self._digits else "Deal"),
                ("/", "Undo"),
            )
        board = ((".", "Board"),) if len(tracked["board"]) // 2 < tracked["board_due"] else ()
        if hand["to_act"] is not None:
            return self._betting_legend(hand, tracked) + (() if self._digits else (*board, ("/", "Undo")))
        if not self._digits:
            return (("Seat", "Show, muck or win"), ("Enter", "Show all"), *board, ("/", "Undo"))
        return (("Enter", "Wins"), ("*", "Splits with"), ("+", "Shows"), (".", "Cards"), ("-", "Mucks"))

    def _betting_legend(self, hand: HandView, tracked: TrackedView) -> Legend:
        verb, least = "Raise to" if tracked["bet"] else "Bet", hand["min_raise_to"]
        if self._digits:
            number = int(self._digits)
            bet = (("Enter", f"{verb} {words.chips(number)}"),) if least and number >= least else ()
            folds = (("-", f"Folds to seat {number}"), ("+", "And it calls"), ("*", "And it is all-in"))
            too_little = (("More digits", f"{verb} {words.chips(least)} or more"),) if least else ()
            return (bet or too_little) + (folds if number <= MOST_SEATS else ())
        stay = f"Call {words.chips(hand['to_call'])}" if hand["to_call"] else "Check"
        raises = (("Amount, Enter", f"{verb} {words.chips(least)} or more"), ("*", "All-in")) if least else ()
        return (("-", "Fold"), ("+", stay), *raises)


def _seat(number: int | None) -> int:
    if number is None or number > MOST_SEATS:
        raise Refusal(f"Type a seat from 1 to {MOST_SEATS} first.")
    return number
