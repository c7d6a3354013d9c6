"""The core's side of the disk: what is loaded at the start, what is committed, and the time line across boots."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from drivers.time import Time
from engine.frozen import Frozen
from engine.night.opening import NightOpened
from engine.units import SECOND, Instant
from kiosk.core.checkpoints import CheckpointStore
from kiosk.core.ledger import Ledger
from kiosk.store.database import Database
from kiosk.store.folder import FolderLock
from kiosk.store.journal import Entry, Journal, Pulse
from kiosk.store.restoring import finish_restore
from kiosk.store.shelves import Shelf, Shelves

log = logging.getLogger(__name__)

_MEND_EVERY = 30 * SECOND


class Damage(Frozen):
    """The wall says so until a backup is restored or the director dismisses it."""

    kept_in: str


DAMAGE = Shelf("damage", Damage)


class Storage:
    ledger: Ledger
    shelves: Shelves
    last_night: int
    _notice: str | None

    def __init__(self, folder: Path, time: Time, *, durable: bool) -> None:
        self._folder, self._time, self._durable = folder, time, durable
        self._lock = FolderLock(folder)
        try:
            self._open()
        except BaseException:
            self._lock.release()
            raise

    def instant(self, monotonic: float) -> Instant:
        return round(monotonic * SECOND) + self._offset

    def monotonic(self, instant: Instant) -> float:
        return (instant - self._offset) / SECOND

    @property
    def saved(self) -> bool:
        return self.database.saved

    def troubles(self) -> dict[str, str]:
        found = {"disk": self.database.trouble, "night": self._notice}
        if damage := self.shelves.of(DAMAGE).get("last"):
            found["damage"] = (
                f"The database was damaged. It is kept in {damage.kept_in}, and what could be read was saved "
                "again. Check tonight and past nights, or restore the last backup from the menu."
            )
        return {name: text for name, text in found.items() if text}

    def read_night(self, number: int) -> Ledger | None:
        if number in self._unsaved:
            return self._unsaved[number]
        entries = self.journal.stream(number) if 0 < number <= self.last_night else ()
        ledger = Ledger(number, entries, partial(self._checkpoints.read, number))
        return ledger if ledger.history.count else None

    def commit(
        self, written: Sequence[tuple[Ledger, Entry]], ledger: Ledger, shelves: Shelves, now: Instant
    ) -> None:
        if not written and ledger is self.ledger and shelves is self.shelves:
            return
        self.journal.append([(each.number, entry) for each, entry in written])
        shelves.write_changes(self.shelves, self.database)
        self._unsaved |= {each.number: each for each, _ in written}
        if self.ledger.number and ledger is not self.ledger:
            self._notice = None
        self.ledger, self.shelves = ledger, shelves
        self.last_night = max(self.last_night, ledger.number)
        self.save(now)

    def beat(self, now: Instant) -> None:
        """Once a second: note how far a running clock has come, and retry whatever failed."""
        self._checkpoints.keep_up(self.ledger)
        unwell = not self.saved or self.database.trouble or self.database.damaged
        if unwell or self.ledger.night.clock.state == "running":
            self.save(now)

    def reopen(self, replace_files: Callable[[], object], now: Instant) -> None:
        """Close the database, let the files be changed, and load whatever is then there."""
        self.save(now)
        self.database.close()
        try:
            replace_files()
        except BaseException:
            # Carry on from memory, which may hold what the disk would not take.
            self.save(now)
            raise
        self._open()
        if self.shelves.of(DAMAGE):
            self.commit([], self.ledger, self.shelves.put(DAMAGE, "last", None), self.last_known)

    def dismiss_notice(self) -> None:
        self._notice = None

    def close(self, now: Instant) -> None:
        self.beat(now)
        self.abandon()

    def abandon(self) -> None:
        """Let go of the folder with nothing more written, as a crash does."""
        self.database.close()
        self._lock.release()

    def _open(self) -> None:
        finish_restore(self._folder)
        self.database = Database(self._folder, durable=self._durable)
        self.journal = Journal(self.database)
        self._checkpoints = CheckpointStore(self.database)
        self._notice = None
        # Nights with entries that the disk has not taken yet.
        self._unsaved: dict[int, Ledger] = {}
        self._mend_at = 0
        self._boot = self._time.boot()
        self.shelves = Shelves.read(self.database)
        pulse = self.journal.pulse()
        self.last_night = max(self.journal.last_night(), pulse.night if pulse else 0)
        self.ledger = self._read_tonight(pulse.night if pulse else self.last_night)
        history = self.ledger.history
        last_entry = history[history.count].at if history.count else 0
        self.last_known: Instant = max(pulse.at if pulse else 0, last_entry)
        self.lost_power = pulse is None or pulse.boot != self._boot
        # A backup's pulse is of no boot.
        self.restored = pulse is not None and not pulse.boot
        self._offset = self.last_known - round(self._time.now() * SECOND)
        if pulse and not self.lost_power:
            self._offset = max(self._offset, pulse.offset)

    def _read_tonight(self, number: int) -> Ledger:
        try:
            ledger = self.read_night(number) or Ledger(0)
            if not ledger.number or isinstance(ledger.history[1].events[0], NightOpened):
                return ledger
        except Exception as error:
            log.error("Night %d cannot be opened whole: %r", number, error)
        return self._carry_on_from_what_reads(number)

    def _carry_on_from_what_reads(self, number: int) -> Ledger:
        """The night is kept as it is. Its entries up to the first bad one go on under a new number."""
        ledger = Ledger(self.last_night + 1)
        for entry in self.journal.read_until_fault(number):
            try:
                ledger.append(entry)
            except Exception:
                break
        if not ledger.night.rules.levels:
            self._notice = f"Night {number} could not be opened. It is kept, and this is a new night."
            return Ledger(0)
        last = ledger.history[ledger.history.count]
        when = f" at {last.time[11:16]}" if last.time_known else ""
        self._notice = (
            f"Tonight could be read only as far as “{last.summary}”{when}. "
            "Check the counts, and enter what came after it."
        )
        self.last_night = ledger.number
        self._unsaved[ledger.number] = ledger
        self.journal.append([(ledger.number, entry) for entry in ledger.history])
        return ledger

    def save(self, now: Instant) -> None:
        pulse = Pulse(self.ledger.number, self._boot, self._offset, now)
        self.journal.beat(pulse)
        saved = self.database.commit()
        if self.database.damaged and now >= self._mend_at:
            self._mend_at = now + _MEND_EVERY
            saved = self._mend(pulse)
        if saved:
            self._unsaved.clear()

    def _mend(self, pulse: Pulse) -> bool:
        """What is in memory is whole, so it goes over whatever was salvaged."""
        kept = self.database.mend()
        if kept is None:
            return False
        self.shelves = self.shelves.put(DAMAGE, "last", Damage(str(kept.relative_to(self._folder))))
        for ledger in (self._unsaved | {self.ledger.number: self.ledger}).values():
            self.journal.rewrite(ledger.number, ledger.history)
        # Against the salvage, which may still hold what has since been taken away, such as an unpaired phone.
        self.shelves.write_changes(Shelves.read(self.database), self.database)
        self.journal.beat(pulse)
        return self.database.commit()
