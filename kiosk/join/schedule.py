"""All that a joined station needs to run the clock by itself, for as long as the network is away."""

from collections.abc import Mapping
from datetime import datetime

from engine.frozen import Frozen
from engine.house import House
from engine.night.clock.schedule import Clock
from engine.night.state import CalledClock, Night
from engine.units import Instant
from kiosk.core.history import History
from kiosk.core.snapshot import Snapshot
from kiosk.features.time_of_day.views import exact_time
from kiosk.store.shelves import Shelves
from kiosk.store.time_of_day import TimeOfDay

# Goes up whenever a station of one release could misread the schedule or the view of another.
FORMAT = 2


class Schedule(Frozen):
    night: int
    now: Instant
    house: House
    clock: Clock
    called_clocks: Mapping[int, CalledClock]
    format: int = FORMAT
    # At `now`, if the main kiosk knows it.
    time_of_day: str | None = None

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Schedule":
        night = snapshot.night
        return cls(
            snapshot.night_number,
            snapshot.now,
            night.house,
            night.clock,
            dict(night.called_clocks),
            time_of_day=exact_time(snapshot),
        )

    def snapshot(self) -> Snapshot:
        """A night with a clock and nobody in it, which is enough for the clock's views and announcements."""
        night = Night(rules=self.house, clock=self.clock, called_clocks=self.called_clocks)
        time = TimeOfDay()
        if self.time_of_day:
            at = datetime.fromisoformat(self.time_of_day)
            time = TimeOfDay("network", at.timestamp(), at.tzinfo, origin=self.now)
        return Snapshot(night, self.night, self.now, History(), Shelves({}), time=time)
