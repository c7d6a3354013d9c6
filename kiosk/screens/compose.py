"""Where the parts of a screen go. Every screen has the clock on it."""

from collections.abc import Callable
from functools import partial

from kiosk.common.layouts import Layout
from kiosk.features.wall.showdown import ShowdownScreen
from kiosk.features.wall.views import WallView, wall_view
from kiosk.screens import images, venue
from kiosk.screens.area import Area
from kiosk.screens.cards import draw_cards, split
from kiosk.screens.clock import draw_called_clock, draw_clock, draw_clock_strip
from kiosk.screens.deal import draw_deal
from kiosk.screens.far.compose import draw_far
from kiosk.screens.far.sheet import FarSheet
from kiosk.screens.frame import draw_footer, draw_header
from kiosk.screens.guide import draw_guide
from kiosk.screens.legend import draw_keyboard, draw_number_pad
from kiosk.screens.lobby import draw_lobby
from kiosk.screens.menu import draw_countdown, draw_menu
from kiosk.screens.panels import draw_panels
from kiosk.screens.roll import draw_roll
from kiosk.screens.sheet import Sheet
from kiosk.screens.showdown import draw_hands
from kiosk.screens.stats import draw_stats
from kiosk.screens.table import draw_table
from kiosk.screens.theme import GAP
from kiosk.station.scene import Scene

# Draws what stands beside the clock.
Stage = Callable[[Sheet, Area], None]


def compose(
    scene: Scene,
    size: tuple[int, int],
    *,
    layout: Layout = "standard",
    margin: int = 0,
    windowed: bool = False,
    appliance: bool = False,
) -> Sheet:
    view, own = scene.view, _own_stage(scene)
    wall = wall_view(
        scene,
        captioned=bool(scene.caption),
        layout=layout,
        buttons="menu" if scene.menu else "clock",
        covered=bool(own),
        hotspot=bool(view["address"] and images.code(scene, "wifi")),
    )
    sheet: Sheet
    if layout == "far":
        sheet = far = FarSheet(size, wall.palette, margin, wall.beat)
        draw_far(far, wall, scene, covered=bool(own))
    else:
        sheet = Sheet(size, wall.palette, margin)
        _near(sheet, wall, scene, own, windowed=windowed, appliance=appliance)
    sheet.failed += wall.failed
    with sheet.part("the background"):
        if picture := venue.background(scene, size):
            sheet.backdrop(picture)
    return sheet


def _near(
    sheet: Sheet, wall: WallView, scene: Scene, own: Stage | None, *, windowed: bool, appliance: bool
) -> None:
    """The standard layout, and the lobby's."""
    view, pad = scene.view, scene.keypad
    area, stage = sheet.area.inset(20, 14), own or _stage(wall)
    is_plain = not (stage or wall.showdown or wall.lobby)
    with sheet.part("the keys"):
        if windowed or (view["clock"]["state"] == "ready" and is_plain and scene.hints):
            area = draw_keyboard(sheet, area, appliance=appliance)
        if pad and (pad.typed or wall.table or (wall.showdown and view["tracked"])):
            area = draw_number_pad(sheet, area, pad)
    with sheet.part("the header"):
        area = draw_header(sheet, area, scene, wall.title, roomy=not (own or wall.showdown or wall.table))
    with sheet.part("the footer"):
        area = draw_footer(sheet, area, wall, scene, is_plain_wall=is_plain)
    if slide := venue.slide(scene, wall.slide, sheet.pixels_in(*_places(sheet, area)[2][2:])):
        _beside_the_clock(sheet, area, wall, scene, lambda sheet, place: sheet.picture(place, slide))
    elif wall.showdown:
        _showdown(sheet, area, wall, scene, wall.showdown)
    elif wall.lobby:
        draw_lobby(sheet, area, wall, scene, wall.lobby)
    elif stage:
        _beside_the_clock(sheet, area, wall, scene, stage)
    else:
        _plain(sheet, area, wall, scene)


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
    calls = scene.view["called_clocks"]
    has_lists = calls or wall.waiting or wall.prize_pool or wall.lists or wall.coming
    if wall.clock_alone or not (wall.stats or has_lists):
        with sheet.part("the clock"):
            draw_clock(sheet, area.centred(area.h * 1.4), wall.face, scene.view["clock"])
        return
    if sheet.upright:
        clock, rest = area.top(min(area.w * 0.78, area.h * 0.52), GAP)
        stats, panels = rest.left(rest.w * 0.42, GAP) if wall.stats and has_lists else (rest, rest)
    else:
        side = max(236, min(340, (area.w - area.h * 1.5) / 2))
        stats, rest = area.left(side - 16, 24) if wall.stats else (area, area)
        panels, clock = rest.right(side + 36, 24) if has_lists else (rest, rest)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, wall.face, scene.view["clock"])
    with sheet.part("the figures"):
        draw_stats(sheet, stats, wall.stats, wall.turn)
    with sheet.part("the lists"):
        if calls:
            draw_called_clock(sheet, panels, calls)
        elif has_lists:
            draw_panels(sheet, panels, wall, scene)


def _places(sheet: Sheet, area: Area) -> tuple[Area, Area, Area]:
    """For a small clock, for the figures, and for what is beside them."""
    if sheet.upright:
        top, rest = area.top(area.h * 0.31, GAP)
        clock, spare = top.left(top.w * 0.6, 20)
    else:
        column, rest = area.left(area.w * 0.32, 22)
        clock, spare = column.top(min(column.w * 0.76, column.h - 104), GAP)
    return clock, spare, rest


def _beside_the_clock(sheet: Sheet, area: Area, wall: WallView, scene: Scene, stage: Stage) -> None:
    clock, spare, rest = _places(sheet, area)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, wall.face, scene.view["clock"])
    with sheet.part("the figures"):
        if wall.table and wall.lists_turn is not None and spare.h > 150:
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
