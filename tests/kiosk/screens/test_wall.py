"""What the room reads on the wall."""

import logging
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pygame
import pytest
import segno

from docs import screenshots
from kiosk.common import faults
from kiosk.features.wall import figures
from kiosk.screens import fonts
from kiosk.screens.area import page
from kiosk.screens.compose import compose
from kiosk.screens.loader import loader
from kiosk.screens.picture import picture
from kiosk.screens.shapes import Box, Picture
from kiosk.screens.theme import WHITE, chip_colours
from kiosk.station.menu.menu import MenuView
from tests.support import needs
from tests.support.game import Game
from tests.support.proofs import lines, text
from tests.support.scenes import shot, still
from tests.support.worst import BREAK_NOTE, GAME, LONG_REFUSAL, changed

SMALL = (800, 480)


def in_turn(scene, seconds=120):
    """All that is shown as the lists take their turns."""
    return " ".join(text(replace(scene, second=second)) for second in range(0, seconds, 10))


def test_the_wall_in_play(scenes):
    shown = text(scenes["running"])
    for expected in (
        "LEVEL 2 13:00 15 / 30 Next: 25 / 50",
        "PLAYERS LEFT 14 of 22",
        "AVERAGE STACK 2,357 IN BIG BLINDS 78.6 CHIPS IN PLAY 33,000 NEXT BREAK 53:00",
        "5 25 100 500 1K",
    ):
        assert expected in shown


def test_each_state_has_its_own_word_and_its_own_look(scenes):
    states = {"ready": "READY", "paused": "PAUSED", "break": "BREAK", "finished": "FINISHED"}
    looks = set()
    for name in (*states, "running"):
        headings = [line.split(" · ")[0] for line in lines(scenes[name])]
        assert {state for state, word in states.items() if word in headings} == {name} - {"running"}
        boxes = [shape for shape in compose(scenes[name], SMALL).shapes if isinstance(shape, Box)]
        has_band = any(box.rect[2] > 300 and sum(box.colour) > 400 for box in boxes)
        assert has_band == (name in states)
        looks.add((boxes[0].colour, has_band))
    assert len(looks) == 5


def test_a_newcomer_is_told_what_to_press(scenes):
    assert "Press Space or Pause to start" in text(replace(scenes["ready"], caption="No sound."))
    assert "Ctrl+Q Quit" in text(scenes["ready"])
    assert "Ctrl+Q Quit" not in text(scenes["running"])
    assert "U Undo" in text(scenes["running"], windowed=True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("last minute", "LEVEL 2 · LAST MINUTE 0:42"),
        ("paused", "The power was cut"),
        ("by hands", "LEVEL 1 · HAND 2 of 5"),
        ("clock called at a table", "CLOCK CALLED 30 Table 12"),
        ("menu and count", "COUNTING"),
        ("worst running", "1:30:00 1,000,000 / 2,000,000 Big blind ante 2,000,000"),
        ("worst running", "NOT SAVED The disk is full"),
        ("worst refusal", LONG_REFUSAL),
        ("countdown", "SHOWING CARDS IN 3 Seats 3 and 7"),
        ("showdown", "Seat 3 wins with two pair, kings and fours."),
        ("all in on the flop", "13 outs 49.4% 8 8 K 8 A K 8 7 6 5 4 3 2"),
        ("table", "Pot 1,600"),
        ("table", "Seat 6: 600 to call Raise to 1,200 or more"),
        ("table with pad", "15_"),
        ("pots paid", "Side pot, 12,000: Flo in seat 6 wins"),
        ("pots paid", "Out in 6th"),
        ("deal", "CHIPS ICM CHIP CHOP EVEN Ann 9,000"),
        ("deal vote", "1 of 5 have voted"),
        ("countdown to the start", "1:35:00"),
        ("a game", GAME),
        ("a note on a break", BREAK_NOTE),
        ("no time limit", "+13:00"),
    ],
)
def test_the_smallest_screen_says(scenes, name, expected):
    assert expected in text(scenes[name], SMALL)


def test_the_lists_answer_the_room_s_questions_in_turn(scenes):
    shown = in_turn(scenes["managed"])
    for expected in (
        "PRIZE POOL $440",
        "PAYOUTS 1st $185",
        "CHIPS · 12 MIN AGO 1 李雷 15,250",
        "LAST OUT Ann 22nd",
        "Pizza is here.",
        "ON YOUR PHONE 192.168.100.200:8080",
    ):
        assert expected in shown
    assert all(
        "Bob 10:00 Zoë 3 hands" in text(replace(scenes["managed"], second=each)) for each in (0, 10, 25)
    )
    assert "POINTS TONIGHT 14th 400 pts" in in_turn(scenes["running"])
    assert "Results 1st Bob $185" in text(scenes["managed finish"])


@pytest.mark.parametrize("size", [SMALL, (1080, 1920)])
def test_each_of_a_hundred_players_finds_their_seat(evening, size):
    night = evening("standard")
    night.do("register_list", text="\n".join(f"Player {number}" for number in range(100)))
    night.do("draw_seats")
    scene = still(night)
    shown = " ".join(text(replace(scene, second=second), size) for second in range(0, 64, 8))
    for player in night.view["players"]:
        assert f"{player['name']} Table {player['table']}, seat {player['seat']}" in shown


def test_a_move_stays_on_the_wall_until_it_is_done(standard):
    standard.register(*"ABCDEFGHIJ")
    standard.do("draw_seats", tables=2)
    standard.do("start")
    standard.do("bust", name="A")
    standard.do("confirm_moves")
    standard.wait(60)
    moves = standard.listing("moves")
    assert len(moves) > 2
    for move in moves:
        assert f"{move['name']} Table {move['table']}, seat {move['seat']}" in text(still(standard))
    for move in moves[1:]:
        standard.do("move_done", name=move["name"])
    assert moves[0]["text"] in in_turn(still(standard))
    standard.do("move_done")
    assert moves[0]["text"] not in in_turn(still(standard))


def test_a_bust_s_caption_does_not_hide_the_call(evening):
    game = Game(evening("standard"), [1_000, 2_000, 3_000]).deal(button=1)
    game.say("all_in call fold").show("2c7d9hJsKs", Ann="3c4d", Bob="AsAd")
    shown = text(shot(game))
    assert "Ann is out" in shown
    assert shown.count("Bob in seat 2 wins with a pair of aces") == 1


def test_only_the_five_cards_that_win_are_lit(scenes):
    shapes = compose(scenes["showdown of 11"], SMALL).shapes
    assert sum(isinstance(shape, Box) and shape.colour == WHITE for shape in shapes) == 5


def test_the_chosen_line_of_a_long_menu_is_always_in_view(scenes):
    items = tuple(f"Item {number}" for number in range(30))
    for selected in (0, 7, 15, 29):
        menu = MenuView("Menu", ("About it.",), items, selected)
        assert items[selected] in lines(replace(scenes["worst menu"], menu=menu), SMALL)


def test_the_finish_is_a_range_of_times_of_day(scenes):
    scene = changed(scenes["running"], finish={"earliest": 42, "likely": 70, "latest": 101})
    assert "LIKELY FINISH 23:40–00:45" in in_turn(replace(scene, time_of_day="23:00"))


@pytest.mark.parametrize(
    "part",
    [
        *(f"screens.compose.draw_{name}" for name in ("header", "footer", "stats", "panels")),
        *(f"features.wall.views.{name}" for name in ("_choose", "stats", "standing_notice")),
        "features.wall.lists.coming_levels",
    ],
)
def test_a_fault_in_one_part_leaves_the_clock_and_is_logged_once(scenes, monkeypatch, caplog, part):
    monkeypatch.setattr(faults, "_logged", set())
    monkeypatch.setattr(f"kiosk.{part}", lambda *_, **__: 1 / 0)
    with caplog.at_level(logging.ERROR):
        assert "13:00" in lines(scenes["running"])
        assert "15 / 30" in lines(scenes["running"])
    assert len(caplog.records) == 1


def test_text_that_sdl_would_refuse_is_drawn(scenes):
    scene = replace(scenes["running"], caption="A\x00B\ud800 \u200b\u202e\t\u0301")
    assert not compose(changed(scene, title="\u200b"), SMALL).failed
    assert picture(scene, SMALL).size == SMALL


def test_other_scripts_and_emoji_come_from_the_system_s_fonts():
    needs.program("fc-match")
    fonts.line("Zoë 李雷 😀")
    loader.wait()
    runs = fonts.line("Zoë 李雷 😀").runs
    if len(runs) == 1:
        needs.missing("no font has Chinese or emoji")
    assert runs[0].text == "Zoë "
    one, other = (fonts.render(fonts.line(each).runs, 30, WHITE, (40, 40), 32) for each in "李雷")
    assert one.get_buffer().raw != other.get_buffer().raw


def modules(surface, shape, count):
    x, y, w, _ = shape.rect
    middles = [round((at + 0.5) * w / count) for at in range(count)]
    return [[int(surface.get_at((x + across, y + down)).g < 128) for across in middles] for down in middles]


def test_the_codes_on_the_wall_are_the_wifi_s_and_the_page_s(standard, tmp_path, monkeypatch):
    wifi, address = segno.make_qr("WIFI:T:WPA;S:Poker;P:not-a-real-one;;"), "http://10.42.0.1:8080/"
    wifi.save(tmp_path / "wifi.png", scale=16)
    monkeypatch.setenv("TABLESIDE_WIFI_CODE", str(tmp_path / "wifi.png"))
    standard.core.serve_at(address)
    standard.press("pause")
    scene, seen = still(standard), []
    for second in (0, 10, 20):
        scene = replace(scene, second=second)
        surface = picture(scene, SMALL)
        codes = [shape for shape in compose(scene, SMALL).shapes if isinstance(shape, Picture)]
        seen += [modules(surface, shape, shape.source.width) for shape in codes]
    assert [list(row) for row in wifi.matrix_iter()] in seen
    assert [list(row) for row in segno.make_qr(address).matrix_iter(border=3)] in seen


def test_figures_for_tight_places():
    assert [figures.short(each) for each in (999, 1_000, 2_500, 999_999, 1_250_000)] == [
        *("999", "1K", "2.5K", "1M", "1.25M")
    ]
    assert [figures.percent(each) for each in (0, 0.0004, 0.4621, 0.9996, 1)] == [
        *("0%", "<0.1%", "46.2%", ">99.9%", "100%")
    ]
    assert figures.money(1_234_567.5, "kr") == ("1,234,567.50 kr", "~1.23M kr")
    for count in range(40):
        for room in range(1, 12):
            pages = [page(range(count), room, turn) for turn in range(40)]
            assert {row for each in pages for row in each} == set(range(count))
            assert all(0 < len(each) <= room for each in pages) or not count


def test_a_chip_s_colour_may_be_written_in_several_ways():
    assert chip_colours("Light Blue")[0] == pygame.Color("lightblue")[:3]
    assert chip_colours("#f80")[0] == (255, 136, 0)
    assert chip_colours("red and white") == (chip_colours("red")[0], chip_colours("white")[0])
    assert chip_colours("marbled") == chip_colours("grey")


@pytest.mark.long
def test_the_docs_pictures_can_be_made(tmp_path, monkeypatch):
    monkeypatch.setattr(screenshots, "SIZE", (426, 240))
    # Playwright allows one of itself to a thread, and other tests keep theirs open.
    with ThreadPoolExecutor() as pool:
        pool.submit(screenshots.main, tmp_path).result()
    manual = "".join(page.read_text() for page in (needs.ROOT / "docs").glob("*.md"))
    shown = set(re.findall(r"images/(\w+\.png)", manual))
    assert {path.name for path in tmp_path.iterdir()} == shown


def test_unnamed_players_are_not_sent_from_seats_that_the_kiosk_made_up(standard):
    standard.do("edit_rules", changes={"seats": {"final_redraw": False}})
    standard.register(10)
    standard.do("draw_seats")
    standard.do("start")
    standard.do("bust", table=2)
    standard.do("confirm_moves")
    shown = in_turn(still(standard))
    assert "4 from table 2" in shown
    assert "They draw cards for the empty seats." in shown
    assert not re.search(r"[Ss]eat \d", shown)
