"""Showdowns of tracked hands: the board as it lands, and the live hands when they are asked for."""

from dataclasses import dataclass

from engine.cards.card import Cards
from engine.night.tables.showdown import CloseShowdown, ReadBoard, TabledHand, TableHands
from engine.refusal import Refusal
from kiosk.station.felt.felt import BOARD, Look, place_of
from kiosk.station.felt.flow import COUNTDOWN, Countdown, Flow
from kiosk.station.felt.leftovers import Leftovers
from kiosk.station.felt.tracked_hand import DEALT_AGAIN, Tracked, TrackedHand

# How long cards that are still landing are waited for, before and after the countdown.
_TO_SETTLE = 6.0


@dataclass(repr=False)
class _Showing:
    by_itself: bool
    give_up: float
    hands: dict[int, Cards] | None = None


class TrackedStep(Flow):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.leftovers = Leftovers()
        self._hand: TrackedHand | None = None
        self._showing: _Showing | None = None
        self._started_by_itself = False
        self._redeals_when_over: int | None = None
        self._told_of: set[str] = set()

    @property
    def busy(self) -> bool:
        return self._showing is not None

    def hurried(self, look: Look) -> frozenset[str]:
        told = self._hand.told if self._hand else None
        if told and not told.over and len(told.board) < told.board_due:
            only_the_river = len(told.board) >= 4 and not told.unshown
            return frozenset([BOARD]) if only_the_river else look.stirring | {BOARD}
        return look.stirring

    def press(self, now: float) -> None:
        assert self._hand
        told = self._hand.told
        if told.phase == "betting":
            raise Refusal("The betting is not over, so no hand is shown yet. Enter the rest of the action.")
        if not told.unshown:
            raise Refusal("Every live hand is shown. Deal the rest of the board.")
        showing = _Showing(False, now + _TO_SETTLE)
        self._begin(self._hand, showing, now)
        self._showing = showing

    def cancel(self) -> None:
        self._showing = self.countdown = None

    def step(self, now: float, told: Tracked | None) -> None:
        look = self.felt.look()
        was = self._hand.told if self._hand else None
        hand = self._turn_to(told, now)
        if self.felt.starting:
            if hand and was and not was.over and hand.told.over:
                # It ended before anything was read, so whatever is read next is not its.
                self._redeals_when_over, self.leftovers = self.deal.redeals, hand.leftovers()
            return
        if hand is None or told is None:
            self.leftovers.follow(look)
            return
        hand.follow(look)
        if told.over:
            self._after_the_hand(hand, look, now)
        else:
            self._redeals_when_over, self.leftovers = None, hand.before
            if hand.spoilt:
                self._tell_once(DEALT_AGAIN)
        if news := hand.board_news():
            hand.board_sent = news[0]
            self.post(ReadBoard("".join(news[0]), news[1], self.table, told.number), now, told)
        self._show_those_asked_for(hand, now)
        self._count_down(hand, now)

    def _turn_to(self, told: Tracked | None, now: float) -> TrackedHand | None:
        hand = self._hand
        if hand and told and (told.night, told.number) == (hand.told.night, hand.told.number):
            if told is not hand.told:
                hand.hear(told)
        elif hand or told:
            self.cancel()
            self._hand = TrackedHand(told, self.leftovers, now) if told else None
            self._started_by_itself, self._redeals_when_over, self._told_of = False, None, set()
        return self._hand

    def _after_the_hand(self, hand: TrackedHand, look: Look, now: float) -> None:
        if self._redeals_when_over is None:
            self._redeals_when_over, self.leftovers = self.deal.redeals, hand.leftovers()
        self.leftovers.follow(look)
        if dealt_again := self.deal.redeals != self._redeals_when_over:
            hand.spoilt, hand.hands = True, {}
        if hand.told.on_show and (dealt_again or hand.board_cleared):
            self.post(CloseShowdown(self.table), now, hand.told)

    def _show_those_asked_for(self, hand: TrackedHand, now: float) -> None:
        hands = {}
        for seat in hand.told.asked_to_show:
            if not self._landing(hand, [seat]):
                try:
                    hands[seat] = hand.hand_of(seat)
                except Refusal as refusal:
                    self._tell_once(str(refusal))
        if hands:
            self.post(self._tabling(hand, hands), now, hand.told)

    def _count_down(self, hand: TrackedHand, now: float) -> None:
        told = hand.told
        if told.phase == "betting":
            self._started_by_itself = False
        if told.phase != "showdown" or not told.unshown:
            self.cancel()
            return
        if self._showing and self._showing.by_itself and not told.auto_showdown:
            self.cancel()
        try:
            if self._showing and self.countdown:
                self._finish(hand, self._showing, self.countdown, now)
            elif self._showing:
                self._begin(hand, self._showing, now)
        except Refusal as refusal:
            if self._showing and self._showing.by_itself:
                self._started_by_itself = False
            else:
                self.refuse(str(refusal))
            self.cancel()
        if told.auto_showdown and not (self._started_by_itself or self._showing):
            self._begin_by_itself(hand, now)

    def _begin_by_itself(self, hand: TrackedHand, now: float) -> None:
        """As soon as every hand can be read. A table that is not using its readers is not told of them."""
        showing = _Showing(True, float("inf"))
        try:
            self._begin(hand, showing, now)
        except Refusal as refusal:
            if hand.hands or hand.before.hands or any(spot.cards for spot in hand.look.seats.values()):
                self._tell_once(str(refusal))
        if self.countdown:
            self._showing, self._started_by_itself = showing, True

    def _begin(self, hand: TrackedHand, showing: _Showing, now: float) -> None:
        seats = hand.told.unshown
        unread = [seat for seat in seats if seat not in hand.hands]
        if now < showing.give_up and (self.felt.starting or self._landing(hand, unread)):
            return
        showing.hands = {seat: hand.hand_of(seat) for seat in seats}
        showing.give_up = now + COUNTDOWN + _TO_SETTLE
        self.countdown = Countdown(now + COUNTDOWN, seats)
        self.say(self.countdown.sentence)

    def _finish(self, hand: TrackedHand, showing: _Showing, countdown: Countdown, now: float) -> None:
        seats = [seat for seat in countdown.seats if seat in hand.told.unshown]
        if now < countdown.ends or (now < showing.give_up and self._landing(hand, seats)):
            return
        assert showing.hands
        hands = {seat: hand.hand_of(seat) for seat in seats}
        if changed := [seat for seat in seats if set(hands[seat]) != set(showing.hands[seat])]:
            raise Refusal(
                f"Seat {changed[0]} changed during the countdown, so nothing is shown. Press again."
            )
        self.cancel()
        self._started_by_itself = True
        self.send(self._tabling(hand, hands))

    def _landing(self, hand: TrackedHand, seats: list[int]) -> bool:
        """Whether what lies at one of these seats is about to read differently."""
        look = self.felt.look()
        for seat in seats:
            spot = look.seats.get(seat)
            strange = spot and not set(spot.cards) <= set(hand.hands.get(seat, ()))
            if spot and (spot.arriving or (strange and place_of(seat) in look.stirring)):
                return True
        return False

    def _tabling(self, hand: TrackedHand, hands: dict[int, Cards]) -> TableHands:
        tabled = tuple(TabledHand(seat, "".join(cards)) for seat, cards in hands.items())
        return TableHands(tabled, table=self.table, hand=hand.told.number)

    def _tell_once(self, text: str) -> None:
        if text not in self._told_of:
            self._told_of.add(text)
            self.say(text)
