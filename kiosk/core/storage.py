"""The core's side of the disk: what is loaded at the start, what is committed, and the time line across boots."""

import logging
from collections.abc import Sequence
from pathlib import Path

from drivers.time import Time
from engine.units import SECOND, Instant
from kiosk.core.ledger import Ledger
from kiosk.store.database import Damaged, Database
from kiosk.store.folder import FolderLock
from kiosk.store.journal import Entry, Journal, Pulse
from kiosk.store.shelves import Shelves

log = logging.getLogger(__name__)


class Storage:
    def __init__(self, folder: Path, time: Time, *, durable: bool) -> None:
        self._lock = FolderLock(folder)
        try:
            self.database = Database(folder, durable=durable)
        except BaseException:
            self._lock.release()
            raise
        self.journal = Journal(self.database)
        self.shelves = Shelves({})
        self.ledger = Ledger(0)
        self.last_night = 0
        self._notice: str | None = None
        # Nights left while the disk was failing, which exist nowhere else.
        self._unsaved: dict[int, Ledger] = {}
        self._boot = time.boot()
        pulse = self._load()
        history = self.ledger.history
        self.last_known: Instant = max(
            pulse.at if pulse else 0, history[history.count].at if history.count else 0
        )
        self.lost_power = pulse is not None and pulse.boot != self._boot
        self._offset = self.last_known - round(time.now() * SECOND)
        if pulse and not self.lost_power:
            self._offset = max(self._offset, pulse.offset)

    def instant(self, monotonic: float) -> Instant:
        return round(monotonic * SECOND) + self._offset

    def monotonic(self, instant: Instant) -> float:
        return (instant - self._offset) / SECOND

    @property
    def saved(self) -> bool:
        return self.database.saved

    def troubles(self) -> dict[str, str]:
        found = {"disk": self.database.trouble, "night": self._notice}
        return {name: text for name, text in found.items() if text}

    def read_night(self, number: int) -> Ledger | None:
        if number in self._unsaved:
            return self._unsaved[number]
        entries = self.journal.read(number) if 0 < number <= self.last_night else []
        return Ledger(number, entries) if entries else None

    def commit(
        self, written: Sequence[tuple[Ledger, Entry]], ledger: Ledger, shelves: Shelves, now: Instant
    ) -> None:
        if not written and ledger is self.ledger and shelves is self.shelves:
            return
        self.journal.append([(each.number, entry) for each, entry in written])
        shelves.write_changes(self.shelves, self.database)
        self._unsaved |= {each.number: each for each, _ in written}
        self.ledger, self.shelves = ledger, shelves
        self.last_night = max(self.last_night, ledger.number)
        self._write(now)

    def beat(self, now: Instant) -> None:
        """Once a second: note how far a running clock has come, and retry any backlog."""
        if self.ledger.night.clock.state == "running" or not self.saved:
            self._write(now)

    def close(self, now: Instant) -> None:
        self.beat(now)
        self.abandon()

    def abandon(self) -> None:
        """Let go of the folder with nothing more written, as a crash does."""
        self.database.close()
        self._lock.release()

    def _write(self, now: Instant) -> None:
        self.journal.beat(Pulse(self.ledger.number, self._boot, self._offset, now))
        if self.database.commit():
            self._unsaved.clear()

    def _load(self) -> Pulse | None:
        try:
            self.shelves = Shelves.read(self.database)
            self.last_night = self.journal.last_night()
            pulse = self.journal.pulse()
        except Damaged:
            return None
        number = pulse.night if pulse else self.last_night
        try:
            self.ledger = self.read_night(number) or Ledger(0)
        except Exception:
            log.exception("Night %d cannot be opened", number)
            self._notice = (
                f"Night {number} could not be opened. It is kept as it was, and this is a new night."
            )
        return pulse
