"""The director's page, in a real browser at phone size."""

import pytest
from playwright.sync_api import expect

from tests.support.served import photograph
from tests.support.thumb import HURRY

pytestmark = pytest.mark.long


class Thumb:
    """Taps buttons by what they say, in the top sheet if one is open, and counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, name, within=None, exact=True):
        place = self.page.locator(within).last if within else self.page
        place.get_by_role("button", name=name, exact=exact).first.tap()
        self.taps += 1

    def pick(self, name, exact=True):
        self.tap(name, "dialog", exact)

    def go(self, *links):
        for name in links:
            self.page.get_by_role("link", name=name).last.tap()

    def told(self, text):
        expect(self.page.locator(".toast")).to_contain_text(text)


def direct(web, tab="", hurried=True):
    page = web.phone(f"/director#{tab}", "director")
    if hurried:
        page.evaluate(HURRY)
    return Thumb(page)


@pytest.mark.parametrize("players", [8, 200])
def test_a_bust_and_a_rebuy_each_take_three_taps_at_most(standard, serve, players):
    standard.do("edit_rules", changes={"rebuys": {"until_level": 4}})
    names = [f"{chr(ord('A') + number % 26)}. Player {number}" for number in range(players)]
    standard.do("register_list", text="\n".join(names))
    standard.do("draw_seats")
    standard.do("start")
    thumb, player = direct(serve(standard), "money"), standard.player(names[-1])

    def pick_in_view(name, **how):
        expect(thumb.page.get_by_role("dialog").get_by_role("button", name=name, **how)).to_be_in_viewport()
        thumb.pick(name, **how)

    thumb.tap("Out", ".dock")
    if players > 16:
        photograph(thumb.page, "director-who-is-out-200")
        pick_in_view(f"Table {player['table']}", exact=True)
    pick_in_view(player["name"], exact=False)
    thumb.told(f"{player['name']} is out")
    assert thumb.taps <= 3

    thumb.taps = 0
    thumb.tap("Rebuy", ".dock .buttons")
    pick_in_view(player["name"], exact=False)
    thumb.told(f"{player['name']} rebuys")
    assert thumb.taps <= 3

    thumb.taps, other = 0, standard.player(names[0])
    expect(thumb.page.locator(".dock .row")).to_have_count(0)
    thumb.tap("Rebuy", ".dock .buttons")
    if players > 16:
        pick_in_view("Initial A", exact=True)
    pick_in_view(other["name"], exact=False)
    thumb.told(f"{other['name']} rebuys")
    assert thumb.taps <= 3
    assert (standard.view["players_left"], standard.view["rebuys"]) == (players, 2)


def test_a_double_tap_a_lost_answer_and_a_house_rule(standard, serve):
    standard.register(5)
    standard.do("start")
    thumb = direct(serve(standard), hurried=False)
    page = thumb.page
    box = page.get_by_role("button", name="Pause", exact=True).bounding_box()
    photograph(page, "director-clock")
    page.mouse.dblclick(box["x"] + 30, box["y"] + 30, delay=40)
    thumb.told("paused")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/commands?*", lose_the_answer, times=1)
    thumb.tap("Out")
    thumb.told("4 players left")
    assert (standard.wall.state, standard.view["players_left"]) == ("paused", 4)
    thumb.tap("Undo", ".toast")
    thumb.told("Undone")
    assert standard.view["players_left"] == 5

    thumb.tap("Rebuy")
    photograph(page, "director-allow-anyway")
    thumb.pick("Allow anyway")
    thumb.go("Log")
    expect(page.locator("main")).to_contain_text("Allowed anyway")
    photograph(page, "director-log")
    assert standard.view["rebuys"] == 1


def test_levels_prices_and_the_look_are_edited_and_kept_for_the_next_night(standard, serve):
    thumb = direct(serve(standard), "levels")
    page = thumb.page
    page.get_by_label("Level 1 big blind").fill("1.5k")
    thumb.tap("Level 1")
    thumb.pick("Add a break after it")
    photograph(page, "director-levels")
    thumb.tap("Use these levels")
    thumb.told("Levels")
    assert standard.view["clock"]["big_blind"] == 1500
    assert standard.view["clock"]["coming"][0]["on_break"]

    thumb.go("More", "Prices and rules", "Prices and prizes")
    page.get_by_label("Buy-in").first.fill("12,50")
    photograph(page, "director-prices")
    thumb.tap("Use these tonight")
    thumb.tap("Save as a house…")
    page.get_by_label("Name").fill("Fridays")
    thumb.pick("Save")
    thumb.told("Fridays")

    thumb.go("More", "Look and sound")
    page.get_by_label("Currency").fill("€")
    thumb.tap("Save")
    picture = {"name": "logo.png", "mimeType": "image/png", "buffer": page.screenshot()}
    page.locator("input[type=file]").set_input_files(picture)
    expect(page.get_by_alt_text("The logo")).to_be_visible()

    thumb.go("More", "New night")
    thumb.tap("Fridays", exact=False)
    photograph(page, "director-new-night")
    thumb.pick("Play this tonight")
    thumb.told("A new night")
    view = standard.view
    assert (view["night"], view["buy_in"], view["currency"], view["clock"]["big_blind"]) == (
        2,
        12.5,
        "€",
        1500,
    )


def test_counts_a_penalty_a_move_two_out_at_once_and_a_new_name(league, serve):
    league.register("Ann", "Bob", "Cy", "Di", "Anne")
    for command in ("draw_seats", "start"):
        league.do(command)
    thumb = direct(serve(league), "counts")
    page = thumb.page
    page.get_by_label("Bob", exact=True).fill("1,250")
    thumb.tap("Cy", exact=False)
    page.get_by_label("Green, 25").fill("4")
    page.get_by_label("Black, 100").fill("17")
    photograph(page, "director-by-colour")
    thumb.pick("Use this count")
    thumb.tap("Save counts")
    expect(page.locator(".stats")).to_contain_text("2 / 5")
    assert [league.player(name)["stack"] for name in ("Bob", "Cy")] == [1250, 1800]
    thumb.tap("Case and colour-up")
    photograph(page, "director-chip-case")
    thumb.tap("Colour up…")
    photograph(page, "director-colour-up")
    thumb.pick("Close")

    thumb.go("Players")
    thumb.tap("Di", "main", exact=False)
    thumb.pick("Penalty…")
    page.get_by_label("How long").fill("10")
    page.get_by_label("Unit").select_option("minutes")
    photograph(page, "director-penalty")
    thumb.pick("Give the penalty")
    thumb.told("Di")
    assert league.view["penalties"][0]["remaining"] == 600
    thumb.tap("Di", "main", exact=False)
    thumb.pick("More…")
    photograph(page, "director-player-more")
    thumb.pick("Back")
    thumb.pick("Move…")
    photograph(page, "director-move")
    thumb.pick("Empty", exact=False)
    thumb.told("Di")

    thumb.tap("Out", ".dock .buttons")
    thumb.pick("Several in one hand")
    thumb.pick("Bob", exact=False)
    thumb.pick("Cy", exact=False)
    page.get_by_label("Bob").fill("1250")
    page.get_by_label("Cy").fill("1800")
    photograph(page, "director-several")
    thumb.pick("They are out")
    thumb.told("Cy")
    assert [league.player(name)["place"] for name in ("Bob", "Cy")] == [5, 4]

    thumb.go("More", "Roster")
    thumb.tap("Anne", exact=False)
    thumb.pick("Rename…")
    page.get_by_label("Name", exact=True).fill("Annie")
    thumb.pick("Rename")
    expect(page.locator("main")).to_contain_text("Annie")


def test_the_last_rebuy_is_declined_in_one_tap_and_paying_out_comes_next(bar, serve):
    bar.register("Ann", "Bob")
    bar.do("start")
    bar.do("bust", name="Bob")
    thumb = direct(serve(bar))
    page = thumb.page
    thumb.tap("No rebuy", ".dock")
    expect(page.locator("main .primary")).to_have_text("Pay out")
    thumb.go("New night")
    expect(page.locator("main")).to_contain_text("Ann is owed $40.")
    expect(page.locator("main .row .title").first).to_have_text("Bar tour")

    thumb.go("Players")
    expect(page.locator("main h3")).to_have_text("Results")
    thumb.tap("Bob", "main", exact=False)
    photograph(page, "director-player-finished")
    thumb.pick("Mark as not paid…")
    thumb.pick("Mark as not paid")
    thumb.go("Clock", "New night")
    thumb.tap("Bar tour", exact=False)
    expect(page.get_by_role("dialog")).to_contain_text("Ann is owed $40 and Bob owes $20.")
    photograph(page, "director-unsettled")
    thumb.pick("Not yet")
    bar.do("pay_out", name="Ann")
    thumb.go("Back")
    expect(page.locator("main .primary")).to_have_text("Collect what is owed")
    bar.do("take_payment", name="Bob")
    expect(page.locator("main .primary")).to_have_text("Results")


def test_a_name_twice_is_told_the_players_follow_to_another_house_and_a_full_one_has_a_list(standard, serve):
    thumb = direct(serve(standard))
    page = thumb.page
    thumb.tap("Entry")
    thumb.pick("Paste a list")
    page.get_by_label("One name a line").fill("Ann\nBob\nAnn")
    thumb.pick("Register them")
    expect(page.get_by_role("dialog", name="Check the list")).to_contain_text("Ann came up more than once")
    photograph(page, "director-listed-twice")
    thumb.pick("OK")

    thumb.go("Set up tonight")
    thumb.tap("Monthly game", exact=False)
    photograph(page, "director-another-house")
    thumb.pick("Play this tonight")
    expect(page.locator("main .panel").first).to_contain_text("Monthly game$10 buy-in")
    assert [each["name"] for each in standard.view["players"]] == ["Ann", "Bob"]

    standard.register(23)
    thumb.tap("Entry")
    page.get_by_label("Name", exact=True).fill("Zed")
    thumb.pick("Add to the waiting list")
    thumb.told("Zed is 1st on the waiting list.")
