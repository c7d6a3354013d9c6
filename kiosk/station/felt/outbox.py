"""What the felt sends and says. It is looked at in every step, so each piece of its news goes out only once."""

from collections.abc import Callable

from engine.night.base import Command
from kiosk.station.sender import Sender

# A command that has changed nothing is sent again after this long: the main kiosk may have been out of reach.
_RESEND = 3.0


class Outbox:
    def __init__(self, sender: Sender, say: Callable[[str], None]) -> None:
        self.say = say
        self.said: set[str] = set()
        self._sender = sender
        self._unanswered = 0
        self._posted: dict[str, tuple[Command, object, float]] = {}

    @property
    def is_waiting(self) -> bool:
        """Until a command is answered, the view is behind: a doubt that was sent now might land on a call."""
        return self._unanswered > 0

    def send(self, command: Command, *, again: bool = False) -> None:
        def answered(_: object) -> None:
            self._unanswered -= 1

        self._unanswered += 1
        self._sender.send(command, answered, again=again)

    def post(self, command: Command, about: object, now: float) -> None:
        """Once, until `about` is another object."""
        last = self._posted.get(command.type)
        again = last is not None and last[0] == command and last[1] is about
        if last is None or not again or now - last[2] >= _RESEND:
            self._posted[command.type] = command, about, now
            self.send(command, again=again)

    def say_once(self, text: str) -> None:
        if text not in self.said:
            self.said.add(text)
            self.say(text)
