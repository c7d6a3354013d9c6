"""The director's message, which stays on the wall until it is changed."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated

from engine.frozen import replace
from engine.names import clean_text
from engine.night.base import Event, Moment, NightCommand
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import AtMost


class MessageSet(Event):
    text: str
    spoken: bool = False

    correction = "Change the message instead."

    def apply(self, night: Night) -> Night:
        return replace(night, message=self.text)

    def touches(self) -> Iterable[Hashable]:
        return ["message"]


class SetMessage(NightCommand):
    """Put a message on the wall, and with `speak` say it once. An empty one takes it down."""

    text: Annotated[str, AtMost(160)] = ""
    speak: bool = False

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        text = clean_text(self.text, "message")
        if text == night.message:
            raise Refusal("That message is already up." if text else "There is no message to take down.")
        yield MessageSet(text, self.speak)

    def made_from(self, night: Night) -> object:
        return night.message
