"""Showdowns where nobody tracks the bets: one press, a countdown, and then the board as it lands."""

from dataclasses import dataclass

from engine.cards.card import Cards
from engine.night.tables.showdown import CloseShowdown, ReadBoard, TabledHand, TableHands
from engine.night.tables.state import Showdown
from engine.refusal import Refusal
from kiosk.features.decks.commands import DropEnteredCards
from kiosk.station.felt.felt import BOARD, Look, Spot, place_of
from kiosk.station.felt.flow import COUNTDOWN, Countdown, Flow
from kiosk.station.felt.reading import Entered, board_of, check_entered, next_board, read_showdown

# How long a press waits for cards that are still landing, and how long the readers get for a last look.
_TO_SETTLE, _LAST_LOOK = 6.0, 6.0
# Every card that is shown must have been seen this close to the press, and again to the end of the countdown.
_FRESH = 0.5
# A place counts as empty after three scans in the seconds before the press, and four more in the countdown.
_LATELY, _SCANS_BEFORE, _SCANS_DURING = 2.0, 3, 4


@dataclass(repr=False)
class _Press:
    all_in: bool
    give_up: float
    fresh_from: float
    hands: dict[int, Cards] | None = None
    """What the countdown will show, once it has begun."""


@dataclass(repr=False)
class _Open:
    """How the felt stood when a showdown opened, to tell when it is over."""

    hands: dict[int, Cards]
    redeals: int
    dealt: dict[int, Cards]
    board_was_read: bool
    river_to_come: bool = False


class CardsStep(Flow):
    _press: _Press | None = None
    _open: _Open | None = None
    _entered_in: int | None = None
    _just_started = True

    @property
    def busy(self) -> bool:
        return self._press is not None

    def hurried(self, look: Look) -> set[str]:
        if self._press and not self.countdown:
            return self._unready(look, self._press)
        if self.countdown:
            unsure = _unsettled(look, self.countdown.ends - _FRESH)
            return unsure | self.felt.neglected(self.countdown.ends - COUNTDOWN, _SCANS_DURING)
        if self._open:
            return {BOARD} if self._open.river_to_come else {BOARD, *look.stirring}
        return set()

    def press(self, now: float, entered: Entered, *, held: bool) -> None:
        press = _Press(held, now + _TO_SETTLE, self.felt.heard_at - _FRESH)
        self._begin(press, now, entered)
        self._press = press

    def cancel(self) -> None:
        self._press = self.countdown = None

    def step(self, now: float, showdown: Showdown | None, entered: Entered) -> None:
        if showdown:
            self.cancel()
            self._follow(now, showdown, entered)
        else:
            self._open = None
            self._drop_stale_entries(now, entered)
        self._just_started = False
        try:
            if self._press and self.countdown:
                self._count(self._press, self.countdown, now, entered)
            elif self._press:
                self._begin(self._press, now, entered)
        except Refusal as refusal:
            self.cancel()
            self.refuse(str(refusal))

    def _unready(self, look: Look, press: _Press) -> set[str]:
        # Cards of any deck count here: those that are landing may be what brings their deck into play.
        neglected = self.felt.neglected(press.fresh_from - _LATELY, _SCANS_BEFORE)
        return _unsettled(look, press.fresh_from) | look.stirring | neglected

    def _begin(self, press: _Press, now: float, entered: Entered) -> None:
        look = self.felt.look()
        if now < press.give_up and (self._unready(look, press) or self.felt.starting):
            return
        press.hands = read_showdown(look, self.deal, entered, all_in=press.all_in).hands
        press.give_up = now + COUNTDOWN + _LAST_LOOK
        others = {seat: spot for seat, spot in look.seats.items() if seat not in press.hands}
        last_card = look.board.landed_at
        held_then = {seat for seat, at in self.deal.seen_at.items() if look.board.cards and at >= last_card}
        self.countdown = Countdown(
            ends=now + COUNTDOWN,
            seats=tuple(press.hands),
            empty=tuple(seat for seat, spot in others.items() if seat in held_then and not spot.offline),
            unread=tuple(seat for seat, spot in others.items() if spot.offline),
        )
        self.say(self.countdown.sentence)

    def _count(self, press: _Press, countdown: Countdown, now: float, entered: Entered) -> None:
        if now < countdown.ends:
            return
        look, patient = self.felt.look(), now < press.give_up
        try:
            reading = read_showdown(look, self.deal, entered, all_in=press.all_in)
        except Refusal:
            if patient and (
                _unsettled(look, countdown.ends) or any(s.offline and s.cards for s in _spots(look).values())
            ):
                return
            raise
        assert press.hands is not None
        for seat in sorted(press.hands.keys() | reading.hands.keys()):
            if set(press.hands.get(seat, ())) != set(reading.hands.get(seat, ())):
                raise Refusal(f"Seat {seat} changed during the countdown, so nothing is shown. Press again.")
        neglected = min(self.felt.neglected(countdown.ends - COUNTDOWN, _SCANS_DURING), default=None)
        if unsure := _unconfirmed(look, entered, since=countdown.ends - _FRESH) or neglected:
            if patient:
                return
            raise Refusal(f"{unsure.capitalize()}: one card not read. Move the cards, or enter them by hand.")
        check_entered(reading, look, entered)
        self.cancel()
        hands = tuple(TabledHand(seat, "".join(cards)) for seat, cards in reading.hands.items())
        self.send(TableHands(hands, "".join(reading.board), self.table))

    def _follow(self, now: float, showdown: Showdown, entered: Entered) -> None:
        look, deal = self.felt.look(), self.deal
        if self._open is None or self._open.hands != showdown.hands:
            # A showdown that is there at start-up outlived a power cut, and its board may have gone since.
            self._open = _Open(dict(showdown.hands), deal.redeals, dict(deal.hands), self._just_started)
        if self.felt.starting:
            self._open.dealt = dict(deal.hands)
            return
        self._open.river_to_come = len(showdown.board) == 4
        from_the_felt = set(showdown.board) - set(entered.board)
        still_there = not from_the_felt.isdisjoint(look.board.cards)
        self._open.board_was_read |= still_there
        cleared = from_the_felt and self._open.board_was_read and not (still_there or look.board.offline)
        replaced = len(from_the_felt.difference(look.board.cards)) > 2 and not from_the_felt.issuperset(
            deal.board(look)
        )
        if cleared or (replaced and self._open.board_was_read) or self._dealt_again(self._open, look):
            self.post(CloseShowdown(self.table), now, showdown)
            return
        shown = {card for hand in showdown.hands.values() for card in hand}
        if look.is_being_dealt(shown.union(*self._open.dealt.values())):
            return
        lying = tuple(card for card in board_of(look, deal, entered) if card not in shown)
        news = next_board(showdown.board, look.board, lying, entered.board)
        if news and news != (showdown.board, showdown.doubt) and (lying or news[1] or showdown.doubt):
            self.post(ReadBoard("".join(news[0]), news[1], self.table), now, showdown)

    def _dealt_again(self, opened: _Open, look: Look) -> bool:
        new_seats = self.deal.hands.keys() - opened.dealt.keys() - opened.hands.keys()
        if self.deal.redeals != opened.redeals or len(new_seats) > 1:
            return True
        # After a restart the deal is known only from the showdown itself.
        shown = [set(hand) for hand in opened.hands.values()]
        return any(set(hand) not in shown for seat, hand in self.deal.hands.items() if seat in opened.hands)

    def _drop_stale_entries(self, now: float, entered: Entered) -> None:
        """Cards entered for a showdown that never came must not turn up in the next one."""
        if not (entered.hands or entered.board):
            self._entered_in = None
        elif self._entered_in is None:
            self._entered_in = self.deal.forgotten
        elif self._entered_in != self.deal.forgotten:
            self.post(DropEnteredCards(self.table), now, None)


def _spots(look: Look) -> dict[str, Spot]:
    return {place_of(seat): spot for seat, spot in look.seats.items()} | {BOARD: look.board}


def _unsettled(look: Look, since: float) -> set[str]:
    """The places where cards are coming or going, or have not been seen lately."""
    spots = _spots(look).items()
    return {place for place, spot in spots if spot.unsettled or (spot.whole_at < since and not spot.offline)}


def _unconfirmed(look: Look, entered: Entered, since: float) -> str | None:
    """A place whose cards have not all been seen together just now, or where another may be lying."""
    typed = {place_of(seat) for seat in entered.hands}
    for place, spot in _spots(look).items():
        if place not in typed and not spot.offline and (spot.arriving or spot.whole_at < since):
            return place
    return None
