"""The clock: large on the wall, smaller beside a menu or a table, and as a strip above a showdown."""

from kiosk.common import words
from kiosk.features.clock.views import CalledClockView, ClockView
from kiosk.features.wall.face import Face
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, FIGURE, GOLD, INK, WHITE, Colour


def draw_clock(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    area = area.centred(height=area.w * 0.95)
    if clock["state"] == "finished":
        _finished(sheet, area, face, clock)
        return
    heading, time, bar, blinds, ante, foot = area.stack(14, 43, 5, 21, 9 if face.ante else 0, 10)
    _heading(sheet, heading, face, clock)
    _time(sheet, time.inset(0, time.h * 0.07), clock)
    sheet.bar(bar.centred(bar.w * 0.92, bar.h * 0.4), _played(clock), _colour(clock, sheet.palette.accent))
    sheet.text(blinds, face.blinds, blinds.h, GOLD, "centre", least=blinds.h * 0.4)
    if face.ante:
        sheet.text(ante, face.ante, ante.h * 0.8, GOLD, "centre", least=ante.h * 0.6)
    colour = sheet.palette.accent if face.prompts else sheet.palette.quiet
    sheet.text(foot, face.foot, foot.h * 0.74, colour, "centre", least=foot.h * 0.5)


def draw_clock_strip(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    if clock["state"] == "finished":
        _heading(sheet, area.centred(height=80), face, clock)
        return
    time, rest = area.right(area.w * 0.53, 20)
    _time(sheet, time.centred(height=area.h * 0.8), clock)
    heading, blinds, ante = rest.centred(height=150).stack(4, 5, 3 if face.ante else 0)
    _heading(sheet, heading.centred(height=52), face, clock)
    sheet.text(blinds, face.blinds, FIGURE, GOLD, "centre", least=BODY)
    if face.ante:
        sheet.text(ante, face.ante, BODY, GOLD, "centre")


def draw_called_clock(sheet: Sheet, area: Area, calls: list[CalledClockView]) -> None:
    """The seconds left to a player, for as many tables as there is room for."""
    tall = area.h > 150
    cells = area.rows(min(len(calls), int(area.h // 150)), 10) if tall else [area]
    for cell, call in zip(cells, calls, strict=False):
        ground, ink = (GOLD, INK) if call["counting"] else (sheet.palette.panel, GOLD)
        sheet.box(cell, ground, edge=GOLD)
        inside = cell.inset(16, 8)
        if tall:
            label, seconds, table = inside.centred(height=inside.w * 1.3).stack(1, 3, 1)
        else:
            seconds, rest = inside.right(80, 6)
            label, table = rest.centred(height=56).rows(2)
        sheet.text(label, "COUNTING" if call["counting"] else "CLOCK CALLED", 36, ink, "centre")
        sheet.digits(seconds.centred(height=seconds.w * 0.62).inset(0, 2), str(call["remaining"]), ink)
        sheet.text(table, f"Table {call['table']}", 36, ink, "centre", bold=False)


def _heading(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    if face.symbol is None:
        colour = _colour(clock, sheet.palette.accent)
        sheet.text(area, face.heading, area.h * 0.7, colour, "centre", least=area.h * 0.5)
        return
    sheet.box(area, sheet.palette.accent)
    size, side = area.h * 0.76, area.h * 0.56
    room = area.w - side * 2.2
    text = next((each for each in face.heading if sheet.width(each, size) <= room), face.heading[-1])
    symbol, label = area.centred(min(room, sheet.width(text, size)) + side * 1.4).left(side, side * 0.4)
    sheet.icon(symbol, face.symbol, INK)
    sheet.text(label, text, size, INK)


def _time(sheet: Sheet, area: Area, clock: ClockView) -> None:
    if clock["remaining"] is None:
        count = f"{clock['hand']} of {clock['hands']}"
        sheet.text(area, count, area.h * 1.2, WHITE, "centre")
    else:
        sheet.digits(area, words.clock_face(clock["remaining"]), _colour(clock, WHITE))


def _colour(clock: ClockView, usual: Colour) -> Colour:
    return GOLD if clock["warning"] and clock["state"] == "running" else usual


def _played(clock: ClockView) -> float:
    if clock["remaining"] is None:
        return ((clock["hand"] or 1) - 1) / (clock["hands"] or 1)
    return 1 - clock["remaining"] / (clock["length"] or 1)


def _finished(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    heading, _, trophy, names, foot = area.stack(14, 5, 38, 33, 10)
    _heading(sheet, heading, face, clock)
    sheet.icon(trophy, "trophy", GOLD)
    sheet.paragraph(names, face.blinds[0], names.h * 0.62, WHITE, "centre")
    sheet.text(foot, face.foot, foot.h * 0.74, sheet.palette.quiet, "centre")
