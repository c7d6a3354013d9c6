import json
import tomllib

import pytest
from playwright.sync_api import expect

from drivers.sim.table import EmulatedTable
from tests.support.axe import findings
from tests.support.game import DRY, Game
from tests.support.pad import SMALL, Pad, sit
from tests.support.worst import LONG_DOUBT

pytestmark = pytest.mark.long

NINE = ["Ann", "Bob", "Cy", "Di", "Ed", "Maximiliana Featherstonehaugh", "Gus", "Hal", "Ivy"]


def test_a_quick_tournament_from_the_first_hand_to_the_winner(quick, serve, tableside, tmp_path):
    sit(quick, "Ann", "Bob", "Cy", "Di")
    pad = Pad(serve(quick))
    pad.look("pad-first")
    pad.tap("Deal with the button at seat 1")

    # Hand 1: it folds to the small blind, who raises and takes it.
    pad.taps = 0
    pad.tap("Folds to seat 2", "6", "0")
    pad.look("pad-raise")
    pad.tap("Raise to 60", "Fold")
    assert (pad.taps, pad.stacks) == (5, {1: 1000, 2: 1020, 3: 980, 4: 1000})

    # Hand 2: called down with no cards entered, and the dealer names the winner.
    pad.tap("Deal the next hand", "Folds to seat 3", "Call 10", "Check", "1", "00", "Bet 100", "Call 100")
    pad.tap(*["Check"] * 4)
    pad.look("pad-showdown")
    assert findings(pad.page) == []
    pad.tap("Seat 4 wins")
    assert pad.stacks == {1: 1000, 2: 1020, 3: 860, 4: 1120}

    # Hand 3: three all-ins and a side pot, with cards from the picker.
    pad.tap("Deal the next hand", "All-in", "All-in 1,020", "Call all-in", "Call", "Fold", "Seat 2 shows")
    pad.pick("KsKh")
    pad.tap("Seat 3 shows", "K")
    assert pad.offers(".suits") == ["Diamonds", "Clubs"]
    pad.look("pad-picker")
    pad.pick("AsAd")
    pad.tap("Seat 4 shows")
    pad.pick("QsQh")
    pad.tap("Enter the flop")
    pad.pick("2c7d9h")
    pad.look("pad-odds")
    pad.tap("Enter the turn")
    pad.pick("3s")
    pad.tap("Enter the river")
    pad.pick("Jc")
    assert pad.told.startswith(
        "Side pot, 320: Bob in seat 2 wins with a pair of kings.\nMain pot, 2,600: Cy in seat 3"
    )
    assert pad.stacks == {1: 980, 2: 320, 3: 2600, 4: 100}
    pad.look("pad-called")

    # Hand 4: everyone is all-in, and the chip leader has them all.
    pad.tap("Deal the next hand", "All-in", "All-in 2,600", "Call all-in", "Call all-in", "Call all-in")
    pad.tap(*["Seat 3 wins"] * 3)
    assert [player["place"] for player in quick.view["players"]] == [2, 3, 1, 4]
    pad.sees("Cy wins the night.")
    pad.look("pad-won")

    pad.tap("Menu", "Tonight's hands", "Hand 3")
    pad.sees("Bob in seat 2 raises to 1,020, all-in.")
    pad.look("pad-history-hand")
    pad.tap("Close")
    pad.look("pad-history")
    assert findings(pad.page) == []
    file = pad.download("Download as PHH", tmp_path)
    assert "d dh p1 ????" in tomllib.loads(file.read_text())["1"]["actions"]
    replayed = tableside("replay", file, "--json", "--house", "quick").out.splitlines()
    assert sorted(json.loads(replayed[-1])["finishing_stacks"]) == [0, 0, 0, 4000]


def test_a_messy_table_is_put_right(standard, serve):
    sit(standard, *NINE)
    pad = Pad(serve(standard), **SMALL)
    pad.tap("Deal with the button at seat 1", "Menu")
    pad.look("pad-menu")
    pad.tap("Wrong button", "9 Ivy")
    assert pad.state["tracked"]["button"] == 9
    pad.tap("Menu", "Exposed card", "4 Di", "Later in the deal")
    pad.pick("Td")
    assert "burn" in pad.told
    pad.tap("Menu", "Misdeal", "Misdeal", "Deal the next hand")
    assert pad.state["tracked"]["button"] == 9

    pad.tap("Menu", "Out of turn", "4 Di", "Fold", "3", "00", "Raise to 300")
    assert pad.last == "Di in seat 4 folds."
    pad.tap("4", "5", "0")
    pad.look("pad-nine")
    assert findings(pad.page) == []
    assert pad.out_of_sight() == []
    pad.tap("Under 500", "Nothing was said")
    assert pad.last == "Ed in seat 5 raises to 500."
    pad.tap("Menu", "Chips, no word", "5,000", "That is all", "Nothing was said")
    assert pad.last.endswith("in seat 6 calls 500.")
    pad.tap("Menu", "Dead hand", "8 Hal", "Menu", "Wrong stack", "3 Cy")
    pad.fill(Chips_at_the_start=4000)
    pad.tap("OK")
    assert pad.stacks[3] == 3700

    pad.tap("Menu", "Jump to the end")
    pad.fill(Cy=4000, Ed=4000)
    pad.look("pad-jump")
    assert findings(pad.page) == []
    pad.tap("End the betting", "Split…", "3 Cy", "5 Ed", "Split it")
    assert [pad.stacks[seat] for seat in (3, 5, 6)] == [4325, 10325, 9500]
    pad.tap("Undo")
    assert pad.state["tracked"]["phase"] == "showdown"
    pad.tap("Board")
    pad.pick("2c7d9h")
    pad.tap("Menu", "Wrong board", "Take back the last card")
    assert pad.state["tracked"]["board"] == "2c7d"
    pad.tap("Menu", "Give the hand up", "Give it up")
    assert (pad.stacks[3], pad.stacks[6]) == (4000, 10_000)
    pad.sees("≈4,000")


def test_only_what_is_legal_is_offered_and_a_stale_tap_does_nothing(standard, serve):
    sit(standard, "Ann", "Bob", "Cy")
    standard.do("set_stack", name="Bob", stack=250)
    standard.do("start_hand", button=1)
    pad = Pad(serve(standard))
    pad.tap("2", "00", "00")
    assert pad.offers(".verbs") == ["Fold", "Call 100"]
    pad.sees("Has only 10,000")

    # Ann's raise comes from the keypad while a thumb is already down on her Fold.
    pad.page.mouse.move(*pad.find("Fold"))
    pad.page.mouse.down()
    standard.do("raise_to", amount=400)
    pad.sees("Call all-in")
    pad.page.mouse.up()
    pad.sees("The hand had moved on")
    assert pad.state["turn"]["seat"] == 2
    assert (pad.offers(".verbs"), pad.offers(".digits")) == (["Fold", "Call all-in 200"], [])

    # On slow Wi-Fi a second tap is not taken for the next player.
    held = []
    pad.page.route("**/api/commands*", lambda route: held.append(route), times=1)
    pad.page.wait_for_timeout(300)
    fold = pad.find("Fold")
    pad.page.touchscreen.tap(*fold)
    pad.page.wait_for_timeout(400)  # Sooner would be a double tap, which has words of its own.
    pad.page.touchscreen.tap(*fold)
    pad.sees("it did nothing")
    held[0].continue_()
    pad.find("Call 300")
    assert pad.state["turn"]["seat"] == 3


def test_show_reads_the_felt_and_the_picker_gives_away_no_unshown_card(standard, serve):
    sit(standard, "Ann", "Bob", "Cy")
    standard.do("start_hand", button=1)
    for seat, cards in enumerate(["AsAh", "KsKh", "QsQh"], 1):
        standard.lay(f"seat {seat}", cards)
    standard.wait(2)
    for action in ["call", "call", *["check"] * 10]:
        standard.do(action)
    standard.lay("board", "2c7d9h3sJc")
    standard.wait(3)
    pad = Pad(serve(standard))
    pad.tap("Seat 2 shows", "A")
    assert pad.offers(".suits") == ["Spades", "Hearts", "Diamonds", "Clubs"]
    pad.tap("Close", "Menu", "The readers", "Close", "Seat 2 shows")
    standard.wait(4)
    pad.sees("A pair of kings")
    pad.page.wait_for_timeout(300)
    pad.tap("Seat 3 mucks", "Seat 1 mucks")
    assert pad.told == "Pot, 300: Bob in seat 2 wins with a pair of kings."
    assert not any(
        card in pad.page.content() for card in ("A of spades", "A of hearts", "Q of spades", "Q of hearts")
    )


def test_each_pot_has_a_line_and_a_doubt_stands_beside_the_call(evening, serve):
    game = Game(evening("standard", table=EmulatedTable(())), [1_000, 2_000, 3_000, 4_000]).deal(button=1)
    game.say("all_in all_in all_in all_in")
    pad = Pad(serve(game.evening), **SMALL)
    pad.sees("Or name the winner: Side pot 2 has 2,000")
    game.show(DRY, Ann="AsAd", Bob="QhQd", Cy="Th3d", Di="Tc3s").do("doubt_call", doubt=LONG_DOUBT)
    expect(pad.page.get_by_role("alert").filter(has_text=LONG_DOUBT)).to_be_visible()
    pots = ["Side pot 2 has 2,000", "Side pot 1 has 3,000", "Main pot has 4,000"]
    assert [line.partition(":")[0] for line in pad.told.splitlines()] == pots
    expect(pad.page.get_by_text("Deal the next hand")).to_be_in_viewport(ratio=1)
    pad.look("pad-doubt")
    game.do("doubt_call")
    expect(pad.page.get_by_text(LONG_DOUBT)).to_have_count(0)


def test_an_untracked_call_marks_the_order_and_keeps_its_winner_under_a_doubt(evening, serve):
    night = evening("standard", table=EmulatedTable(()))
    hands = [{"seat": seat, "cards": cards} for seat, cards in {1: "AsAd", 4: "KhQd", 6: "KsQh"}.items()]
    night.do("table_hands", hands=hands, board="2c7h9s4dJc", not_shown=[2])
    night.do("doubt_call", doubt=LONG_DOUBT)
    pad = Pad(serve(night), **SMALL)
    pad.sees(LONG_DOUBT)
    assert pad.told.endswith("aces. Seats 4 and 6 tie for any side pot. Seat 2 is not shown.")
    expect(pad.page.locator(".shown")).to_contain_text(["Wins", "Tie 2nd", "Tie 2nd"])
    pad.look("pad-tie")
