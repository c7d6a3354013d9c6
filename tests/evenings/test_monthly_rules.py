"""House C. Blinds start at 5/10."""

import pytest

from tests.support.game import DRY, ROYAL


@pytest.fixture
def monthly(game):
    return game("monthly", 750, 750, 750, 750)


def test_c11_c25_someone_away_as_the_hand_begins_is_blinded_and_mucked(monthly):
    monthly.away("Ann").deal(4)
    assert (monthly.states[0], monthly.stacks[0]) == ("dead", 745)


def test_c12_c23_one_exposed_card_is_the_burn_and_two_are_a_misdeal(monthly):
    monthly.deal(4).do("expose_card", seat=1, first_two=True)
    assert "first burn card" in monthly.announced()
    monthly.do("expose_card", seat=3)
    assert monthly.tracked["phase"] == "void"


def test_c13_the_least_bet_is_the_big_blind_and_the_least_raise_the_largest_so_far(monthly):
    assert monthly.deal(4).say("call call call check").hand["min_raise_to"] == 10
    assert monthly.say("10 60").hand["min_raise_to"] == 110


@pytest.mark.parametrize(
    ("amount", "meant", "ruling"),
    [
        (55, "raise", "a raise to 90"),
        (85, "call", "a call"),
        (70, None, "a raise to 90"),
        (65, None, "a call"),
    ],
)
def test_c14_a_short_raise_is_made_up_unless_it_was_an_overpaid_call(monthly, amount, meant, ruling):
    assert monthly.deal(4).say("50").pad["turn"]["ask_intent"]
    monthly.do("short_raise", amount=amount, meant=meant)
    assert f"that is {ruling}." in monthly.announced()


def test_c15_nobody_raises_their_own_bet(monthly):
    monthly.deal(4).say("20 30 40 50 60 call call call")
    assert (monthly.tracked["street"], monthly.to_act) == ("flop", 1)


def test_c16_a_short_all_in_does_not_reopen_the_betting(game):
    monthly = game("monthly", 750, 750, 750, 120).deal(4).say("100 all_in call fold")
    assert monthly.hand == {"button": 4, "to_act": 3, "to_call": 20, "min_raise_to": None}
    assert "have not faced a full raise" in monthly.refused("raise_to", amount=300)


@pytest.mark.parametrize(("said_raise", "ruling"), [(False, "a call"), (True, "a raise to 100")])
def test_c17_one_big_chip_is_a_call_unless_raise_is_said(monthly, said_raise, ruling):
    monthly.deal(4).do("push_chips", chips=[100], said_raise=said_raise)
    assert f"that is {ruling}." in monthly.announced()


def test_c18_a_blind_raise_from_any_seat_is_live_and_keeps_its_option(monthly):
    assert "between 20 and 750" in monthly.deal(4).refused("straddle", seat=4, amount=15)
    monthly.do("straddle", seat=4)
    assert monthly.hand == {"button": 4, "to_act": 1, "to_call": 15, "min_raise_to": 30}
    assert monthly.say("call call call").hand == {"button": 4, "to_act": 4, "to_call": 0, "min_raise_to": 30}
    assert "before any action" in monthly.refused("straddle", seat=1)


def test_c19_a_stack_below_the_blind_plays_for_the_matched_part(game):
    monthly = game("monthly", 750, 5, 750).deal(3)
    assert monthly.hand["to_call"] == 10
    monthly.check_down().show(DRY, Ann="QcQd", Bob="AcAd", Cy="3c4d")
    assert monthly.stacks == [750, 15, 740]


def test_c20_only_a_shown_hand_can_win_and_the_board_may_play(monthly):
    monthly.deal(4).say("fold").check_down().show(ROYAL, Ann="2c3d", Bob="4c5d")
    assert (monthly.view["showdown"]["winners"], monthly.view["showdown"]["waiting"]) == ([], [4])
    monthly.do("muck", seat=4)
    assert monthly.view["showdown"]["winners"] == [1, 2]


def test_c21_someone_in_the_showdown_may_ask_for_any_mucked_hand(monthly):
    monthly.deal(4).say("fold fold").check_down().show(DRY, Bob="QcQd").do("muck", seat=1)
    assert "in the showdown" in monthly.refused("ask_to_see", asker=3, seat=1, cards="AcAd")
    monthly.do("ask_to_see", asker=2, seat=1, cards="AcAd")
    assert monthly.view["showdown"]["winners"] == [2]


def test_c22_the_small_blind_and_the_button_may_be_at_empty_seats(game):
    monthly = game("monthly", *[750] * 6).deal(1).fold_round()
    monthly.do("bust", name="Bob")
    monthly.do("bust", name="Cy")
    assert [monthly.deal().fold_round().positions for _ in range(2)] == [(2, 3, 4), (3, 4, 5)]


def test_c23_a_misplaced_button_is_dealt_again(monthly):
    monthly.deal(4).do("move_button", button=1)
    assert (monthly.positions, monthly.stacks) == ((1, 2, 3), [750, 745, 740, 750])


@pytest.mark.parametrize(("before", "to_act", "said"), [("call", 1, "binds"), ("20", 4, "may act afresh")])
def test_c24_action_out_of_turn_binds_if_the_action_has_not_changed(monthly, before, to_act, said):
    monthly.deal(4).do("out_of_turn", seat=4, action="raise", amount=100)
    assert monthly.say(before).to_act == to_act
    assert said in monthly.announced()


def test_c26_a_table_on_its_own_break_deals_no_hand(monthly):
    monthly.do("table_break", table=1, minutes=5)
    assert "on its own break" in monthly.refused("start_hand")
    monthly.wait(minutes=5)
    assert monthly.deal(4).to_act == 3
