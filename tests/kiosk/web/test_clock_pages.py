"""The start, a break and the levels' words, from the director's phone and on the players'."""

import pytest

from tests.support import needs
from tests.support.room import set_levels
from tests.support.served import photograph

pytestmark = pytest.mark.long


@pytest.fixture
def expect():
    return needs.module("playwright.sync_api").expect


def tap(page, words):
    page.get_by_role("button", name=words, exact=True).click()


def test_a_director_sets_the_start_and_the_players_see_it_with_the_prices(bar, serve, expect):
    web = serve(bar)
    bar.do(
        "edit_rules", changes={"money": {"bounty": 5, "guarantee": 500}, "entries": {"late_until_level": 3}}
    )
    bar.register(6)
    page = web.phone("/director", "director")
    tap(page, "Set a start time…")
    page.get_by_label("Start at").fill("6pm")
    page.get_by_label("Start the clock by itself").check()
    tap(page, "Count down")
    expect(page.get_by_text("so 18:00 has passed")).to_be_visible()
    page.get_by_label("Start at").fill("7:30pm")
    photograph(page, "start-form")
    tap(page, "Count down")
    expect(page.locator(".face")).to_contain_text("The clock starts by itself")
    expect(page.get_by_role("timer")).to_contain_text("29:")
    photograph(page, "start-director")
    players = web.phone("/")
    expect(players.locator(".face")).to_contain_text("Starts at 19:30")
    expect(players.get_by_text("includes a $5 bounty")).to_be_visible()
    photograph(players, "start-public", full_page=True)
    tap(page, "Cancel the start")
    expect(players.locator(".face")).to_contain_text("Ready")


def test_a_director_calls_a_break_and_ends_it(bar, serve, expect):
    web = serve(bar)
    bar.register(6)
    bar.do("start")
    page = web.phone("/director", "director")
    tap(page, "Take a break…")
    page.get_by_label("A note for the room").fill("Pizza is here")
    tap(page, "Start the break")
    expect(page.locator(".face")).to_contain_text("Pizza is here")
    photograph(page, "break")
    tap(page, "End the break")
    expect(page.locator(".face")).to_contain_text("Level 1")
    assert not bar.wall.on_break


def test_the_level_editor_gives_a_game_a_note_and_a_last_level_with_no_time(standard, serve, expect):
    set_levels(standard, {"minutes": 10}, {"break": True, "minutes": 5}, {"minutes": 10})
    page = serve(standard).phone("/director#levels", "director")
    for row, edit, label, words in (
        ("Level 2", "Name its game", "Game", "Omaha"),
        ("Break", "Write a note on it", "Note", "Pizza"),
    ):
        tap(page, row)
        tap(page, edit)
        page.get_by_role("textbox", name=label).fill(words)
        tap(page, "OK")
    tap(page, "Level 2")
    tap(page, "Play it with no time limit")
    photograph(page, "levels")
    tap(page, "Use these levels")
    expect(page.get_by_text("The rules were edited")).to_be_visible()
    _, rest, last = standard.night.house.levels
    assert (rest.note, last.game, last.untimed, last.minutes) == ("Pizza", "Omaha", True, None)
    standard.do("start")
    standard.wait(minutes=27)
    page.goto("/director#clock")
    standard.do("register")
    expect(page.get_by_role("timer")).to_contain_text("+12:")
    expect(page.get_by_role("button", name="+1 min")).to_have_count(0)
    photograph(page, "untimed")
