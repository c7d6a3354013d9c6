"""Colours, and the few sizes that every screen shares."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.features.clock.views import ClockView

Colour = tuple[int, int, int]

WHITE = (243, 246, 249)
INK = (10, 14, 19)
GOLD = (255, 200, 87)
GREEN = (66, 211, 152)
SKY = (125, 205, 255)
ROSE = (255, 150, 140)
RED = (200, 32, 44)

# Type, in units. Nothing is set below LEAST, which is 11 pixels at 800x480.
LEAST = 18
LABEL = 20
BODY = 27
FIGURE = 50

GAP = 14
CORNER = 14


class Palette(NamedTuple):
    ground: Colour
    panel: Colour
    raised: Colour
    quiet: Colour
    accent: Colour


_PLAYING = Palette((7, 12, 18), (19, 28, 38), (38, 52, 67), (156, 173, 189), GREEN)
_PAUSED = Palette((74, 10, 18), (50, 7, 13), (104, 30, 38), (228, 178, 180), WHITE)
_BREAK = Palette((8, 48, 98), (6, 33, 69), (24, 72, 128), (170, 200, 232), SKY)
_FINISHED = Palette((30, 16, 56), (44, 27, 78), (66, 46, 108), (194, 180, 224), GOLD)

_CHIPS: dict[str, Colour] = {
    "white": (240, 240, 236),
    "red": (204, 36, 44),
    "green": (16, 126, 68),
    "blue": (28, 92, 208),
    "black": (26, 26, 30),
    "purple": (116, 58, 176),
    "yellow": (248, 214, 48),
    "orange": (244, 140, 30),
    "pink": (246, 142, 188),
    "grey": (150, 154, 160),
    "gray": (150, 154, 160),
    "brown": (122, 76, 40),
    "burgundy": (116, 22, 50),
    "cream": (244, 232, 198),
}


def palette_for(clock: ClockView, venue_colour: str) -> Palette:
    if clock["state"] == "finished":
        return _FINISHED
    if clock["state"] == "paused":
        return _PAUSED
    return _BREAK if clock["on_break"] else _PLAYING._replace(accent=_accent(venue_colour))


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    """As WCAG reckons it: from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=64)
def ink_on(colour: Colour) -> Colour:
    return max(WHITE, INK, key=lambda ink: contrast(ink, colour))


@lru_cache(maxsize=64)
def chip_colours(name: str) -> tuple[Colour, Colour]:
    """The body and the edge spots of "green", "light blue", "#336699" or "red and white"."""
    words = [name.replace(" ", "")] if _named(name.replace(" ", "")) else re.findall(r"#?\w+", name)
    known = [colour for word in words if (colour := _named(word))] or [_CHIPS["grey"]]
    return known[0], known[1] if len(known) > 1 else mix(known[0], ink_on(known[0]), 0.85)


@lru_cache(maxsize=8)
def _accent(name: str) -> Colour:
    """The venue's colour, lightened until it can be read."""
    colour = _named(name) or GREEN
    while contrast(colour, _PLAYING.panel) < 6:
        # Brighter first, which keeps its hue strong; then paler.
        brighter = mix((0, 0, 0), colour, min(1.1, 255 / max(*colour, 1)))
        colour = mix(colour, (255, 255, 255), 0.08) if brighter == colour else brighter
    return colour


def _named(name: str) -> Colour | None:
    name = name.lower()
    if name in _CHIPS:
        return _CHIPS[name]
    with suppress(ValueError):
        found = pygame.Color(re.sub(r"^#(\w)(\w)(\w)$", r"#\1\1\2\2\3\3", name))
        return found.r, found.g, found.b
    return None


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
