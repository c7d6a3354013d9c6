"""Which screen a scene calls for, and where its parts go. Every screen has the clock on it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kiosk.features.tables.showdown import ShowdownView
from kiosk.screens.area import Area
from kiosk.screens.clock import draw_called_clock, draw_clock, draw_clock_strip
from kiosk.screens.deal import draw_deal
from kiosk.screens.frame import draw_footer, draw_header
from kiosk.screens.guide import draw_guide
from kiosk.screens.legend import draw_keyboard, draw_number_pad
from kiosk.screens.lists import seat_rows
from kiosk.screens.menu import draw_countdown, draw_menu
from kiosk.screens.notices import MOST_MOVES
from kiosk.screens.panels import TURN, draw_panels
from kiosk.screens.roll import draw_roll, move_rows, result_rows
from kiosk.screens.sheet import Sheet
from kiosk.screens.showdown import draw_board, draw_hands, showdown_words
from kiosk.screens.stats import draw_stats
from kiosk.screens.table import draw_table
from kiosk.screens.theme import GAP, palette_for
from kiosk.station.scene import Scene


class _Screen(NamedTuple):
    """With neither a stage nor a showdown, it is the plain wall."""

    # Draws what stands beside the clock.
    stage: Callable[[Sheet, Area], None] | None = None
    showdown: ShowdownView | None = None
    is_table: bool = False


def compose(
    scene: Scene, size: tuple[int, int], *, margin: int = 0, windowed: bool = False, appliance: bool = False
) -> Sheet:
    view, felt, pad = scene.view, scene.felt, scene.keypad
    sheet = Sheet(size, palette_for(view["clock"], view["colour"]), margin)
    area = sheet.area.inset(20, 14)
    screen, title = _Screen(), view["title"]
    said = felt.message if felt and felt.countdown is None else None
    with sheet.part("what is beside the clock"):
        screen = _choose(scene)
        if screen.showdown:
            title = f"Table {screen.showdown['table']} · Showdown"
            said = said or showdown_words(screen.showdown, scene.second)
            scene = _without_the_call(scene, screen.showdown)
        elif not scene.is_wall:
            title = f"Table {scene.table} · {title}"
    is_plain = not (screen.stage or screen.showdown)
    with sheet.part("the keys"):
        if windowed or (view["clock"]["state"] == "ready" and is_plain):
            area = draw_keyboard(sheet, area, appliance=appliance)
        if pad and (pad.typed or screen.is_table or (screen.showdown and view["tracked"])):
            area = draw_number_pad(sheet, area, pad)
    with sheet.part("the header"):
        area = draw_header(sheet, area, scene, title)
    with sheet.part("the footer"):
        area = draw_footer(sheet, area, scene, said, is_plain_wall=is_plain)
    if screen.showdown:
        _showdown(sheet, area, scene, screen.showdown)
    elif screen.stage:
        _beside_the_clock(sheet, area, scene, screen.stage, with_lists=screen.is_table and scene.is_wall)
    else:
        _wall(sheet, area, scene)
    return sheet


def _choose(scene: Scene) -> _Screen:
    """In order of who is waiting for it."""
    view, menu, felt, second = scene.view, scene.menu, scene.felt, scene.second
    clock, deal, showdown, tracked = view["clock"], view["deal"], view["showdown"], view["tracked"]
    if felt and felt.countdown is not None:
        return _Screen(lambda sheet, area: draw_countdown(sheet, area, felt))
    if menu:
        return _Screen(lambda sheet, area: draw_menu(sheet, area, menu))
    if scene.wifi and (guide := scene.wifi.guide) and not showdown:
        return _Screen(lambda sheet, area: draw_guide(sheet, area, guide))
    if scene.table is None and view["tables_open"] > 1:
        showdown = None
    if scene.is_wall and view["tables_open"] > 1:
        tracked = None
    # A hand that is over stays in the view until the next deal, so it shares its time with what else is due.
    in_hand = bool(view["hand"] or (showdown and not showdown["winners"]))
    resting = clock["on_break"] or clock["state"] == "finished"
    hands_turn = in_hand or bool(scene.caption) or second // TURN % 3 == 0
    moving = scene.is_wall and view["moves_count"] > MOST_MOVES
    if deal and deal["state"] != "agreed" and not (showdown and in_hand):
        return _Screen(lambda sheet, area: draw_deal(sheet, area, deal, scene))
    if showdown and (hands_turn or not (resting or moving)):
        return _Screen(showdown=showdown)
    if moving and not (tracked and in_hand):
        return _Screen(lambda sheet, area: draw_roll(sheet, area, "Please move", move_rows(scene), second))
    if tracked and (view["hand"] or not resting):
        return _Screen(lambda sheet, area: draw_table(sheet, area, tracked, view["hand"]), is_table=True)
    if clock["state"] == "finished" and second // TURN % 3 != 2 and (results := result_rows(scene)):
        return _Screen(lambda sheet, area: draw_roll(sheet, area, "Results", results, second))
    if clock["state"] == "ready" and second // 8 % 4 != 3 and (rows := seat_rows(scene)):
        # Three turns in four; the plain wall has the fourth, for its payouts and its QR code.
        turn = second - second // 32 * 8
        return _Screen(lambda sheet, area: draw_roll(sheet, area, "Find your seat", rows, turn))
    return _Screen()


def _without_the_call(scene: Scene, showdown: ShowdownView) -> Scene:
    """The showdown says it in its own way, and for as long as it stands."""
    caption = (scene.caption or "").replace(showdown["doubt"] or showdown["call"] or "", "")
    return replace(scene, caption=caption.strip() or None)


def _wall(sheet: Sheet, area: Area, scene: Scene) -> None:
    view = scene.view
    if view["clock"]["state"] == "finished" and not (view["prizes"] or view["season"] or view["message"]):
        with sheet.part("the clock"):
            draw_clock(sheet, area.centred(area.h * 1.4), view)
        return
    if sheet.upright:
        clock, rest = area.top(min(area.w * 0.78, area.h * 0.52), GAP)
        stats, panels = rest.left(rest.w * 0.42, GAP)
    else:
        side = max(236, min(340, (area.w - area.h * 1.5) / 2))
        stats, rest = area.left(side - 16, 24)
        panels, clock = rest.right(side + 36, 24)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, scene.view)
    with sheet.part("the figures"):
        draw_stats(sheet, stats, scene)
    with sheet.part("the lists"):
        if calls := scene.view["called_clocks"]:
            draw_called_clock(sheet, panels, calls)
        else:
            draw_panels(sheet, panels, scene, scene.second // TURN)


def _beside_the_clock(
    sheet: Sheet, area: Area, scene: Scene, stage: Callable[[Sheet, Area], None], *, with_lists: bool
) -> None:
    """A table may have the wall all night, so the wall's lists then take turns with its figures."""
    if sheet.upright:
        top, rest = area.top(area.h * 0.31, GAP)
        clock, spare = top.left(top.w * 0.6, 20)
    else:
        column, rest = area.left(area.w * 0.32, 22)
        clock, spare = column.top(min(column.w * 0.76, column.h - 104), GAP)
    with sheet.part("the clock"):
        draw_clock(sheet, clock, scene.view, in_the_menu=scene.menu is not None)
    with sheet.part("the figures"):
        lap, turn = divmod(scene.second // TURN, 2)
        if with_lists and turn and spare.h > 150:
            draw_panels(sheet, spare, scene, lap)
        else:
            draw_stats(sheet, spare, scene)
    with sheet.part("what is beside the clock"):
        stage(sheet, rest)


def _showdown(sheet: Sheet, area: Area, scene: Scene, showdown: ShowdownView) -> None:
    height = 160 if len(showdown["hands"]) <= 4 else 120
    spare = area.h - height - 206 * len(showdown["hands"]) - 2 * GAP
    has_room_for_the_clock = sheet.upright and len(showdown["hands"]) <= 2 and spare > 260
    if sheet.upright:
        clock, area = area.top(min(spare, area.w * 0.7) if has_room_for_the_clock else height, GAP)
        board, area = area.top(height, GAP)
    else:
        top, area = area.top(max(100, min(height, area.h * 0.27)), GAP)
        board, clock = top.left(top.h * 3.84, 30)
        clock = clock.right(min(clock.w, 660))[0]
    with sheet.part("the clock"):
        (draw_clock if has_room_for_the_clock else draw_clock_strip)(sheet, clock, scene.view)
    with sheet.part("the showdown"):
        draw_board(sheet, board, showdown)
        draw_hands(sheet, area, showdown)
