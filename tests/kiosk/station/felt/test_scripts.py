"""Nights that once went wrong, as `tableside play` scripts, each with its right result."""

import json
import re
from pathlib import Path

import pytest

from kiosk.app.sim.script import play

SCRIPTS = Path(__file__).parent / "scripts"


class Played:
    def __init__(self, kiosk, name):
        self.kiosk = kiosk
        lines = list(play(kiosk, (SCRIPTS / f"{name}.jsonl").read_text().splitlines()))
        # Outs are every card that is not face up, whoever holds it.
        self.everything = re.sub(r'"outs\w*": "\w*"', "", json.dumps(lines))
        self.said = [text for line in lines for text in line["said"]]
        self.views = [line["view"] for line in lines]
        showdowns = [view["showdown"] for view in self.views if view["showdown"]]
        self.winners = {tuple(each["winners"]) for each in showdowns if each["winners"]}
        self.stacks = [player["stack"] for player in self.views[-1]["players"]]

    def never_showed(self, *cards):
        return not any(card in self.everything for card in cards)

    def then(self, press="showdown", **places):
        for place, cards in places.items():
            self.kiosk.lay(place.replace("seat", "seat "), cards)
        self.kiosk.wait(2)
        self.kiosk.press(press)
        self.kiosk.wait(4)
        return self.kiosk.view["showdown"]


@pytest.fixture
def played(evening):
    return lambda name, house="standard": Played(evening(house), name)


@pytest.mark.parametrize(
    ("name", "stacks"),
    [
        ("sweep-reverses-call", []),
        ("sweep-reverses-pot", [20000, 0]),
        ("sweep-takes-pot-back", [19950, 0, 9900]),
    ],
)
def test_a_sweep_changes_no_call_and_moves_no_chip(played, name, stacks):
    night = played(name)
    assert (night.winners, night.stacks, night.views[-1]["showdown"]) == ({(1,)}, stacks, None)
    assert night.never_showed("Kc")


@pytest.mark.parametrize("name", ["fold-on-live-seat", "peek-then-fold-on-board", "restart-under-fold"])
def test_a_folded_hand_is_never_shown(played, name):
    night = played(name)
    assert night.never_showed("7h", "2h")
    assert night.winners == ({(1,)} if name.startswith("peek") else set())


def test_the_seat_under_a_fold_is_named_and_shows_its_own_hand(played):
    night = played("fold-on-live-seat")
    assert "Seats 2 and 3 are empty." in night.said[-1]
    showdown = night.then(seat2="7h2hKsKd")
    assert [(hand["seat"], hand["cards"]) for hand in showdown["hands"]] == [(1, "AsAd"), (2, "KsKd")]


def test_a_restart_under_a_fold_is_called_once_the_fold_is_taken_off(played):
    assert played("restart-under-fold").then(board="Kc8d9sAc3s")["winners"] == [1]


@pytest.mark.parametrize(("name", "seat"), [("held-at-river", 1), ("tabled-off-antenna", 4)])
def test_a_missing_hand_is_named_in_the_countdown_and_with_the_call(played, name, seat):
    countdown, call = played(name).said[-2:]
    assert countdown.endswith(f"Seat {seat} is empty.")
    assert call.endswith(f"Seat {seat} is not shown.")


def test_a_hand_that_comes_back_holds_the_call_up(played):
    night = played("all-in-tabled-forward")
    assert night.said == [
        "Showing seats 2 and 3. Seat 1 is empty.",
        "Seat 1 has its hand back, so the call waits. Muck any fold, and press Showdown.",
    ]
    assert night.never_showed("AsAd")
    assert night.then()["winners"] == [1]


def test_last_hands_cards_decide_nothing(played):
    night = played("last-hands-cards")
    assert night.said[-1].startswith("Seat 1: cards not read")
    assert night.never_showed("7h", "2h")
    night.kiosk.do("show", seat=1, cards="AsAd")
    night.kiosk.wait(4)
    assert night.kiosk.view["showdown"]["winners"] == [1]


def test_an_early_turn_goes_and_the_hand_is_called(played):
    night = played("early-turn")
    assert (night.views[-1]["showdown"]["board"], night.stacks) == ("4c8d9sJc3s", [10100, 9900])
    assert night.never_showed("Kc")


@pytest.mark.parametrize("name", ["burn-in-flop", "burn-called"])
def test_a_burn_card_before_the_flop_is_a_doubt(played, name):
    night = played(name)
    assert "burn card" in night.said[-1]
    assert (night.winners, night.never_showed("Kc")) == (set(), True)


def test_a_tie_for_the_side_pot_is_said(played):
    assert "Seats 4 and 6 tie for any side pot." in played("tie-for-second").said[-1]


def test_deals_count_hands(played):
    clock = played("hands-not-counted", "quick").views[-1]["clock"]
    assert (clock["hand_tonight"], clock["level"]) == (7, 2)
