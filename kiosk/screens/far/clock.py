"""The clock from afar: large, or as a strip above whatever else has the screen."""

from kiosk.common.colours import Colour
from kiosk.features.clock.views import ClockView
from kiosk.features.wall.face import Face
from kiosk.features.wall.figures import Wordings
from kiosk.screens.area import Area, page
from kiosk.screens.clock import draw_heading, draw_progress, draw_time
from kiosk.screens.far.sheet import FarSheet
from kiosk.screens.theme import GAP

# For the time, its bar and the blinds.
_LEAST_HEIGHT = 230
_THREE_ACROSS = 1080


def draw_clock(sheet: FarSheet, area: Area, face: Face, clock: ClockView) -> None:
    palette = sheet.palette
    heading, rest = area.centred(height=area.w * 0.95).top(sheet.line)
    draw_heading(sheet, heading, face, clock)
    if clock["state"] == "finished":
        foot, rest = rest.bottom(sheet.line)
        trophy, names = rest.inset(0, 8).stack(1, 1)
        sheet.icon(trophy.inset(8), "trophy", palette.gold)
        sheet.paragraph(names, face.blinds[0], 120, align="centre")
        sheet.paragraph(foot, face.foot[0], 48, palette.quiet, "centre")
        return
    lines = _lines(sheet, face, (face.foot, palette.accent if face.prompts else palette.quiet))
    count = min(len(lines), max(1, int((rest.h - _LEAST_HEIGHT) // sheet.line)))
    under, rest = rest.bottom(count * sheet.line)
    blinds, rest = rest.bottom(max(sheet.line, rest.h * 0.31))
    bar, time = rest.bottom(12, 4)
    draw_time(sheet, time.inset(0, time.h * 0.06), face, clock)
    draw_progress(sheet, bar.centred(bar.w * 0.92), face, clock)
    sheet.text(blinds, face.blinds, blinds.h, palette.gold, "centre")
    _draw_lines(sheet, under, lines, count)


def draw_strip(sheet: FarSheet, area: Area, face: Face, clock: ClockView) -> Area:
    """At the top of the area. Gives what is left."""
    if clock["state"] == "finished":
        band, rest = area.top(sheet.line, GAP)
        draw_heading(sheet, band, face, clock)
        return rest
    strip, rest = area.top(2 * sheet.line, 8)
    lines = _lines(sheet, face)
    if lines and strip.w >= _THREE_ACROSS:
        beside, strip = strip.right(strip.w * 0.32, GAP)
        _draw_lines(sheet, beside, lines, len(lines))
    elif lines:
        under, rest = rest.top(sheet.line, 8)
        _draw_lines(sheet, under, lines, 1)
    time, words = strip.right(strip.w * 0.44, GAP)
    heading, blinds = words.rows(2)
    draw_heading(sheet, heading, face, clock)
    sheet.text(blinds, face.blinds, 68, sheet.palette.gold, "centre")
    draw_time(sheet, time.inset(0, 12), face, clock)
    return rest


def _lines(sheet: FarSheet, face: Face, *more: tuple[Wordings, Colour]) -> list[tuple[Wordings, Colour]]:
    lines = (face.ante, sheet.palette.gold), ([face.note], sheet.palette.ink), *more
    return [line for line in lines if any(line[0])]


def _draw_lines(sheet: FarSheet, area: Area, lines: list[tuple[Wordings, Colour]], count: int) -> None:
    """A game's name is cut short where it must be, since a part of one may name another game."""
    shown = page(lines, count, sheet.beat // 2)
    for row, (wordings, colour) in zip(area.rows(len(shown)), shown, strict=True):
        sheet.text(row, wordings, 50, colour, "centre")
