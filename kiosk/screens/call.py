"""Under a showdown's hands: the call, with every pot on the screen at once, and any doubt about it."""

from collections.abc import Sequence
from itertools import product

from engine.units import divide_up
from kiosk.features.clock.views import CalledClockView
from kiosk.features.wall.showdown import ShowdownScreen
from kiosk.screens.area import Area, page
from kiosk.screens.clock import draw_called_clock
from kiosk.screens.fitting import unbroken
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GAP, LEAST, RED, WHITE

_LOW, _TALL = 72, 140
_LARGEST, _ROOMY, _EASY = 36, 30, 22
_ACROSS, _DOWN = 18, 5
_SIZES = _ROOMY, 26, _EASY, 20
# More lines than this may be set small, or in two columns.
_FEW = 3


def draw_call(
    sheet: Sheet, area: Area, showdown: ShowdownScreen, aside: str, clocks: list[CalledClockView], turn: int
) -> Area:
    """At the foot of the area, with any caption as an `aside` beneath it. Gives what is left."""
    width = area.w - (270 + GAP if clocks else 0) - 2 * _ACROSS
    tallest = _tallest(sheet, area, showdown) - 2 * _DOWN
    under = min(sheet.height(aside, _EASY, width), tallest * 0.4)
    wordings = [*map(unbroken, (showdown.said, *showdown.shorter))]
    text, across, size = _fitted(sheet, wordings, width, tallest - under)
    lines = text.split("\n")
    pitch = sheet.height("0", size, width) if size else 0
    needed = min(
        (divide_up(len(lines), across) * pitch or sheet.height(text, _ROOMY, width)) + under, tallest
    )
    row, rest = area.bottom(max(_LOW, needed + 2 * _DOWN), GAP)
    if clocks:
        left, row = row.left(270, GAP)
        draw_called_clock(sheet, left.centred(height=_LOW), clocks)
    sheet.box(row, sheet.palette.gold_ground)
    beneath, inside = row.inset(_ACROSS, _DOWN).bottom(under)
    sheet.paragraph(beneath, aside, _EASY, sheet.palette.ink, "centre")
    if size:
        for cell, line in zip(inside.grid(len(lines), across), lines, strict=True):
            sheet.text(cell, line, size, sheet.palette.gold, "left" if len(lines) > _FEW else "centre")
    elif len(lines) == 1 or sheet.height(text, LEAST, width) <= inside.h:
        sheet.paragraph(
            inside,
            text,
            _LARGEST,
            sheet.palette.gold,
            "left" if sheet.upright and len(lines) > 1 else "centre",
        )
    else:
        _crowded(sheet, inside, lines, turn)
    return rest


def draw_doubt(sheet: Sheet, area: Area, doubt: str) -> Area:
    if not doubt:
        return area
    height = sheet.height(doubt, 26, area.w - 2 * _ACROSS - 50) + 2 * _DOWN
    band, rest = area.bottom(min(max(52, height), max(58, area.h * 0.17)), 8)
    sheet.box(band, RED)
    symbol, inside = band.inset(_ACROSS, _DOWN).left(36, 14)
    sheet.icon(symbol, "warning", WHITE)
    sheet.paragraph(inside, doubt, _ROOMY, WHITE)
    return rest


def _tallest(sheet: Sheet, area: Area, showdown: ShowdownScreen) -> float:
    """What the board, the clock, the hands and a doubt can spare."""
    count = len(showdown.hands)
    above = 270 + 42 * count if sheet.upright else 114 + 42 * min(count, divide_up(count, 2) + 1)
    spare = area.h - above - (66 if showdown.doubt else 0)
    return max(_LOW + 30, min(spare, max(_TALL, area.h * 0.36)))


def _fitted(sheet: Sheet, wordings: Sequence[str], width: float, height: float) -> tuple[str, int, int]:
    """The wording, its columns, and the size at which no line wraps, or 0 if they are to wrap.

    Names count for more than lines that do not wrap, and the last wording has none.
    """
    *named, last = wordings
    for text in (each for each in named if "\n" in each):
        lines = text.split("\n")
        for size, across in product(_SIZES, (1, 2)) if len(lines) > _FEW else product(_SIZES[:2], (1,)):
            low_enough = divide_up(len(lines), across) * sheet.height("0", size, width) <= height
            if low_enough and all(
                sheet.width(line, size) <= width / across - GAP * (across - 1) for line in lines
            ):
                return text, across, size
    return next((each for each in named if sheet.height(each, _EASY, width) <= height), last), 1, 0


def _crowded(sheet: Sheet, area: Area, lines: list[str], turn: int) -> None:
    """In columns. Pots take turns only where even that cannot hold them."""
    widest = max(sheet.width(line, LEAST) for line in lines)
    across = max(1, int((area.w + GAP) / (widest + GAP)))
    height = max(sheet.height(line, LEAST, area.w) for line in lines)
    shown = page(lines, across * int(area.h / height), turn)
    for cell, line in zip(area.grid(len(shown), across), shown, strict=True):
        sheet.paragraph(cell, line, LEAST, sheet.palette.gold)
