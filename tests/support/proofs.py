"""Proofreading a laid-out screen."""

import pygame

from kiosk.screens.compose import compose
from kiosk.screens.shapes import Box, Chip, Icon, Picture, Text
from kiosk.screens.theme import contrast
from tests.support.worst import LONG_NAMES, LONG_TITLE

MAY_BE_CUT = [*LONG_NAMES, LONG_TITLE]


def lines(scene, size=(1920, 1080), **options):
    """The text on the screen. Digits that were set one by one are joined up."""
    found, last = [], None
    for shape in compose(scene, size, **options).shapes:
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
        if isinstance(shape, Box | Chip):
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
        if isinstance(shape, Text | Icon) and contrast(shape.colour, grounds[beneath].colour) < 4.3:
            yield f"{name} is faint"
        if isinstance(shape, Picture) and not shape.smooth and rect.w < 2 * shape.source.width:
            yield "a QR code is too small to scan"


def is_a_long_name(cut):
    """A name or a title may lose its end, so long as its start can be read."""
    kept = cut.removesuffix("…").rpartition(" · ")[2]
    return len(kept) >= 2 and any(kept in name for name in MAY_BE_CUT)
