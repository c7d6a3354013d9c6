"""The pad among other tables, and under a tired thumb."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import findings
from tests.support.floor import arrange, seat_of
from tests.support.game import DRY
from tests.support.pad import SMALL, Pad

pytestmark = pytest.mark.long

# Both taps are timed by the page, so that a slow machine cannot stretch the gap.
TWO_TAPS = """async ([first, second]) => {
  const tap = ([x, y]) => document.elementFromPoint(x, y).dispatchEvent(
    new MouseEvent("click", { bubbles: true, clientX: x, clientY: y }));
  const gap = new Promise((done) => setTimeout(done, 180));
  tap(first);
  await gap;
  tap(second);
}"""


def test_a_dealer_plays_down_to_the_final_table(standard, serve):
    levels = [{"small_blind": 1000, "big_blind": 2000, "ante": 2000, "minutes": 20}]
    rules = {"seats": {"table_size": 5}, "chips": {"stack": 50_000}, "levels": levels}
    arrange(standard, [1, 2, 3], [1, 2, 3], **rules)
    web = serve(standard)
    pad = Pad(web, **SMALL)
    pad.look("pad-before")
    pad.tap("Count the stacks")
    pad.fill(Ann=9_999_999)
    pad.tap("Save the counts")
    pad.sees("only 300,000 chips are in play")
    pad.tap("Leave it")
    pad.fill(Ann=10_000, Cy=90_000)
    pad.sees("That adds up")
    pad.look("pad-count")
    assert findings(pad.page) == []
    pad.tap("Save the counts", "Deal with the button at seat 1")
    expect(pad.page.locator("header .clock b")).to_have_text(["1,000 / 2,000", "Ante 2,000"])

    # Ann wins the main pot and Bob the side pot.
    pad.tap("Menu", "Jump to the end", "Seat 1 won", "Seat 2 won")
    pad.fill(Cy=20_000)
    pad.tap("End the betting")
    pad.sees("Main pot has 32,000. Who won it?")
    pad.look("pad-pot-by-pot")
    pad.tap("1 Ann", "Pay it")
    assert pad.stacks == {1: 32_000, 2: 50_000, 3: 68_000}

    # The next hand's cards go in the wrong way round, which gives it to Ann.
    standard.do("start_hand")
    for word in ("fold", "all_in", "call"):
        standard.do(word)
    standard.do("set_board", cards=DRY)
    standard.do("show", seat=1, cards="AcAd")
    standard.do("show", seat=3, cards="3c3d")
    pad.sees("A pair of aces")
    pad.look("pad-to-close")
    pad.page.wait_for_timeout(300)
    pad.tap("A pair of aces")
    pad.look("pad-swap")
    assert findings(pad.page) == []
    pad.tap("Swap with another hand")
    pad.sees("It is time for the final table")
    assert standard.player("Ann")["place"] == 6
    pad.tap("Close the showdown")
    assert standard.view["showdown"] is None

    other = Pad(web, table=2, **SMALL)
    standard.do("confirm_moves")
    standard.do("seat", name="Ed", table=1, seat=3, swap=True, allow_anyway=True)
    other.sees("Table 2 is broken.")
    other.look("pad-broken")
    pad.sees("The button starts at seat")
    pad.look("pad-final")
    assert findings(pad.page) == []
    assert pad.out_of_sight() == []

    # Ed now has the seat in which Cy won the last hand.
    before = standard.player("Cy")["stack"]
    pad.tap("Menu", "Wrong stack", "3 Ed")
    pad.fill(Ed=45_000)
    pad.tap("Save the counts", "Menu", "Wrong stack", f"{seat_of(standard, 'Cy')[1]} Cy")
    pad.look("pad-which-count")
    pad.tap("What they began the last hand with")
    pad.fill(Chips_at_the_start=73_000)
    pad.tap("OK")
    assert [standard.player(name)["stack"] for name in ("Ed", "Cy")] == [45_000, before + 5000]


def test_a_double_tap_acts_once_and_a_directors_undo_keeps_to_its_table(standard, serve):
    arrange(standard, [1, 2, 3, 4], [1, 2, 3, 4])
    for table in (1, 2):
        standard.do("start_hand", table=table, button=1)
    pad = Pad(serve(standard), role="director", **SMALL)
    call = pad.find("Call 100")
    pad.page.evaluate(TWO_TAPS, [call, call])
    pad.sees("That was a double tap")
    pad.tap("Call 100")
    assert pad.state["turn"]["seat"] == 2
    pad.look("pad-director")

    with pad.page.expect_navigation():
        pad.page.get_by_label("Table", exact=True).select_option("2")
    pad.tap("Undo")
    pad.sees("There is nothing to undo at table 2")
    assert pad.state["turn"]["seat"] == 2


def test_the_counts_page_follows_the_night_and_asks_before_it_wipes_a_rebuy(home, serve):
    arrange(home, [1, 2, 3])
    page = serve(home).phone("/director#counts", "director")
    page.get_by_label("Ann", exact=True).fill("40")
    home.do("colour_up", values=[5], winners=[{"name": "Bob"}])
    home.do("bust", name="Ann")
    home.do("rebuy", name="Ann")
    home.do("bust", name="Cy")
    expect(page.get_by_label("Cy", exact=True)).to_have_count(0)
    expect(page.get_by_label("Bob", exact=True)).to_have_attribute("placeholder", "2,625")
    page.get_by_role("button", name="Save counts").click()
    expect(page.get_by_role("dialog")).to_contain_text("changed this meanwhile")
    assert home.player("Ann")["stack"] == 2610
