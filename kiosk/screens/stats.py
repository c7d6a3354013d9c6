"""The night in figures, beside the clock."""

from engine.units import divide_up
from kiosk.features.wall.stats import Stat
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import FIGURE, LABEL

_LEAST_HEIGHT = 74


def draw_stats(sheet: Sheet, area: Area, stats: list[Stat], turn: int) -> None:
    """Those for which there is no room take turns in the last place."""
    if not stats:
        return
    sheet.box(area, sheet.palette.panel)
    inside = area.inset(18, 10)
    across = max(1, int(inside.w // 178))
    room = across * max(1, int(inside.h // _LEAST_HEIGHT))
    if len(stats) > room:
        spare = stats[room - 1 :]
        stats = [*stats[: room - 1], spare[turn % len(spare)]]
    rows = inside.rows(divide_up(len(stats), across), most=max(110, inside.h / 4))
    for cell, stat in zip((cell for row in rows for cell in row.columns(across, 20)), stats, strict=False):
        label, value = cell.centred(height=min(84, max(68, cell.h - 14))).stack(3, 6)
        sheet.text(label, stat.label.upper(), LABEL, sheet.palette.quiet, bold=False)
        sheet.text(value, stat.value, min(value.h * 0.92, FIGURE if across == 1 else 40), least=26)
