"""The venue's look on the kiosk's own screen: themes, the background, the logo and the slides."""

import gc
import threading
import weakref
from dataclasses import replace

import pygame
import pytest

from kiosk.common.colours import contrast
from kiosk.common.layouts import LAYOUTS
from kiosk.features.wall.themes import THEMES
from kiosk.features.wall.views import wall_view
from kiosk.screens.painter import Painter
from kiosk.screens.picture import loaded
from kiosk.screens.shapes import Backdrop, Picture, Text
from tests.support import dressing
from tests.support.dressing import FILES, busy, dressed, logo, plain, slide
from tests.support.proofs import text
from tests.support.worst import changed

SMALL = (800, 480)
STATES = "running", "paused", "break", "finished"


def pictures(scene, layout="standard"):
    shapes = loaded(scene, SMALL, layout=layout).shapes
    return [shape for shape in shapes if isinstance(shape, Picture) and shape.source.get_bitsize() > 8]


def painted(shapes):
    surface = pygame.Surface(SMALL, depth=32)
    Painter(surface).paint(shapes)
    return surface


def due(scene, seconds=120, layout="standard"):
    return [wall_view(replace(scene, second=each), captioned=False, layout=layout) for each in range(seconds)]


def test_each_theme_has_a_ground_of_its_own_for_each_state_and_one_is_light(scenes):
    grounds = {
        (theme, name): loaded(dressed(scenes[name], theme=theme), SMALL).shapes[0].colour
        for theme in THEMES
        for name in STATES
    }
    assert len(set(grounds.values())) == 16
    assert {theme for (theme, _), ground in grounds.items() if min(ground) > 127} == {"daylight"}
    assert loaded(scenes["running"], SMALL).shapes[0].colour == grounds["midnight", "running"] == (7, 12, 18)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("picture", ["white", "black", "busy"])
def test_text_can_be_read_against_the_very_pixels_under_it(scenes, theme, picture):
    background = busy() if picture == "busy" else plain(picture)
    for name in STATES:
        shapes = loaded(dressed(scenes[name], theme=theme, background=background), SMALL).shapes
        assert isinstance(shapes[0], Backdrop)
        under = painted([shape for shape in shapes if not isinstance(shape, Text)])
        for shape in (each for each in shapes if isinstance(each, Text)):
            x, y, w, h = shape.rect
            colours = {under.get_at((x + w * step // 8, y + h // 2))[:3] for step in range(1, 8)}
            assert min(contrast(shape.colour, each) for each in colours) >= 4.3, (name, shape.line.text)


def test_a_tick_over_a_background_repaints_little_and_leaves_no_trace(scenes):
    scene = dressed(scenes["running"], background=busy())
    surface = pygame.Surface(SMALL, depth=32)
    painter = Painter(surface)
    painter.paint(loaded(changed(scene, clock={"remaining": 775}), SMALL).shapes)
    shapes = loaded(changed(scene, clock={"remaining": 774}), SMALL).shapes
    assert 0 < sum(patch.w * patch.h for patch in painter.paint(shapes)) < 0.05 * 800 * 480
    assert surface.get_buffer().raw == painted(shapes).get_buffer().raw


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_large_logo_is_twice_as_high(scenes, layout):
    (small,), (large,) = (
        pictures(dressed(scenes["running"], logo=logo(), large_logo=each), layout) for each in (False, True)
    )
    assert large.rect[3] >= 2 * small.rect[3]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["ready", "break"])
def test_slides_take_turns_with_the_wall_before_the_start_and_on_a_break(scenes, name, layout):
    slides = [slide(number) for number in range(3)]
    scene = dressed(scenes[name], slides=slides)
    walls = due(scene, layout=layout)
    assert [wall.slide for wall in walls[:80:10]] == [
        None,
        slides[0],
        None,
        slides[1],
        None,
        slides[2],
        None,
        slides[0],
    ]
    assert [wall.lists_turn for wall in walls[::20]] == list(range(6))
    assert pictures(replace(scene, second=10), layout)[0].rect[2] > 400


@pytest.mark.parametrize("name", ["running", "paused", "finished"])
def test_no_slide_is_shown_in_play(scenes, name):
    assert not any(wall.slide for wall in due(dressed(scenes[name], slides=[slide()]), 40))


@pytest.mark.parametrize("name", ["moves", "clock called", "all in on the flop", "deal", "managed", "table"])
def test_nor_on_a_break_while_the_room_waits_for_something(scenes, name):
    scene = changed(dressed(scenes[name], slides=[slide()]), clock={"on_break": True})
    assert not any(wall.slide for wall in due(scene, 40))


def test_nor_over_the_menu(scenes):
    scene = replace(dressed(scenes["break"], slides=[slide()]), menu=scenes["menu"].menu, second=10)
    assert pictures(scene) == []


def test_seats_keep_most_of_the_time_and_all_of_their_pages(scenes):
    walls = due(dressed(scenes["seat draw"], slides=[slide()]), 126)
    seats = [wall.page for wall in walls if wall.roll and not wall.slide]
    assert len(seats) > len(walls) / 2
    assert set(seats) == set(range(9))
    assert any(wall.slide for wall in walls)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_picture_that_is_missing_or_damaged_costs_only_itself(scenes, layout):
    no_picture, gone = dressing.kept(b"No picture"), dressing.kept(b"Gone")
    FILES[gone].unlink()
    for lost in (no_picture, gone, "never fetched"):
        scene = dressed(scenes["break"], logo=lost, large_logo=True, background=lost, slides=[lost, slide()])
        assert text(replace(scene, second=10), SMALL, layout=layout).count("14:40") == 1
        assert "PLAYERS LEFT" in text(replace(scene, second=10), SMALL, layout=layout)
        assert not loaded(scene, SMALL, layout=layout).failed
        assert len(pictures(replace(scene, second=30), layout)) == 1


def test_a_picture_that_is_sent_again_comes_back(scenes):
    data = dressing.encoded(pygame.Surface((30, 10)))
    scene = dressed(scenes["running"], logo=(digest := dressing.kept(data)))
    FILES[digest].unlink()
    assert pictures(scene) == []
    dressing.kept(data)
    assert len(pictures(changed(scene, revision=scene.view["revision"] + 1))) == 1


def test_a_picture_is_decoded_once_and_never_on_the_drawing_thread(scenes, monkeypatch):
    scene = dressed(scenes["break"], background=plain("teal"), logo=logo((90, 90)), slides=[slide(7)])
    threads, load = [], pygame.image.load
    monkeypatch.setattr(
        pygame.image, "load", lambda file: threads.append(threading.current_thread()) or load(file)
    )
    for second in range(0, 60, 5):
        painted(loaded(replace(scene, second=second), SMALL).shapes)
    assert len(threads) == 3
    assert threading.current_thread() not in threads


def test_twenty_slides_hold_no_more_memory_than_two(scenes):
    scene = dressed(scenes["break"], slides=[slide(number) for number in range(20)])
    painter, seen = Painter(pygame.Surface(SMALL, depth=32)), []
    for second in range(10, 400, 20):
        shapes = loaded(replace(scene, second=second), SMALL).shapes
        painter.paint(shapes)
        seen += [weakref.ref(shape.source) for shape in shapes if isinstance(shape, Picture)]
    gc.collect()
    assert (len(seen), sum(each() is not None for each in seen)) == (20, 2)
