"""What the felt may have the voice say next, so that a slow one can render it first. It goes nowhere else."""

from collections import deque

from kiosk.features.tables.call import foreseen_call
from kiosk.features.tables.views import TablePart
from kiosk.station.felt.countdown import Countdown
from kiosk.station.felt.showing import Showing

# Players lift their cards, so the last few guesses are all kept. More hands than this seldom reach a showdown.
_GUESSES, _MOST_HANDS = 4, 4


class Foresight:
    def __init__(self) -> None:
        self.texts: tuple[str, ...] = ()
        self._countdowns: deque[str] = deque(maxlen=_GUESSES)
        self._call, self._call_of = "", object()

    def step(self, showing: Showing, view: TablePart) -> None:
        watch, attempt = showing.watch, showing.attempt
        deal, told = watch.deal, watch.told
        if attempt and attempt.reading and attempt.board:
            hands = {**told.open_hands, **attempt.reading.hands}
            coming = hands, attempt.board, (*attempt.reading.empty, *attempt.reading.unread)
        elif told.open_hands and len(board := deal.board()) == 5:
            coming = dict(told.shown), board, told.not_shown
        else:
            coming = None
        # It is kept until its caption has come back.
        if coming != self._call_of and (coming or not watch.outbox.is_waiting):
            self._call, self._call_of = foreseen_call(view, *coming) if coming else "", coming
        seats = told.unshown if told.tracked else tuple(filter(deal.in_sight, sorted(deal.hands)))
        if 1 < len(seats) <= _MOST_HANDS and (text := Countdown(0, seats).sentence) not in self._countdowns:
            self._countdowns.appendleft(text)
        self.texts = tuple(filter(None, (self._call, *self._countdowns)))
