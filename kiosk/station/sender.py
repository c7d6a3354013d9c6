"""Sending a command from a station, which shows its refusal if there is one."""

from engine.frozen import Frozen
from engine.night.base import Command
from kiosk.station.announcer import Announcer
from kiosk.station.link import Answer, Link, OnAnswer
from kiosk.station.thread import StationThread

_ALLOW_WITHIN, _ANSWER_WITHIN = 30.0, 300.0


class Refused(Frozen):
    """What a house rule has refused, or has asked about."""

    command: Command
    why: str
    until: float


class Sender:
    def __init__(self, link: Link, announcer: Announcer, thread: StationThread) -> None:
        self._link, self._announcer, self._thread = link, announcer, thread
        self._refused: Refused | None = None
        self._asked: Refused | None = None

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
            why, now, self._refused = answer.error, self._thread.now, None
            if why and answer.can_confirm:
                self._asked = Refused(command, why, now + _ANSWER_WITHIN)
                why = self.asking()
            elif why and answer.can_allow:
                self._refused = Refused(command, why, now + _ALLOW_WITHIN)
                why += " The menu can allow it."
            if why and not again:
                self._announcer.refuse(why)
            if on_answer:
                on_answer(answer)

        self._link.send(command, answered, allow_anyway=allow_anyway)

    def recently_refused(self) -> Refused | None:
        return self._standing(self._refused)

    def question(self) -> Refused | None:
        """It stands through other commands, since the money may already have been taken."""
        return self._standing(self._asked)

    def asking(self) -> str | None:
        return f"{asked.why} Hold Pause to answer." if (asked := self.question()) else None

    def answer(self, *, yes: bool) -> None:
        asked, self._asked = self._asked, None
        if asked and yes:
            self.send(asked.command, allow_anyway=True)

    def _standing(self, refused: Refused | None) -> Refused | None:
        return refused if refused and self._thread.now <= refused.until else None
