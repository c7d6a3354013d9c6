import json
import tomllib

from tests.web.pad import Pad, sit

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
    pad.tap("Seat 4 wins")
    assert pad.stacks == {1: 1000, 2: 1020, 3: 860, 4: 1120}

    # Hand 3: three all-ins and a side pot, with cards from the picker.
    pad.tap("Deal the next hand", "All-in", "All-in 1,020", "Call all-in", "Call", "Fold", "Seat 2 shows")
    pad.pick("KsKh")
    pad.tap("Seat 3 shows", "K")
    assert [pad.key(suit).is_enabled() for suit in ("Spades", "Hearts", "Diamonds", "Clubs")] == [
        False,
        False,
        True,
        True,
    ]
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
        "Side pot, 320: Bob in seat 2 wins with a pair of kings. Main pot, 2,600: Cy in seat 3"
    )
    assert pad.stacks == {1: 980, 2: 320, 3: 2600, 4: 100}
    pad.look("pad-called")

    # Hand 4: everyone is all-in, and the chip leader has them all.
    pad.tap("Deal the next hand", "All-in", "All-in 2,600", "Call all-in", "Call all-in", "Call all-in")
    pad.tap(*["Seat 3 wins"] * 3)
    assert [player["place"] for player in quick.view["players"]] == [2, 3, 1, 4]
    assert pad.page.get_by_text("Cy wins the night.").is_visible()
    pad.look("pad-won")

    pad.tap("Menu", "Tonight's hands", "Hand 3")
    assert pad.page.get_by_text("Bob in seat 2 raises to 1,020, all-in.").is_visible()
    pad.look("pad-history-hand")
    pad.tap("Close")
    pad.look("pad-history")
    with pad.page.expect_download() as download:
        pad.tap("Download as PHH")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert "d dh p1 ????" in tomllib.loads(file.read_text())["1"]["actions"]
    replayed = tableside("replay", file, "--json", "--house", "quick").out.splitlines()
    assert sorted(json.loads(replayed[-1])["finishing_stacks"]) == [0, 0, 0, 4000]


def test_a_messy_table_is_put_right(standard, serve):
    sit(standard, *NINE)
    pad = Pad(serve(standard), viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    pad.tap("Deal with the button at seat 1", "Menu")
    pad.look("pad-menu")
    pad.tap("Wrong button", "9 Ivy")
    pad.look("pad-nine")
