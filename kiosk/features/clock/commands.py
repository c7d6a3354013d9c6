"""Telling the room when the night starts."""

from typing import Annotated

from engine.night.clock.schedule import PlannedStart
from engine.night.clock.starting import PlanStart
from engine.refusal import Refusal
from engine.units import MINUTE, Between, Text
from kiosk.common.typed_time import read_time
from kiosk.core.snapshot import Snapshot
from kiosk.core.start_time import due_at
from kiosk.core.transaction import KioskCommand, Transaction


class SetStart(KioskCommand):
    """Count down to the start, `at` a time of day or in so many `minutes`. With `by_itself`, the clock then starts."""

    at: Text | None = None
    minutes: Annotated[float, Between(1, 24 * 60)] | None = None
    by_itself: bool = False

    def run(self, tx: Transaction) -> None:
        if (self.at is None) == (self.minutes is None):
            raise Refusal("Give either the time of the start, such as 19:30, or the minutes until then.")
        typed = None if self.at is None else read_time(self.at)
        start, minutes = PlannedStart(self.by_itself, str(typed or ""), boot=tx.time.boot), self.minutes
        if typed and tx.time.known and tx.night.clock.state == "ready":
            minutes = typed.minutes_ahead(tx.time.at(tx.now), tx.time.zone)
        if minutes is not None:
            start = due_at(start, tx.now + round(minutes * MINUTE), tx.time)
        tx.play(PlanStart(start))

    def made_from(self, snapshot: Snapshot) -> object:
        return snapshot.night_number, snapshot.night.clock.start
