"""An emulated reader behind a real pseudo-terminal, for pyserial and for other people's drivers."""

import contextlib
import os
import select
import threading
import time
import tty
from pathlib import Path

from drivers.sim.wire import Wire


class PtyReader:
    """While it is plugged in, `path` is a link to the terminal, as udev would make for a USB adapter."""

    def __init__(self, wire: Wire, path: Path) -> None:
        self.path = path
        self._wire = wire
        self._unplugged = threading.Event()
        self._thread: threading.Thread | None = None

    def __enter__(self) -> "PtyReader":
        self.plug_in()
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def plug_in(self) -> None:
        ours, theirs = os.openpty()
        tty.setraw(theirs)
        os.set_blocking(ours, False)
        self.path.symlink_to(os.ttyname(theirs))
        self._wire.power_up()
        self._unplugged.clear()
        self._thread = threading.Thread(target=self._serve, args=(ours, theirs), daemon=True)
        self._thread.start()

    def unplug(self) -> None:
        if self._thread:
            self.path.unlink()
            self._unplugged.set()
            self._thread.join()
            self._thread = None

    def _serve(self, ours: int, theirs: int) -> None:
        try:
            while not self._unplugged.is_set():
                now = time.monotonic()
                if select.select([ours], [], [], min(self._wire.next_look(now) - now, 0.02))[0]:
                    self._wire.write(os.read(ours, 4096), time.monotonic())
                if data := self._wire.read(time.monotonic()):
                    with contextlib.suppress(BlockingIOError):  # Nobody is reading.
                        os.write(ours, data)
        finally:
            os.close(ours)
            os.close(theirs)
