"""A sheet on which nothing can be set too small to read across a room."""

import re
from collections.abc import Sequence
from math import ceil

from kiosk.common.colours import Colour
from kiosk.common.layouts import FAR_FIGURE, FAR_LABEL
from kiosk.features.wall.themes import Palette
from kiosk.screens import fitting, fonts
from kiosk.screens.area import Area
from kiosk.screens.fitting import LEADING
from kiosk.screens.fonts import CAP_HEIGHT
from kiosk.screens.sheet import Align, Sheet

_DIGIT = re.compile(r"\d")


class FarSheet(Sheet):
    """The screen's shorter side is 720 units, whatever its margin. Any text with a digit in it is a figure."""

    def __init__(self, size: tuple[int, int], palette: Palette, margin: int, beat: int) -> None:
        super().__init__(size, palette, margin)
        self.beat = beat
        # Capitals are drawn a whole number of pixels high.
        self._label, self._figure = (
            fitting.size_at_least(ceil(share * min(size)) / CAP_HEIGHT) for share in (FAR_LABEL, FAR_FIGURE)
        )
        self.figure = self._figure / self.unit
        # The height that a line of each needs.
        self.label_line, self.line = (
            (each * LEADING + 2) / self.unit for each in (self._label, self._figure)
        )

    def room_for(self, text: str, width: float, most: float, *, size: float = 0, bold: bool = True) -> float:
        """The height of as many of a paragraph's lines as `most` allows, and of one at least."""
        line = self.height(text[:1] and ("0" if _DIGIT.search(text) else "A"), size, width, bold=bold)
        return line and min(self.height(text, size, width, bold=bold), max(1, most // line) * line) + 1

    def amount(
        self, area: Area, wordings: Sequence[str], size: float, colour: Colour | None, align: Align
    ) -> None:
        """As large as a figure even if it is a word. One of several words may be shown a part at a time."""
        if " " in wordings[0] and all(self.width(each, self.figure) > area.w + 1 for each in wordings):
            self.paragraph(area, wordings[-1], self.figure, colour, align)
        else:
            self.text(area, wordings, max(size, self.figure), colour, align, least=self.figure)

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
        """One that is too long is shown a part at a time."""
        _, _, width, height = self._pixels(area)
        least = self._least(text)
        room = max(1, int(height / (least * LEADING)))
        parts: list[list[str]] = [[]]
        for sentence in text.split("\n"):
            lines = [line.text for line in fitting.wrapped(fonts.line(sentence, bold), bold, least, width)]
            for number, line in enumerate(lines):
                # A sentence starts a new part, if that keeps it whole.
                needed = len(lines) if number == 0 and len(lines) <= room else 1
                if len(parts[-1]) + needed > room:
                    parts.append([])
                parts[-1].append(line)
        if len(parts) > 1:
            text, size = "\n".join(parts[self.beat % len(parts)]), least / self.unit
        super().paragraph(area, text, size, colour, align, bold=bold)

    def _unit(self, size: tuple[int, int], width: float, height: float) -> float:
        return min(size) / 720

    def _least(self, text: str) -> int:
        return self._figure if _DIGIT.search(text) else self._label
