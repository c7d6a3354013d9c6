"""The TDA's rules, by their numbers in the 2026 edition. Blinds start at 50/100."""

import pytest

from tests.support.game import DRY, ROYAL


@pytest.fixture
def tda(game):
    return game("standard", 10_000, 10_000, 10_000, 10_000)


def test_17_18_the_last_river_aggressor_shows_first_and_the_last_live_hand_need_not_show(tda):
    tda.deal(4).say("fold fold" + " call" * 7 + " 500 call")
    assert (tda.tracked["show_order"], tda.view["showdown"]) == ([2, 1], None)
    tda.do("muck", seat=2)
    assert (tda.stacks[:2], tda.view["showdown"]) == ([10_600, 9400], None)


def test_19_both_cards_are_shown_even_to_play_the_board(tda):
    assert "both cards" in tda.deal(4).check_down().show(ROYAL).refused("show", seat=1, cards="2c")


def test_20_only_a_river_caller_may_ask_for_the_last_aggressors_hand(tda):
    tda.deal(4).say("fold fold" + " call" * 7 + " 500 call").do("muck", seat=2)
    assert "called on the river" in tda.refused("ask_to_see", asker=3, seat=2)
    tda.do("ask_to_see", asker=1, seat=2)
    assert tda.tracked["asked_to_show"] == [2]


def test_21_23_a_split_is_broken_to_the_smallest_chip_in_play(tda):
    tda.deal(4).say("call call fold").check_down().show(ROYAL, Bob="2c2d", Cy="3c3d", Di="4c4d")
    shares = "Bob in seat 2 and Cy in seat 3 get 125 each. Di in seat 4 gets 100."
    assert f"split it with a royal flush. {shares}" in tda.announced()


def test_22_in_the_money_the_larger_stack_after_the_ante_places_higher(game):
    tda = game("standard", 5000, 5500, 50_000, *[1000] * 2, level=11)
    tda.do("bust", name="Di")
    tda.do("bust", name="Ed")
    assert tda.view["clock"]["ante"] == 2000
    tda.deal(3).say("all_in call call").do("name_winners", seats=[3])
    assert tda.places[:3] == [2, 3, 1]


def test_22_equal_stacks_share_the_place(game):
    tda = game("standard", 500, 500, 10_000, 10_000).deal(4).say("500 fold call call")
    tda.do("name_winners", seats=[3])
    assert tda.places == [3, 3, None, None]


def test_24_a_hand_can_be_read_again_until_the_next_one_starts(tda):
    tda.deal(4).say("fold fold").check_down().show(DRY, Ann="AcAd", Bob="QcQd").show(Bob="KcKd")
    assert tda.stacks[:2] == [9900, 10_100]
    assert "betting is not over" in tda.deal().refused("show", seat=2, cards="3c4d")


def test_25_a_level_applies_from_the_next_hand(tda):
    tda.deal(4).wait(minutes=20)
    assert (tda.hand["to_call"], tda.fold_round().deal().hand["to_call"]) == (100, 150)


@pytest.mark.parametrize(("before", "state"), [("call call call", "live"), ("call call 300", "folded")])
def test_31_when_the_clock_runs_out_a_hand_is_dead_facing_a_bet_and_otherwise_checked(tda, before, state):
    tda.deal(4).say(before).do("call_clock")
    tda.wait(30)
    assert (tda.states[1], tda.to_act != 2) == (state, True)


def test_31_acting_in_time_stops_the_clock(tda):
    tda.deal(4).do("call_clock")
    tda.say("call").wait(60)
    assert (tda.to_act, tda.view["called_clocks"]) == (4, [])


def test_32_an_absent_hand_is_killed_at_once_and_its_blind_is_lost(tda):
    assert tda.away("Bob").deal(4).say("fold fold").stacks == [10_100, 9900, 10_000, 10_000]


def test_34_36_a_dead_button_moves_up_over_empty_seats(tda):
    tda.move("Di", 9).move("Cy", 5).move("Bob", 4).deal(9).fold_round().do("bust", name="Ann")
    assert (tda.tracked["next_big_blind"], tda.deal().positions) == (5, (3, 4, 5))


@pytest.mark.parametrize(
    ("before", "stands"), [("fold fold", False), ("call", False), ("call fold", True), ("fold call", True)]
)
def test_36_38_a_wrong_button_or_a_misdeal_stands_after_substantial_action(tda, before, stands):
    tda.deal(4).say(before)
    assert ("misdeal" not in tda.pad["commands"]) == stands
    reply = tda.send({"type": "move_button", "button": 1})
    assert (reply.ok, reply.can_allow) == (not stands, stands)


def test_37_a_fouled_deck_gives_every_bet_back(tda):
    tda.deal(4).say("all_in call fold fold").show(DRY, Cy="AcAd")
    assert "ace of clubs is shown twice: at seat 3 and at seat 4" in tda.refused("show", seat=4, cards="AcKd")
    tda.do("fouled_deck")
    assert tda.stacks == [10_000] * 4


@pytest.mark.parametrize(("amount", "ruling"), [(1250, "a raise to 1,900"), (1200, "a call")])
def test_45_half_a_raise_is_completed_and_less_is_a_call(tda, amount, ruling):
    tda.deal(4).say("1000").do("short_raise", amount=amount + 200)
    assert f"that is {ruling}." in tda.announced()


def test_45_there_are_no_blind_raises_unless_the_director_allows_one(tda):
    assert "no blind raises" in tda.deal(4).refused("straddle", seat=3)
    tda.do("straddle", seat=3, allow_anyway=True)
    assert tda.hand["to_call"] == 200


def test_46_47_chips_call_if_every_one_was_needed(tda):
    tda.deal(4).say("1200").do("push_chips", chips=[1000, 1000])
    assert "Seat 4: that is a call." in tda.announced()


def test_49_short_all_ins_add_up_to_reopen_the_betting(game):
    tda = (
        game("standard", 10_000, 225, 300, 10_000).deal(4).say("call call call check 100 all_in all_in call")
    )
    assert (tda.to_act, tda.hand["min_raise_to"]) == (1, 300)


def test_2024_53_58_a_fold_out_of_turn_binds_whatever_happens_first(tda):
    tda.deal(4).do("out_of_turn", seat=4, action="fold")
    assert (tda.say("500").to_act, tda.states[3]) == (1, "folded")


def test_74_a_penalised_player_is_blinded_and_killed_and_can_bust(game):
    tda = game("standard", 10_000, 100, 10_000).penalise("Bob", hands=2)
    tda.deal(3).do("misdeal")
    assert tda.deal().states[1] == "dead"
    assert tda.say("fold").places == [None, 3, None]


def test_rp_11_the_big_blind_is_posted_before_its_ante(game):
    tda = game("standard", 10_000, 500, 10_000, level=6).deal(3)
    assert (tda.tracked["seats"][1]["bet"], tda.tracked["pots"][0]["chips"]) == (400, 100)


def test_rp_8_hand_for_hand_keeps_all_ins_face_down(tda):
    tda.hand_for_hand().deal(4).say("all_in call fold fold")
    assert (tda.tracked["auto_showdown"], "face down" in tda.announced()) == (False, True)
