"""What the room sees and hears: announcements, and the venue's volume, title, colour and currency."""

import re
from dataclasses import replace
from typing import Annotated

from engine.names import clean_text
from engine.refusal import Refusal
from engine.units import AtMost, Between, TableNumber, Text
from kiosk.common.captions import Caption
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.store.settings import SETTINGS, settings_of


class SetVolume(KioskCommand):
    """From 0, which is silent, to 10."""

    volume: Annotated[int, Between(0, 10)]

    def run(self, tx: Transaction) -> None:
        tx.put(SETTINGS, "kiosk", replace(settings_of(tx.shelves), volume=self.volume))
        tx.say(Caption(f"Volume {self.volume}.", topic="volume"))


class Announce(KioskCommand):
    """Say a sentence to the room, once."""

    text: Text
    table: TableNumber | None = None

    role = "dealer"

    def run(self, tx: Transaction) -> None:
        if not (text := clean_text(self.text, "announcement")):
            raise Refusal("The announcement is empty. Type what to say.")
        tx.say(Caption(text, table=self.table))


class SetVenue(KioskCommand):
    """What is left out stays. An empty title or colour goes back to the usual one."""

    title: Annotated[str, AtMost(60)] | None = None
    colour: Annotated[str, AtMost(20)] | None = None
    currency: Annotated[str, AtMost(4)] | None = None

    def run(self, tx: Transaction) -> None:
        settings = settings_of(tx.shelves)
        if self.title is not None:
            settings = replace(settings, title=clean_text(self.title, "title"))
        if self.colour is not None:
            settings = replace(settings, colour=_colour(self.colour.strip().lower()))
        if self.currency is not None:
            settings = replace(settings, currency=clean_text(self.currency, "currency"))
        tx.put(SETTINGS, "kiosk", settings)


def _colour(typed: str) -> str:
    digits = typed.removeprefix("#")
    if typed and not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise Refusal("Write the colour as #rrggbb, such as #2ecc71.")
    return typed and "#" + "".join(digit * (6 // len(digits)) for digit in digits)
