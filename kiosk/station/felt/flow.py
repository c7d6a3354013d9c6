"""What the two kinds of showdown have in common: the felt that they read, the countdown, and the room."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.cards.names import listed
from engine.frozen import Frozen
from engine.night.base import Command
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.felt import Felt

COUNTDOWN = 3.0
# A command whose effect has not come back in the view is sent again after this long.
_RESEND = 15.0


def _seats(seats: Sequence[int]) -> str:
    noun = "seats" if len(seats) > 1 else "seat"
    return f"{noun} {listed(seats)}"


class Countdown(Frozen):
    """The seconds in which any press can stop a showing. It names no card, so any screen may show it."""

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


@dataclass(repr=False)
class Flow:
    table: int
    felt: Felt
    deal: Deal
    send: Callable[[Command], None]
    say: Callable[[str], None]
    refuse: Callable[[str], None]

    def __post_init__(self) -> None:
        self.countdown: Countdown | None = None
        self._posted: dict[str, tuple[Command, object, float]] = {}

    def post(self, command: Command, now: float, about: object) -> None:
        """The felt is looked at in every step. Its news is sent once, until `about` is another object."""
        last = self._posted.get(command.type)
        if last is None or last[0] != command or last[1] is not about or now - last[2] >= _RESEND:
            self._posted[command.type] = command, about, now
            self.send(command)
