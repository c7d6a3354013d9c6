"""The three seconds before cards are shown, in which any press can still stop it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards.names import listed

SECONDS = 3.0


def _seats(seats: Sequence[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {listed(seats)}"


@dataclass(frozen=True)
class Countdown:
    """It names seats and never a card, so any screen may show it."""

    ends: float
    seats: tuple[int, ...]
    empty: tuple[int, ...] = ()
    """Seats that held cards when the last board card landed, and now hold none."""
    unread: tuple[int, ...] = ()
    """Seats whose readers are not working, so that a hand might lie there unseen."""

    def left(self, now: float) -> int:
        """3, 2, 1. It stays at 1 while the readers take a last look."""
        return max(1, math.ceil(self.ends - now - 1e-6))

    @property
    def caution(self) -> str | None:
        return f"{_seats(self.unread).capitalize()} cannot be read." if self.unread else None

    @property
    def sentence(self) -> str:
        verb = "are" if len(self.empty) > 1 else "is"
        empty = f"{_seats(self.empty).capitalize()} {verb} empty." if self.empty else None
        return " ".join(filter(None, (f"Showing {_seats(self.seats)}.", empty, self.caution)))
