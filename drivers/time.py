"""Time, as the kiosk asks for it. Everything else is handed `now`, so simulated time drives the same code."""

import time
from datetime import datetime
from pathlib import Path
from typing import Protocol

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


class Time(Protocol):
    def now(self) -> float:
        """Monotonic seconds. Two readings can be compared only within one boot."""

    def boot(self) -> str:
        """A name for this boot, which changes when the power has been off."""

    def time_of_day(self) -> datetime:
        """For display only: a Pi has no battery, so this can be wrong and can jump."""


class SystemTime:
    def now(self) -> float:
        # BOOTTIME goes on while a laptop sleeps, as the room does.
        if hasattr(time, "CLOCK_BOOTTIME"):
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        return time.monotonic()

    def boot(self) -> str:
        try:
            return _BOOT_ID.read_text().strip()
        except OSError:
            # The minute of the boot will do: a wrong "new boot" only brings the clock back paused.
            return str(round((time.time() - self.now()) / 60))

    def time_of_day(self) -> datetime:
        return datetime.now()
