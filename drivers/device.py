"""What a driver with work of its own looks like from outside, and the thread that runs one in real time."""

import logging
import threading
from typing import Protocol

from drivers.time import Time

log = logging.getLogger(__name__)

LONGEST_SLEEP = 1.0


class Device(Protocol):
    def step(self, now: float) -> None:
        """Do what is due, without blocking. Calling it early, or long after the deadline, does no harm."""

    def deadline(self) -> float | None:
        """When `step` next has work, or None if only the outside world can give it some."""


class Worker:
    """Steps a device on a thread of its own. A fault in one step is logged, and the next step still comes."""

    def __init__(self, name: str, device: Device, time: Time) -> None:
        self._device = device
        self._time = time
        self._woken = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        """Step now, without waiting for the deadline. Safe from any thread."""
        self._woken.set()

    def stop(self, timeout: float = 2.0) -> None:
        self._stopping = True
        self._woken.set()
        if self._thread.is_alive():
            self._thread.join(timeout)

    def _run(self) -> None:
        while not self._stopping:
            self._woken.clear()
            sleep = LONGEST_SLEEP
            try:
                self._device.step(self._time.now())
                if (deadline := self._device.deadline()) is not None:
                    sleep = min(sleep, deadline - self._time.now())
            except Exception:
                log.exception("%s failed, and will be tried again", self._thread.name)
            if sleep > 0 and not self._stopping:
                self._woken.wait(sleep)
