"""What is on the USB sticks. A stick may take seconds to answer, or never, so it is read on a thread of its own."""

import logging
import threading

from engine.frozen import Frozen, replace
from kiosk.features.backups import copies
from kiosk.features.backups.copies import Backup

log = logging.getLogger(__name__)


class Found(Frozen):
    plugged_in: bool = False
    backups: tuple[Backup, ...] = ()
    # A stick was too slow, so this is what was found the time before.
    still_reading: bool = False


class Sticks:
    def __init__(self, *, threaded: bool) -> None:
        self._threaded = threaded
        self._found = Found()
        self._lock = threading.Lock()
        self._reader: threading.Thread | None = None

    def look(self, patience: float = 0.02) -> Found:
        """Any thread may ask, and waits for no more than so many seconds."""
        if not self._threaded:
            self._read()
            return self._found
        with self._lock:
            if not (self._reader and self._reader.is_alive()):
                # A daemon, so that a stick that hangs cannot hold up a shutdown.
                self._reader = threading.Thread(target=self._read, name="sticks", daemon=True)
                self._reader.start()
            reader = self._reader
        reader.join(patience)
        return replace(self._found, still_reading=reader.is_alive())

    def _read(self) -> None:
        try:
            self._found = Found(bool(copies.sticks()), tuple(copies.on_sticks()))
        except OSError as error:
            log.warning("A USB stick cannot be read: %s", error)
            self._found = Found(plugged_in=True)
