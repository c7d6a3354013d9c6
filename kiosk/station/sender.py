"""Sending a command from a station, which shows its refusal if there is one."""

from engine.frozen import Frozen
from engine.night.base import Command
from kiosk.station.announcer import Announcer
from kiosk.station.link import Answer, Link, OnAnswer
from kiosk.station.thread import StationThread

_ALLOW_WITHIN = 30.0


class Refused(Frozen):
    """What a house rule has refused, or has asked about."""

    command: Command
    why: str
    is_question: bool


class Sender:
    def __init__(self, link: Link, announcer: Announcer, thread: StationThread) -> None:
        self._link, self._announcer, self._thread = link, announcer, thread
        self._refused: Refused | None = None
        self._refused_at = 0.0

    def send(
        self,
        command: Command,
        on_answer: OnAnswer | None = None,
        *,
        allow_anyway: bool = False,
        again: bool = False,
    ) -> None:
        """The refusal of a command that is only being sent `again` has been shown already."""

        def answered(answer: Answer) -> None:
            why = answer.error if answer.can_allow else None
            self._refused = Refused(command, why, answer.can_confirm) if why else None
            self._refused_at = self._thread.now
            if answer.error and not again:
                cure = "Hold Pause to answer." if answer.can_confirm else "The menu can allow it."
                self._announcer.refuse(f"{why} {cure}" if why else answer.error)
            if on_answer:
                on_answer(answer)

        self._link.send(command, answered, allow_anyway=allow_anyway)

    def recently_refused(self) -> Refused | None:
        return self._refused if self._thread.now - self._refused_at <= _ALLOW_WITHIN else None

    def drop_refusal(self) -> None:
        self._refused = None
