"""A list of names that needs more room than the side of the wall."""

from engine.units import divide_up
from kiosk.features.wall.lists import Panel
from kiosk.screens.area import Area, page
from kiosk.screens.panels import draw_row
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GOLD

_LEAST_ROW = 38


def draw_roll(sheet: Sheet, area: Area, roll: Panel, turn: int) -> None:
    palette, rows = sheet.palette, roll.rows
    sheet.box(area, palette.panel)
    heading, body = area.inset(24, 12).top(54, 6)
    down = max(1, int(body.h // _LEAST_ROW))
    across = max(1, min(divide_up(len(rows), down), int(body.w // 320)))
    pages = divide_up(len(rows), down * across)
    if pages > 1:
        count, heading = heading.right(130, 10)
        sheet.text(count, f"{turn % pages + 1} of {pages}", 24, palette.quiet, "right", bold=False)
    sheet.text(heading, roll.title, 38, palette.accent)
    shown = page(rows, down * across, turn)
    lines = divide_up(len(shown), across)
    for number, column in enumerate(body.columns(across, 36)):
        some = shown[number * lines : (number + 1) * lines]
        for cell, row in zip(column.rows(lines, most=72), some, strict=False):
            sheet.box(cell.top(1.6)[0], palette.raised, 0)
            size = min(cell.h * 0.7, cell.w / 14)
            draw_row(sheet, cell.inset(0, 2), row, size, size * 2.3 if row.rank else 0, GOLD)
