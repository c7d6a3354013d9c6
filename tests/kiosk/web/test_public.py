"""The players' page and the browser wall."""

import pytest
from playwright.sync_api import expect

from tests.support.club import play_a_night
from tests.support.served import photograph

pytestmark = pytest.mark.long

NAMES = ["Ann", "<img src=x onerror=alert(1)>", "Zoë", "李雷", "Bartholomew Fitzwilliam-Smythe", "Di", "Ed"]


def begin(evening):
    evening.register(*NAMES)
    evening.do("draw_seats")
    evening.do("start")
    evening.wait(minutes=7, seconds=19)
    evening.do("count_chips", counts=[{"name": name, "stack": 500 + 325 * n} for n, name in enumerate(NAMES)])


def test_a_player_finds_their_seat_and_reports_their_bust_which_takes_one_tap_to_approve(standard, serve):
    begin(standard)
    web = serve(standard)
    player, director = web.phone("/"), web.phone("/director", "director")
    expect(player.get_by_role("timer")).to_contain_text("12:")
    photograph(player, "public-clock")
    player.get_by_role("link", name="My seat").tap()
    player.get_by_label("Find your name").fill("zoe")
    player.get_by_role("button", name="Zoë").tap()
    expect(player.locator(".huge")).to_have_text(["1", str(standard.player("Zoë")["seat"])])
    photograph(player, "public-seat")
    standard.do("name_entry", player=3, name="Zoë K")
    expect(player.get_by_role("heading", name="Zoë K")).to_be_visible()
    standard.do("undo")
    player.get_by_role("button", name="I am out").tap()
    player.get_by_role("button", name="Yes, I am out").tap()

    asked = director.locator(".dock .row", has_text="Is Zoë out?")
    expect(asked).to_be_visible()
    assert standard.view["players_left"] == 7
    asked.get_by_role("button", name="Out", exact=True).tap()
    expect(player.get_by_text("Out in 7th")).to_be_visible()

    for tab, text in [("Payouts", "1st"), ("Chips", NAMES[1]), ("Rules", "min")]:
        player.get_by_role("link", name=tab).tap()
        expect(player.locator("main")).to_contain_text(text)
        photograph(player, f"public-{tab.lower()}")
    player.get_by_role("button", name="Tonight").tap()
    expect(player.locator("main")).to_contain_text("$20")
    photograph(player, "public-tonight")
    player.get_by_role("button", name="Rulings").tap()
    player.get_by_role("searchbox").fill("misdeal")
    expect(player.locator("main .panel").first).to_contain_text("isdeal")
    photograph(player, "public-rulings")

    standard.do("reinstate", name="Zoë", stack=500)
    for name in NAMES:
        if name != "Zoë":
            standard.do("bust", name=name)
    player.get_by_role("link", name="My seat").tap()
    expect(player.get_by_text("You won.")).to_be_visible()
    expect(player.get_by_role("button", name="I am out")).to_have_count(0)
    photograph(player, "public-won")


def test_a_phone_that_slept_or_lost_the_kiosk_says_so_and_catches_up(standard, serve):
    standard.register("Ann", "Bob")
    web = serve(standard)
    page = web.phone("/director#players", "director")
    stale = page.get_by_text("Not live")
    expect(page.locator("main")).to_contain_text("Bob")

    def screen_is(state):
        hide = "hidden => Object.defineProperty(document, 'hidden', {value: hidden, configurable: true})"
        page.evaluate(
            f"({hide})({str(state == 'off').lower()}); document.dispatchEvent(new Event('visibilitychange'))"
        )

    screen_is("off")
    standard.register("Cy")
    expect(stale).to_be_visible()
    photograph(page, "director-stale")
    expect(page.locator("main")).not_to_contain_text("Cy")
    screen_is("on")
    expect(page.locator("main")).to_contain_text("Cy")
    expect(stale).to_be_hidden()

    web.server.close()
    standard.restart(power_cut=True)
    expect(stale).to_be_visible()
    standard.register("Di")
    serve(standard, port=web.server.port)
    expect(page.locator("main")).to_contain_text("Di")
    expect(stale).to_be_hidden()


def test_the_wall_is_a_second_clock_and_shows_showdowns(league, serve):
    begin(league)
    league.do("set_message", text="Pizza is here")
    wall = serve(league).phone("/wall", viewport={"width": 1280, "height": 720})
    timer = wall.get_by_role("timer")
    expect(timer).to_have_text(league.wall.clock)
    expect(timer).not_to_have_text(league.wall.clock)
    expect(wall.locator(".blinds")).to_have_text("10 / 20")
    expect(wall.locator(".lists")).to_contain_text("Chip leaders")
    league.wait(10)
    expect(wall.locator(".lists")).to_contain_text("Pizza is here")
    photograph(wall, "wall-clock")
    league.press("pause")
    expect(wall.locator(".level")).to_have_text("PAUSED · LEVEL 1")
    expect(timer).to_have_text(league.wall.clock)
    photograph(wall, "wall-paused")

    hands = [{"seat": 3, "cards": "KsKh"}, {"seat": 7, "cards": "Ac9d"}, {"seat": 5, "cards": "QsQd"}]
    league.do("table_hands", hands=hands, board="Kd9s9h")
    expect(wall.locator(".hand").first).to_contain_text("%")
    photograph(wall, "wall-all-in")
    league.do("read_board", board="Kd9s9h4c2d")
    expect(wall.locator(".notice")).to_contain_text("Ann in seat 3 wins with a full house")
    expect(wall.locator(".board .dim")).to_have_text(["4", "2"])
    photograph(wall, "wall-showdown")


def test_the_league_tab_comes_with_the_season_and_stays_when_another_night_opens(standard, serve):
    page = serve(standard).phone("/")
    tabs = page.get_by_role("navigation").get_by_role("link")
    expect(tabs.last).to_have_text("Rules")
    standard.do("new_night", house="league")
    play_a_night(standard)
    expect(tabs.last).to_have_text("League")
    standard.do("edit_season", ended=True)
    standard.do("new_night", house="standard")
    page.reload()
    page.get_by_role("link", name="League").tap()
    expect(page.locator("main .row").first).to_contain_text("Ann")
