"""What surrounds every screen: the title and marks above, and the chips, captions and keys below."""

from engine.units import divide_up
from kiosk.features.wall.figures import Wordings
from kiosk.features.wall.views import WallView
from kiosk.screens import venue
from kiosk.screens.area import Area
from kiosk.screens.call import draw_call, draw_doubt
from kiosk.screens.clock import draw_called_clock
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, GAP, LABEL, RED, WHITE, chip_colours, ink_on
from kiosk.station.scene import Mark, Scene

_FOOTER = 72
_TALLEST_FOOTER = 140
_CAPTION = 36
_LARGEST_LOGO = 170


def draw_header(sheet: Sheet, area: Area, scene: Scene, title: str, *, roomy: bool) -> Area:
    """Gives the area that is left, as the others here do. Only a `roomy` screen has the logo large."""
    large = roomy and scene.view["look"]["large_logo"] and not any(mark.urgent for mark in scene.marks)
    height = min(_LARGEST_LOGO, area.h * 0.18) if large else 50
    logo = venue.logo(scene, sheet.pixels_in(area.w * 0.42, height))
    row, rest = area.top(height if logo else 50, 8)
    time, row = row.inset(10, 0).right(sheet.width("00:00", 30), 20)
    sheet.text(time, scene.time_of_day, 30, sheet.palette.quiet, "right")
    if logo:
        place, row = row.left(logo.width / sheet.unit, 24 if large else 14)
        sheet.picture(place, logo)
    row = draw_marks(sheet, row, [mark for mark in scene.marks if not mark.urgent], scene.second)
    sheet.text(row, title, 44 if logo and large else 32)
    if urgent := [mark for mark in scene.marks if mark.urgent]:
        mark = urgent[scene.second // 8 % len(urgent)]
        strip, rest = rest.top(80 if sheet.upright else 52, 10)
        sheet.box(strip, RED)
        symbol, inside = strip.inset(16, 2).left(32, 12)
        label, advice = inside.left(sheet.width(mark.label.upper(), BODY), 18)
        sheet.icon(symbol, "warning", WHITE)
        sheet.text(label, mark.label.upper(), BODY, WHITE)
        sheet.paragraph(advice, mark.advice, 22, WHITE, bold=False)
    return rest


def draw_footer(sheet: Sheet, area: Area, wall: WallView, scene: Scene, *, is_plain_wall: bool) -> Area:
    """What the felt or a showdown says, and any caption; with neither, the notice. The chips give way."""
    said = scene.felt.message if scene.felt and scene.felt.countdown is None else None
    caption = scene.caption or ""
    refused = bool(caption and scene.caption_is_refusal)
    if showdown := wall.showdown:
        said, caption = (without(each, showdown.call, showdown.doubt) for each in (said or "", caption))
        if showdown.said and not refused:
            aside = "\n".join(filter(None, [said, caption]))
            rest = draw_call(sheet, area, showdown, aside, scene.view["called_clocks"], wall.page)
            return draw_doubt(sheet, rest, showdown.doubt)
    text = "\n".join(filter(None, [None if refused else said, caption])) or wall.notice
    calls = [] if is_plain_wall else scene.view["called_clocks"]
    chips = [] if said or calls or showdown else wall.chips
    if sheet.upright and is_plain_wall and chips:
        row, area = area.bottom(_FOOTER * (1 if len(chips) <= 10 else 2), GAP)
        _chips(sheet, row, chips)
        chips = []
    taken = 270 if calls else len(chips) * _FOOTER
    beside = area.w - taken - GAP - 90
    crowded = bool(text) and (beside < 380 or sheet.height(text or "", 24, beside) > _FOOTER)
    if chips and (crowded or len(chips) * 66 > area.w):
        chips, taken = [], 0
    needed = sheet.height(text, 30 if text == said else 24, area.w - taken - GAP - 90) + 10 if text else 0
    row, rest = area.bottom(min(max(_FOOTER, needed), _TALLEST_FOOTER), GAP)
    if taken:
        left, row = row.left(min(taken, row.w), GAP)
        if calls:
            draw_called_clock(sheet, left.centred(height=_FOOTER), calls)
        else:
            _chips(sheet, left.centred(height=_FOOTER), chips)
    if text:
        draw_caption(sheet, row, text, refused=refused)
    return draw_doubt(sheet, rest, showdown.doubt) if showdown else rest


def without(text: str, *parts: str) -> str:
    for part in parts:
        text = text.replace(part, "")
    return text.strip()


def draw_caption(sheet: Sheet, area: Area, text: str, *, refused: bool, size: float = _CAPTION) -> None:
    palette = sheet.palette
    ground, edge = (palette.alert_ground, palette.alert) if refused else (palette.gold_ground, None)
    sheet.box(area, ground, edge=edge)
    inside = area.inset(18, 4)
    if refused:
        symbol, inside = inside.left(36, 14)
        sheet.icon(symbol, "warning", palette.alert)
    sheet.paragraph(inside, text, size, palette.ink if refused else palette.gold, "centre")


def _chips(sheet: Sheet, area: Area, chips: list[tuple[str, Wordings]]) -> None:
    rows = area.rows(round(area.h / _FOOTER))
    each = divide_up(len(chips), len(rows))
    for number, row in enumerate(rows):
        some = chips[number * each : (number + 1) * each]
        cells = row.centred(len(some) * _FOOTER).columns(len(some))
        for cell, (colour, value) in zip(cells, some, strict=True):
            body, spots = chip_colours(colour)
            disc = cell.square().inset(2)
            sheet.chip(disc, body, spots)
            sheet.text(disc.inset(disc.w * 0.11), value, 24, ink_on(body), "centre")


def draw_marks(sheet: Sheet, row: Area, marks: list[Mark], second: int) -> Area:
    """More than there is room for take turns."""
    height = sheet.least_size("") + 16
    widths = [min(height * 7, sheet.width(mark.label, LABEL, bold=False)) + 50 for mark in marks]
    room = row.w * 0.5
    first = second // 4 if sum(widths) + 8 * len(widths) > room else 0
    for turn in range(len(marks)):
        index = (first + turn) % len(marks)
        if (room := room - widths[index] - 8) < 0:
            break
        pill, row = row.right(widths[index], 8)
        sheet.box(pill.centred(height=height), sheet.palette.panel, height / 2)
        symbol, label = pill.inset(12, 0).left(19, 7)
        sheet.icon(symbol, "warning", sheet.palette.gold)
        sheet.text(label, marks[index].label, LABEL, sheet.palette.quiet, bold=False)
    return row
