"""What the room sees and hears: announcements, and the venue's volume, title, colour, currency and logo."""

import base64
import re
import struct
from dataclasses import replace
from io import BytesIO
from typing import Annotated
from zlib import crc32

from engine.names import clean_text
from engine.refusal import Refusal
from engine.units import AtMost, Between, TableNumber, Text
from kiosk.common.captions import Caption
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.wall.logo import LOGO, Logo
from kiosk.store.settings import SETTINGS, settings_of

_LOGO_BYTES = 500_000
_LOGO_PIXELS = 2048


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


class SetLogo(KioskCommand):
    """A PNG or JPEG of up to 500 KB and 2,048 pixels a side, in base64. With none, the logo is taken down."""

    base64: Annotated[str, AtMost(1_000_000)] | None = None

    def run(self, tx: Transaction) -> None:
        tx.put(LOGO, "kiosk", _logo(self.base64) if self.base64 else None)


def _logo(text: str) -> Logo:
    try:
        data = base64.b64decode("".join(text.rpartition(",")[2].split()), validate=True)
    except ValueError:
        raise Refusal("The logo is not in base64. Choose the picture again.") from None
    if len(data) > _LOGO_BYTES:
        raise Refusal("The logo is over 500 KB. Choose a smaller picture.")
    media_type, size = (
        ("image/png", _png_size(data)) if data[:1] == b"\x89" else ("image/jpeg", _jpeg_size(data))
    )
    if size is None or not min(size):
        raise Refusal("The logo is not a whole PNG or JPEG picture. Choose another.")
    if max(size) > _LOGO_PIXELS:
        raise Refusal(f"The logo is {size[0]:,} by {size[1]:,} pixels. Choose one of at most 2,048 a side.")
    if not _decodes(data):
        raise Refusal("The logo's file is damaged, so the wall could not show it. Choose another.")
    return Logo(media_type, base64.b64encode(data).decode(), f"{crc32(data):08x}")


def _decodes(data: bytes) -> bool:
    import pygame

    try:
        pygame.image.load(BytesIO(data))
    except pygame.error:
        return False
    return True


def _png_size(data: bytes) -> tuple[int, ...] | None:
    whole = data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") and b"IEND" in data[24:]
    return struct.unpack(">II", data[16:24]) if whole else None


def _jpeg_size(data: bytes) -> tuple[int, ...] | None:
    """From the frame header, so that a small file cannot ask the wall to unpack a huge picture."""
    at = 2
    while data.startswith(b"\xff\xd8") and at + 9 <= len(data) and data[at] == 0xFF:
        if data[at + 1] in (0xC0, 0xC1, 0xC2):
            return struct.unpack(">HH", data[at + 5 : at + 9])[::-1] if b"\xff\xd9" in data[at:] else None
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return None
