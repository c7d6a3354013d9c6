"""What the far and lobby layouts show, how a screen picks one, and the figures that the director hides."""

import re
from dataclasses import replace

import pygame
import pytest

from kiosk.common.layouts import LAYOUTS
from kiosk.features.wall.hideable import HIDEABLE
from kiosk.hardware.settings import parse_hardware
from kiosk.station.menu.menu import MenuView
from tests.support.dressing import dressed
from tests.support.proofs import lines, text
from tests.support.scenes import PLAYERS, still
from tests.support.worst import BREAK_NOTE, LONG_DOUBT, LONG_REFUSAL

TV, UPRIGHT, SQUARISH = (1280, 720), (720, 1280), (1024, 768)
EACH_SHAPE = pytest.mark.parametrize(
    "size", [TV, *(pytest.param(size, marks=pytest.mark.long) for size in (UPRIGHT, SQUARISH))]
)


def in_turn(scene, layout, seconds=240, step=10, size=TV):
    return " ".join(
        text(replace(scene, second=each), size, layout=layout) for each in range(0, seconds, step)
    )


@EACH_SHAPE
def test_from_afar_every_figure_and_list_has_its_turn(scenes, size):
    shown = in_turn(scenes["managed proposal"], "far", size=size)
    for expected in (
        "PLAYERS LEFT 18 of 22",
        "PRIZE POOL $440",
        "AVERAGE STACK",
        "NEXT BREAK",
        "TIME OF DAY",
    ):
        assert expected in shown
    for expected in (
        "Payouts 1st $185",
        "李雷 15,250",
        "Last out",
        "Pizza is here.",
        "Coming up",
        "On your phone",
        "192.168.100.200:8080",
    ):
        assert expected in shown


@EACH_SHAPE
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("clock called at a table", ["CLOCK CALLED 30 Table 12"]),
        ("managed", ["Penalty", "Bob 10:00"]),
        ("deal", ["ICM · A deal for", "CHIP CHOP · A deal", "EVEN · A deal", "Ed $10"]),
        ("deal vote", ["VOTED Ann"]),
        ("showdown", ["Seat 3 WINS", "Seat 7", "wins with two pair"]),
        ("all in on the flop", ["49.4%", "2 cards to come"]),
        ("showdown of 11", [f"Seat {seat} " for seat in range(1, 12)]),
        ("three pots", ["Side pot 2 has 1,950", "Side pot 1 has 3,075", "Main pot has 4,000"]),
        ("table", ["Pot 1,600", "Seat 6: 600 to call", "Di Bet 600"]),
        ("table with pad", ["15_"]),
        ("managed finish", ["Results 1st Bob $185"]),
        ("countdown", ["3 SHOWING CARDS IN", "Seats 3 and 7"]),
        ("a game", ["Pot-limit Omaha"]),
        ("pair a phone", ["1. Join the Wi-Fi", "2. "]),
    ],
)
def test_from_afar_the_room_is_told_all_the_same(scenes, name, expected, size):
    shown = in_turn(scenes[name], "far", 44, 4, size)
    assert [each for each in expected if each not in shown] == []


@pytest.mark.parametrize(
    ("name", "sentence"),
    [("worst refusal", LONG_REFUSAL), ("doubt beside a call", LONG_DOUBT), ("a note on a break", BREAK_NOTE)],
)
def test_from_afar_a_long_sentence_comes_in_parts_and_loses_no_word(scenes, name, sentence):
    assert set(sentence.split()) <= set(in_turn(scenes[name], "far", 32, 4).split())


@pytest.mark.parametrize("layout", ["far", "lobby"])
def test_everyone_finds_their_seat(standard, layout):
    standard.register(*PLAYERS)
    standard.do("draw_seats")
    shown = in_turn(still(standard), layout, 32, 8)
    for player in standard.view["players"]:
        assert f"{player['name']} Table {player['table']}, seat {player['seat']}" in shown


@pytest.mark.parametrize("size", [(800, 480), UPRIGHT, SQUARISH])
def test_from_afar_the_chosen_line_of_a_long_menu_is_always_in_view(scenes, size):
    items = tuple(f"Item {number}" for number in range(30))
    for selected in (0, 7, 29):
        menu = MenuView("Menu", ("About it.",), items, selected)
        assert items[selected] in lines(replace(scenes["worst menu"], menu=menu), size, layout="far")
        roomy = lines(replace(scenes["running"], menu=menu), size, layout="far")
        assert {"Menu", "About it.", items[selected], items[abs(selected - 1)]} <= set(roomy)


def test_from_afar_a_game_that_lacks_room_is_marked_as_cut(scenes):
    (game,) = (line for line in lines(scenes["seats by number"], TV, layout="far") if "Pot-limit" in line)
    assert game.endswith("…")


def test_a_lobby_has_seats_prizes_and_structure_at_once(scenes):
    shown = text(scenes["managed proposal"], layout="lobby")
    for expected in ("Find your seat", "Bob Table", "Pool $440 1st $185", "Structure", "L1 20 min 50 / 100"):
        assert expected in shown
    assert "L2 To the end" in text(scenes["a game"], layout="lobby")
    assert "Please move" in text(scenes["moves"], layout="lobby")
    assert "Results 1st Bob" in text(scenes["managed finish"], layout="lobby")
    assert "Points tonight" in in_turn(scenes["running"], "lobby", 30)


def test_a_lobby_s_prizes_go_past_tenth_place(standard):
    standard.register(150)
    last = standard.view["places_paid"]
    assert last > 10
    assert re.search(rf"{last}(st|nd|rd|th) \$", in_turn(still(standard), "lobby", 32, 8))


def test_a_lobby_gives_way_to_a_deal_the_menu_and_a_call_but_not_to_the_betting(scenes):
    shown = {name: text(scenes[name], layout="lobby") for name in ("deal", "menu", "showdown", "table")}
    assert [name for name in shown if "Structure" in shown[name]] == ["table"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_what_the_director_hides_is_left_out(standard, layout):
    standard.register(*PLAYERS)
    standard.do("draw_seats")
    standard.do("start")
    money = "$440", "$185", "AVERAGE STACK"
    assert all(each in in_turn(still(standard), layout, 100) for each in money)
    standard.do("set_look", hidden=["prize_pool", "payouts", "average_stack"])
    shown = in_turn(still(standard), layout, 100)
    assert not any(each in shown for each in money)
    assert "PLAYERS LEFT" in shown


@pytest.mark.parametrize("layout", LAYOUTS)
def test_with_everything_hidden_the_clock_stands_alone(scenes, layout):
    shown = in_turn(dressed(scenes["running"], hidden=list(HIDEABLE)), layout, 30)
    assert "13:00" in shown
    assert not any(each in shown.upper() for each in ("PLAYERS", "POINTS", "COMING", "STRUCTURE", "STACK"))


def test_hardware_toml_names_the_layout():
    assert parse_hardware("").display.layout == "standard"
    assert parse_hardware('[display]\nlayout = "far"').display.layout == "far"
    wrong = parse_hardware('[display]\nlayout = "huge"\nmargin = 2')
    assert (wrong.display.layout, wrong.display.margin) == ("standard", 2)
    assert "lobby" in wrong.faults[0]


def test_the_menu_sets_the_layout(league):
    league.hold("pause")
    for item in ("More", "Set up", "Layout", "Far"):
        league.pick(item)
    assert league.station.devices.hardware.display.layout == "far"


def test_a_script_s_screenshot_takes_a_layout(tableside, tmp_path):
    (script := tmp_path / "night.jsonl").write_text('{"type": "start"}')
    seen = set()
    for layout in LAYOUTS:
        path = tmp_path / f"{layout}.png"
        tableside("play", script, "--screenshot", path, "--size", "426x240", "--layout", layout)
        seen.add(pygame.image.tobytes(pygame.image.load(path), "RGB"))
    assert len(seen) == 3
