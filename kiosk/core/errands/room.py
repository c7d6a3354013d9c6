"""What the room hears."""

from dataclasses import dataclass, replace
from typing import Annotated

from engine.names import clean_text
from engine.refusal import Refusal
from engine.units import Between, TableNumber, Text
from kiosk.core.captions import Caption
from kiosk.core.desk import Desk, Errand
from kiosk.store.settings import SETTINGS, settings_of


@dataclass(frozen=True)
class SetVolume(Errand):
    """From 0, which is silent, to 10."""

    volume: Annotated[int, Between(0, 10)]

    def run(self, desk: Desk) -> None:
        desk.put(SETTINGS, "kiosk", replace(settings_of(desk.shelves), volume=self.volume))
        desk.say(Caption(f"Volume {self.volume}.", topic="volume"))


@dataclass(frozen=True)
class Announce(Errand):
    """Say a sentence to the room, once."""

    text: Text
    table: TableNumber | None = None

    role = "dealer"

    def run(self, desk: Desk) -> None:
        if not (text := clean_text(self.text, "announcement")):
            raise Refusal("The announcement is empty. Type what to say.")
        desk.say(Caption(text, table=self.table))
