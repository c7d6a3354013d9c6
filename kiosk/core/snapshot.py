"""All that views may know, at one instant. It is immutable, so any thread may build views from it."""

from collections.abc import Mapping
from dataclasses import field
from datetime import datetime
from pathlib import Path

from engine.frozen import Frozen
from engine.night.state import Night
from engine.units import Instant
from kiosk.common.captions import Caption
from kiosk.core.history import History
from kiosk.store.settings import Settings, settings_of
from kiosk.store.shelves import Shelves
from kiosk.store.time_of_day import TimeOfDay


class Snapshot(Frozen):
    night: Night
    night_number: int
    now: Instant
    history: History
    shelves: Shelves
    # Goes up whenever anything but the time has changed.
    revision: int = 0
    captions: tuple[Caption, ...] = ()
    # What is missing or broken, by a short name such as "disk": each a sentence with its cure.
    troubles: Mapping[str, str] = field(default_factory=dict)
    address: str | None = None
    time: TimeOfDay = TimeOfDay()
    # The data folder, for the venue's pictures and sounds. Their files never change.
    folder: Path = Path()

    @property
    def time_of_day(self) -> datetime | None:
        """None until it is known."""
        return self.time.at(self.now) if self.time.known else None

    @property
    def date(self) -> str:
        """Tonight's. A night may wait for days before it starts, and until then it is today's."""
        waiting = self.night.clock.state == "ready" and not self.night.date_corrected
        return self.time.date(self.now) if waiting else self.night.date

    @property
    def saved(self) -> bool:
        return "disk" not in self.troubles

    @property
    def settings(self) -> Settings:
        return settings_of(self.shelves)
