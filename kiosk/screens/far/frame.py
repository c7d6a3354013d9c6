"""What surrounds a screen from afar. Each part takes its room from an area, and gives what is left."""

from kiosk.features.clock.views import CalledClockView
from kiosk.features.wall.figures import Wordings
from kiosk.screens import venue
from kiosk.screens.area import Area, page
from kiosk.screens.clock import draw_call_box
from kiosk.screens.far.sheet import FarSheet
from kiosk.screens.fitting import unbroken
from kiosk.screens.frame import draw_caption, draw_marks
from kiosk.screens.theme import RED, WHITE, chip_colours
from kiosk.station.scene import Scene

_GAP = 10
_LARGE_LOGO = 104
# What a caption's box takes from its sides, with a warning sign or without.
_SIDES, _SIGN = 38, 50


def draw_title(sheet: FarSheet, area: Area, scene: Scene, title: str) -> Area:
    height = sheet.room_for(title, area.w, 0, size=38)
    large = scene.view["look"]["large_logo"] and area.h > 480
    logo = venue.logo(scene, sheet.pixels_in(area.w * 0.4, _LARGE_LOGO if large else 50))
    row, rest = area.top(max(height, logo.height / sheet.unit if logo else 0), 6)
    row = row.inset(10, 0)
    if logo:
        place, row = row.left(logo.width / sheet.unit, 20)
        sheet.picture(place, logo)
    row = draw_marks(sheet, row, [mark for mark in scene.marks if not mark.urgent], scene.second)
    sheet.text(row, title, 38)
    return rest


def draw_alarm(sheet: FarSheet, area: Area, text: str, *, at_the_top: bool) -> Area:
    """A red band, for a night that is at risk or a call that is in doubt."""
    if not text:
        return area
    height = sheet.room_for(text, area.w - _SIDES - _SIGN, area.h * 0.16) + 8
    band, rest = (area.top if at_the_top else area.bottom)(height, _GAP)
    sheet.box(band, RED)
    symbol, inside = band.inset(18, 4).left(36, 14)
    sheet.icon(symbol, "warning", WHITE)
    sheet.paragraph(inside, text, 40, WHITE)
    return rest


def draw_words(sheet: FarSheet, area: Area, text: str, most: float, *, refused: bool = False) -> Area:
    """A caption, a notice or a call, no higher than `most`."""
    if not text:
        return area
    text = unbroken(text)
    height = sheet.room_for(text, area.w - _SIDES - _SIGN * refused, most)
    band, rest = area.bottom(max(height, sheet.line + 1) + 8, _GAP)
    draw_caption(sheet, band, text, refused=refused, size=50)
    return rest


def draw_calls(sheet: FarSheet, area: Area, calls: list[CalledClockView]) -> Area:
    if not calls:
        return area
    call = calls[sheet.beat % len(calls)]
    band, rest = area.bottom(sheet.line + 9, _GAP)
    ink = draw_call_box(sheet, band, call)
    table, inside = band.inset(18, 4).centred(900).right(sheet.width(call["where"], 0), 12)
    seconds, label = inside.right(min(260, inside.w * 0.33), 8)
    sheet.paragraph(label, "COUNTING" if call["counting"] else "CLOCK CALLED", 56, ink)
    sheet.digits(seconds.inset(0, 3), str(call["remaining"]), ink)
    sheet.text(table, call["where"], 0, ink)
    return rest


def draw_chips(sheet: FarSheet, area: Area, chips: list[tuple[str, Wordings]]) -> Area:
    """Each value stands beside its chip. The row is as high as a caption, so that one moves nothing."""
    row, rest = area.bottom(sheet.line + 9, _GAP)
    if chips:
        disc = sheet.line - 10
        width = disc + 44 + max(sheet.width(value[0], 0) for _, value in chips)
        shown = page(chips, int(row.w // width), sheet.beat // 2)
        for cell, (colour, value) in zip(
            row.centred(width * len(shown)).columns(len(shown)), shown, strict=True
        ):
            chip, label = cell.centred(disc + 12 + sheet.width(value[0], 0)).left(disc, 10)
            sheet.chip(chip, *chip_colours(colour))
            sheet.text(label, value, 0)
    return rest
