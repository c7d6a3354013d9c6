"""Rows of keys with what each does: the keyboard's, and the dealer's number pad's."""

from collections.abc import Sequence

from engine.units import divide_up
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import LEAST
from kiosk.station.keypad import KeypadView

_ARROWS = ("left", "right")
_KEYBOARD = (
    ("Space", "Pause"),
    ("left", "Back"),
    ("right", "Next"),
    ("E", "Entry"),
    ("O", "Out"),
    ("R", "Rebuy"),
    ("C", "Clock"),
    ("U", "Undo"),
    ("S", "Showdown"),
    ("M", "Menu"),
)
_WINDOW_KEYS = (("F", "Full"), ("Ctrl+Q", "Quit"))


def draw_keyboard(sheet: Sheet, area: Area, *, appliance: bool = False) -> Area:
    """At the foot of the area. Gives what is left, as `draw_number_pad` does."""
    lines = _lines(sheet, _KEYBOARD if appliance else _KEYBOARD + _WINDOW_KEYS, LEAST, area.w)
    strip, rest = area.bottom(32 * len(lines) - 6, 10)
    _draw(sheet, strip, lines, LEAST)
    return rest


def draw_number_pad(sheet: Sheet, area: Area, pad: KeypadView) -> Area:
    lines = _lines(sheet, pad.keys, 21, area.w - 254)
    strip, rest = area.bottom(max(48, 36 * len(lines) - 6), 10)
    typed, keys = strip.left(240, 14)
    sheet.box(typed, sheet.palette.panel, 10, edge=sheet.palette.gold if pad.typed else None)
    sheet.text(typed.inset(12, 3), f"{pad.typed}_", 34, sheet.palette.gold)
    _draw(sheet, keys.centred(height=36 * len(lines) - 6), lines, 21)
    return rest


def _widths(sheet: Sheet, key: str, meaning: str, size: float) -> tuple[float, float]:
    """Of the key's cap, and of the cap with its meaning."""
    cap = max(size + 8, 0 if key in _ARROWS else sheet.width(key, size) + 10)
    return cap, cap + 5 + sheet.width(meaning, size, bold=False)


def _lines(
    sheet: Sheet, keys: Sequence[tuple[str, str]], size: float, width: float
) -> list[Sequence[tuple[str, str]]]:
    """As few as will do, with as many keys on each."""
    for count in range(1, len(keys) + 1):
        each = divide_up(len(keys), count)
        lines = [keys[first : first + each] for first in range(0, len(keys), each)]
        if all(sum(_widths(sheet, *pair, size)[1] + 6 for pair in line) - 6 <= width for line in lines):
            return lines
    return [[pair] for pair in keys]


def _draw(sheet: Sheet, area: Area, lines: list[Sequence[tuple[str, str]]], size: float) -> None:
    for row, line in zip(area.rows(len(lines), 6), lines, strict=True):
        widths = [_widths(sheet, *pair, size) for pair in line]
        taken = sum(whole for _, whole in widths)
        gap = min(30, (row.w - taken) / max(1, len(line) - 1))
        row = row.centred(taken + gap * (len(line) - 1))
        for (key, meaning), (cap_width, whole) in zip(line, widths, strict=True):
            cell, row = row.left(whole, gap)
            cap, label = cell.left(cap_width, 5)
            sheet.box(cap, sheet.palette.raised, 6)
            if key in _ARROWS:
                sheet.icon(cap.inset(5), key, sheet.palette.ink)
            else:
                sheet.text(cap, key, size, sheet.palette.ink, "centre")
            sheet.text(label, meaning, size, sheet.palette.quiet, bold=False)
