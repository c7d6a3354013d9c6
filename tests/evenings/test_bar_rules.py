"""House B. Blinds start at 25/50."""

import pytest

from tests.support.game import DRY, ROYAL


@pytest.fixture
def bar(game):
    return game("bar", 5000, 5000, 5000, 5000)


def test_b6_the_first_button_is_on_the_dealers_right(bar):
    assert (bar.deal().hand["button"], bar.tracked["dealer"]) == (4, None)


def test_b8_a_new_level_applies_from_the_next_hand(bar):
    bar.deal().do("next_level")
    assert bar.say("call call call check").hand["min_raise_to"] == 50
    assert bar.fold_round().deal().hand["to_call"] == 100


def test_b9_nobody_skips_a_big_blind(bar):
    bar.deal(4).fold_round().do("bust", name="Bob")
    assert [bar.deal().fold_round().positions[2] for _ in range(3)] == [3, 4, 1]


def test_b10_b11_an_absent_player_posts_and_is_killed_at_once(bar):
    bar.away("Bob").deal(4)
    assert (bar.states[1], bar.stacks[1], bar.hand["to_call"]) == ("dead", 4950, 50)
    bar.fold_round().back("Bob").deal()
    assert bar.states[1] == "live"


def test_b12_an_arrival_is_not_dealt_in_between_the_button_and_the_small_blind(bar):
    bar.move("Di", 6).move("Cy", 5).move("Bob", 3).deal(6).fold_round().arrive("Ed", 2).deal()
    assert (bar.positions, bar.states[1]) == ((1, 3, 5), "waiting")
    assert bar.fold_round().deal().states[1] == "live"


def test_b12_an_arrival_may_take_the_small_blind(bar):
    bar.deal(4).fold_round().do("bust", name="Bob")
    assert bar.arrive("Ed", 2).deal().tracked["seats"][1]["bet"] == 25


def test_b15_heads_up_the_button_acts_first_before_the_flop_and_last_after(game):
    bar = game("bar", 5000, 5000).deal(2)
    assert (bar.positions, bar.to_act, bar.say("call check").to_act) == ((2, 2, 1), 2, 1)


def test_b16_a_raise_matches_the_last_one_unless_all_in_and_there_is_no_cap(bar):
    bar.deal(4).say("200 350 500 650 800 950")
    assert "between 1,100 and 5,000" in bar.refused("raise_to", amount=1075)
    assert bar.say("4000 all_in").hand["to_call"] == 4200


def test_b17_chips_released_are_made_up(bar):
    bar.deal(4).say("200").do("short_raise", amount=225)
    assert "that is a raise to 350" in bar.announced()
    bar.do("short_raise", amount=50)
    assert "that is a call" in bar.announced()


@pytest.mark.parametrize(
    ("before", "said_raise", "ruling"),
    [
        ("", False, "a call"),
        ("", True, "a raise to 500"),
        ("call call call check", False, "a bet of 500"),
        ("call call call check 100", False, "a call"),
    ],
)
def test_b18_one_oversized_chip(bar, before, said_raise, ruling):
    bar.deal(4).say(before).do("push_chips", chips=[500], said_raise=said_raise)
    assert f"that is {ruling}." in bar.announced()


@pytest.mark.parametrize(("raise_before", "to_act"), [("150", 1), ("600", 4)])
def test_b19_words_out_of_turn_bind_if_still_legal(bar, raise_before, to_act):
    bar.deal(4).do("out_of_turn", seat=4, action="raise", amount=400)
    assert bar.say(raise_before).to_act == to_act


def test_b20_all_hands_are_face_up_when_someone_is_all_in(bar):
    bar.deal(4).say("all_in call fold fold")
    assert (bar.tracked["auto_showdown"], "muck" in bar.pad["seat_commands"]) == (True, False)


def test_b22_a_killed_hand_gets_back_only_a_raise_that_nobody_called(bar):
    bar.deal(4).say("200 1000").do("kill_hand", seat=4)
    assert (bar.stacks[3], bar.hand["to_call"], bar.hand["min_raise_to"]) == (4800, 175, 350)


def test_b23_a_player_on_a_timed_penalty_is_blinded_and_killed_until_it_ends(bar):
    assert bar.penalise("Ann", minutes=10).deal(4).states[0] == "dead"
    bar.fold_round().wait(minutes=10, seconds=1)
    assert bar.deal().states[0] == "live"


def test_b24_a_hand_stays_live_after_its_owner_exposes_a_card(bar):
    bar.deal(4).do("expose_card", seat=3, card="Kd", dealing=False)
    assert "king of diamonds is exposed at seat 3. Everyone may see it" in bar.announced()
    assert bar.to_act == 3


def test_b25_after_a_minute_and_a_count_of_ten_the_hand_is_dead(bar):
    bar.deal(4).say("call call call").do("call_clock")
    bar.wait(69)
    assert bar.to_act == 2
    bar.wait(1)
    assert bar.states[1] == "folded"


def test_b26_a_tabled_hand_cannot_be_killed_and_suits_never_decide(bar):
    bar.deal(4).say("fold fold").check_down().show(DRY, Ann="AsQs")
    assert "cannot be killed" in bar.refused("kill_hand", seat=1)
    assert bar.show(Bob="AcQc").stacks == [5000] * 4


def test_b27_side_pots_are_shown_and_called_first(game):
    bar = game("bar", 100, 300, 5000, 5000).deal(4).say("500 call call call").check_down()
    assert bar.tracked["show_order"] == [3, 4, 2, 1]
    bar.heard()
    bar.show(DRY, Ann="AcAd", Bob="QcQd", Cy="TcTd", Di="3c4d")
    assert bar.heard() == [
        "Side pot 2 has 400: Cy in seat 3 wins with a pair of tens.\n"
        "Side pot 1 has 600: Bob in seat 2 wins with a pair of queens.\n"
        "Main pot has 400: Ann in seat 1 wins with a pair of aces."
    ]


@pytest.mark.parametrize(("river", "order"), [("", [3, 4, 1, 2]), ("check 100", [2, 3, 4, 1])])
def test_b28_the_last_bettor_shows_first_or_else_the_player_right_of_the_button(bar, river, order):
    bar.deal(4).say("call " * 12 + river).check_down()
    assert bar.tracked["show_order"] == order


def test_b29_the_odd_chip_goes_left_of_the_button(bar):
    bar.deal(4).say("fold call fold").check_down().show(ROYAL, Bob="2c2d", Di="3c3d")
    assert bar.stacks == [4975, 5025, 5000, 5000]


def test_b30_the_bigger_stack_before_the_hand_places_higher(game):
    bar = game("bar", 700, 300, 5000, 5000).deal(4).say("1000 fold call call")
    bar.do("name_winners", seats=[3])
    assert bar.places == [3, 4, None, None]


@pytest.mark.parametrize(("asker", "winner"), [(3, 2), (2, 1)])
def test_b31_a_mucked_hand_is_live_only_if_the_winner_asks_to_see_it(bar, asker, winner):
    bar.deal(4).say("fold fold").check_down().show(DRY, Bob="QcQd").do("muck", seat=1)
    bar.do("ask_to_see", asker=asker, seat=1, cards="AcAd")
    assert (bar.view["showdown"]["winners"], bar.stacks[winner - 1]) == ([winner], 5050)
    assert [hand["dead"] for hand in bar.view["showdown"]["hands"]] == [False, winner == 2]
