"""House D. Blinds start at 10/20."""

import pytest

from tests.support.game import DRY, ROYAL


@pytest.fixture
def league(game):
    return game("league", 1500, 1500, 1500, 1500)


def test_d4_the_first_button_is_at_seat_1(league):
    assert league.deal().hand["button"] == 1


@pytest.mark.parametrize(("said_raise", "ruling"), [(True, "a raise to 180"), (False, "a call")])
def test_d12_saying_raise_commits_to_the_minimum(league, said_raise, ruling):
    league.deal(4).say("100").do("short_raise", amount=110, said_raise=said_raise)
    assert f"that is {ruling}." in league.announced()


def test_d13_a_hand_is_dead_if_its_owner_is_away_when_the_action_arrives(league):
    league.away("Ann").away("Di").deal(4).back("Ann").say("call")
    assert (league.states, league.to_act) == (["live", "live", "live", "folded"], 1)
    assert league.away("Ann").to_act == 2


def test_d13_a_hand_folded_by_mistake_is_revived_by_undo(league):
    league.deal(4).say("fold").do("undo")
    assert (league.to_act, league.states[2]) == (3, "live")


def test_d14_a_player_may_sit_out_while_the_blinds_are_posted(league):
    league.away("Cy")
    for _ in range(4):
        league.deal()
        while league.to_act and league.tracked["phase"] == "betting":
            league.do("call")
        league.do("name_winners", seats=[1])
    assert league.stacks[2] == 1500 - 30


def test_d15_the_called_bettor_must_show_and_callers_follow_from_the_button(league):
    league.deal(4).say("call " * 12 + "check check 100").check_down()
    assert league.tracked["show_order"] == [3, 1, 2, 4]
    assert "must show" in league.refused("muck", seat=3)
    assert league.pad["seat_commands"]["muck"] == [1, 2, 4]


def test_d15_with_no_river_bet_hands_are_shown_from_the_left_of_the_button(league):
    league.deal(4).check_down()
    assert "Ann in seat 1 shows first, then Bob in seat 2" in league.announced()
    league.do("muck", seat=1)
    assert "last bet on the river" in league.refused("ask_to_see", asker=2, seat=1)


def test_d16_all_in_hands_are_face_up_before_the_board_and_the_odds_are_not_spoken(league):
    league.deal(4).say("all_in call fold fold")
    assert league.tracked["auto_showdown"]
    league.heard()
    assert league.show(Cy="AsKs", Di="QhQd").heard() == []
    assert league.view["showdown"]["hands"][1]["equity"] == pytest.approx(0.46214457)


def test_d17_a_bet_is_at_least_the_big_blind_and_a_raise_the_last_raise(league):
    assert "bet between 20 and" in league.deal(4).say("call call call check").refused("raise_to", amount=15)
    assert league.say("50 150").hand["min_raise_to"] == 250


def test_d18_someone_who_has_acted_cannot_raise_a_short_all_in(game):
    league = game("league", 1500, 1500, 30).deal(3).say("call call check check check all_in")
    assert (league.to_act, league.hand["to_call"], league.hand["min_raise_to"]) == (1, 10, None)


def test_d19_the_odd_chip_goes_to_the_first_winner_after_the_button(league):
    league.deal(4).say("45 call call fold").check_down().show(ROYAL, Cy="2c2d", Di="3c3d").do("muck", seat=1)
    assert league.stacks == [1455, 1480, 1535, 1530]


@pytest.mark.parametrize(("first_two", "ruling"), [(True, "That is a misdeal"), (False, "first burn card")])
def test_d20_d21_an_exposed_card_is_a_misdeal_among_the_first_two_and_later_the_burn(
    league, first_two, ruling
):
    league.deal(4).do("expose_card", seat=2, first_two=first_two)
    assert ruling in league.announced()
    assert (league.hand is None) == first_two


def test_d22_an_early_board_card_is_taken_back(league):
    league.deal(4).say("call call call check").show(DRY[:6]).do("retract_board", count=3)
    assert "aside face down" in league.announced()
    assert (league.tracked["board"], league.pad["board_wanted"]) == ("", 3)


def test_d25_an_arrival_does_not_start_on_the_small_blind_or_the_button(league):
    league.deal(4).fold_round().do("bust", name="Bob")
    league.arrive("Ed", 2)
    assert [league.deal().fold_round().states[1] == "waiting" for _ in range(3)] == [True, True, False]


def test_d25_an_arrival_may_start_on_the_big_blind(league):
    league.deal(2).fold_round().arrive("Ed", 5)
    assert (league.deal().positions, league.states[4]) == ((3, 4, 5), "live")


def test_d26_a_round_out_is_one_hand_for_each_player_at_the_table(league):
    league.penalise("Bob", rounds=1)
    assert [league.deal().fold_round().states[1] == "dead" for _ in range(5)] == [True] * 4 + [False]
