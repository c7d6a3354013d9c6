"""The station's thread: the time of its step, and the work that other threads hand to it."""

from collections import deque
from collections.abc import Callable


class StationThread:
    def __init__(self, now: float, wake: Callable[[], None]) -> None:
        self.now = now
        self.waiting: deque[Callable[[], object]] = deque()
        self._wake = wake

    def call(self, work: Callable[[], object]) -> None:
        """Run something in the station's next step. This alone is safe from any thread."""
        self.waiting.append(work)
        self._wake()
