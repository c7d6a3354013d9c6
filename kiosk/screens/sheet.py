"""A screen being laid out. It takes areas in units, and collects shapes in pixels."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Literal

import pygame

from kiosk.common.faults import contained
from kiosk.screens import fitting, fonts
from kiosk.screens.area import Area
from kiosk.screens.fitting import LEADING
from kiosk.screens.fonts import CAP_HEIGHT, Line
from kiosk.screens.shapes import Box, Chip, Icon, Picture, Pixels, Shape, Text
from kiosk.screens.theme import CORNER, LEAST, WHITE, Colour, Palette

Align = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Sheet:
    def __init__(self, size: tuple[int, int], palette: Palette, margin: int = 0) -> None:
        width, height = (side * (1 - margin / 50) for side in size)
        self.upright = height > width
        self.unit = min(max(width, height) / 1280, min(width, height) / 720)
        whole = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.area = whole.centred(width / self.unit, height / self.unit)
        self.palette = palette
        self.least = self._size(LEAST)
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

    def picture(self, area: Area, source: pygame.Surface, *, smooth: bool = True) -> None:
        """One that is not smoothed grows by whole pixels."""
        x, y, w, h = self._pixels(area)
        scale = min(w / source.width, h / source.height)
        scale = scale if smooth or scale < 1 else int(scale)
        across, down = (max(1, int(side * scale)) for side in source.size)
        self.shapes.append(
            Picture((x + (w - across) // 2, y + (h - down) // 2, across, down), source, smooth)
        )

    def width(self, text: str, size: float, *, bold: bool = True) -> float:
        """An area this wide holds the text without shrinking it."""
        return (fonts.width(fonts.line(text, bold).runs, self._size(size)) + 1) / self.unit if text else 0

    def height(self, text: str, size: float, width: float, *, bold: bool = True) -> float:
        """An area this high holds the paragraph without shrinking it."""
        pixels = self._size(size)
        lines = fitting.wrapped(fonts.line(text, bold), bold, pixels, int(width * self.unit) - 1)
        return (ceil(len(lines) * pixels * LEADING) + 1) / self.unit if lines else 0

    def text(
        self,
        area: Area,
        text: str | Sequence[str],
        size: float,
        colour: Colour = WHITE,
        align: Align = "left",
        *,
        bold: bool = True,
        least: float = LEAST,
    ) -> None:
        """One line. Of several wordings, the first that fits at `least` or more; the last may go smaller."""
        box = self._pixels(area)
        for wording in [text] if isinstance(text, str) else text:
            line = fonts.line(wording, bold)
            pixels = fitting.largest(line, box[2], box[3], self._size(size))
            if pixels >= self._size(min(size, least)):
                break
        cut = pixels < self.least and fonts.width(line.runs, self.least) > box[2]
        if cut:
            line = fitting.shortened(wording, bold, self.least, box[2])
        if wording:
            self._set(box, line, max(pixels, self.least), colour, align, cut)

    def digits(self, area: Area, text: str, colour: Colour = WHITE, align: Align = "centre") -> None:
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
        colour: Colour = WHITE,
        align: Align = "left",
        *,
        bold: bool = True,
    ) -> None:
        x, y, w, h = self._pixels(area)
        pixels, lines, cut = fitting.paragraph(
            fonts.line(text, bold), bold, w, h, self._size(size), self.least
        )
        step = pixels * LEADING
        for number, line in enumerate(lines):
            top = y + round((h - len(lines) * step) / 2 + number * step)
            self._set((x, top, w, round(step)), line, pixels, colour, align, cut and line is lines[-1])

    def _set(self, box: Pixels, line: Line, size: int, colour: Colour, align: Align, cut: bool) -> None:
        x, y, w, h = box
        width, (rise, drop) = fonts.width(line.runs, size), fonts.reach(line, size)
        baseline = y + round((h + size * CAP_HEIGHT) / 2)
        rect = x + round((w - width) * _SHARE[align]), baseline - rise, width, rise + drop
        self.shapes.append(Text(rect, line, size, colour, rise, cut))

    def _size(self, units: float) -> int:
        return fitting.size_at_most(max(units, LEAST) * self.unit)

    def _pixels(self, area: Area) -> Pixels:
        x, y, w, h = area
        unit = self.unit
        left, top = round(x * unit), round(y * unit)
        return left, top, max(0, round((x + w) * unit) - left), max(0, round((y + h) * unit) - top)
