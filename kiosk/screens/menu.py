"""The menu's pages, and the countdown to a showdown."""

from kiosk.features.wall import figures
from kiosk.screens.area import Area
from kiosk.screens.cards import draw_cards
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, FIGURE, LABEL
from kiosk.station.felt.dealer import FeltView
from kiosk.station.menu.menu import MenuView

_ITEM = 52


def draw_menu(sheet: Sheet, area: Area, menu: MenuView) -> None:
    palette = sheet.palette
    sheet.box(area, palette.panel)
    title, rest = area.inset(24, 12).top(54, 6)
    hint, rest = rest.bottom(max(28, sheet.height(menu.hint, LABEL, rest.w, bold=False)), 8)
    sheet.paragraph(hint, menu.hint, LABEL, palette.quiet, bold=False)
    if len(menu.items) > 3:
        count, title = title.right(110, 10)
        sheet.text(
            count, f"{menu.selected + 1} of {len(menu.items)}", LABEL, palette.quiet, "right", bold=False
        )
    sheet.paragraph(title, menu.title, 38, palette.accent)
    if menu.progress is not None:
        bar, rest = rest.bottom(12, 10)
        sheet.bar(bar, menu.progress, palette.accent)
    large = menu.card or menu.value
    if text := "\n".join(menu.lines):
        room = rest.h - _ITEM * min(2, len(menu.items)) - (110 if large else 0) - 8
        height = min(room, max(70, sheet.height(text, BODY, rest.w, bold=False)))
        # Under a list that scrolls, so that the list stays put as each item brings its own line.
        lines, rest = rest.bottom(height, 8) if len(menu.items) > 3 else rest.top(height, 8)
        sheet.paragraph(lines, text, BODY, palette.ink, "centre" if large else "left", bold=False)
    if large:
        stage, rest = rest.top(max(102, rest.h - _ITEM * len(menu.items) - 8), 8)
        if menu.card:
            draw_cards(sheet, stage.inset(0, 6).centred(height=300), menu.card, 1)
        else:
            sheet.paragraph(stage, large, 170, palette.gold, "centre")
    if menu.items:
        _items(sheet, rest, menu)


def caution_of(felt: FeltView) -> str:
    empty = f"{figures.seats(felt.emptied)}: no cards now." if felt.emptied else ""
    return " ".join(filter(None, [empty, felt.message]))


def draw_countdown(sheet: Sheet, area: Area, felt: FeltView) -> None:
    """It names seats, and never a card."""
    sheet.box(area, sheet.palette.panel, edge=sheet.palette.gold)
    caution = caution_of(felt)
    title, number, seats, warning, hint = area.inset(24, 16).stack(12, 42, 20, 18 if caution else 0, 8)
    sheet.text(title, "SHOWING CARDS IN", FIGURE, sheet.palette.gold, "centre")
    sheet.digits(number.inset(0, number.h * 0.08), str(felt.countdown))
    sheet.paragraph(seats, figures.seats(felt.seats), 60, sheet.palette.ink, "centre")
    if caution:
        sheet.paragraph(warning, caution, 32, sheet.palette.alert, "centre")
    sheet.text(hint, "Any press cancels", BODY, sheet.palette.quiet, "centre", bold=False)


def _items(sheet: Sheet, area: Area, menu: MenuView) -> None:
    room = max(1, int(area.h / _ITEM + 0.2))
    first = max(0, min(menu.selected - room // 2, len(menu.items) - room))
    shown = menu.items[first : first + room]
    for index, row in enumerate(area.rows(len(shown), most=_ITEM * 1.25), first):
        chosen = index == menu.selected
        symbol, label = row.inset(14, 2).left(22, 14)
        if chosen:
            sheet.box(row, sheet.palette.accent, 10)
            sheet.icon(symbol, "play", sheet.palette.on_band)
        elif index == first > 0:
            sheet.icon(symbol, "up", sheet.palette.quiet)
        elif index == first + room - 1 < len(menu.items) - 1:
            sheet.icon(symbol, "down", sheet.palette.quiet)
        sheet.paragraph(
            label, menu.items[index], 34, sheet.palette.on_band if chosen else sheet.palette.ink, bold=chosen
        )
