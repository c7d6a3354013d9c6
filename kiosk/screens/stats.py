"""The night in figures, beside the clock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.common import words
from kiosk.features.planning.views import FinishView
from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import FIGURE, LABEL
from kiosk.station.scene import Scene

_LEAST_HEIGHT = 74
_TURN = 10


class Stat(NamedTuple):
    label: str
    value: str | Sequence[str]


def draw_stats(sheet: Sheet, area: Area, scene: Scene) -> None:
    """Those for which there is no room take turns in the last place."""
    sheet.box(area, sheet.palette.panel)
    inside = area.inset(18, 10)
    across = max(1, int(inside.w // 178))
    room = across * max(1, int(inside.h // _LEAST_HEIGHT))
    stats = list(_stats(scene))
    if len(stats) > room:
        spare = stats[room - 1 :]
        stats = [*stats[: room - 1], spare[scene.second // _TURN % len(spare)]]
    rows = inside.rows(-(-len(stats) // across), most=max(110, inside.h / 4))
    for cell, stat in zip((cell for row in rows for cell in row.columns(across, 20)), stats, strict=False):
        label, value = cell.centred(height=min(84, max(68, cell.h - 14))).stack(3, 6)
        sheet.text(label, stat.label.upper(), LABEL, sheet.palette.quiet, bold=False)
        sheet.text(value, stat.value, min(value.h * 0.92, FIGURE if across == 1 else 40), least=26)


def _stats(scene: Scene) -> Iterator[Stat]:
    view = scene.view
    clock, average = view["clock"], view["average_stack"]
    playing = clock["state"] in ("running", "paused")
    if playing:
        yield Stat("Players left", f"{view['players_left']:,} of {view['entries']:,}")
    else:
        yield Stat("Entries", f"{view['entries']:,}")
    if playing and average is not None:
        yield Stat("Average stack", figures.chips(average))
        depth = average / max(1, clock["big_blind"])
        yield Stat(
            "In big blinds", f"{depth:.1f}".removesuffix(".0") if depth < 100 else figures.chips(round(depth))
        )
    elif clock["state"] != "finished":
        if view["buy_in"]:
            yield Stat("Buy-in", figures.money(view["buy_in"], view["currency"]))
        yield Stat("Starting stack", figures.chips(view["starting_stack"]))
    yield Stat("Chips in play", figures.chips(view["chips_in_play"]))
    if clock["state"] != "finished":
        if clock["next_break"] is not None and not clock["on_break"]:
            yield Stat("Next break", words.clock_face(clock["next_break"]))
        if clock["rebuys_close"] is not None:
            yield Stat("Rebuys close", words.clock_face(clock["rebuys_close"]))
    if view["finish"] and scene.time_of_day and (finish := _finish(view["finish"], scene.time_of_day)):
        yield Stat("Likely finish", finish)
    if view["add_ons"]:
        yield Stat("Rebuys, add-ons", f"{view['rebuys']:,} + {view['add_ons']:,}")
    elif view["rebuys"]:
        yield Stat("Rebuys", f"{view['rebuys']:,}")


def _finish(finish: FinishView, time_of_day: str) -> str | None:
    """As a range of times of day, widened to whole five minutes."""
    hour, minute = map(int, time_of_day.split(":"))

    def at(minutes: int) -> str:
        minutes = (hour * 60 + minute + minutes) // 5 * 5
        return f"{minutes // 60 % 24:02}:{minutes % 60:02}"

    earliest, latest = finish["earliest"], finish["latest"]
    if earliest is None or earliest >= 24 * 60:
        return None
    return f"after {at(earliest)}" if latest is None else f"{at(earliest)}–{at(latest + 4)}"
