"""The browser's wall in every layout and theme, and how a TV picks its own."""

import base64
from dataclasses import replace

import pygame
import pytest
from playwright.sync_api import expect

from kiosk.common.layouts import LAYOUTS
from kiosk.features.wall.themes import THEMES
from tests.support.browser_proofs import BrowserWall, in_a_browser
from tests.support.dressing import dressed, encoded, in_every_look, some
from tests.support.proofs import SIZES
from tests.support.served import photograph
from tests.support.worst import LONG_REFUSAL, changed

pytestmark = pytest.mark.long

TV = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture
def wall(league, serve):
    return BrowserWall(serve(league))


def ground(page):
    return page.evaluate("getComputedStyle(document.querySelector('.screen')).backgroundColor")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_text_overlaps_clips_or_is_hard_to_read_at_any_size_in_any_theme(scenes, wall, layout):
    scenes, found = in_a_browser(scenes), []
    for shift, size in enumerate(SIZES):
        wall.resize(size)
        plain = scenes if size == (1920, 1080) else some(scenes, shift + 2)
        for name, scene in (*plain.items(), *in_every_look(some(scenes, shift), shift)):
            faults, _ = wall.draw(scene, layout)
            found += [f"{name} at {size}: {fault}" for fault in faults]
            if scene.view["clock"]["state"] != "finished":
                assert wall.page.get_by_role("timer").is_visible(), name
    assert not found, "\n".join(found)


def test_the_proofreader_finds_each_kind_of_fault(scenes, wall):
    for spoilt in (
        ".time { color: #111 !important }",
        ".next { margin-top: -9rem !important }",
        "header { transform: translateX(9rem) }",
        ".figure b { width: 1rem }",
        ".chip { font-size: 1rem !important }",
    ):
        wall.page.evaluate("rule => document.styleSheets[2].insertRule(rule)", spoilt)
    found = " ".join(wall.draw(scenes["running"])[0])
    for fault in ("'13:00' is faint", "overlaps 15 / 30", "is off the screen", "is cut short", "pixels high"):
        assert fault in found


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("managed proposal", ["PLAYERS LEFT 18 of 22", "PRIZE POOL $440", "Payouts 1st $185", "Coming up"]),
        ("running", ["5 25 100 500 1K", "AVERAGE STACK 2,357"]),
        ("deal", ["ICM · A deal for", "CHIP CHOP · A deal", "EVEN · A deal"]),
        ("showdown of 11", [f"Seat {seat} " for seat in range(1, 12)]),
        ("three pots", ["Side pot 2 has 1,950", "Side pot 1 has 3,075", "Main pot has 4,000"]),
        ("worst refusal", LONG_REFUSAL.split()),
    ],
)
def test_from_afar_all_has_its_turn(scenes, wall, name, expected):
    seconds = range(0, 200, 10) if "managed" in name else range(0, 24, 4)
    drawn = [wall.draw(replace(scenes[name], second=second), "far") for second in seconds]
    assert [fault for faults, _ in drawn for fault in faults] == []
    assert [each for each in expected if not any(each in text for _, text in drawn)] == []


def test_level_ten_a_deal_s_headings_and_a_long_caption_are_whole(scenes, wall):
    for size in ((1920, 1080), (1080, 1920)):
        wall.resize(size)
        for scene, words in (
            (changed(scenes["running"], clock={"level": 10}), "LEVEL 10"),
            (changed(scenes["break"], clock={"level": 10}), "Level 10 after the break"),
            (scenes["deal"], "CHIPS ICM CHIP CHOP EVEN Ann 9,000"),
            (replace(scenes["running"], caption=LONG_REFUSAL), LONG_REFUSAL),
        ):
            faults, text = wall.draw(scene)
            assert (faults, words in text) == ([], True)


def test_what_the_director_hides_is_left_out(scenes, wall):
    for layout in LAYOUTS:
        assert "$440" in wall.draw(scenes["managed proposal"], layout)[1]
        assert "$440" not in wall.draw(dressed(scenes["managed proposal"], hidden=["prize_pool"]), layout)[1]


def test_a_remote_chooses_the_layout_and_the_tv_remembers_it(league, serve):
    page = serve(league).phone("/wall?layout=huge", **TV)
    expect(page.locator(".screen.plain")).to_be_visible()
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="Far")).to_be_focused()
    photograph(page, "chooser")
    page.keyboard.press("Enter")
    expect(page.locator(".screen.far")).to_be_visible()
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.goto("/wall")
    expect(page.locator(".screen.far")).to_be_visible()
    page.goto("/wall?layout=lobby")
    expect(page.locator(".screen")).to_contain_text("Structure")


def test_the_venue_s_look_reaches_a_browser_and_a_lost_picture_costs_only_itself(league, serve):
    for command, width in (("set_logo", 90), ("set_background", 320), ("add_slide", 321)):
        league.do(command, base64=base64.b64encode(encoded(pygame.Surface((width, 180)))).decode())
    league.do("set_look", theme="daylight")
    look = league.view["look"]
    page = serve(league).phone(f"/wall?theme=felt&slide={look['slides'][0]}", **TV)
    for place in ("emblem", "backdrop", "slide"):
        expect(page.locator(f"img.{place}")).to_be_visible()
    assert ground(page) == "rgb({}, {}, {})".format(*THEMES["felt"].palettes["playing"].ground)
    page.route(f"**/api/look/{look['slides'][0]}", lambda route: route.fulfill(body="No picture"))
    page.goto(f"/wall?slide={look['slides'][0]}")
    expect(page.locator("img.backdrop")).to_be_visible()
    expect(page.locator(".screen.plain").get_by_role("timer")).to_be_visible()
    assert ground(page) == "rgb({}, {}, {})".format(*THEMES["daylight"].palettes["playing"].ground)
