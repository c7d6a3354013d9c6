import re

import pytest

from kiosk.features.houses.rulings import shipped_cards
from tests.support.floor import account, answer, arrange, begin, bust, places, said


def test_a_penalty_of_minutes_runs_on_playing_time_b23(bar):
    begin(bar, 4)
    assert "10, 20, 30 minutes" in bar.refused("penalise", name="Ann", length=15)
    bar.wait(minutes=55)
    bar.do("penalise", name="Ann", reason="Swearing")
    bar.wait(minutes=15)
    bar.restart(power_cut=False)
    assert bar.view["penalties"] == [
        {"player": 1, "name": "Ann", "table": None, "remaining": 300, "hands": None}
    ]
    bar.wait(301)
    assert "Ann's penalty is over." in bar.heard()
    bar.do("penalise", name="Ann")
    assert "Ann sits out 20 minutes." in bar.heard()


def test_two_rounds_at_a_table_of_seven_are_14_hands_tda_74(standard):
    arrange(standard, range(1, 8))
    standard.do("penalise", name="Ann", length=2)
    answer(standard, "penalty", "A hand was missed")
    assert standard.view["penalties"][0]["hands"] == 13
    answer(standard, "penalty", "Lift")
    assert standard.view["penalties"] == []


@pytest.mark.parametrize(("house", "rule"), [("league", "D26"), ("home", "A34")])
def test_a_round_out_is_dealt_blinded_and_folded(evening, house, rule):
    night = arrange(evening(house), [1, 2, 3])
    night.do("penalise", name="Cy")
    stack = night.view["starting_stack"]
    for left in (3, 2, 1):
        assert night.view["penalties"][0]["hands"] == left
        night.do("start_hand")
        assert night.view["hand"]["to_act"] != 3
        night.do("fold")
    assert (night.view["penalties"], night.player("Cy")["stack"]) == ([], stack - 30)


def test_a_chip_penalty_leaves_play_tda_74(standard):
    begin(standard, 3)
    assert "has only 10,000" in standard.refused("adjust_chips", name="Ann", amount=-10_001, why="penalty")
    standard.do("adjust_chips", name="Ann", amount=-500, why="penalty")
    assert (standard.player("Ann")["stack"], standard.view["chips_in_play"]) == (9500, 29_500)


def test_disqualification_takes_the_chips_and_the_place_with_no_refund_b23_d26(bar):
    begin(bar, 4)
    bust(bar, "Di")
    bar.do("disqualify", name="Ann", stack=7000, reason="Abuse")
    assert "Ann is disqualified: Abuse. 7,000 in chips leaves play." in said(bar)
    assert (places(bar), bar.view["chips_in_play"], bar.view["prize_pool"]) == ({"Di": 3}, 13_000, 80)
    assert account(bar, "Ann")["owed"] == 0
    assert "was removed" in bar.refused("rebuy", name="Ann")
    bar.do("reinstate", name="Ann")
    assert (bar.player("Ann")["stack"], bar.view["chips_in_play"]) == (7000, 20_000)


@pytest.mark.parametrize(
    ("house", "exposed", "misdeal"),
    [
        ("home", "A22", "A22, A23"),
        ("monthly", "C12", "C23"),
        ("league", "D20, D21", "D20"),
        ("quick", "TDA 37", "TDA 37"),
    ],
)
def test_a_search_finds_the_houses_own_card_first_and_else_the_tdas(evening, house, exposed, misdeal):
    night = evening(house)
    assert night.listing("rulings", search="Exposed cards")[0]["rule"] == exposed
    assert night.listing("rulings", search="misdeal")[0]["rule"] == misdeal
    assert night.listing("rulings", search="zebra (") == []


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("phone", "Phones and headphones"),
        ("texting at the table", "Phones and headphones"),
        ("split pot", "Split pot"),
        ("straddle", "Straddle, or blind raise"),
        ("kicker", "Hand rankings and kickers"),
        ("angry string bet", "Words bind; string bets"),
    ],
)
def test_what_a_home_game_argues_about_has_a_card(home, typed, topic):
    assert home.listing("rulings", search=typed)[0]["topic"] == topic


def test_a_rule_is_found_by_its_number_and_a_host_may_write_their_own(home):
    assert [card["topic"] for card in home.listing("rulings", search="a2")] == ["Latecomers"]
    assert [card["topic"] for card in home.listing("rulings", search="a29")] == ["Rebuys"]
    home.do("edit_rules", changes={"rulings": [{"rule": "H1", "topic": "misdeal", "text": "Buy a round."}]})
    assert [card["rule"] for card in home.listing("rulings") if card["topic"].lower() == "misdeal"] == ["H1"]


@pytest.mark.parametrize(
    ("house", "letter", "rules"),
    [("home", "A", 34), ("bar", "B", 32), ("monthly", "C", 26), ("league", "D", 28), ("quick", "E", 8)],
)
def test_every_rule_of_a_house_is_on_a_card(house, letter, rules):
    spans = re.findall(
        rf"{letter}(\d+)(?:-{letter}(\d+))?", " ".join(card.rule for card in shipped_cards(house))
    )
    assert {n for first, last in spans for n in range(int(first), int(last or first) + 1)} == set(
        range(1, rules + 1)
    )


@pytest.mark.parametrize(
    ("house", "seconds", "rule"), [("home", 60, "A18 A19"), ("bar", 70, "B25"), ("standard", 30, "TDA 31")]
)
def test_the_clock_on_a_player_lasts_as_long_as_the_house_says(evening, house, seconds, rule):
    night = begin(evening(house), 3)
    night.press("clock")
    night.wait(seconds - 1)
    assert night.view["called_clocks"]
    night.wait(2)
    assert not night.view["called_clocks"]
