"""The core's watch on the time of day, which can arrive or be put right at any moment."""

from datetime import datetime

from drivers.time import Time
from engine.night.clock.dating import StartDated
from engine.night.state import Night
from engine.units import Instant
from kiosk.core.start_time import retiming
from kiosk.core.storage import Storage
from kiosk.store.time_of_day import TimeOfDay, reckon, told_of


class Timekeeper:
    def __init__(self, time: Time, storage: Storage) -> None:
        self._time, self._storage = time, storage
        self._seen = self.read().source, told_of(storage.shelves)

    def read(self) -> TimeOfDay:
        return reckon(self._time, told_of(self._storage.shelves), self._storage.instant(0))

    def has_news(self, time: TimeOfDay, night: Night, now: Instant) -> bool:
        """Whether the time has been set since this was last asked, or tonight's date or start is behind it."""
        seen, self._seen = self._seen, (time.source, told_of(self._storage.shelves))
        undated = not night.date and redating(night, time) is not None
        return seen != self._seen or undated or retiming(night, time, now) is not None


def redating(night: Night, time: TimeOfDay) -> StartDated | None:
    """Nobody knows how long the power was off, so a start in an earlier boot needs a timestamp of its own."""
    began = night.began
    if not (time.known and began) or night.date_corrected:
        return None
    if began.boot == time.boot:
        date = time.after_boot(began.uptime).date().isoformat()
    elif began.timestamp is not None and not night.date:
        date = datetime.fromtimestamp(began.timestamp, time.zone).date().isoformat()
    else:
        return None
    return None if date == night.date else StartDated(date, began)
