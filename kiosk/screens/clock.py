"""The clock: large on the wall, smaller beside a menu or a table, and as a strip above a showdown."""

from kiosk.common import words
from kiosk.features.clock.views import CalledClockView, ClockView, PeriodView
from kiosk.features.wall.summary import Summary
from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, FIGURE, GOLD, INK, WHITE, Colour


def draw_clock(sheet: Sheet, area: Area, view: Summary, *, in_the_menu: bool = False) -> None:
    clock = view["clock"]
    area = area.centred(height=area.w * 0.95)
    if clock["state"] == "finished":
        _finished(sheet, area, view)
        return
    heading, face, bar, blinds, ante, coming = area.stack(14, 43, 5, 21, 9 if clock["ante"] else 0, 10)
    _heading(sheet, heading, clock)
    _face(sheet, face.inset(0, face.h * 0.07), clock)
    sheet.bar(
        bar.centred(bar.w * 0.92, bar.h * 0.4), _played(clock), _face_colour(clock, sheet.palette.accent)
    )
    sheet.text(blinds, _blinds(clock), blinds.h, GOLD, "centre", least=blinds.h * 0.4)
    if clock["ante"]:
        sheet.text(ante, _ante(clock), ante.h * 0.8, GOLD, "centre", least=ante.h * 0.6)
    # In the menu, Pause picks a line and starts nothing.
    if clock["state"] == "ready" and not in_the_menu:
        wordings, colour = ["Press Space or Pause to start"], sheet.palette.accent
    else:
        wordings, colour = _what_next(clock), sheet.palette.quiet
    sheet.text(coming, wordings, coming.h * 0.74, colour, "centre", least=coming.h * 0.5)


def draw_clock_strip(sheet: Sheet, area: Area, view: Summary) -> None:
    clock = view["clock"]
    if clock["state"] == "finished":
        _band(sheet, area.centred(height=80), "trophy", "FINISHED")
        return
    face, rest = area.right(area.w * 0.53, 20)
    _face(sheet, face.centred(height=area.h * 0.8), clock)
    heading, blinds, ante = rest.centred(height=150).stack(4, 5, 3 if clock["ante"] else 0)
    _heading(sheet, heading.centred(height=52), clock)
    sheet.text(blinds, _blinds(clock), FIGURE, GOLD, "centre", least=BODY)
    if clock["ante"]:
        sheet.text(ante, _ante(clock), BODY, GOLD, "centre")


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


def _heading(sheet: Sheet, area: Area, clock: ClockView) -> None:
    level = f"LEVEL {clock['level']}"
    if clock["state"] == "paused":
        where = "BREAK" if clock["on_break"] else level
        _band(sheet, area, "pause", f"PAUSED · {where}", "PAUSED")
    elif clock["state"] == "ready":
        _band(sheet, area, "play", "READY")
    elif clock["on_break"]:
        _band(sheet, area, "cup", *["BREAK ENDING"] * clock["warning"], "BREAK")
    else:
        wordings = [level]
        if clock["warning"]:
            last = "LAST MINUTE" if (clock["remaining"] or 0) <= 60 else "ENDING SOON"
            wordings = [f"{level} · {last}", last]
        elif clock["hand"]:
            wordings = [f"{level} · HAND", level]
        colour = _face_colour(clock, sheet.palette.accent)
        sheet.text(area, wordings, area.h * 0.7, colour, "centre", least=area.h * 0.5)


def _band(sheet: Sheet, area: Area, icon: str, *wordings: str) -> None:
    """A state that is not play gets a solid band, a symbol and a word."""
    sheet.box(area, sheet.palette.accent)
    size, side = area.h * 0.76, area.h * 0.56
    room = area.w - side * 2.2
    text = next((each for each in wordings if sheet.width(each, size) <= room), wordings[-1])
    symbol, label = area.centred(min(room, sheet.width(text, size)) + side * 1.4).left(side, side * 0.4)
    sheet.icon(symbol, icon, INK)
    sheet.text(label, text, size, INK)


def _face(sheet: Sheet, area: Area, clock: ClockView) -> None:
    if clock["remaining"] is None:
        count = f"{clock['hand']} of {clock['hands']}"
        sheet.text(area, count, area.h * 1.2, WHITE, "centre")
    else:
        sheet.digits(area, words.clock_face(clock["remaining"]), _face_colour(clock, WHITE))


def _face_colour(clock: ClockView, usual: Colour) -> Colour:
    return GOLD if clock["warning"] and clock["state"] == "running" else usual


def _played(clock: ClockView) -> float:
    if clock["remaining"] is None:
        return ((clock["hand"] or 1) - 1) / (clock["hands"] or 1)
    return 1 - clock["remaining"] / (clock["length"] or 1)


def _blinds(period: PeriodView) -> tuple[str, ...]:
    return figures.blinds(period["small_blind"], period["big_blind"])


def _ante(clock: ClockView) -> list[str]:
    names = ("Big blind ante", "BB ante") if clock["big_blind_ante"] else ("Ante",)
    return [f"{name} {amount}" for amount in figures.chips(clock["ante"]) for name in names]


def _what_next(clock: ClockView) -> list[str]:
    if clock["on_break"]:
        return [f"Level {clock['level']} after the break", f"Next: level {clock['level']}"]
    if not clock["coming"]:
        return [""]
    coming = clock["coming"][0]
    start = "Next: break, then" if coming["on_break"] else "Next:"
    antes = [f" · ante {each}" if coming["ante"] else "" for each in figures.chips(coming["ante"])]
    return [f"{start} {blinds}{ante}" for blinds, ante in zip(_blinds(coming), antes, strict=True)] + [
        "Next: break" if coming["on_break"] else f"Next: {_blinds(coming)[-1]}"
    ]


def _finished(sheet: Sheet, area: Area, view: Summary) -> None:
    heading, _, trophy, names, note = area.stack(14, 5, 38, 33, 10)
    _band(sheet, heading, "trophy", "FINISHED")
    sheet.icon(trophy, "trophy", GOLD)
    winners = view["winners"]
    sheet.paragraph(names, words.listed(winners) or "Good game", names.h * 0.62, WHITE, "centre")
    if winners:
        won = "wins the night" if len(winners) == 1 else "share first place"
        sheet.text(note, won, note.h * 0.74, sheet.palette.quiet, "centre")
