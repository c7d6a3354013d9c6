"""What the two kinds of showdown have in common: the felt that they read, and the room that they tell."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.night.base import Command
from kiosk.station.felt.countdown import Countdown
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.felt import Felt

# A command whose effect has not come back in the view is sent again after this long.
_RESEND = 15.0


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
