"""A first-time host's whole night, on the pages alone, in both of the engines that phones have."""

import pytest

from tests.support.axe import findings
from tests.support.thumb import Thumb
from tests.support.webkit import webkit

TYPED = ["<script>alert(1)</script>", "Zoë"]
PASTED = ["=1+1", "Ann", "Bob", "Cy", "Di", "Ed"]
_NO_SHEET = "() => !document.querySelector('dialog')"


class Host:
    """One phone, which directs and deals. The kiosk is only ever read."""

    def __init__(self, thumb, evening, audit):
        self.thumb, self.evening, self.audit = thumb, evening, audit
        self.tap, self.fill, self.sees = thumb.tap, thumb.fill, thumb.sees
        self.findings = {}

    def look(self, name, text):
        self.sees(text)
        self.thumb.look(f"night-{name}")
        self.findings |= dict.fromkeys(self.audit(), name)

    def at_table(self, table):
        seated = (each for each in self.evening.view["players"] if each["status"] == "in")
        return [each["name"] for each in seated if each["table"] == table]

    def puts_out(self, name):
        self.tap("Out", name)
        self.sees(f"{name} is out")

    def pairs(self):
        self.thumb.open("/pair")
        self.fill(Your_name="Pat")
        self.look("pair", "Pair this phone")
        self.tap("Ask to pair")
        self.look("pair-code", "Waiting for the director")
        self.evening.do(
            "approve_phone", code=self.thumb.run("() => document.querySelector('.huge').innerText")
        )
        self.thumb.arrive("/director")

    def sets_up(self):
        self.look("first", "$20 buy-in · 10,000 chips · No rebuys")
        self.tap("Set up tonight")
        self.look("set-up", "Bar tour")
        self.tap("Buy-in")
        self.fill(**{"Buy-in": "25,00"})
        self.tap("Set", "Starting stack")
        self.fill(Starting_stack="5.000")
        self.tap("Set", "Rebuys")
        self.fill(Until_the_end_of_level=1)
        self.look("rebuys", "Use these tonight")
        self.tap("Use these tonight")
        self.sees("Rebuys to the end of level 1")
        self.tap("Done")
        self.sees("$25 buy-in · 5,000 chips")

    def enters_the_players(self):
        self.tap("Entry")
        for name in TYPED:
            self.fill(Name=name)
            self.tap("Add")
            self.sees(f"{name} is in.")
        self.look("entry", "2 entries")
        self.tap("Paste a list")
        self.fill(One_name_a_line="\n".join(PASTED))
        self.tap("Register them")
        self.thumb.until(_NO_SHEET)
        assert [each["name"] for each in self.evening.view["players"]] == [*TYPED, *PASTED]

    def draws_and_starts(self):
        self.sees("Draw seats")
        self.tap("Start")
        self.look("nudge", "No seats are drawn")
        self.tap("Draw seats")
        self.look("tables", "Table 2 · 4 players")
        self.tap("Everyone is seated")
        self.look("running", "Shuffle up and deal")

    def takes_a_rebuy(self):
        self.tap("Out")
        self.look("who-is-out", "Several in one hand")
        self.tap("Zoë")
        self.look("may-rebuy", "Does Zoë rebuy?")
        self.tap("Rebuy")
        self.sees("Zoë rebuys")
        assert (self.evening.view["rebuys"], self.evening.view["players_left"]) == (1, 8)

    def deals_a_hand(self):
        self.tap("Tables", "Dealer's pad")
        self.thumb.arrive("/dealer")
        self.look("pad-first", "tap the seat that has the button")
        self.tap("Let the kiosk place the button")
        self.look("pad-betting", "To act")
        self.tap("Menu")
        self.look("pad-menu", "Tonight's hands")
        self.tap("Close", "Fold", "Fold", "3", "00", "Raise to 300", "Call 200", *["Check"] * 6)
        self.look("pad-showdown", "name the winner")
        self.tap("Show")
        self.look("pad-picker", " shows")
        self.tap("Close")
        winner = self.evening.listing("pad", table=1)["tracked"]["show_order"][0]
        self.tap(f"Seat {winner} wins")
        self.look("pad-paid", "Deal the next hand")
        seats = self.evening.listing("pad", table=1)["tracked"]["seats"]
        assert sorted(each["stack"] for each in seats) == [4700, 5000, 5000, 5300]
        self.tap("Tap to count")
        self.look("pad-count", "Save the counts")
        self.tap("Close", "Menu", "Tonight's hands", "Hand 1")
        self.look("pad-history", "raises to 300")
        self.tap("Close", "Close", "Director")
        self.thumb.arrive("/director")

    def balances_the_tables(self):
        self.tap("Next level")
        self.sees("Level 2")
        first, second, *_ = self.at_table(1)
        self.puts_out(first)
        self.tap("Players", second)
        self.look("player", "Mark as not paid")
        self.tap("Out")
        self.look("players", "Who is the big blind next?")
        self.tap("Open")
        self.look("big-blind", "Waiting for you")
        self.tap("Seat 2", "Confirm", "Done")
        self.thumb.until(_NO_SHEET)
        assert [len(self.at_table(table)) for table in (1, 2)] == [3, 3]

    def splits_the_prizes(self):
        *others, last = self.at_table(2)
        self.puts_out(others[0])
        self.puts_out(others[1])
        self.puts_out(last)
        self.tap("More")
        self.look("more", "During play")
        self.tap("Split the prizes", "Count the chips")
        left = [each["name"] for each in self.evening.view["players"] if each["status"] == "in"]
        self.fill(**dict(zip(left, ["20.000", "15k", "10,000"], strict=True)))
        self.look("deal-count", "That is every chip.")
        self.tap("Show the splits")
        self.look("deal-splits", "Put one to the vote")
        self.tap("Even")
        for voted, name in enumerate(left):
            self.sees(f"{voted} of 3 have voted")
            self.tap(f"{name} votes", "Yes")
        self.look("deal-agreed", "It is a deal.")
        return left

    def pays_out(self, finalists):
        self.tap("Clock")
        self.look("finished", "Results picture")
        self.tap("Pay out")
        self.look("money", "To pay out")
        for paid, name in enumerate(finalists, 1):
            self.tap(f"Pay: {name}")
            self.sees(f"Paid out${75 * paid}")
        box = self.evening.listing("cash_box")
        assert (box["taken"], box["paid_out"], box["in_the_box"]) == (225, 225, 0)

    def shares_the_results(self, finalists):
        self.tap("Players")
        self.look("players-finished", "8th")
        assert self.thumb.run("() => document.querySelector('main .title').textContent") == finalists[0]
        self.tap("Clock", "Results")
        self.look("results", f"1st{finalists[0]}$75")
        self.tap("Results picture")
        self.thumb.until("() => document.querySelector('img.poster')?.naturalWidth")
        self.look("picture", "Save the picture")
        self.thumb.open("/")
        self.look("public-finished", f"3rd{finalists[2]}$75")


def play(host):
    host.evening.do("edit_rules", changes={"seats": {"table_size": 4, "single_table": 4}})
    host.pairs()
    host.sets_up()
    host.enters_the_players()
    host.draws_and_starts()
    host.takes_a_rebuy()
    host.deals_a_hand()
    host.balances_the_tables()
    finalists = host.splits_the_prizes()
    host.pays_out(finalists)
    host.shares_the_results(finalists)


def test_in_chromium_where_axe_finds_nothing_serious(standard, serve):
    page = serve(standard).phone("/static/icon.svg")
    host = Host(Thumb(page), standard, lambda: findings(page))
    play(host)
    assert host.findings == {}


@pytest.mark.long
def test_in_webkit_which_paints_no_grey_lists(standard, serve):
    grey = """() => [...document.querySelectorAll("select")]
      .filter((each) => getComputedStyle(each).appearance !== "none").map((each) => each.outerHTML)"""
    with webkit(serve(standard)) as thumb:
        host = Host(thumb, standard, lambda: thumb.run(grey))
        play(host)
    assert host.findings == {}
