"""What tracked hands tell the rest of the night, with nobody typing it."""

import pytest

from engine.night.players import field
from tests.support.game import DRY


@pytest.fixture
def two_tables(evening):
    def seat(house, players):
        night = evening(house)
        night.register(*(f"P{number}" for number in range(players)))
        night.do("draw_seats")
        night.do("start")
        return night

    return seat


def seated(night, table):
    return {each["seat"]: each["name"] for each in night.view["players"] if each["table"] == table}


def all_in_and_out(night, table):
    """The big blind calls an all-in, and wins."""
    night.do("start_hand", table=table)
    big_blind = night.listing("pad", table=table)["tracked"]["big_blind"]
    loser = seated(night, table)[night.listing("pad", table=table)["turn"]["seat"]]
    night.do("all_in", table=table)
    night.do("fold_to", table=table, seat=big_blind)
    night.do("call", table=table)
    night.do("name_winners", table=table, seats=[big_blind])
    return loser


def test_a_knockout_goes_to_the_winner_of_the_last_pot_that_the_loser_was_in(game):
    table = game("standard", 200, 600, 5000, 5000).deal(4).say("1000 fold call call")
    table.show(DRY, Ann="AcAd", Bob="3c4d", Cy="QcQd")
    assert field.knockouts(table.night) == {3: 1}


def test_a27_found_chips_with_no_known_winner_are_dead_money_in_the_next_pot(game):
    home = game("home", *[1000] * 4).deal(4).fold_round()
    home.do("bust", name="Cy")
    home.do("found_chips", name="Cy", chips=100)
    assert home.deal().tracked["pot"] == 130
    assert home.fold_round().deal().tracked["pot"] == 30


@pytest.mark.parametrize("began_in_time", [True, False])
def test_a30_a_bust_in_a_hand_begun_before_rebuys_closed_may_rebuy(game, began_in_time):
    home = game("home", 500, 1000, 1000, level=3 if began_in_time else 4).deal(3)
    home.do("next_level")
    home.say("500 call fold").do("name_winners", seats=[3])
    assert home.send({"type": "rebuy", "name": "Ann"}).ok == began_in_time


def test_b13_balancing_moves_the_next_big_blind_without_asking(two_tables):
    bar = two_tables("bar", 12)
    for table in (1, 2):
        bar.do("start_hand", table=table)
        bar.do("give_up_hand", table=table)
    due = seated(bar, 1)[bar.view["tracked"]["next_big_blind"]]
    for name in list(seated(bar, 2).values())[:2]:
        bar.do("bust", name=name)
    bar.wait(minutes=3)  # their seats are held while they may rebuy
    bar.do("confirm_moves")
    assert bar.player(due)["table"] == 2


def test_tda_12_a_table_three_short_waits_to_be_balanced(two_tables):
    tda = two_tables("standard", 16)
    for name in list(seated(tda, 2).values())[:3]:
        tda.do("bust", name=name)
    assert "too short" in tda.refused("start_hand", table=2)
    tda.do("start_hand", table=1)


def test_tda_rp_8_tables_wait_for_each_other_and_busts_in_one_round_tie(two_tables):
    tda = two_tables("standard", 14)
    tda.do("start_hand_for_hand")
    first = all_in_and_out(tda, 1)
    assert "hand for hand" in tda.refused("start_hand", table=1)
    second = all_in_and_out(tda, 2)
    assert tda.player(first)["place"] == tda.player(second)["place"] == 13
    tda.do("start_hand", table=1)


def test_a_bust_that_gets_ahead_of_the_pad_does_not_take_the_all_in_back(game):
    league = game("league", 1500, 1500, 1500).deal(1).say("all_in")
    league.do("bust", name="Ann")
    assert league.hand["to_call"] == 1490
    assert league.say("call fold").stacks == [0, 3020, 1480]


def test_busting_the_loser_of_the_last_all_in_pays_the_winner(game):
    league = game("league", 1500, 1500).deal(1).say("all_in call")
    league.do("bust", name="Ann")
    assert (league.stacks, league.places) == ([0, 3000], [2, 1])


@pytest.mark.parametrize(("words", "stack"), [("fouled_deck", 1500), ("fold fold", 1530)])
def test_chips_for_someone_put_out_by_hand_are_kept_for_their_reinstatement(game, words, stack):
    league = game("league", 1500, 1500, 1500).deal(1).say("all_in")
    league.do("bust", name="Ann")
    assert f"Ann is out, but has {stack:,}. Reinstate them" in league.say(words).announced()
    league.do("reinstate", name="Ann")
    assert (league.stacks[0], sum(league.stacks)) == (stack, 4500)


def test_a_refund_to_someone_disqualified_leaves_play_with_their_stack(game):
    league = game("league", 1500, 1500, 1500).deal(1).say("300")
    league.do("disqualify", name="Ann")
    assert league.view["chips_in_play"] == 3020
    league.do("misdeal")
    assert league.view["chips_in_play"] == sum(league.stacks) == 3000


def test_no_hand_is_dealt_to_someone_who_is_out_and_not_yet_named(game):
    league = game("league", 1500, 1500, 1500)
    league.press("out")
    assert "Say who it was" in league.refused("start_hand")
    league.do("name_bust", name="Bob")
    assert len(league.deal().states) == 2


def test_someone_who_rebuys_ahead_of_the_pad_keeps_the_rebuy_when_the_hand_pays_them(game):
    home = game("home", 1000, 1000, 500).deal(3).say("all_in")
    home.do("bust", name="Cy")
    home.do("rebuy", name="Cy")
    home.do("fouled_deck")
    assert home.stacks[2] == 2610 + 500


def test_found_chips_wait_for_the_end_of_their_owners_hand(game):
    league = game("league", 1500, 1500, 1500).deal(1)
    assert "Ann is in a hand" in league.refused("found_chips", name="Ann", chips=100)
