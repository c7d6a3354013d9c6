"""The clock: large on the wall, smaller beside a menu or a table, and as a strip above a showdown."""

from kiosk.common.colours import Colour
from kiosk.features.clock.views import CalledClockView, ClockView
from kiosk.features.wall.face import Face
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, FIGURE, LABEL, LEAST


def draw_clock(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    area = area.centred(height=area.w * 0.95)
    if clock["state"] == "finished":
        draw_finished(sheet, area, face, clock)
        return
    heading, time, bar, blinds, ante, foot = area.stack(14, 43, 5, 21, 9 if face.ante else 0, 10)
    if face.note:
        note, time = time.top(max(area.h * 0.085, sheet.height(face.note, LABEL, area.w)))
        sheet.paragraph(note, face.note, area.h * 0.062, align="centre")
    draw_heading(sheet, heading, face, clock)
    draw_time(sheet, time.inset(0, time.h * 0.07), face, clock)
    draw_progress(sheet, bar.centred(bar.w * 0.92, bar.h * 0.4), face, clock)
    sheet.text(blinds, face.blinds, blinds.h, sheet.palette.gold, "centre", least=blinds.h * 0.4)
    if face.ante:
        sheet.text(ante, face.ante, ante.h * 0.8, sheet.palette.gold, "centre", least=ante.h * 0.6)
    colour = sheet.palette.accent if face.prompts else sheet.palette.quiet
    sheet.text(foot, face.foot, foot.h * 0.74, colour, "centre", least=foot.h * 0.5)


def draw_clock_strip(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    if clock["state"] == "finished":
        draw_heading(sheet, area.centred(height=80), face, clock)
        return
    time, rest = area.right(area.w * 0.53, 20)
    if face.note:
        note, time = time.bottom(sheet.height(face.note, LEAST, time.w))
        sheet.paragraph(note, face.note, LABEL, align="centre")
    draw_time(sheet, time.centred(height=time.h * 0.8), face, clock)
    heading, blinds, ante = rest.centred(height=150).stack(4, 5, 3 if face.ante else 0)
    draw_heading(sheet, heading.centred(height=52), face, clock)
    sheet.text(blinds, face.blinds, FIGURE, sheet.palette.gold, "centre", least=BODY)
    if face.ante:
        sheet.text(ante, face.ante, BODY, sheet.palette.gold, "centre")


def draw_called_clock(sheet: Sheet, area: Area, calls: list[CalledClockView]) -> None:
    """The seconds left to a player, for as many tables as there is room for."""
    tall = area.h > 150
    cells = area.rows(min(len(calls), int(area.h // 150)), 10) if tall else [area]
    for cell, call in zip(cells, calls, strict=False):
        ink = draw_call_box(sheet, cell, call)
        inside = cell.inset(16, 8)
        if tall:
            label, seconds, table = inside.centred(height=inside.w * 1.3).stack(1, 3, 1)
        else:
            seconds, rest = inside.right(80, 6)
            label, table = rest.centred(height=56).rows(2)
        sheet.text(label, "COUNTING" if call["counting"] else "CLOCK CALLED", 36, ink, "centre")
        sheet.digits(seconds.centred(height=seconds.w * 0.62).inset(0, 2), str(call["remaining"]), ink)
        sheet.text(table, call["where"], 36, ink, "centre", bold=False)


def draw_call_box(sheet: Sheet, area: Area, call: CalledClockView) -> Colour:
    """Gives the colour for its words."""
    palette = sheet.palette
    sheet.box(area, palette.gold if call["counting"] else palette.panel, edge=palette.gold)
    return palette.on_band if call["counting"] else palette.gold


def draw_heading(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    if face.symbol is None:
        colour = _colour(sheet, clock, sheet.palette.accent)
        sheet.text(area, face.heading, area.h * 0.7, colour, "centre", least=area.h * 0.5)
        return
    sheet.box(area, sheet.palette.accent)
    size, side = area.h * 0.76, area.h * 0.56
    room = area.w - side * 2.2
    text = next((each for each in face.heading if sheet.width(each, size) <= room), face.heading[-1])
    symbol, label = area.centred(min(room, sheet.width(text, size)) + side * 1.4).left(side, side * 0.4)
    sheet.icon(symbol, face.symbol, sheet.palette.on_band)
    sheet.text(label, text, size, sheet.palette.on_band)


def draw_time(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    if " " in face.time:
        sheet.text(area, face.time, area.h * 1.2, align="centre")
    else:
        sheet.digits(area, face.time, _colour(sheet, clock, sheet.palette.ink))


def draw_progress(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    sheet.bar(area, face.played, _colour(sheet, clock, sheet.palette.accent))


def _colour(sheet: Sheet, clock: ClockView, usual: Colour) -> Colour:
    return sheet.palette.gold if clock["warning"] and clock["state"] == "running" else usual


def draw_finished(sheet: Sheet, area: Area, face: Face, clock: ClockView) -> None:
    heading, _, trophy, names, foot = area.stack(14, 5, 38, 33, 10)
    draw_heading(sheet, heading, face, clock)
    sheet.icon(trophy, "trophy", sheet.palette.gold)
    sheet.paragraph(names, face.blinds[0], names.h * 0.62, sheet.palette.ink, "centre")
    sheet.text(foot, face.foot, foot.h * 0.74, sheet.palette.quiet, "centre")
