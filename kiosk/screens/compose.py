"""Where the parts of a screen go. Every screen has the clock on it."""

from collections.abc import Callable
from functools import partial

from kiosk.features.wall.showdown import ShowdownScreen
from kiosk.features.wall.views import WallView, wall_view
from kiosk.screens import images
from kiosk.screens.area import Area
from kiosk.screens.cards import draw_cards, split
from kiosk.screens.clock import draw_called_clock, draw_clock, draw_clock_strip
from kiosk.screens.deal import draw_deal
from kiosk.screens.frame import draw_footer, draw_header
from kiosk.screens.guide import draw_guide
from kiosk.screens.legend import draw_keyboard, draw_number_pad
from kiosk.screens.menu import draw_countdown, draw_menu
from kiosk.screens.panels import draw_panels
from kiosk.screens.roll import draw_roll
from kiosk.screens.sheet import Sheet
from kiosk.screens.showdown import draw_hands
from kiosk.screens.stats import draw_stats
from kiosk.screens.table import draw_table
from kiosk.screens.theme import GAP, palette_for
from kiosk.station.scene import Scene

# Draws what stands beside the clock.
Stage = Callable[[Sheet, Area], None]


def compose(
    scene: Scene, size: tuple[int, int], *, margin: int = 0, windowed: bool = False, appliance: bool = False
) -> Sheet:
    view, pad, own = scene.view, scene.keypad, _own_stage(scene)
    wall = wall_view(
        scene,
        captioned=bool(scene.caption),
        buttons="menu" if scene.menu else "clock",
        covered=bool(own),
        hotspot=bool(view["address"] and images.code(scene, "wifi")),
    )
    sheet = Sheet(size, palette_for(view["clock"], view["colour"]), margin)
    sheet.failed += wall.failed
    area, stage = sheet.area.inset(20, 14), own or _stage(wall)
    is_plain = not (stage or wall.showdown)
    with sheet.part("the keys"):
        if windowed or (view["clock"]["state"] == "ready" and is_plain and scene.hints):
            area = draw_keyboard(sheet, area, appliance=appliance)
        if pad and (pad.typed or wall.table or (wall.showdown and view["tracked"])):
            area = draw_number_pad(sheet, area, pad)
    with sheet.part("the header"):
        area = draw_header(sheet, area, scene, wall.title)
    with sheet.part("the footer"):
        area = draw_footer(sheet, area, wall, scene, is_plain_wall=is_plain)
    if wall.showdown:
        _showdown(sheet, area, wall, scene, wall.showdown)
    elif stage:
        _beside_the_clock(sheet, area, wall, scene, stage)
    else:
        _plain(sheet, area, wall, scene)
    return sheet


def _own_stage(scene: Scene) -> Stage | None:
    """What only a station has. It comes before anything that the wall would show."""
    if scene.felt and scene.felt.countdown is not None:
        return partial(draw_countdown, felt=scene.felt)
    if scene.menu:
        return partial(draw_menu, menu=scene.menu)
    if scene.wifi and scene.wifi.guide and not scene.view["showdown"]:
        return partial(draw_guide, guide=scene.wifi.guide)
    return None


def _stage(wall: WallView) -> Stage | None:
    if wall.deal:
        return partial(draw_deal, deal=wall.deal, turn=wall.page)
    if wall.roll:
        return partial(draw_roll, roll=wall.roll, turn=wall.page)
    return partial(draw_table, table=wall.table) if wall.table else None


def _plain(sheet: Sheet, area: Area, wall: WallView, scene: Scene) -> None:
    if wall.clock_alone:
        with sheet.part("the clock"):
            draw_clock(sheet, area.centred(area.h * 1.4), wall.face, scene.view["clock"])
        return
    if sheet.upright:
        clock, rest = area.top(min(area.w * 0.78, area.h * 0.52), GAP)
        stats, panels = rest.left(rest.w * 0.42, GAP)
    else:
        side = max(236, min(340, (area.w - area.h * 1.5) / 2))
        stats, rest = area.left(side - 16, 24)
        panels, clock = rest.right(side + 36, 24)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, wall.face, scene.view["clock"])
    with sheet.part("the figures"):
        draw_stats(sheet, stats, wall.stats, wall.turn)
    with sheet.part("the lists"):
        if calls := scene.view["called_clocks"]:
            draw_called_clock(sheet, panels, calls)
        else:
            draw_panels(sheet, panels, wall, scene)


def _beside_the_clock(sheet: Sheet, area: Area, wall: WallView, scene: Scene, stage: Stage) -> None:
    if sheet.upright:
        top, rest = area.top(area.h * 0.31, GAP)
        clock, spare = top.left(top.w * 0.6, 20)
    else:
        column, rest = area.left(area.w * 0.32, 22)
        clock, spare = column.top(min(column.w * 0.76, column.h - 104), GAP)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, wall.face, scene.view["clock"])
    with sheet.part("the figures"):
        if wall.lists_turn is not None and spare.h > 150:
            draw_panels(sheet, spare, wall, scene)
        else:
            draw_stats(sheet, spare, wall.stats, wall.turn)
    with sheet.part("what is beside the clock"):
        stage(sheet, rest)


def _showdown(sheet: Sheet, area: Area, wall: WallView, scene: Scene, showdown: ShowdownScreen) -> None:
    height = 160 if len(showdown.hands) <= 4 else 120
    spare = area.h - height - 206 * len(showdown.hands) - 2 * GAP
    has_room_for_the_clock = sheet.upright and len(showdown.hands) <= 2 and spare > 260
    if sheet.upright:
        clock, area = area.top(min(spare, area.w * 0.7) if has_room_for_the_clock else height, GAP)
        board, area = area.top(height, GAP)
    else:
        top, area = area.top(max(100, min(height, area.h * 0.27)), GAP)
        board, clock = top.left(top.h * 3.84, 30)
        clock = clock.right(min(clock.w, 660))[0]
    with sheet.part("the clock"):
        draw = draw_clock if has_room_for_the_clock else draw_clock_strip
        draw(sheet, clock, wall.face, scene.view["clock"])
    with sheet.part("the showdown"):
        draw_cards(sheet, board, showdown.board, 5, split(showdown.lit) or None)
        draw_hands(sheet, area, showdown.hands)
