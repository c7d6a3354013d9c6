"""Which screen a scene calls for, and where its parts go. Every screen has the clock on it."""

from collections.abc import Callable

from kiosk.screens.area import Area
from kiosk.screens.clock import draw_called_clock, draw_clock, draw_clock_strip
from kiosk.screens.frame import draw_footer, draw_header, draw_keys
from kiosk.screens.menu import draw_countdown, draw_menu
from kiosk.screens.panels import draw_panels
from kiosk.screens.sheet import Sheet
from kiosk.screens.showdown import draw_board, draw_hands
from kiosk.screens.stats import draw_stats
from kiosk.screens.theme import GAP, palette_for
from kiosk.station.scene import Scene
from kiosk.views.showdown import ShowdownView

Stage = Callable[[Sheet, Area], None]


def compose(scene: Scene, size: tuple[int, int], *, margin: int = 0, windowed: bool = False) -> Sheet:
    view = scene.view
    sheet = Sheet(size, palette_for(view["clock"], view["colour"]), margin)
    area = sheet.area.inset(20, 14)
    stage, showdown, said, title = None, None, None, view["title"]
    with sheet.part("the choice of screen"):
        stage = _stage(scene)
        showdown = None if stage else view["showdown"]
        said = scene.felt.message if scene.felt and scene.felt.countdown is None else None
        if showdown:
            said = said or showdown["doubt"] or showdown["call"]
            title = f"Table {scene.table or 1} · Showdown"
    if windowed or (view["clock"]["state"] == "ready" and not (stage or showdown)):
        with sheet.part("the keys"):
            area = draw_keys(sheet, area)
    with sheet.part("the header"):
        area = draw_header(sheet, area, scene, title)
    with sheet.part("the footer"):
        area = draw_footer(sheet, area, scene, said, is_plain_wall=not (stage or showdown))
    if showdown:
        _showdown(sheet, area, scene, showdown)
    elif stage:
        _beside_the_clock(sheet, area, scene, stage)
    else:
        _wall(sheet, area, scene)
    return sheet


def _stage(scene: Scene) -> Stage | None:
    """Whatever needs more room than the wall's columns have."""
    menu, felt = scene.menu, scene.felt
    if felt and felt.countdown is not None:
        return lambda sheet, area: draw_countdown(sheet, area, felt)
    if menu:
        return lambda sheet, area: draw_menu(sheet, area, menu)
    return None


def _wall(sheet: Sheet, area: Area, scene: Scene) -> None:
    if sheet.upright:
        clock, rest = area.top(min(area.w * 0.78, area.h * 0.54), GAP)
        stats, panels = rest.columns(2, GAP)
    else:
        side = max(232, min(340, (area.w - area.h * 1.5) / 2))
        stats, rest = area.left(side - 12, 22)
        panels, clock = rest.right(side + 28, 22)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, scene.view)
    with sheet.part("the figures"):
        draw_stats(sheet, stats, scene.view, scene.second)
    with sheet.part("the lists"):
        if calls := scene.view["called_clocks"]:
            draw_called_clock(sheet, panels, calls)
        else:
            draw_panels(sheet, panels, scene)


def _beside_the_clock(sheet: Sheet, area: Area, scene: Scene, stage: Stage) -> None:
    if sheet.upright:
        clock, rest = area.top(area.h * 0.33, GAP)
        clock = clock.centred(clock.h * 1.7)
    else:
        column, rest = area.left(area.w * 0.34, 22)
        clock, stats = column.top(min(column.w * 0.8, column.h - 104), GAP)
        with sheet.part("the figures"):
            draw_stats(sheet, stats, scene.view, scene.second)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, scene.view)
    with sheet.part("what is beside the clock"):
        stage(sheet, rest)


def _showdown(sheet: Sheet, area: Area, scene: Scene, showdown: ShowdownView) -> None:
    height = 160 if len(showdown["hands"]) <= 4 else 120
    if sheet.upright:
        clock, area = area.top(height, GAP)
        board, area = area.top(height, GAP)
    else:
        top, area = area.top(min(height, area.h * 0.3), GAP)
        board, clock = top.left(top.h * 3.84, 30)
        clock = clock.right(min(clock.w, 680))[0]
    with sheet.part("the clock"):
        draw_clock_strip(sheet, clock, scene.view)
    with sheet.part("the showdown"):
        draw_board(sheet, board, showdown)
        draw_hands(sheet, area, showdown)
