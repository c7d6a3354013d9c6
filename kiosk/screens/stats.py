"""The night in figures, beside the clock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import FIGURE, LABEL
from kiosk.views import words
from kiosk.views.public import Summary

_LEAST_HEIGHT = 66
_TURN = 10


class Stat(NamedTuple):
    label: str
    value: str | Sequence[str]


def draw_stats(sheet: Sheet, area: Area, view: Summary, second: int) -> None:
    """Those for which there is no room take turns in the last place."""
    sheet.box(area, sheet.palette.panel)
    inside = area.inset(20, 12)
    across = max(1, int(inside.w // 190))
    room = across * max(1, int(inside.h // _LEAST_HEIGHT))
    stats = list(_stats(view))
    if len(stats) > room:
        spare = stats[room - 1 :]
        stats = [*stats[: room - 1], spare[second // _TURN % len(spare)]]
    rows = inside.rows(-(-len(stats) // across), most=130)
    for cell, stat in zip((cell for row in rows for cell in row.columns(across, 16)), stats, strict=False):
        label, value = cell.centred(height=min(84, cell.h - 4)).stack(3, 6)
        sheet.text(label, stat.label.upper(), LABEL, sheet.palette.quiet, bold=False)
        sheet.text(value, stat.value, FIGURE, least=28)


def _stats(view: Summary) -> Iterator[Stat]:
    clock, average = view["clock"], view["average_stack"]
    playing = clock["state"] in ("running", "paused")
    if playing:
        yield Stat("Players / entries", f"{view['players_left']:,} / {view['entries']:,}")
    else:
        yield Stat("Entries", f"{view['entries']:,}")
    if playing and average is not None:
        yield Stat("Average stack", figures.chips(average))
        depth = average / max(1, clock["big_blind"])
        yield Stat(
            "In big blinds", f"{depth:.1f}".removesuffix(".0") if depth < 100 else figures.chips(round(depth))
        )
    elif clock["state"] != "finished":
        yield Stat("Starting stack", figures.chips(view["starting_stack"]))
    yield Stat("Chips in play", figures.chips(view["chips_in_play"]))
    if clock["state"] != "finished":
        if clock["next_break"] is not None and not clock["on_break"]:
            yield Stat("Next break", words.clock_face(clock["next_break"]))
        if clock["rebuys_close"] is not None:
            yield Stat("Rebuys close", words.clock_face(clock["rebuys_close"]))
    if view["add_ons"]:
        yield Stat("Rebuys / add-ons", f"{view['rebuys']:,} / {view['add_ons']:,}")
    elif view["rebuys"]:
        yield Stat("Rebuys", f"{view['rebuys']:,}")
