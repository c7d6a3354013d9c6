"""Keeping the engine's hand in step with the felt: its board, any doubt, and the end of its showdown."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.cards.card import Cards
from engine.night.tables.showdown import CloseShowdown, DoubtCall, ReadBoard, TableHands
from engine.refusal import Refusal
from kiosk.features.decks.commands import DropEnteredCards
from kiosk.station.felt import messages
from kiosk.station.felt.board import STREET, board_news, doubt_over, has_come_to_rest
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.dealing import Dealing
from kiosk.station.felt.felt import BOARD, MUCK, STRIP, Felt, place_of
from kiosk.station.felt.outbox import Outbox
from kiosk.station.felt.reading import hand_of, tabled
from kiosk.station.felt.tally import Tally
from kiosk.station.felt.told import Told


@dataclass(repr=False)
class Watch:
    table: int
    felt: Felt
    dealing: Dealing
    outbox: Outbox
    told: Told
    awake: bool = False

    def __post_init__(self) -> None:
        # The record that the engine's hand is played with, and since when that hand has been on.
        self._its_deal: Deal | None = None
        self._its_since = -math.inf
        # The records of the last tracked hands to end, for an undo to go back to. No other will do for them.
        self._ended: dict[tuple[int, int | None], Deal] = {}
        self._dealt_again = False
        self._board_sent: str | None = None
        self._tabled_at = -math.inf
        self._waiting_for: Collection[int] = ()
        self._tally = Tally(self.table)
        self._typed_in: tuple[Deal, bool] | None = None

    @property
    def deal(self) -> Deal:
        return self.dealing.deal

    @property
    def has_the_deal(self) -> bool:
        """Whether the cards on the felt are those of the hand that is wanted."""
        return self._its_deal is self.deal or not (self.told.tracked or self.told.on_show)

    @property
    def is_last_hands(self) -> bool:
        """The cards on the felt are those of a tracked hand that is over."""
        return self.told.number is not None and self._its_deal is self.deal and not self.told.in_play

    @property
    def cards_are_in_use(self) -> bool:
        """A table that is not using its readers is not told of them."""
        return self._its_deal is not None or any(self.felt.look().decks.values())

    def is_landing(self, seat: int) -> bool:
        """Whether what lies at this seat is about to read differently."""
        hand, spot = self.deal.hands.get(seat, ()), self.deal.spot(place_of(seat))
        known = self.has_the_deal and hand and {*spot.cards, *spot.arriving} <= set(hand)
        return not known and place_of(seat) in self.felt.look().stirring

    def hurried(self) -> set[str]:
        told, look = self.told, self.felt.look()
        landed_at = max(self.deal.landed.values(), default=-math.inf)
        wanted = told.in_play and len(told.board) < told.board_due
        if wanted and len(told.board) == 4 and not told.unshown and told.phase == "showdown":
            return {BOARD}
        if self.deal.spot(STRIP).cards and not told.on_show and self.deal.missing():
            return {*look.stirring, MUCK}
        return {*look.stirring, *([BOARD] if wanted or self.felt.heard_at < landed_at + STREET + 0.5 else [])}

    def hear(self, told: Told, now: float) -> None:
        was, self.told = self.told, told
        if was.key and was.number and (was.phase == "call" or (told.number or 0) > was.number):
            self._end(was.key, was)
        if told.key != was.key:
            self._its_since, self._dealt_again, self._tabled_at = now, False, now
            self.outbox.said.clear()
            self._its_deal = None
        elif self._its_deal and told.number:
            self._strike_what_a_person_took_back(self._its_deal, was, told)
        if told.key and told.number:
            night, number = told.key[0], told.number
            self._ended = {
                key: deal for key, deal in self._ended.items() if key in (told.key, (night, number - 1))
            }
            if told.key[0] == (was.key or (0,))[0] and number < (was.number or 0):
                self._ended.setdefault(told.key, Deal(None, "over", now))
            self._its_deal = self._ended.get(told.key, self._its_deal)

    def _end(self, key: tuple[int, int | None], told: Told) -> None:
        its_own = self._its_deal and not (self._dealt_again and not told.board and not told.shown)
        deal = self._its_deal if self._its_deal and its_own else Deal(None, "over", self._its_since)
        if self._ended.setdefault(key, deal) is deal and told.in_play:
            deal.hear("call")  # It ended, and the next began, between two looks.

    def step(self, now: float) -> None:
        told = self.told
        if not (self.awake or self.felt.starting):
            self._wake(now)
        if not (self.awake or self.dealing.watched):
            return
        self._look(now)
        self._drop_stale_entries(now)
        if told.phase and self.awake and not self.outbox.is_waiting:
            self._find_its_deal(now)
            self._follow(now)

    def _look(self, now: float, *, asked: bool = False) -> None:
        told, before = self.told, self.deal
        # Where hands are tracked, the same cards over again are a new deal only once the pad has begun one.
        begun_at = self._its_since if told.tracked and not self._its_deal else math.inf
        self.dealing.on_show = told.on_show
        self.dealing.follow(
            self.felt.look(), now, again_from=begun_at if told.number else -math.inf, asked=asked
        )
        for report in self._tally.reports(before, self.deal, now):
            if told.counts_hands:
                self.outbox.send(report)

    def make_do(self, now: float) -> None:
        """At a press, with the newest cards that there are."""
        self._look(now, asked=True)
        deal = self.deal
        gone = deal.stage == "over" or (deal.stage == "bare" and not any(map(deal.in_sight, deal.hands)))
        if (gone or (deal.stage == "unknown" and not deal.hands)) and not self.told.in_play:
            self.dealing.make_do(self.felt.look(), now, board_after=-math.inf)
            self._typed_in = None

    def check_the_deal(self, seats: Sequence[int]) -> None:
        """Refuses to read these seats for the engine's hand from another hand's cards."""
        if seats and self._its_deal is not self.deal:
            name = f"Seat {seats[0]}: cards not read"
            if self._its_deal:
                raise Refusal(f"{name}, as new ones have been dealt. Enter them by hand.")
            if self.deal.in_sight(seats[0]):
                raise Refusal(f"{name}, as last hand's still lie there. Lay this hand's.")
            raise Refusal(f"{name}. Put them on its mark, or enter them by hand.")

    def send_board(self, command: ReadBoard) -> None:
        self._board_sent = command.board
        self.outbox.send(command)

    def tabled(self, empty: Collection[int], *, waits: bool) -> None:
        self._tabled_at = self.deal.now
        self._waiting_for = empty if waits and self.told.waits_for_missing_hands else ()

    def back(self) -> list[int]:
        """The hands that were not shown, and have been on their seats or the strip since."""
        deal = self.deal
        seats = (
            seat for seat, at in deal.seen_at.items() if at > self._tabled_at and seat not in self.told.shown
        )
        return sorted(seat for seat in seats if deal.in_sight(seat) or seat not in deal.mucked)

    def returned(self) -> bool:
        """Whether the hands that are back are all ones that the call has been waiting for."""
        back, deal = self.back(), self.deal
        awaited = set(self._waiting_for) - deal.been_in_the_muck
        return self.told.in_play and bool(back) and awaited.issuperset(back) and all(map(deal.in_sight, back))

    def hold_up(self) -> str | None:
        if self.returned():
            return messages.returned(self.back())
        if back := self.back():
            return messages.came_back(back, called=False)
        waiting = [seat for seat in self._waiting_for if seat not in self.deal.mucked]
        return messages.waiting_for(waiting) if waiting else None

    def _wake(self, now: float) -> None:
        told, self.awake = self.told, True
        going_on = self._its_since == -math.inf and (told.in_play or told.on_show)
        face_up = (*told.board, *(card for hand in told.shown.values() for card in hand)) if going_on else ()
        self.dealing.wake(self.felt.look(), now, face_up, in_play=going_on)
        if going_on:
            self._its_deal = self.deal
            read = () if told.tracked else tuple(card for card in told.board if card not in told.typed_board)
            self.deal.learn(told.shown, read)

    def _find_its_deal(self, now: float) -> None:
        told, old = self.told, self._its_deal
        if told.tracked and old is None and self.deal.stage not in ("dealt", "unknown"):
            board_after = self._its_since if told.board_due else math.inf
            self.dealing.make_do(self.felt.look(), now, board_after=board_after)
        deal = self.deal
        if told.number is None:
            self._its_deal = old or deal
        elif old is not deal and told.in_play and deal.stage in ("dealt", "unknown"):
            # Until a board is out, new hands are a misdeal put right. After that, the pad has fallen behind.
            played = old and len(old.hands) > 1 and (old.flop_at or -math.inf) > self._its_since
            if told.key in self._ended or (old and (played or (old.hands and (told.board or told.shown)))):
                self.outbox.say_once(messages.DEALT_AGAIN)
            else:
                self._its_deal, self._dealt_again = deal, bool(old and len(old.hands) > 1)

    def _follow(self, now: float) -> None:
        told, deal = self.told, self._its_deal
        assert told.phase
        if deal is self.deal:
            deal.learn(told.shown)
        cleared = deal is not None and deal.ended and deal.board_was_cleared
        if told.on_show and not told.tracked and (deal is not self.deal or cleared):
            self.outbox.post(CloseShowdown(self.table), self.told, now)
        elif deal is self.deal:
            # Hands that landed while the pad was still on the hand before are kept for the next.
            if told.phase != "call" or not self._dealt_again or told.board or told.shown:
                deal.hear(told.phase)
            if told.phase == "call" and told.shown and len(told.board) == 5:
                deal.called_on = frozenset(told.board)
            if told.in_play:
                self._follow_the_board(deal, now)
            elif told.on_show and len(told.board) == 5:
                self._doubt_the_call(deal, now)
        self._show_those_asked_for(now)

    def _follow_the_board(self, deal: Deal, now: float) -> None:
        told = self.told
        news = board_news(
            deal, told.board, told.typed_board, due=told.board_due, betting=told.phase == "betting"
        )
        board, doubt = news or (told.board, told.doubt)
        if not told.tracked:
            restarted = messages.PRESS_FOR[deal.stage] if deal.stage == "unknown" else None
            doubt = self.hold_up() or doubt or restarted
        elif told.shown and told.unshown and not told.all_in and deal.mucked.issuperset(told.unshown):
            self.outbox.say_once(messages.have_mucked(told.unshown))
        if (board, doubt) != (told.board, told.doubt):
            self._board_sent = "".join(board)
            self.outbox.post(ReadBoard(self._board_sent, doubt, self.table, told.number), self.told, now)

    def _doubt_the_call(self, deal: Deal, now: float) -> None:
        told = self.told
        left_out = self.back() if told.number is None and len(deal.board()) > 0 else ()
        back = [seat for seat in left_out if seat not in deal.mucked and has_come_to_rest(deal, seat)]
        doubt = messages.came_back(back, called=True) if back else doubt_over(deal, told.board, told.doubt)
        if doubt != told.doubt:
            self.outbox.post(DoubtCall(doubt, self.table), self.told, now)

    def _show_those_asked_for(self, now: float) -> None:
        hands = {}
        for seat in self.told.asked_to_show:
            if not self.is_landing(seat):
                try:
                    self.check_the_deal([seat])
                    hands[seat] = hand_of(self.deal, seat, wherever=True)
                except Refusal as refusal:
                    self.outbox.say_once(str(refusal))
        if hands:
            self.outbox.post(
                TableHands(tabled(hands), table=self.table, hand=self.told.number), self.told, now
            )

    def _strike_what_a_person_took_back(self, deal: Deal, was: Told, told: Told) -> None:
        # Anything else that changes the board with it is an undo, after which the felt is still right.
        same_hand = (told.live, told.shown, told.board_due) == (was.live, was.shown, was.board_due)
        by_a_person = "".join(told.board) != self._board_sent and (
            same_hand or "call" in (was.phase, told.phase)
        )
        gone: Cards = tuple(card for card in was.board if card not in told.board)
        if gone and by_a_person and told.board_due >= len(was.board):
            # The dealer takes back the last cards that were dealt, which the pad may never have been given.
            last_at = deal.landed.get(was.board[-1], math.inf)
            early = [card for card, at in deal.landed.items() if at > last_at and card not in was.board]
            retracted = told.board == was.board[: len(told.board)]
            deal.strike((*was.board, *early)[-len(gone) :] if retracted else gone)
            self._board_sent = None

    def _drop_stale_entries(self, now: float) -> None:
        """Cards entered for a showdown that never came must not turn up in the next one."""
        state = self.deal, self.deal.ended
        if not (self.told.typed_hands or self.told.typed_board):
            self._typed_in = None
        elif self._typed_in is None or self._typed_in == (self.deal, True):
            self._typed_in = state
        elif self._typed_in != state and not self.told.on_show:
            self.outbox.post(DropEnteredCards(self.table), self.told, now)
