"""Every screen, proofread at every shape of display."""

from dataclasses import replace

import pytest

from kiosk.common import words
from kiosk.screens.area import Area
from kiosk.screens.compose import compose
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import palette_for
from tests.support.proofs import faults, lines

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


@pytest.mark.parametrize("size", SIZES, ids=lambda size: "x".join(map(str, size)))
def test_no_text_overlaps_clips_or_is_hard_to_read(scenes, size):
    found = [f"{name}: {fault}" for name, scene in scenes.items() for fault in faults(compose(scene, size))]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_nor_in_a_window_or_on_a_tv_that_crops(scenes, size):
    found = [
        f"{name}: {fault}"
        for name, scene in scenes.items()
        for fault in faults(compose(scene, size, windowed=True, margin=5), margin=5)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(800, 480), (1080, 1920)])
def test_nor_as_the_lists_take_their_turns(scenes, size):
    found = [
        f"{name} at {second}: {fault}"
        for name, scene in scenes.items()
        if "managed" in name or name in ("worst running", "worst table", "worst seat draw")
        for second in range(10, 100, 10)
        for fault in faults(compose(replace(scene, second=second), size))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(800, 480), (1080, 1920)])
def test_no_screen_hides_the_clock_or_the_blinds(scenes, size):
    for name, scene in scenes.items():
        clock, shown = scene.view["clock"], lines(scene, size)
        if clock["state"] != "finished" and clock["remaining"] is not None:
            assert words.clock_face(clock["remaining"]) in shown, name
            assert any(" / " in line for line in shown), name


def test_the_proofreader_finds_each_kind_of_fault(scenes):
    sheet = Sheet((800, 480), palette_for(scenes["running"].view["clock"], ""))
    sheet.text(Area(0, 0, 300, 40), "One", 30)
    sheet.text(Area(20, 10, 300, 40), "Two", 30)
    sheet.text(Area(1260, 100, 300, 40), "Edge", 30)
    sheet.text(Area(0, 200, 60, 40), "1,000,000", 30)
    sheet.text(Area(0, 300, 300, 40), "Dim", 30, sheet.palette.panel)
    sheet.box(Area(0, 400, 40, 40), sheet.palette.panel)
    sheet.text(Area(0, 400, 300, 40), "Spilling", 30)
    sheet.text(Area(0, 500, 300, 40), "Tiny", 30)
    sheet.shapes[-1] = sheet.shapes[-1]._replace(size=9)
    assert set(faults(sheet)) >= {
        "'Two' overlaps 'One'",
        "'Edge' is off the screen",
        "'Dim' is faint",
        "'Spilling' spills over an edge",
        "'Tiny' is 9 pixels high",
    }
    assert any(fault.startswith("'1,0") and fault.endswith("cut short") for fault in faults(sheet))
