"""All that views may know, at one instant. It is immutable, so any thread may build views from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.night.state import Night
from engine.units import Instant
from kiosk.core.captions import Caption
from kiosk.core.history import History
from kiosk.store.settings import Settings, settings_of
from kiosk.store.shelves import Shelves


@dataclass(frozen=True)
class Snapshot:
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

    @property
    def settings(self) -> Settings:
        return settings_of(self.shelves)
