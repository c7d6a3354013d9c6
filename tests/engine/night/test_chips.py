from collections import Counter
from random import Random

import pytest

from engine.house import Chip
from engine.night.chips.case import hand_out
from engine.night.chips.colour_up import race
from tests.support.floor import NAMES, answer, arrange, begin, bust, prompt, said


def count(night, *stacks):
    night.do("count_chips", counts=[{"name": n, "stack": s} for n, s in zip(NAMES, stacks, strict=False)])


def stacks(night):
    return [player["stack"] for player in night.view["players"]]


def test_counts_by_total_or_colour_are_shown_with_their_age_c8(monthly):
    begin(monthly, 3)
    monthly.wait(minutes=10)
    assert stacks(monthly) == [None] * 3
    piles = [{"colour": "Orange", "count": 4}, {"colour": "white", "count": 3}, {"value": 5, "count": 4}]
    monthly.do("count_chips", counts=[{"name": "Ann", "stack": 700}, {"name": "Bob", "piles": piles}])
    monthly.wait(minutes=2)
    monthly.do("set_stack", name="Cy", stack=500)
    monthly.wait(minutes=5)
    assert monthly.view["counts"] == {"counted": 3, "age_minutes": 7, "difference": 0}
    leaders = [
        (row["name"], row["stack"], row["big_blinds"], row["age_minutes"])
        for row in monthly.listing("leaders")
    ]
    assert leaders == [("Bob", 1050, 52, 7), ("Ann", 700, 35, 7), ("Cy", 500, 25, 5)]
    assert "no such colour" in monthly.refused(
        "count_chips", counts=[{"name": "Ann", "piles": [{"colour": "teal", "count": 1}]}]
    )


def test_counts_that_do_not_add_up_are_flagged_until_the_difference_is_recorded(league):
    begin(league, 3)
    count(league, 1000, 2000, 1400)
    assert "4,400: 100 less than the 4,500 in play" in said(league)
    assert prompt(league, "counts")
    league.do("adjust_chips", amount=-100)
    assert (league.view["chips_in_play"], league.view["counts"]["difference"]) == (4400, 0)


def test_old_counts_are_not_flagged_after_a_bust_or_beside_new_ones(league):
    begin(league, 4)
    count(league, 1000, 2000, 1500, 1500)
    league.wait(minutes=30)
    league.do("set_stack", name="Ann", stack=10)
    assert league.view["counts"]["difference"] is None
    count(league, 1000, 2000, 1500, 1500)
    bust(league, "Di")
    assert league.view["counts"]["difference"] is None


def colour_ups(night):
    return {
        index: row["notes"][0]
        for index, row in enumerate(night.listing("levels"))
        if "Colour" in "".join(row["notes"])
    }


def test_league_colours_up_at_its_breaks_and_rounds_up_d23(league):
    assert colour_ups(league) == {4: "Colour up the 5s and 25s", 9: "Colour up the 100s"}
    begin(league, 3)
    league.wait(minutes=80)
    assert "Colour up the red 5s and green 25s. Odd chips are rounded up to 100." in league.heard()
    count(league, 1405, 1595, 1500)
    answer(league, "colour_up", "Done")
    assert (stacks(league), league.view["chips_in_play"]) == ([1500, 1600, 1500], 4600)
    assert (league.view["colour_up"], league.view["chips"][0]["value"]) == (None, 100)


def test_with_no_breaks_colours_go_at_levels_c8(monthly):
    assert colour_ups(monthly) == {2: "Colour up the 5s and 10s", 5: "Colour up the 25s, 50s and 100s"}
    begin(monthly, 3)
    monthly.wait(minutes=30)
    assert "Colour up the red 5s and white 10s. Race for the odd chips." in monthly.heard()
    assert monthly.view["chips"][0]["value"] == 25


def test_a_colour_up_may_be_early_and_recorded_as_a_total_a21(home):
    begin(home, 3)
    assert "No colour is due" in home.refused("colour_up")
    assert "Keep the largest" in home.refused("colour_up", values=[5, 25, 100, 500])
    home.do("colour_up", values=[5], added=-15)
    assert (home.view["chips_in_play"], home.view["chips"][0]["value"]) == (3 * 2610 - 15, 25)


@pytest.mark.parametrize(("odd", "prizes"), [([75, 75, 50, 25], 2), ([75, 75, 50, 50], 3), ([25], 0)])
def test_nine_odd_25s_give_two_100s_and_ten_give_three_b14(odd, prizes):
    winners = race(dict(enumerate(odd)), 100, 25, Random(1))
    assert len(set(winners)) == len(winners) == prizes


def test_each_odd_chip_is_one_card_in_the_race_b14():
    rng = Random(2)
    wins = Counter(race({1: 75, 2: 25}, 100, 25, rng)[0] for _ in range(4000))
    assert wins[1] == pytest.approx(3000, abs=100)


def test_nobody_is_raced_out_b14(bar):
    arrange(bar, [1, 2, 3])
    count(bar, 25, 7475, 7500)
    bar.do("colour_up", values=[25], winners=[{"name": "Bob"}])
    assert (stacks(bar), bar.view["chips_in_play"]) == ([100, 7500, 7500], 15_100)


def test_found_chips_go_to_the_winner_or_else_the_next_pot_a27(home):
    arrange(home, [1, 2, 3])
    count(home, 500, 4620, 2610)
    home.do("start_hand", button=1)
    for word in ("all_in", "call", "fold"):
        home.do(word)
    home.do("name_winners", seats=[2])
    home.do("found_chips", name="Ann", chips=60)
    assert stacks(home) == [0, 5200, 2590]
    home.do("name_knockout", name="Ann", by=[])
    home.do("found_chips", name="Ann", chips=40)
    assert "into the next pot" in said(home)
    assert home.view["counts"]["difference"] == 0
    home.do("found_chips", name="Bob", chips=25, won=True)
    assert "not matched" in said(home)


def test_hidden_chips_go_to_the_winner_only_before_the_next_deal_b21(bar):
    begin(bar, 4)
    bust(bar, "Ann", "Cy")
    bar.do("found_chips", name="Ann", chips=500, winner={"name": "Bob"})
    assert (bar.player("Bob")["stack"], bar.view["chips_in_play"], bar.view["players_left"]) == (
        5500,
        20_000,
        2,
    )
    bar.do("found_chips", name="Cy", chips=500, winner={"name": "Bob"}, dealt_since=True, uncovered=200)
    assert (bar.player("Cy")["stack"], bar.view["chips_in_play"], bar.view["players_left"]) == (
        200,
        19_700,
        3,
    )


def test_pocketed_chips_leave_play_d7(league):
    begin(league, 3)
    league.do("found_chips", name="Ann", chips=300)
    assert league.view["chips_in_play"] == 4200
    assert league.listing("chip_changes") == [{"amount": -300, "why": "found", "name": "Ann"}]


def test_a_count_in_mid_hand_is_what_the_player_has_behind(league):
    arrange(league, [1, 2, 3])
    league.do("edit_rules", changes={"hand": {"show_stacks": False}})
    league.do("start_hand", button=1)
    league.do("set_stack", name="Cy", stack=1000)
    assert (stacks(league), league.listing("leaders")) == ([None] * 3, [])
    league.do("fold")
    league.do("fold")
    assert stacks(league) == [1500, 1490, 1030]


def test_the_leagues_stack_is_handed_out_as_written_d6(league):
    assert (
        league.listing("chip_case")["text"]
        == "Each player gets 1,500: 20 red (5), 12 green (25) and 11 black (100)."
    )


def test_a_bigger_stack_is_topped_up_and_a_small_case_is_shared_out(monthly):
    each = monthly.listing("chip_case", players=12)["each"]
    assert {row["value"]: row["count"] for row in each} == {5: 10, 10: 10, 25: 8, 50: 4, 100: 2, 250: 1}
    colours = [{"value": v, "colour": str(v), "in_case": n} for v, n in ((5, 100), (25, 100), (100, 60))]
    monthly.do("edit_rules", changes={"chips": {"colours": colours}})
    assert all(row["needed"] <= row["in_case"] for row in monthly.listing("chip_case", players=11)["each"])
    assert "too few chips" in monthly.listing("chip_case", players=20)["caution"]


def test_a_mix_is_found_whenever_there_is_one():
    rng = Random(3)
    for _ in range(300):
        values = sorted(rng.sample([5, 10, 25, 50, 100, 250, 500], 3))
        colours = tuple(Chip(value, "", in_case=rng.randint(10, 200)) for value in values)
        stack, possible = 5 * rng.randint(20, 600), {0}
        for chip in colours:
            possible = {total + n * chip.value for total in possible for n in range(chip.in_case // 10 + 1)}
        mix = hand_out(stack, colours, 10)
        assert (mix is not None) == (stack in possible)
        assert mix is None or sum(value * n for value, n in mix.items()) == stack


def test_a_stack_that_has_not_been_dealt_in_yet_stays_known_at_a_tracked_table(league):
    begin(league, 3, draw=True)
    league.do("start_hand")
    league.register("Late")
    league.wait(minutes=3)
    assert league.player("Late")["stack"] == 1500


def test_a_no_show_does_not_make_uncounted_stacks_look_wrong(league):
    league.register("Ann", "Bob", "Cy", "Di")
    league.do("start")
    league.do("mark_away", name="Di")
    league.wait(minutes=41)
    league.do("remove_no_show", name="Di", stack=900)
    assert league.listing("prompts") == []
