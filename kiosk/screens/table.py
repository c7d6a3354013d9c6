"""A tracked table: its seats round the felt, and the pot and the board in the middle."""

from kiosk.common import words
from kiosk.features.tables.views import HandView, SeatView, TrackedView
from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.cards import draw_cards
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GOLD, INK, LABEL, LEAST, WHITE

_FELT = (10, 62, 46)
_RAIL = (22, 96, 72)
_ON_FELT = (178, 216, 200)
_GAP = 10
_STATES = {"folded": "Folded", "mucked": "Mucked", "dead": "Dead hand", "waiting": "Waiting", "out": "Out"}
_PHASES = {"showdown": "showdown", "settled": "over", "void": "void"}
_VERBS = {"check": "Check", "call": "Call", "bet": "Bet", "raise": "Raise", "straddle": "Straddle"}


def draw_table(sheet: Sheet, area: Area, table: TrackedView, hand: HandView | None) -> None:
    seats = {seat["seat"]: seat for seat in table["seats"]}
    numbers = sorted({*seats, table["button"]})
    area = area.centred(height=area.w * 1.15)
    places, middle = _places(area, len(numbers))
    felt = area.inset(area.w * 0.05, places[0].h / 2)
    sheet.box(felt, _FELT, min(felt.h / 2, 150), edge=_RAIL)
    for number, place in zip(numbers, places, strict=True):
        _seat(sheet, place, number, seats.get(number), table, to_act=bool(hand and hand["to_act"] == number))
    _middle(sheet, middle, table, hand)


def _places(area: Area, count: int) -> tuple[list[Area], Area]:
    """Clockwise from the top left; and the room that they leave in the middle."""
    across = 4 if count > 8 and area.w > area.h else 3
    at_each_end = max(0, -(-(count - 2 * across) // 2))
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

    upper = -(-in_rows // 2)
    places = [*row(top, upper), *end(right), *row(bottom, in_rows - upper)[::-1], *end(left)[::-1]]
    return places, middle.centred(560, 380).inset(8, 0)


def _seat(
    sheet: Sheet, area: Area, number: int, seat: SeatView | None, table: TrackedView, *, to_act: bool
) -> None:
    palette = sheet.palette
    live = seat is not None and seat["state"] in ("live", "all_in")
    if to_act:
        sheet.box(area, palette.accent, edge=WHITE)
        ink = quiet = bright = INK
    elif live:
        sheet.box(area, palette.raised, edge=GOLD if seat and seat["won"] else None)
        ink, quiet, bright = WHITE, palette.quiet, GOLD
    else:
        sheet.box(area, palette.panel)
        ink = quiet = bright = palette.quiet
    inside = area.inset(11, min(6, area.h * 0.04))
    who, stack, doing = inside.stack(10, 13, 10) if inside.h >= 74 else inside.rows(3)
    size = min(30, who.h * 0.82)
    digits, name = who.left(sheet.width(str(number), size), 7)
    sheet.text(digits, str(number), size, quiet, bold=False)
    if number == table["button"]:
        disc, stack = stack.right(min(stack.h, 38), 4)
        sheet.box(disc.square(), INK if to_act else WHITE, disc.h)
        sheet.text(disc.square(), "D", disc.w * 0.7, WHITE if to_act else INK, "centre")
    sheet.text(name, seat["name"] if seat else "Empty", size, ink, bold=live)
    if seat is None:
        return
    if seat["stack"] is not None:
        amounts = ["~" * seat["estimated"] + each for each in figures.chips(seat["stack"])]
        sheet.text(stack, amounts, stack.h * 0.9, ink, bold=live)
    sheet.text(doing, _doing(seat, table, to_act=to_act), size, bright, bold=live)


def _doing(seat: SeatView, table: TrackedView, *, to_act: bool) -> list[str]:
    amount = seat["won"] or seat["bet"]
    if seat["won"]:
        word = "Wins"
    elif seat["state"] in _STATES:
        return [_STATES[seat["state"]]]
    elif to_act:
        return [*(f"To act · {each} in" for each in figures.chips(amount) if amount), "To act"]
    elif seat["state"] == "all_in":
        word = "All-in"
    elif seat["did"]:
        word = _VERBS.get(seat["did"], "In")
    else:
        word = (
            {table["small_blind"]: "SB", table["big_blind"]: "BB"}.get(seat["seat"], "In") if amount else ""
        )
    if not amount:
        return [word]
    return [*(f"{word} {each}" for each in figures.chips(amount)), figures.short(amount)]


def _middle(sheet: Sheet, area: Area, table: TrackedView, hand: HandView | None) -> None:
    side_pots = figures.pots(table["pots"]) if len(table["pots"]) > 1 else ""
    has_board = bool(table["board"]) and area.h > 220
    hand_line, pot, pots, board, prompt = area.stack(
        11, 21 * (table["pot"] is not None), 17 * bool(side_pots), 33 * has_board, 28
    )
    stage = _PHASES.get(table["phase"], table["street"])
    sheet.text(hand_line, f"HAND {table['number']} · {stage.upper()}", LABEL, _ON_FELT, "centre", bold=False)
    if table["pot"] is not None:
        sheet.text(pot, [f"Pot {each}" for each in figures.chips(table["pot"])], 64, GOLD, "centre", least=30)
    if sheet.height(side_pots, LEAST, pots.w, bold=False) <= pots.h:
        sheet.paragraph(pots, side_pots, 24, _ON_FELT, "centre", bold=False)
    else:
        sheet.text(pots, f"in {len(table['pots'])} pots", 24, _ON_FELT, "centre", bold=False)
    if has_board:
        draw_cards(sheet, board.inset(0, 3), table["board"], 5, empty=_FELT)
    sheet.paragraph(prompt, _prompt(table, hand), 30, WHITE, "centre")


def _prompt(table: TrackedView, hand: HandView | None) -> str:
    if table["doubt"]:
        return table["doubt"]
    if hand and hand["to_act"] is not None:
        stay = f"{words.chips(hand['to_call'])} to call" if hand["to_call"] else "may check"
        least = hand["min_raise_to"]
        more = (
            f"{'Raise to' if table['bet'] else 'Bet'} {words.chips(least)} or more" if least else "No raise"
        )
        return f"Seat {hand['to_act']}: {stay}\n{more}"
    if table["show_order"]:
        return f"Showdown\nSeat {table['show_order'][0]} shows first"
    if table["next_button"] is not None:
        return f"Next button: seat {table['next_button']}\nBig blind: seat {table['next_big_blind']}"
    return ""
