"""Captions on the terminal, from a thread of their own: a full or closed pipe must not stop the clock."""

import os
import sys
import threading
from contextlib import suppress
from queue import Full, Queue

_MOST_WAITING = 1000
_LONGEST_GOODBYE = 0.5


class Terminal:
    def __init__(self) -> None:
        self._lines: Queue[str | None] = Queue(_MOST_WAITING)
        self._thread = threading.Thread(target=self._write, name="terminal", daemon=True)
        self._thread.start()

    def show(self, line: str | None) -> None:
        with suppress(Full):
            self._lines.put_nowait(line)

    def close(self) -> None:
        self.show(None)
        self._thread.join(_LONGEST_GOODBYE)

    def _write(self) -> None:
        for line in iter(self._lines.get, None):
            # Not through `print`, whose lock would then be held while Python exits.
            with suppress(OSError, ValueError, AttributeError):
                os.write(sys.stdout.fileno(), f"{line}\n".encode(sys.stdout.encoding, "backslashreplace"))
