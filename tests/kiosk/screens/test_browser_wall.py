"""A browser draws what the kiosk's own screen does, from the same view."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pydantic_core import to_json

from kiosk.features.wall.views import wall_view
from tests.support.browser_proofs import in_a_browser
from tests.support.game import NAMES
from tests.support.proofs import text
from tests.support.served import photograph
from tests.support.worst import BREAK_NOTE, GAME, LONG_DOUBT

pytestmark = pytest.mark.long

TV = {"viewport": {"width": 1280, "height": 720}}
ON_BOTH = {
    "running": ["LEVEL 2", "15 / 30", "Next: 25 / 50", "14 of 22", "2,357", "78.6", "53:00"],
    "last minute": ["LEVEL 2 · LAST MINUTE"],
    "paused": ["PAUSED · LEVEL 2", "The power was cut"],
    "by hands": ["LEVEL 1 · HAND", "2 of 5"],
    "clock called at a table": ["CLOCK CALLED", "Table 12"],
    "all in on the flop": ["Table 1 · Showdown", "13 outs", "49.4%"],
    "showdown": ["WINS", "Seat 3 wins with two pair, kings and fours."],
    "pots paid": ["Side pot, 12,000: Flo in seat 6 wins", "6th"],
    "all in with a hand not shown": ["2 cards to come", "Bob in seat 2 is not shown."],
    "tie for the side pot": [
        "TIE 2nd",
        "4th best",
        "Flo in seat 6 tie for any side pot.",
        "is not shown.",
    ],
    "doubt beside a call": [LONG_DOUBT, "WINS", "Ann in seat 1 wins with a pair of aces."],
    "three pots": [
        "Side pot 2 has 1,950: Cy in",
        "Side pot 1 has 3,075: Bob in",
        "Main pot has 4,000: Ann in",
    ],
    "three pots in doubt": [LONG_DOUBT, "Side pot 2 has 1,950", "Side pot 1 has 3,075", "Main pot has 4,000"],
    "pots of 11": ["Main pot has", *(f"Side pot {number} has" for number in range(1, 10))],
    "worst call": [LONG_DOUBT, "not shown."],
    "table": ["Pot 1,600", "Seat 6: 600 to call", "Bet 600", "Folded"],
    "deal": ["A deal for", "CHIP CHOP", "9,000"],
    "deal vote": ["1 of 5 have voted"],
    "seat draw": ["Find your seat", "Zoë"],
    "managed": ["$440", "10:00", "3 hands"],
    "moves": ["Please move"],
    "countdown to the start": ["The clock starts by itself"],
    "a game": [GAME],
    "a note on a break": [BREAK_NOTE],
    "managed finish": ["Results", "Bob", "wins the night"],
}
SHOW = """async (view) => {
    const live = await import("/static/kit/live.js");
    live.takeView({ ...view, revision: live.kiosk.view.revision + 1 });
}"""
OFF_THE_SCREEN = """() => [...document.querySelectorAll(".screen > *, .seat, .hand, .notice")].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const cut = each.matches(".lists, .stage, .notice, .hand") && each.scrollHeight > each.clientHeight;
    return cut || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((each) => each.className)"""


def test_a_browser_shows_every_screen_in_the_kiosk_s_words(scenes, league, serve):
    page, served = serve(league).phone("/wall", **TV), {}
    expect(page.get_by_role("timer")).to_be_visible()
    page.route("**/api/listings/wall?*", lambda route: route.fulfill(body=served["wall"]))
    for name, scene in in_a_browser(scenes).items():
        scene = replace(scene, caption=None)
        wall = wall_view(scene, captioned=False)
        served["wall"] = to_json(replace(wall, time_of_day=name))
        page.evaluate(SHOW, scene.view)
        expect(page.locator("header time")).to_have_text(name)
        for words in ON_BOTH.get(name, ()):
            assert words in text(scene), name
            expect(page.locator(".screen")).to_contain_text(words)
        assert page.evaluate(OFF_THE_SCREEN) == [], name
        photograph(page, f"browser-{name}")
        served[name] = True
        if wall.showdown:
            page.set_viewport_size({"width": 720, "height": 1280})
            served["wall"] = to_json(replace(wall, time_of_day="upright"))
            page.evaluate(SHOW, scene.view)
            expect(page.locator("header time")).to_have_text("upright")
            assert page.evaluate(OFF_THE_SCREEN) == [], name
            photograph(page, f"upright-{name}")
            page.set_viewport_size(TV["viewport"])
    assert ON_BOTH.keys() <= served.keys()


def test_every_list_gets_its_turn_between_the_results(standard, serve):
    standard.register(*NAMES[:4])
    standard.do("start")
    standard.do("set_message", text="Thanks for coming")
    for name in NAMES[1:4]:
        standard.do("bust", name=name)
    standard.wait(10 * (2 - standard.listing("wall").turn % 3))
    page = serve(standard).phone("/wall", **TV)
    for words in ("Payouts", "Thanks for coming", "On your phone"):
        expect(page.locator(".lists")).to_contain_text(words)
        standard.wait(30)


def test_a_long_message_is_whole_under_three_penalties(standard, serve):
    standard.register(*NAMES[:6])
    standard.do("start")
    standard.do("set_message", text="Last orders at the bar are at eleven. " * 4)
    for name in NAMES[:3]:
        standard.do("penalise", name=name, length=10, unit="minutes")
    page = serve(standard).phone("/wall", **TV)
    for words in ("Payouts", "Entries", "Last orders", "On your phone"):
        expect(page.locator(".lists")).to_contain_text(words)
        assert page.evaluate(OFF_THE_SCREEN) == []
        photograph(page, f"crowded-{words}")
        standard.wait(10)


def test_a_wall_has_every_table_s_captions_and_joins_those_said_together(league, serve):
    league.register(9)
    league.press("pause")
    page = serve(league).phone("/wall?table=9999", **TV)
    expect(page.get_by_role("timer")).to_be_visible()
    league.do("announce", text="Seat open.", table=3)
    expect(page.locator(".notice")).to_have_text("Seat open.")
    league.wait(league.view["clock"]["next_break"] - 20)
    expect(page.locator(".time")).to_contain_text("0:1")
    league.wait(20)
    expect(page.locator(".notice")).to_contain_text(league.station.scene().caption)


def test_a_chip_s_value_can_be_read_on_any_colour(league, serve):
    chips = [
        {"value": 5, "colour": "#ffffff"},
        {"value": 25, "colour": "cream"},
        {"value": 100, "colour": "navy"},
    ]
    league.do("edit_rules", changes={"chips": {"colours": chips}})
    expect(serve(league).phone("/wall", **TV).locator(".chip.pale")).to_have_text(["5", "25"])


def test_a_browser_is_never_told_to_press_a_key(league):
    assert "Press" in text(league.station.scene())
    assert "Press" not in to_json(league.listing("wall")).decode()


def test_a_caption_keeps_a_showdown_up_on_a_break(scenes):
    scene = scenes["showdown"]
    on_break = {**scene.view, "clock": {**scene.view["clock"], "on_break": True}}
    scene = replace(scene, view=on_break, second=10)
    assert wall_view(scene, captioned=True).showdown
    assert not wall_view(scene, captioned=False).showdown
