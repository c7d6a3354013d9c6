"""A screen being laid out. It takes areas in units, and collects shapes in pixels."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Literal

import pygame

from kiosk.common.colours import Colour
from kiosk.common.faults import contained
from kiosk.features.wall.themes import Palette
from kiosk.screens import fitting, fonts
from kiosk.screens.area import Area
from kiosk.screens.fitting import LEADING
from kiosk.screens.fonts import CAP_HEIGHT, Line
from kiosk.screens.shapes import Backdrop, Box, Chip, Icon, Picture, Pixels, Shape, Text
from kiosk.screens.theme import CORNER, LEAST

Align = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Sheet:
    def __init__(self, size: tuple[int, int], palette: Palette, margin: int = 0) -> None:
        width, height = (side * (1 - margin / 50) for side in size)
        self.upright = height > width
        self.unit = self._unit(size, width, height)
        whole = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.area = whole.centred(width / self.unit, height / self.unit)
        self.palette = palette
        self._smallest = fitting.size_at_most(LEAST * self.unit)
        self.shapes: list[Shape] = [Box((0, 0, *size), palette.ground)]
        self.failed: list[str] = []

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """A part that fails is left out, and the rest is drawn."""
        kept = len(self.shapes)
        with contained(name, self.failed):
            yield
            kept = len(self.shapes)
        del self.shapes[kept:]

    def pixels_in(self, width: float, height: float) -> tuple[int, int]:
        return max(1, int(width * self.unit)), max(1, int(height * self.unit))

    def least_size(self, text: str) -> float:
        return self._least(text) / self.unit

    def backdrop(self, picture: pygame.Surface) -> None:
        """It is as large as the screen, and goes under all else."""
        self.shapes[0] = Backdrop(self.shapes[0].rect, self.palette.ground, picture, self.palette.picture)

    def box(self, area: Area, colour: Colour, corner: float = CORNER, edge: Colour | None = None) -> None:
        if edge:
            self.box(area, edge, corner)
            area, corner = area.inset(3), max(0, corner - 3)
        self.shapes.append(Box(self._pixels(area), colour, round(corner * self.unit)))

    def bar(self, area: Area, share: float, colour: Colour) -> None:
        self.box(area, self.palette.raised, area.h)
        if share > 0:
            self.box(area.left(max(area.h, area.w * min(1, share)))[0], colour, area.h)

    def icon(self, area: Area, name: str, colour: Colour) -> None:
        self.shapes.append(Icon(self._pixels(area.square()), name, colour))

    def chip(self, area: Area, colour: Colour, spots: Colour) -> None:
        self.shapes.append(Chip(self._pixels(area.square()), colour, spots))

    def picture(self, area: Area, source: pygame.Surface) -> None:
        """Centred, at the size that it has."""
        self._centre(area, source, source.size)

    def code(self, area: Area, source: pygame.Surface) -> None:
        """A QR code grows by whole pixels."""
        scale = min(self._pixels(area)[2:]) / max(source.size)
        side = max(1, int(source.width * (scale if scale < 1 else int(scale))))
        self._centre(area, source, (side, side))

    def width(self, text: str, size: float, *, bold: bool = True) -> float:
        """An area this wide holds the text without shrinking it."""
        return (
            (fonts.width(fonts.line(text, bold).runs, self._size(size, text)) + 1) / self.unit if text else 0
        )

    def height(self, text: str, size: float, width: float, *, bold: bool = True) -> float:
        """An area this high holds the paragraph without shrinking it."""
        pixels = self._size(size, text)
        lines = fitting.wrapped(fonts.line(text, bold), bold, pixels, int(width * self.unit) - 1)
        return (ceil(len(lines) * pixels * LEADING) + 1) / self.unit if lines else 0

    def text(
        self,
        area: Area,
        text: str | Sequence[str],
        size: float,
        colour: Colour | None = None,
        align: Align = "left",
        *,
        bold: bool = True,
        least: float = LEAST,
    ) -> None:
        """One line. Of several wordings, the first that fits at `least` or more; the last may go smaller."""
        box = self._pixels(area)
        for wording in [text] if isinstance(text, str) else text:
            line = fonts.line(wording, bold)
            pixels = fitting.largest(line, box[2], box[3], self._size(size, wording))
            if pixels >= self._size(min(size, least), wording):
                break
        smallest = self._least(wording)
        cut = pixels < smallest and fonts.width(line.runs, smallest) > box[2]
        if cut:
            line = fitting.shortened(wording, bold, smallest, box[2])
        if wording:
            self._set(box, line, max(pixels, smallest), colour, align, cut)

    def digits(self, area: Area, text: str, colour: Colour | None = None, align: Align = "centre") -> None:
        """As large as they fit, one shape each, so that a tick repaints one digit."""
        x, y, w, h = self._pixels(area)
        widest = "".join("0" if each.isdigit() else each for each in text.rjust(5 * (":" in text), "0"))
        size = fitting.largest(fonts.line(widest), w - len(widest), h, 2 * h)
        lines = [fonts.line(each) for each in text]
        widths = [fonts.width(line.runs, size) for line in lines]
        x += round((w - sum(widths)) * _SHARE[align])
        for line, width in zip(lines, widths, strict=True):
            self._set((x, y, width, h), line, size, colour, "left", False)
            x += width

    def paragraph(
        self,
        area: Area,
        text: str,
        size: float,
        colour: Colour | None = None,
        align: Align = "left",
        *,
        bold: bool = True,
    ) -> None:
        x, y, w, h = self._pixels(area)
        pixels, lines, cut = fitting.paragraph(
            fonts.line(text, bold), bold, w, h, self._size(size, text), self._least(text)
        )
        step = pixels * LEADING
        for number, line in enumerate(lines):
            top = y + round((h - len(lines) * step) / 2 + number * step)
            self._set((x, top, w, round(step)), line, pixels, colour, align, cut and line is lines[-1])

    def _centre(self, area: Area, source: pygame.Surface, size: tuple[int, int]) -> None:
        x, y, w, h = self._pixels(area)
        self.shapes.append(Picture((x + (w - size[0]) // 2, y + (h - size[1]) // 2, *size), source))

    def _set(
        self, box: Pixels, line: Line, size: int, colour: Colour | None, align: Align, cut: bool
    ) -> None:
        x, y, w, h = box
        width, (rise, drop) = fonts.width(line.runs, size), fonts.reach(line, size)
        baseline = y + round((h + size * CAP_HEIGHT) / 2)
        rect = x + round((w - width) * _SHARE[align]), baseline - rise, width, rise + drop
        self.shapes.append(Text(rect, line, size, colour or self.palette.ink, rise, cut))

    def _unit(self, size: tuple[int, int], width: float, height: float) -> float:
        """In pixels, from the screen's size and what its margin leaves."""
        return min(max(width, height) / 1280, min(width, height) / 720)

    def _least(self, text: str) -> int:
        return self._smallest

    def _size(self, units: float, text: str) -> int:
        return max(fitting.size_at_most(units * self.unit), self._least(text))

    def _pixels(self, area: Area) -> Pixels:
        x, y, w, h = area
        unit = self.unit
        left, top = round(x * unit), round(y * unit)
        return left, top, max(0, round((x + w) * unit) - left), max(0, round((y + h) * unit) - top)
