"""Where the parts of a screen go, from afar."""

from kiosk.features.wall.showdown import ShowdownScreen
from kiosk.features.wall.views import WallView
from kiosk.screens import images, venue
from kiosk.screens.area import Area
from kiosk.screens.far import frame
from kiosk.screens.far.clock import draw_clock, draw_strip
from kiosk.screens.far.lists import draw_figures, draw_list, figures_height, list_height
from kiosk.screens.far.menu import draw_countdown, draw_guide, draw_menu
from kiosk.screens.far.sheet import FarSheet
from kiosk.screens.far.showdown import draw_showdown, hand_height
from kiosk.screens.frame import without
from kiosk.screens.theme import GAP
from kiosk.station.scene import Scene

_SIDE = 450
_WIDE = 1130


def draw_far(sheet: FarSheet, wall: WallView, scene: Scene, *, covered: bool) -> None:
    area = sheet.area.inset(20, 12)
    with sheet.part("the header"):
        if urgent := [f"{mark.label.upper()} · {mark.advice}" for mark in scene.marks if mark.urgent]:
            area = frame.draw_alarm(sheet, area, urgent[scene.second // 16 % len(urgent)], at_the_top=True)
    if wall.slide and _slide(sheet, area, wall, scene):
        return
    if not (covered or wall.showdown or wall.roll):
        _plain(sheet, area, wall, scene)
        return
    with sheet.part("the clock"):
        area = draw_strip(sheet, area, wall.face, scene.view["clock"])
    with sheet.part("the footer"):
        if wall.showdown:
            area = _under_a_showdown(sheet, area, wall, scene, wall.showdown)
        else:
            area = _foot(sheet, area, scene, None if covered else wall.notice, area.h * 0.3)
    with sheet.part("what is under the clock"):
        _stage(sheet, area, wall, scene)


def _stage(sheet: FarSheet, area: Area, wall: WallView, scene: Scene) -> None:
    if wall.showdown:
        draw_showdown(sheet, area, wall.showdown)
    elif wall.roll:
        draw_list(sheet, area, wall.roll, wall.page, code=images.code_for(scene, wall.roll))
    elif scene.felt and scene.felt.countdown is not None:
        draw_countdown(sheet, area, scene.felt)
    elif scene.menu:
        draw_menu(sheet, area, scene.menu)
    elif scene.wifi and scene.wifi.guide:
        draw_guide(sheet, area, scene.wifi.guide)


def _said(scene: Scene) -> str:
    """What is being typed on the number pad, what the felt says, and the caption."""
    if scene.caption and scene.caption_is_refusal:
        return scene.caption
    if scene.keypad and scene.keypad.typed:
        return f"{scene.keypad.typed}_"
    message = scene.felt.message if scene.felt and scene.felt.countdown is None else None
    return "\n".join(filter(None, [message, scene.caption]))


def _foot(sheet: FarSheet, area: Area, scene: Scene, notice: str | None, most: float) -> Area:
    """A called clock and a caption share the room."""
    calls, refused = scene.view["called_clocks"], bool(scene.caption and scene.caption_is_refusal)
    text = _said(scene) or ("" if calls else notice or "")
    area = frame.draw_words(sheet, area, text, most - (sheet.line if calls else 0), refused=refused)
    return frame.draw_calls(sheet, area, calls)


def _under_a_showdown(
    sheet: FarSheet, area: Area, wall: WallView, scene: Scene, showdown: ShowdownScreen
) -> Area:
    area = frame.draw_calls(sheet, area, scene.view["called_clocks"])
    area = frame.draw_alarm(sheet, area, showdown.doubt, at_the_top=False)
    refused = bool(scene.caption and scene.caption_is_refusal)
    aside = without(_said(scene), showdown.call, showdown.doubt)
    text = aside if refused else "\n".join(filter(None, [showdown.said, aside])) or wall.notice or ""
    hands = sheet.line + min(2, len(showdown.hands)) * (hand_height(sheet, area.w) + 6) + 30
    return frame.draw_words(sheet, area, text, min(area.h * 0.42, area.h - hands), refused=refused)


def _slide(sheet: FarSheet, area: Area, wall: WallView, scene: Scene) -> bool:
    """It gives way to a caption. Nothing is drawn until it has loaded."""
    if _said(scene):
        return False
    drawn = len(sheet.shapes)
    with sheet.part("the slide"):
        area = draw_strip(sheet, area, wall.face, scene.view["clock"])
        area = _foot(sheet, area, scene, wall.notice, area.h * 0.3)
        if slide := venue.slide(scene, wall.slide, sheet.pixels_in(area.w, area.h)):
            sheet.picture(area, slide)
            return True
    del sheet.shapes[drawn:]
    return False


def _plain(sheet: FarSheet, area: Area, wall: WallView, scene: Scene) -> None:
    with sheet.part("the footer"):
        rest = _foot(sheet, area, scene, wall.notice, area.h * 0.34)
        area = frame.draw_chips(sheet, area, wall.chips) if rest == area else rest
    stats, panel = wall.stats, next(iter(wall.waiting + wall.lists), None)
    # A screen that is neither wide nor tall has no room for a list beside a large clock.
    cramped = area.w < _WIDE and area.h < 800
    with sheet.part("the header"):
        if area.h > 540 or not cramped:
            area = frame.draw_title(sheet, area, scene, wall.title)
    side = None
    with sheet.part("the clock"):
        if cramped and (panel or (stats and area.h < 470)):
            side = draw_strip(sheet, area, wall.face, scene.view["clock"])
        else:
            if panel or stats:
                side, area = _split(sheet, area, cramped=cramped)
            draw_clock(sheet, area, wall.face, scene.view["clock"])
    with sheet.part("the figures and the lists"):
        if side and panel:
            # The figures fill what a short list leaves.
            spare = side.h - list_height(sheet, panel, side.w) - GAP
            if stats and spare >= (height := figures_height(sheet)):
                above, side = side.top(spare // height * height, GAP)
                draw_figures(sheet, above, stats, 0)
            colour = sheet.palette.alert if wall.waiting else None
            draw_list(sheet, side, panel, wall.turn, colour)
        elif side:
            draw_figures(sheet, side, stats, wall.turn)


def _split(sheet: FarSheet, area: Area, *, cramped: bool) -> tuple[Area, Area]:
    if area.w >= _WIDE:
        return area.right(max(_SIDE, area.w * 0.34), 24)
    return area.bottom(figures_height(sheet) if cramped else area.h - min(area.w * 0.85, area.h * 0.54), GAP)
