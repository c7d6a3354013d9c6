"""What the two kinds of showdown have in common: the felt that they read, and the room that they tell."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from engine.night.base import Command
from kiosk.station.countdown import Countdown
from kiosk.station.deal import Deal
from kiosk.station.felt import Felt

# A command whose effect has not come back in the view is sent again after this long.
_RESEND = 3.0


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
        self._posted: tuple[Command | None, float] = (None, -math.inf)

    def post(self, command: Command, now: float) -> None:
        """Send what the felt shows, which is asked at every step, without repeating it at every step."""
        last, at = self._posted
        if command != last or now - at >= _RESEND:
            self._posted = command, now
            self.send(command)
