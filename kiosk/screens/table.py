"""A tracked table: its seats round the felt, and the pot and the board in the middle."""

from engine.units import divide_up
from kiosk.features.wall.table import SeatLine, TableScreen
from kiosk.screens.area import Area
from kiosk.screens.cards import draw_cards
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GOLD, LABEL, LEAST, WHITE

_FELT = (10, 62, 46)
_RAIL = (22, 96, 72)
_ON_FELT = (178, 216, 200)
_GAP = 10


def draw_table(sheet: Sheet, area: Area, table: TableScreen) -> None:
    area = area.centred(height=area.w * 1.15)
    places, middle = _places(area, len(table.seats))
    felt = area.inset(area.w * 0.05, places[0].h / 2)
    sheet.box(felt, _FELT, min(felt.h / 2, 150), edge=_RAIL)
    for seat, place in zip(table.seats, places, strict=True):
        _seat(sheet, place, seat, table.button)
    _middle(sheet, middle, table)


def _places(area: Area, count: int) -> tuple[list[Area], Area]:
    """Clockwise from the top left; and the room that they leave in the middle."""
    across = 4 if count > 8 and area.w > area.h else 3
    at_each_end = max(0, divide_up(count - 2 * across, 2))
    in_rows = count - 2 * at_each_end
    width = min(228, (area.w - _GAP * (across - 1)) / across)
    end_width = min(width, area.w * 0.25)
    height = min(132, area.h * 0.21, (area.h - _GAP * (at_each_end + 1)) / (at_each_end + 2))
    top, rest = area.top(height, _GAP)
    bottom, middle = rest.bottom(height, _GAP)
    left = right = middle
    if at_each_end:
        left, middle = middle.left(end_width, _GAP)
        right, middle = middle.right(end_width, _GAP)

    def row(strip: Area, seats: int) -> list[Area]:
        return [cell.centred(width) for cell in strip.columns(seats, _GAP)]

    def end(strip: Area) -> list[Area]:
        return [cell.centred(height=height) for cell in strip.rows(at_each_end, _GAP)]

    upper = divide_up(in_rows, 2)
    places = [*row(top, upper), *end(right), *row(bottom, in_rows - upper)[::-1], *end(left)[::-1]]
    return places, middle.centred(560, 380).inset(8, 0)


def _seat(sheet: Sheet, area: Area, seat: SeatLine, button: int) -> None:
    palette, number, to_act = sheet.palette, seat.seat, seat.to_act
    if to_act:
        sheet.box(area, palette.accent, edge=palette.ink)
        ink = quiet = bright = palette.on_band
    elif seat.live:
        sheet.box(area, palette.raised, edge=palette.gold if seat.won else None)
        ink, quiet, bright = palette.ink, palette.quiet, palette.gold
    else:
        sheet.box(area, palette.panel)
        ink = quiet = bright = palette.quiet
    inside = area.inset(11, min(6, area.h * 0.04))
    who, stack, doing = inside.stack(10, 13, 10) if inside.h >= 74 else inside.rows(3)
    size = min(30, who.h * 0.82)
    digits, name = who.left(sheet.width(str(number), size), 7)
    sheet.text(digits, str(number), size, quiet, bold=False)
    if number == button:
        disc, stack = stack.right(min(stack.h, 38), 4)
        sheet.box(disc.square(), palette.on_band if to_act else palette.ink, disc.h)
        sheet.text(disc.square(), "D", disc.w * 0.7, palette.ink if to_act else palette.on_band, "centre")
    sheet.text(name, seat.name, size, ink, bold=seat.live)
    if seat.stack:
        sheet.text(stack, seat.stack, stack.h * 0.9, ink, bold=seat.live)
    if seat.doing:
        sheet.text(doing, seat.doing, size, bright, bold=seat.live)


def _middle(sheet: Sheet, area: Area, table: TableScreen) -> None:
    has_board = bool(table.board) and area.h > 220
    heading, pot, pots, board, prompt = area.stack(
        11, 21 if table.pot else 0, 17 if table.side_pots else 0, 33 if has_board else 0, 28
    )
    sheet.text(heading, table.heading, LABEL, _ON_FELT, "centre", bold=False)
    if table.pot:
        sheet.text(pot, table.pot, 64, GOLD, "centre", least=30)
    if table.side_pots:
        in_full, counted = table.side_pots
        if sheet.height(in_full, LEAST, pots.w, bold=False) <= pots.h:
            sheet.paragraph(pots, in_full, 24, _ON_FELT, "centre", bold=False)
        else:
            sheet.text(pots, counted, 24, _ON_FELT, "centre", bold=False)
    if has_board:
        draw_cards(sheet, board.inset(0, 3), table.board, 5, empty=_FELT)
    sheet.paragraph(prompt, table.prompt, 30, WHITE, "centre")
