"""Reporting each deal to the engine, which counts hands by them: as it gets under way, and as it ends."""

from collections.abc import Iterator

from engine.night.tables.tally import MOST_SECONDS, ReadDeal
from kiosk.station.felt.deal import Deal

# Seconds. Cards that lay for less than the first were being swept. By the second, a hand is under way.
_A_HAND, _UNDER_WAY = 2.5, 10.0


class Tally:
    def __init__(self, table: int) -> None:
        self._table = table
        self._begun: Deal | None = None
        self._ended: Deal | None = None
        self._last_deck: int | None = None

    def reports(self, before: Deal, deal: Deal, now: float) -> Iterator[ReadDeal]:
        """`before` is the record as of the last look."""
        if (deal is not before or deal.ended) and before is not self._ended and before.hands:
            self._ended = before
            lasted = max(before.seen_at.values()) - before.dealt_until
            is_a_heap = lasted < _A_HAND or (before.deck == self._last_deck and not before.is_fresh())
            self._last_deck = before.deck
            if before.flop_at is not None or (len(before.hands) > 1 and not is_a_heap):
                yield self._report(before, now, over=True)
        if deal is not self._begun and len(deal.hands) > 1 and not deal.ended:
            in_sight = sum(map(deal.in_sight, deal.hands))
            if deal.flop_at is not None or in_sight < 2 or now >= deal.dealt_until + _UNDER_WAY:
                self._begun = deal
                yield self._report(deal, now, over=False)

    def _report(self, deal: Deal, now: float, *, over: bool) -> ReadDeal:
        # A deal that outlived a restart may have begun at any time.
        seconds = (
            MOST_SECONDS if deal.watched_from >= deal.began_at else min(now - deal.began_at, MOST_SECONDS)
        )
        return ReadDeal(over, round(seconds, 1), self._table)
