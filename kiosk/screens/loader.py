"""Slow work that the drawing thread must not wait for: fonts, pictures, QR codes."""

import threading
from collections.abc import Callable
from queue import Queue

from kiosk.common.faults import contained


class BackgroundLoader:
    def __init__(self) -> None:
        # While this stands still, the same scene draws the same picture.
        self.done = 0
        self._queue: Queue[Callable[[], None]] = Queue()
        self._thread: threading.Thread | None = None

    def run(self, work: Callable[[], None]) -> None:
        self._queue.put(work)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="screen loader", daemon=True)
            self._thread.start()

    def wait(self) -> None:
        self._queue.join()

    def _serve(self) -> None:
        while True:
            work = self._queue.get()
            with contained("a font or a picture"):
                work()
            self.done += 1
            self._queue.task_done()


loader = BackgroundLoader()
