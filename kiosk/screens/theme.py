"""The colours that no theme changes (of cards, chips and the felt), and the sizes that every screen shares."""

import re
from contextlib import suppress
from functools import lru_cache

import pygame

from kiosk.common.colours import Colour, contrast, mix

WHITE = (243, 246, 249)
INK = (10, 14, 19)
GOLD = (255, 200, 87)
RED = (200, 32, 44)

# Type, in units. Nothing is set below LEAST, which is 11 pixels at 800x480.
LEAST = 18
LABEL = 20
BODY = 27
FIGURE = 50

GAP = 14
CORNER = 14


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


@lru_cache(maxsize=64)
def ink_on(colour: Colour) -> Colour:
    return max(WHITE, INK, key=lambda ink: contrast(ink, colour))


@lru_cache(maxsize=64)
def chip_colours(name: str) -> tuple[Colour, Colour]:
    """The body and the edge spots of "green", "light blue", "#336699" or "red and white"."""
    words = [name.replace(" ", "")] if _named(name.replace(" ", "")) else re.findall(r"#?\w+", name)
    known = [colour for word in words if (colour := _named(word))] or [_CHIPS["grey"]]
    return known[0], known[1] if len(known) > 1 else mix(known[0], ink_on(known[0]), 0.85)


def _named(name: str) -> Colour | None:
    name = name.lower()
    if name in _CHIPS:
        return _CHIPS[name]
    with suppress(ValueError):
        found = pygame.Color(re.sub(r"^#(\w)(\w)(\w)$", r"#\1\1\2\2\3\3", name))
        return found.r, found.g, found.b
    return None
