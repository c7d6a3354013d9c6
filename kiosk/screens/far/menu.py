"""What only a station shows, from afar: the menu, the countdown to a showdown, and the Wi-Fi's guide."""

from kiosk.features.wall import figures
from kiosk.screens import images
from kiosk.screens.area import Area
from kiosk.screens.cards import draw_card
from kiosk.screens.far.sheet import FarSheet
from kiosk.screens.menu import caution_of
from kiosk.station.felt.dealer import FeltView
from kiosk.station.menu.menu import MenuView
from kiosk.station.wifi import Guide

_TITLE = 46
_ITEM = 44
# What an item's mark and its edges take from a row.
_INDENT = 70


def draw_menu(sheet: FarSheet, area: Area, menu: MenuView) -> None:
    """The chosen item comes first in the claim on room, then the title, the lines and the hint."""
    palette, large = sheet.palette, menu.card or menu.value
    sheet.box(area, palette.panel)
    rest = area.inset(18, 6)
    heights = [_height(sheet, item, rest) for item in menu.items[menu.selected : menu.selected + 1]]
    kept = sum(heights) + (sheet.line + 8 if large else 0)
    if rest.h - kept >= sheet.line:
        count = f"{menu.selected + 1} of {len(menu.items)}" if len(menu.items) > 3 else ""
        width = sheet.width(count, 0, bold=False)
        room = sheet.room_for(menu.title, rest.w - width - 12, (rest.h - kept) / 2.5, size=_TITLE)
        title, rest = rest.top(max(room, sheet.line if count else 0))
        counted, title = title.right(width, 12)
        sheet.text(counted, count, 0, palette.quiet, "right", bold=False)
        sheet.paragraph(title, menu.title, _TITLE, palette.accent)
    if menu.progress is not None:
        bar, rest = rest.bottom(12, 6)
        sheet.bar(bar, menu.progress, palette.accent)
    text = "\n".join(menu.lines)
    if rest.h - kept >= (3 if text else 2) * sheet.line:
        hint, rest = rest.bottom(sheet.room_for(menu.hint, rest.w, rest.h / 6, bold=False), 2)
        sheet.paragraph(hint, menu.hint, 0, palette.quiet, bold=False)
    if text and rest.h - kept >= sheet.line:
        scrolls = len(menu.items) > 3
        most = (rest.h - kept) / 2 if scrolls else rest.h - kept - sheet.line * (len(menu.items) > 1)
        height = sheet.room_for(text, rest.w, most - 8, bold=False)
        lines, rest = (rest.bottom if scrolls else rest.top)(height, min(8, rest.h - kept - height))
        sheet.paragraph(
            lines, text, 40, palette.gold if scrolls else None, "centre" if large else "left", bold=False
        )
    if large:
        stage, rest = rest.top(max(sheet.line + 4, rest.h - (sheet.line + 4) * len(menu.items)))
        if menu.card:
            height = min(stage.h - 4, 170)
            draw_card(sheet, stage.centred(height * 1.8, height), menu.card)
        else:
            sheet.paragraph(stage, large, 170, palette.gold, "centre")
    if menu.items:
        _items(sheet, rest, menu)


def draw_countdown(sheet: FarSheet, area: Area, felt: FeltView) -> None:
    palette = sheet.palette
    sheet.box(area, palette.panel, edge=palette.gold)
    rest = area.inset(18, 8)
    number, rest = rest.left(rest.w * 0.22, 18) if rest.w > rest.h else rest.top(rest.h * 0.35, 18)
    sheet.digits(number.centred(height=300).inset(8), str(felt.countdown))
    title, rest = rest.centred(height=460).top(sheet.label_line * 1.4)
    sheet.text(title, "SHOWING CARDS IN", 56, palette.gold, "centre")
    if rest.h > 3 * sheet.line:
        hint, rest = rest.bottom(sheet.label_line)
        sheet.text(hint, "Any press cancels", 0, palette.quiet, "centre", bold=False)
    if caution := caution_of(felt):
        warning, rest = rest.bottom(sheet.room_for(caution, rest.w, rest.h / 2))
        sheet.paragraph(warning, caution, 40, palette.alert, "centre")
    sheet.paragraph(rest, figures.seats(felt.seats), 80, align="centre")


def draw_guide(sheet: FarSheet, area: Area, guide: Guide) -> None:
    """One step at a time."""
    palette = sheet.palette
    sheet.box(area, palette.panel)
    rest, title, lines = area.inset(18, 10), guide.title, [guide.text, guide.hint]
    if guide.steps:
        number = sheet.beat // 4 % len(guide.steps)
        step = guide.steps[number]
        title, lines = f"{number + 1}. {step.title}" if guide.steps[1:] else step.title, [*step.lines, *lines]
        wide = rest.w > rest.h
        place, rest = rest.left(min(rest.h, rest.w * 0.34), 20) if wide else rest.top(rest.h * 0.4, 10)
        if code := images.code_of(step.code):
            sheet.code(place, code)
    heading, rest = rest.top(sheet.room_for(title, rest.w, rest.h / 3, size=_TITLE))
    sheet.paragraph(heading, title, _TITLE, palette.accent)
    if guide.trouble and rest.h > 2 * sheet.line:
        trouble, rest = rest.top(sheet.room_for(guide.trouble, rest.w, rest.h / 3))
        sheet.paragraph(trouble, guide.trouble, 0, palette.alert)
    sheet.paragraph(rest, "\n".join(filter(None, lines)), 44, bold=False)


def _height(sheet: FarSheet, item: str, area: Area) -> float:
    return sheet.room_for(item, area.w - _INDENT, min(area.h / 2, 2 * sheet.line), size=_ITEM) + 4


def _items(sheet: FarSheet, area: Area, menu: MenuView) -> None:
    """As many as fit round the chosen one."""
    palette, chosen, count = sheet.palette, menu.selected, len(menu.items)
    heights = {chosen: min(area.h, _height(sheet, menu.items[chosen], area))}
    for index in sorted(range(count), key=lambda index: (abs(index - chosen), -index))[1:]:
        height = _height(sheet, menu.items[index], area)
        if sum(heights.values()) + height > area.h:
            break
        heights[index] = height
    spare = min(14, (area.h - sum(heights.values())) / len(heights))
    for index in sorted(heights):
        row, area = area.top(heights[index] + spare)
        symbol, label = row.inset(12, 2).left(30, 14)
        if index == chosen:
            sheet.box(row, palette.accent, 10)
            sheet.icon(symbol, "play", palette.on_band)
        elif index == min(heights) > 0:
            sheet.icon(symbol, "up", palette.quiet)
        elif index == max(heights) < count - 1:
            sheet.icon(symbol, "down", palette.quiet)
        ink = palette.on_band if index == chosen else None
        sheet.paragraph(label, menu.items[index], _ITEM, ink, bold=index == chosen)
