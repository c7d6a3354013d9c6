"""The three seconds before hands are shown."""

import math

from engine.frozen import Frozen
from kiosk.features.wall import figures
from kiosk.station.felt import messages

COUNTDOWN = 3.0


class Countdown(Frozen):
    """The seconds in which any press can stop a showing. It names no card, so any screen may show it."""

    ends: float
    seats: tuple[int, ...]
    empty: tuple[int, ...] = ()
    unread: tuple[int, ...] = ()

    def left(self, now: float) -> int:
        """3, 2, 1. It stays at 1 while the readers take a last look."""
        return max(1, math.ceil(self.ends - now - 1e-6))

    @property
    def caution(self) -> str | None:
        return f"{figures.seats(self.unread)} cannot be read." if self.unread else None

    @property
    def sentence(self) -> str:
        empty = messages.empty(self.empty) if self.empty else None
        return " ".join(filter(None, (f"Showing {figures.seats(self.seats).lower()}.", empty, self.caution)))
