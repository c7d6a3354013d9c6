"""Proofreading a laid-out screen."""

from functools import cache

import pygame

from kiosk.common.colours import contrast, mix
from kiosk.screens import fonts
from kiosk.screens.picture import loaded
from kiosk.screens.shapes import Backdrop, Box, Chip, Icon, Picture, Text
from tests.support.worst import GAME, LONG_NAMES, LONG_TITLE

SIZES = [
    (800, 480),
    (1024, 768),
    (1280, 1024),
    (1920, 1080),
    (2560, 1080),
    (3840, 2160),
    (1000, 1000),
    (480, 800),
    (1080, 1920),
]
MAY_BE_CUT = [*LONG_NAMES, LONG_TITLE, GAME]


def lines(scene, size=(1920, 1080), **options):
    """The text on the screen. Digits that were set one by one are joined up."""
    found, last = [], None
    for shape in loaded(scene, size, **options).shapes:
        if isinstance(shape, Text):
            joins = last and len(shape.line.text) == 1 and last.rect[0] + last.rect[2] == shape.rect[0]
            found.append(found.pop() + shape.line.text if joins else shape.line.text)
            last = shape
    return found


def text(scene, size=(1920, 1080), **options):
    return " ".join(" ".join(lines(scene, size, **options)).split())


def faults(sheet, margin=0):
    """Whatever overlaps, spills, is cut short, or is too small or too faint to read."""
    width, height = sheet.shapes[0].rect[2:]
    safe = pygame.Rect(0, 0, width, height).inflate(-width * margin // 50, -height * margin // 50)
    # 11 pixels at 800x480, less the step between two sizes of type.
    least = 0.96 * 11 * min(max(safe.size) / 800, min(safe.size) / 450)
    yield from (f"{part} failed" for part in sheet.failed)
    grounds, ground_rects, marks, mark_rects = [], [], [], []
    for shape in sheet.shapes:
        rect = pygame.Rect(shape.rect)
        name = repr(shape.line.text) if isinstance(shape, Text) else type(shape).__name__
        if grounds and not safe.contains(rect):
            yield f"{name} is off the screen"
        # A text's rect has a spare pixel above and below.
        ink = rect.inflate(0, -2) if isinstance(shape, Text) else rect
        yield from (f"{name} overlaps {marks[index]}" for index in ink.collidelistall(mark_rects))
        if isinstance(shape, Backdrop | Box | Chip):
            grounds.append(shape)
            ground_rects.append(rect)
            continue
        marks.append(name)
        mark_rects.append(ink)
        beneath = ink.collidelistall(ground_rects)[-1]
        if not ground_rects[beneath].contains(ink):
            yield f"{name} spills over an edge"
        if isinstance(shape, Text):
            if shape.size < least:
                yield f"{name} is {shape.size} pixels high"
            if shape.is_cut_short and not is_a_long_name(shape.line.text):
                yield f"{name} is cut short"
        if isinstance(shape, Text | Icon) and _least_contrast(shape.colour, grounds[beneath]) < 4.3:
            yield f"{name} is faint"
        if isinstance(shape, Picture) and shape.source.get_bitsize() <= 8 and rect.w < 2 * shape.source.width:
            yield "a QR code is too small to scan"


def _least_contrast(colour, ground):
    """A picture may have any colour under any letter."""
    if isinstance(ground, Backdrop):
        return min(contrast(colour, mix(ground.colour, (grey,) * 3, ground.share)) for grey in (0, 255))
    return contrast(colour, ground.colour)


def too_small_from_afar(sheet):
    """Whatever has a digit in it is a figure. An upright screen is measured across, as if it had not been turned."""
    side = min(sheet.shapes[0].rect[2:])
    for shape in sheet.shapes:
        if isinstance(shape, Text):
            is_figure = any(map(str.isdigit, shape.line.text))
            share = _height_as_drawn("1" if is_figure else "H", shape.size) / side
            if share < (0.055 if is_figure else 0.03):
                yield f"{shape.line.text!r} is {share:.1%} high"


@cache
def _height_as_drawn(letter, size):
    runs = (fonts.line(letter, bold).runs for bold in (True, False))
    drawn = (fonts.render(each, size, (255, 255, 255), (size, 2 * size), size) for each in runs)
    return min(each.get_bounding_rect(min_alpha=128).h for each in drawn)


def is_a_long_name(cut):
    """A name or a title may lose its end, so long as its start can be read."""
    kept = cut.removesuffix("…").rpartition(" · ")[2]
    return len(kept) >= 2 and any(kept in name for name in MAY_BE_CUT)
