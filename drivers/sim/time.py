"""Time that passes only when told to."""

from datetime import datetime, timedelta


class SimTime:
    def __init__(self, day: datetime = datetime(2026, 1, 2, 19, 0), boot: str = "simulated") -> None:
        self._now = 0.0
        self._boot = boot
        self._day_at_zero = day

    def now(self) -> float:
        return self._now

    def boot(self) -> str:
        return self._boot

    def time_of_day(self) -> datetime:
        return self._day_at_zero + timedelta(seconds=self._now)

    def move_to(self, now: float) -> None:
        self._now = max(self._now, now)

    def set_time_of_day(self, day: datetime) -> None:
        self._day_at_zero = day - timedelta(seconds=self._now)

    def reboot(self, after: float) -> None:
        """The power comes back `after` seconds later, and monotonic time starts again."""
        self._day_at_zero = self.time_of_day() + timedelta(seconds=after)
        self._now = 0.0
        self._boot += "+"
