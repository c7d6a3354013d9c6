import json
import tomllib

import pytest

from engine.frozen import replace
from kiosk.features.tables.history import as_phh
from kiosk.files.houses import find_house
from tests.support import needs
from tests.support.game import DRY


@pytest.fixture
def four(game):
    return game("standard", 10_000, 10_000, 10_000, 10_000)


def test_a_hand_needs_two_seated_players(standard):
    standard.register("Ann", "Bob")
    assert "Draw the seats" in standard.refused("start_hand")
    assert "Start a hand first" in standard.refused("fold")
    assert standard.view["hand"] is standard.view["tracked"] is None


def test_the_pad_offers_only_what_is_legal(game):
    table = game("standard", 10_000, 10_000, 10_000, 350).deal(4)
    assert {"fold", "call", "raise_to"} <= set(table.pad["commands"]) - {"check", "start_hand"}
    assert ("check" in table.pad["commands"], table.pad["seat_commands"]["fold_to"]) == (False, [1, 2, 4])
    commands = table.say("300 all_in call fold").pad["commands"]
    assert ("call" in commands, "raise_to" in commands, "all_in" in commands) == (True, False, False)


def test_folds_to_a_seat_is_one_command_and_one_undo(four):
    four.deal(4).do("fold_to", seat=1)
    assert four.states == ["live", "live", "folded", "folded"]
    four.do("undo")
    assert four.to_act == 3


def test_folds_cannot_run_past_the_end_of_a_street(four):
    assert "no turn to come" in four.deal(4).say("call call").refused("fold_to", seat=3)


def test_a_stale_tap_cannot_act_for_the_next_player(four):
    seen = four.deal(4).pad["revision"]
    four.do("fold", revision=seen)
    assert "moved on" in four.refused("fold", revision=seen)
    after_the_fold = four.pad["revision"]
    four.do("undo")
    four.do("raise_to", amount=900)
    assert "moved on" in four.refused("call", revision=after_the_fold)


def test_a_board_card_does_not_spoil_a_tap(four):
    seen = four.deal(4).say("call call call check").pad["revision"]
    four.show(DRY[:6]).do("check", revision=seen)
    assert four.to_act == 2


@pytest.mark.parametrize("power_cut", [True, False])
def test_a_restart_in_mid_hand_returns_to_the_same_turn(four, power_cut):
    before = four.deal(4).say("300 call fold call").show(DRY[:6]).say("500").pad
    four.restart(power_cut=power_cut, after=600)
    assert four.pad == before
    assert four.fold_round().stacks == [9950, 10_650, 9700, 9700]


def test_undo_after_the_last_hand_reopens_the_night_and_the_hand(game):
    table = game("standard", 500, 1000).deal(1).say("all_in call")
    table.do("name_winners", seats=[2])
    assert table.wall.state == "finished"
    table.do("undo")
    assert (table.wall.state, table.places, table.stacks) == ("running", [None, None], [0, 500])


def test_with_no_cards_the_dealer_names_each_pot(game):
    table = game("standard", 200, 1000, 1000).deal(3).say("all_in call call")
    assert "not in the side pot" in table.refused("name_winners", seats=[1], pot=1)
    table.do("name_winners", seats=[1])
    assert (table.pad["undecided"], table.pad["seat_commands"]["name_winners"]) == ([1], [2, 3])
    table.heard()
    table.do("name_winners", seats=[2, 3])
    assert table.heard() == [
        "Side pot, 1,600: Bob in seat 2 and Cy in seat 3 split it: 800 each.\nMain pot, 600: Ann in seat 1 wins."
    ]


def test_cards_entered_later_overrule_a_named_winner(four):
    four.deal(4).say("fold fold").check_down().do("name_winners", seats=[1])
    assert four.show(DRY, Ann="QcQd", Bob="AcAd").stacks[:2] == [9900, 10_100]


def test_a_sixth_card_withdraws_the_call_that_ended_the_night(game):
    table = game("standard", 500, 1000).deal(1).say("all_in call").show(DRY, Ann="3c3d", Bob="AcAd")
    table.do("read_board", board=DRY, doubt="Six cards.", hand=1)
    assert (table.places, table.view["showdown"]["winners"]) == ([None, None], [])
    table.do("read_board", board=DRY[:8] + "3h", hand=1)
    assert (table.stacks, table.player("Ann")["seat"]) == ([1000, 500], 1)


def test_the_next_deals_board_cannot_change_a_settled_hand(four):
    four.deal(4).say("fold fold").check_down().show(DRY, Ann="3c3d", Bob="AcAd")
    for board in ("", "3h3s4c", "3h3s4c5c6d"):
        four.do("read_board", board=board, hand=1)
    assert four.stacks[:2] == [9900, 10_100]


def test_a_call_stands_once_the_loser_has_rebought(game):
    home = game("home", 500, 1000, 1000).deal(3).say("500 call fold").show(DRY, Ann="3c3d", Cy="AcAd")
    home.do("rebuy", name="Ann")
    assert "Ann's stack or seat has changed" in home.refused("set_board", cards=DRY[:8] + "3h")


@pytest.mark.parametrize(("started", "stacks"), [(400, [900, 900, 600]), (1200, [2300, 900, 0])])
def test_an_all_in_is_counted_after_the_pots_are_paid(game, started, stacks):
    table = game("standard", 500, 1000, 1000).deal(3).say("call all_in fold call")
    table.show(DRY, Ann="AcAd", Cy="3c3d").do("correct_stack", seat=1, started=started)
    assert (table.stacks, table.places[2]) == (stacks, None if stacks[2] else 3)


def test_a_count_in_mid_hand_changes_what_may_be_bet(four):
    four.deal(4).say("300 call call call").do("set_stack", name="Ann", stack=150)
    assert (four.pad["turn"]["all_in_to"], four.stacks[0], four.tracked["pot"]) == (150, 150, 1200)


def test_a_dealer_who_fell_behind_jumps_to_the_end(four):
    four.deal(4).say("300")
    assert "already put in 300" in four.refused(
        "jump_to_end", winners=[4], put_in=[{"seat": 3, "amount": 200}]
    )
    four.do("jump_to_end", winners=[4], put_in=[{"seat": 3, "amount": 1200}, {"seat": 2, "amount": 300}])
    assert (four.hand, four.stacks) == (None, [9950, 9700, 8800, 11_550])


def test_a_jump_with_no_winner_goes_to_the_showdown_with_its_side_pots(game):
    table = game("standard", 400, 5000, 5000, 5000).deal(4)
    table.do("jump_to_end", put_in=[{"seat": seat, "amount": 1000} for seat in (1, 3, 4)])
    assert [(pot["chips"], pot["seats"]) for pot in table.tracked["pots"]] == [
        (1300, [1, 3, 4]),
        (1200, [3, 4]),
    ]
    table.do("correct_stack", seat=1, started=1500)
    assert table.stacks == [0, 4900, 3500, 3500]


def test_a_hand_given_up_counts_and_leaves_estimates_until_they_are_counted(four):
    four.deal(4).say("300 call").do("give_up_hand")
    assert (four.stacks, four.deal().hand["button"]) == ([10_000] * 4, 1)
    four.fold_round().do("set_stack", name="Di", stack=10_500)
    assert [seat["estimated"] for seat in four.tracked["seats"]] == [True, True, True, False]


def test_tracking_stops_and_starts_between_hands(four):
    assert "still in play" in four.deal(4).refused("stop_tracking")
    four.fold_round().do("stop_tracking")
    assert four.tracked is None
    four.do("start_hand", button=2, dead_small_blind=True)
    assert (four.tracked["big_blind"], four.tracked["pot"]) == (3, 100)


def test_someone_put_out_in_mid_hand_has_their_hand_killed(four):
    four.deal(4).say("call").do("bust", name="Di")
    assert (four.states[3], four.to_act) == ("out", 1)


def test_a_house_may_hide_stacks_and_the_pot_during_a_hand(game, tmp_path):
    house = find_house("standard", tmp_path)
    table = game(
        replace(house, hand=replace(house.hand, show_stacks=False, show_pot=False)), 7777, 8888
    ).deal(1)
    table.say("call check")
    assert not any(
        figure in json.dumps(table.view) for figure in ("7677", "8788", '"pot": 200', '"chips": 200')
    )
    assert (table.pad["tracked"]["pot"], table.fold_round().stacks) == (200, [7877, 8788])


def test_the_cards_step_has_odds_and_outs_too(standard):
    hands = [{"seat": 2, "cards": "AsKs"}, {"seat": 5, "cards": "QhQd"}]
    standard.do("table_hands", hands=hands, board="2s7s9d3c")
    queens, draw = standard.view["showdown"]["hands"]
    assert (queens["equity"], draw["equity"], len(draw["outs"])) == (29 / 44, 15 / 44, 2 * 15)


def test_past_hands_are_told_newest_first_without_what_was_undone(four):
    four.deal(4).say("fold 900").do("undo")
    four.say("fold fold").deal().do("misdeal")
    four.deal()
    misdeal, first = four.listing("hands")
    assert misdeal["result"].startswith("Misdeal.")
    assert [line["text"] for line in first["record"]][2:] == [
        "Cy in seat 3 folds.",
        "Di in seat 4 folds.",
        "Ann in seat 1 folds.",
        "Pot, 100: Bob in seat 2 wins.",
    ]


def test_an_exported_night_settles_to_the_same_stacks_here_and_in_pokerkit(game, tableside, tmp_path):
    table = game("standard", 10_000, 700, 10_000, 10_000, 3000, level=6).away("Ed")
    table.deal(5).say("1000 call fold call").check_down().show(DRY, Bob="AcAd", Cy="QcQd").do(
        "muck", seat=4, allow_anyway=True
    )
    table.back("Ed").deal().say("call fold fold fold").check_down().show(DRY).do("name_winners", seats=[4])
    table.deal().fold_round().do("bust", name="Ed")
    table.deal().say("800").fold_round()
    text = as_phh(table.night, table.core.look().history)
    hands = list(tomllib.loads(text).values())
    recorded = [hand["finishing_stacks"] for hand in hands]
    assert (len(hands), any("_ended_by_dealer" in hand for hand in hands)) == (4, False)
    assert "d dh p4 ????" in hands[0]["actions"]
    (tmp_path / "night.phhs").write_text(text, "utf-8")
    replayed = tableside("replay", tmp_path / "night.phhs", "--json").out.splitlines()
    assert [json.loads(line)["finishing_stacks"] for line in replayed] == recorded
    histories = needs.module("pokerkit").HandHistory.loads_all(text)
    assert [list(history)[-1].stacks for history in histories] == recorded
