"""What a screen is made of. Equal shapes paint equal pixels, and none paints outside its `rect`."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

import pygame

from kiosk.common.colours import Colour
from kiosk.screens import fonts, icons
from kiosk.screens.fonts import Line

Pixels = tuple[int, int, int, int]


class Sprites:
    """Small pictures that were slow to make. The least recently used go when there are too many pixels."""

    def __init__(self, most_pixels: int) -> None:
        self.pixels = 0
        self._most_pixels = most_pixels
        self._kept: OrderedDict[object, pygame.Surface] = OrderedDict()

    def get(self, key: object, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        sprite = self._kept[key] = make()
        self.pixels += sprite.width * sprite.height
        while self.pixels > self._most_pixels:
            _, oldest = self._kept.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return sprite


class Box(NamedTuple):
    rect: Pixels
    colour: Colour
    corner: int = 0

    def paint(self, surface: pygame.Surface, sprites: Sprites) -> None:
        x, y, w, h = self.rect
        r = min(self.corner, w // 2, h // 2)
        for part in ((x, y + r, w, h - 2 * r), (x + r, y, w - 2 * r, r), (x + r, y + h - r, w - 2 * r, r)):
            surface.fill(self.colour, surface.get_clip().clip(part))
        if r:
            disc = sprites.get(("disc", r, self.colour), lambda: icons.icon("disc", 2 * r, self.colour))
            for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
                surface.blit(disc, (x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r))


class Text(NamedTuple):
    rect: Pixels
    line: Line
    size: int
    colour: Colour
    # From the top of the rect down to the baseline.
    rise: int
    is_cut_short: bool = False

    def paint(self, surface: pygame.Surface, sprites: Sprites) -> None:
        look = self.line.runs, self.size, self.colour, self.rect[2:], self.rise
        surface.blit(sprites.get(look, lambda: fonts.render(*look)), self.rect)


class Icon(NamedTuple):
    rect: Pixels
    name: str
    colour: Colour

    def paint(self, surface: pygame.Surface, sprites: Sprites) -> None:
        look = self.name, min(self.rect[2:]), self.colour
        surface.blit(sprites.get(look, lambda: icons.icon(*look)), self.rect)


class Chip(NamedTuple):
    rect: Pixels
    colour: Colour
    spots: Colour

    def paint(self, surface: pygame.Surface, sprites: Sprites) -> None:
        look = min(self.rect[2:]), self.colour, self.spots
        surface.blit(sprites.get(look, lambda: icons.chip(*look)), self.rect)


class Picture(NamedTuple):
    rect: Pixels
    source: pygame.Surface

    def paint(self, surface: pygame.Surface, sprites: Sprites) -> None:
        """The venue's pictures come at their size. Only a QR code is enlarged here."""
        look = self.source, self.rect[2:]
        fits = self.source.size == self.rect[2:]
        surface.blit(
            self.source if fits else sprites.get(look, lambda: pygame.transform.scale(*look)), self.rect
        )


class Backdrop(NamedTuple):
    """The ground, with a share of a picture showing through it."""

    rect: Pixels
    colour: Colour
    source: pygame.Surface
    share: float

    def paint(self, surface: pygame.Surface, sprites: Sprites) -> None:
        surface.fill(self.colour, surface.get_clip())
        self.source.set_alpha(int(255 * self.share))
        surface.blit(self.source, self.rect)


Shape = Backdrop | Box | Text | Icon | Chip | Picture
