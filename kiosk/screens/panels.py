"""The column beside the clock: the prize pool, and under it lists that take turns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, FIGURE, GOLD, LABEL
from kiosk.station.scene import Scene
from kiosk.views import words

_TURN = 10
_TITLE = 34
_ROW = 38


class Panel(NamedTuple):
    title: str
    rows: Sequence[tuple[str, str]] = ()


def draw_panels(sheet: Sheet, area: Area, scene: Scene) -> None:
    view = scene.view
    sheet.box(area, sheet.palette.panel)
    inside = area.inset(20, 14)
    if view["prize_pool"]:
        pool, inside = inside.top(84, 10)
        label, value = pool.stack(3, 6)
        sheet.text(label, "PRIZE POOL", LABEL, sheet.palette.quiet, bold=False)
        sheet.text(value, figures.money(view["prize_pool"], view["currency"]), FIGURE, GOLD)
    panels = list(_panels(scene))
    panel = panels[scene.second // _TURN % len(panels)]
    title, inside = inside.top(_TITLE)
    sheet.text(title, panel.title.upper(), LABEL, sheet.palette.quiet, bold=False)
    for row, (left, right) in zip(inside.rows(int(inside.h // _ROW), most=_ROW), panel.rows, strict=False):
        figure, name = row.right(min(row.w * 0.75, sheet.width(right, BODY)), 10)
        sheet.text(name, left, BODY, sheet.palette.quiet)
        sheet.text(figure, right, BODY, align="right")


def _panels(scene: Scene) -> Iterator[Panel]:
    view = scene.view
    if view["prizes"]:
        prizes = enumerate(view["prizes"], 1)
        yield Panel(
            "Payouts", [(words.ordinal(n), figures.money(each, view["currency"])) for n, each in prizes]
        )
    else:
        coming = [each for each in view["clock"]["coming"] if not each["on_break"]]
        yield Panel(
            "Coming up",
            [
                (str(each["level"]), figures.blinds(each["small_blind"], each["big_blind"])[-1])
                for each in coming
            ],
        )
