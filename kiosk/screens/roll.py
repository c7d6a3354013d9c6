"""Lists of names that need more room than the side of the wall: seats, moves and results."""

from collections import Counter

from kiosk.common import words
from kiosk.features.seasons.views import results
from kiosk.features.seating.views import MoveView, moves
from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.lists import Row
from kiosk.screens.panels import draw_row
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GOLD
from kiosk.station.scene import Scene

_TURN = 8
_LEAST_ROW = 38
_MOST_RESULTS = 10


def move_rows(scene: Scene) -> list[Row]:
    view = scene.view
    listed = scene.listing(moves) if view["moves_count"] > len(view["moves"]) else None
    under_way = listed or view["moves"]
    rows = [_move_row(move) for move in under_way if move["from_seat"]]
    for (source, table), count in Counter(open_routes(under_way)).items():
        rows.append(Row(f"Any {count} at table {source}", [f"to table {table}"]))
    return sorted(rows, key=lambda row: row.name.casefold())


def open_routes(moves: list[MoveView]) -> list[tuple[int, int]]:
    """(from, to) for each move where the room picks who goes."""
    routes = ((move["from_table"], move["table"]) for move in moves if not move["from_seat"])
    return [(source, table) for source, table in routes if source != table]


def result_rows(scene: Scene) -> list[Row]:
    """None on a night without names."""
    view = scene.view
    night = scene.listing(results) if view["winners"] else None
    if night is None or night["night"] != str(view["night"]):
        return []
    rows = []
    for each in night["rows"]:
        prize = figures.money(each["prize"], view["currency"])[0] if each["prize"] else None
        points = f"{each['points']:,g} pts" if each["points"] else None
        if each["place"] and each["name"]:
            won = [" · ".join(filter(None, [prize, points])), prize or ""]
            rows.append(Row(each["name"], won, words.ordinal(each["place"])))
    return rows[:_MOST_RESULTS]


def draw_roll(sheet: Sheet, area: Area, title: str, rows: list[Row], second: int) -> None:
    palette = sheet.palette
    sheet.box(area, palette.panel)
    heading, body = area.inset(24, 12).top(54, 6)
    down = max(1, int(body.h // _LEAST_ROW))
    across = max(1, min(-(-len(rows) // down), int(body.w // 320)))
    pages = -(-len(rows) // (down * across))
    if pages > 1:
        count, heading = heading.right(130, 10)
        sheet.text(count, f"{second // _TURN % pages + 1} of {pages}", 24, palette.quiet, "right", bold=False)
    sheet.text(heading, title, 38, palette.accent)
    shown = figures.page(rows, down * across, second // _TURN)
    lines = -(-len(shown) // across)
    for number, column in enumerate(body.columns(across, 36)):
        some = shown[number * lines : (number + 1) * lines]
        for cell, row in zip(column.rows(lines, most=72), some, strict=False):
            sheet.box(cell.top(1.6)[0], palette.raised, 0)
            size = min(cell.h * 0.7, cell.w / 14)
            draw_row(sheet, cell.inset(0, 2), row, size, size * 2.3 * bool(row.rank), GOLD)


def _move_row(move: MoveView) -> Row:
    leaving = f"Table {move['from_table']}, seat {move['from_seat']}"
    table, seat = move["table"], move["seat"]
    going = [f"Table {table}, seat {seat}", f"T{table} S{seat}"] if seat else [f"Table {table}"]
    return Row(move["name"] or leaving, going)
