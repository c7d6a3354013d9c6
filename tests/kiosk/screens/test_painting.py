"""Painting only what changed gives the picture that painting it all would."""

import random
from dataclasses import replace

import pygame
import pytest

from kiosk.screens import fonts
from kiosk.screens.compose import compose
from kiosk.screens.painter import Painter
from kiosk.screens.shapes import Sprites, Text
from tests.support.scenes import still
from tests.support.worst import LONG_NAMES, changed


def painted(shapes, size):
    surface = pygame.Surface(size, depth=32)
    Painter(surface).paint(shapes)
    return surface


def same(one, other):
    return one.get_buffer().raw == other.get_buffer().raw


@pytest.mark.long
def test_any_screen_can_follow_any_other(scenes):
    size = (800, 480)
    sheets = {name: compose(scene, size).shapes for name, scene in scenes.items()}
    whole = {name: painted(shapes, size) for name, shapes in sheets.items()}
    surface, shown = pygame.Surface(size, depth=32), pygame.Surface(size, depth=32)
    painter = Painter(surface)
    for name in [*sheets, *random.Random(1).choices(list(sheets), k=25)]:
        # Only the patches that it owns up to reach the real screen.
        for patch in painter.paint(sheets[name]):
            shown.blit(surface, patch, patch)
        assert same(shown, whole[name]), name


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_level_runs_out_on_a_screen_that_is_turned(scenes, rotate):
    surface = pygame.Surface((800, 480), depth=32)
    painter = Painter(surface, rotate)
    for second, left in enumerate([601, 600, 599, 61, 60, 59, 10, 9, 1, 1200]):
        scene = changed(scenes["running"], clock={"remaining": left, "warning": left <= 60})
        shapes = compose(replace(scene, second=7 * second), painter.size).shapes
        painter.paint(shapes)
        assert same(surface, pygame.transform.rotate(painted(shapes, painter.size), -rotate))


def test_a_tick_repaints_a_small_part_and_no_change_repaints_nothing(league):
    league.press("pause")
    league.wait(2)
    painter = Painter(pygame.Surface((1920, 1080), depth=32))
    painter.paint(compose(still(league), painter.size).shapes)
    assert painter.paint(compose(still(league), painter.size).shapes) == []
    league.wait(1)
    patches = painter.paint(compose(still(league), painter.size).shapes)
    assert 0 < sum(patch.w * patch.h for patch in patches) < 0.05 * 1920 * 1080


@pytest.mark.parametrize("size", [11, 27, 75])
@pytest.mark.parametrize("text", ["Q, gjy (1/2) $5", "ẤỆÅ Ç", *LONG_NAMES[2:]])
def test_a_line_has_room_for_all_of_its_ink(scenes, text, size):
    line = fonts.line(text)
    width, (rise, drop) = fonts.width(line.runs, size), fonts.reach(line, size)
    roomy = fonts.render(line.runs, size, (255, 255, 255), (width, 4 * size), 2 * size)
    ink = roomy.get_bounding_rect(min_alpha=64)
    assert ink.h > size / 2
    assert 2 * size - rise <= ink.top
    assert ink.bottom <= 2 * size + drop


def test_the_store_of_sprites_does_not_grow_without_end(scenes):
    sprites, surface = Sprites(most_pixels=50_000), pygame.Surface((800, 480))
    for scene in list(scenes.values())[:8]:
        for shape in compose(scene, surface.size).shapes:
            if isinstance(shape, Text):
                shape.paint(surface, sprites)
    assert 25_000 < sprites.pixels <= 50_000
