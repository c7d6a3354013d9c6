"""Putting a hand right after its players have moved, gone out or come back."""

import pytest

from engine.night.players import field
from tests.support.floor import arrange, places, seat_of
from tests.support.game import DRY


def stacks(night):
    return {each.name: night.night.stack_of(each) for each in night.night.players.values()}


def question(night, command, **fields):
    reply = night.send({"type": command, **fields})
    assert reply.outcome().get("can_confirm"), reply.error
    return reply.error


def knock_out(night, table=1):
    """Seat 1 is all-in with threes, seat 2 folds, and seat 3 calls with aces."""
    night.do("start_hand", table=table, button=1)
    for word in ("all_in", "fold", "call"):
        night.do(word, table=table)
    night.do("set_board", table=table, cards=DRY)
    night.do("show", table=table, seat=1, cards="3c3d")
    night.do("show", table=table, seat=3, cards="AcAd")


@pytest.fixture
def two_tables(standard):
    """Ann, Bob and Cy at table 1, and Di, Ed and Flo at table 2. Ann and Di are short."""
    arrange(standard, [1, 2, 3], [1, 2, 3], seats={"table_size": 4, "merge_at": [4], "halt_at_gap": 0})
    standard.do("count_chips", counts=[{"name": name, "stack": 2000} for name in ("Ann", "Di")])
    return standard


@pytest.fixture
def final_table(two_tables):
    knock_out(two_tables, 1)
    knock_out(two_tables, 2)
    two_tables.do("confirm_moves")
    assert {seat_of(two_tables, name)[0] for name in ("Bob", "Cy", "Ed", "Flo")} == {1}
    return two_tables


@pytest.mark.parametrize("by", ["name", "seat"])
def test_a_wrong_stack_after_the_redraw_is_that_players(final_table, by):
    # Whatever the draw gave, nobody now has the seat that they played the last hand in.
    for name, seat in (("Cy", 1), ("Ed", 2), ("Bob", 3)):
        final_table.do("seat", name=name, table=1, seat=seat, swap=True, allow_anyway=True)
    for name, started, now in (("Ed", 7000, 7000), ("Bob", 8000, 7950), ("Cy", 9000, 11_050)):
        before, who = stacks(final_table), {"name": name, "seat": seat_of(final_table, name)[1]}
        final_table.do("correct_stack", started=started, **{by: who[by]})
        assert stacks(final_table) == before | {name: now}
    assert places(final_table) == {"Ann": 6, "Di": 5}


def test_hands_swapped_at_a_broken_table_follow_their_players(final_table):
    final_table.do("swap_hands", table=2, players=[{"name": "Di"}, {"name": "Flo"}])
    assert (stacks(final_table)["Di"], stacks(final_table)["Flo"]) == (4050, 8000)
    assert places(final_table) == {"Ann": 6}
    assert len({seat_of(final_table, name) for name in ("Bob", "Cy", "Di", "Ed", "Flo")}) == 5


def test_a_card_is_corrected_by_name_and_the_loser_gets_a_free_seat(final_table):
    final_table.do("seat", name="Ed", table=1, seat=1, swap=True, allow_anyway=True)
    final_table.do("show", name="Ann", cards="KcKd")
    assert (stacks(final_table)["Ann"], stacks(final_table)["Cy"]) == (4050, 8000)
    assert seat_of(final_table, "Ed") == (1, 1) != seat_of(final_table, "Ann")
    assert "Ed was not dealt into this hand" in final_table.refused("show", name="Ed", cards="QcQd")


@pytest.mark.parametrize(("command", "fields"), [("fouled_deck", {}), ("swap_hands", {"seats": [1, 3]})])
def test_a_broken_tables_last_hand_stands_once_its_players_have_played_on(final_table, command, fields):
    final_table.do("start_hand")
    assert "has played on at table 1" in final_table.refused(command, table=2, **fields)


def test_someone_at_another_table_is_not_corrected_from_this_one(two_tables):
    knock_out(two_tables)
    assert "Ed does not sit at table 1" in two_tables.refused("correct_stack", name="Ed", started=500)


def test_a_correction_that_keeps_the_loser_out_keeps_their_rebuy(game):
    home = game("home", 500, 1000, 1000).deal(3).say("500 call fold").show(DRY, Ann="3c3d", Cy="AcAd")
    home.do("rebuy", name="Ann")
    before = stacks(home)
    home.do("correct_stack", name="Cy", started=1200)
    assert stacks(home) == before | {"Cy": before["Cy"] + 200}


def test_whoever_a_correction_puts_out_went_out_when_the_hand_was_played(two_tables):
    two_tables.do("set_stack", name="Cy", stack=2000)
    knock_out(two_tables, 1)
    knock_out(two_tables, 2)
    two_tables.do("swap_hands", seats=[1, 3])
    assert places(two_tables) == {"Cy": 6, "Di": 5}
    assert field.knockouts(two_tables.night) == {1: 1, 6: 1}


def test_a_stack_that_was_counted_since_is_not_corrected_twice(game):
    table = game("standard", 5000, 5000, 5000).deal(1).fold_round()
    table.wait(30)
    table.do("count_table", counts=[{"name": "Ann", "stack": 100}])
    assert "Ann's stack or seat has changed" in table.refused("correct_stack", name="Ann", started=100)


def test_cards_entered_for_the_wrong_seat_go_to_one_who_has_not_shown(game):
    table = game("standard", 5000, 5000).deal(1).check_down()
    assert "nothing to swap" in table.refused("swap_hands", seats=[1, 2])
    table.show(DRY, Ann="AcAd").do("swap_hands", seats=[1, 2])
    assert [each["cards"] for each in table.pad["dealt"]] == ["", "AcAd"]


def test_a_showdown_with_no_bets_tracked_keeps_its_names_through_a_swap(game):
    table = game("standard", 5000, 5000, 5000)
    table.do("table_hands", hands=[{"seat": 1, "cards": "AcAd"}, {"seat": 2, "cards": "3c3d"}], board=DRY)
    table.do("seat", name="Cy", seat=1, swap=True, allow_anyway=True)
    assert table.view["showdown"]["call"].startswith("Ann in seat 1 wins")


def test_a_shover_who_had_less_than_an_all_in_caller_is_asked_about_and_the_hands_stand(game):
    table = game("standard", 1000, 600, 5000).deal(1).say("all_in call call")
    table.show(DRY, Ann="AcAd", Bob="QcQd", Cy="3c3d")
    assert "the hands that were shown stand" in question(table, "correct_stack", name="Ann", started=400)
    table.do("correct_stack", name="Ann", started=400, confirmed=True)
    assert (table.stacks, table.places) == ([1200, 200, 4600], [None] * 3)
    assert len(table.view["showdown"]["hands"]) == 3


def test_a_bet_that_was_never_answered_takes_the_hand_back_and_keeps_its_cards(game):
    table = game("standard", 300, 5000, 5000).deal(3).say("300 call call 500 call").check_down()
    table.show(DRY, Ann="AcAd", Bob="QcQd", Cy="3c3d")
    asked = question(table, "correct_stack", name="Ann", started=2000)
    assert "Ann had a turn that was never taken. The hand goes back to the flop" in asked
    table.do("correct_stack", name="Ann", started=2000, confirmed=True)
    assert table.check_down().stacks == [3600, 4200, 4200]


@pytest.mark.parametrize("mishap", ["misdeal", "fouled_deck"])
def test_a_misdeal_across_a_level_change_is_dealt_again_at_the_same_blinds_tda_37(game, mishap):
    table = game("standard", 5000, 5000, 5000).deal(1)
    table.do("next_level")
    table.say(f"{mishap} start_hand {mishap}")
    assert "Deal it again at 50 / 100" in table.listing("table_news")[0]["text"]
    assert table.deal().pad["stakes"]["big_blind"] == 100
    assert table.fold_round().deal().pad["stakes"]["big_blind"] == table.wall.blinds[1] > 100


def test_a_misdeal_at_blinds_that_were_wrong_can_take_the_new_ones(game):
    table = game("standard", 5000, 5000, 5000).deal(1).say("misdeal next_level")
    table.do("start_hand", new_blinds=True)
    assert table.pad["stakes"]["big_blind"] == table.wall.blinds[1] > 100


def test_a_jump_with_the_winners_of_two_pots_asks_who_won_the_main_pot(game):
    table = game("standard", 400, 5000, 5000).deal(1)
    table.do("jump_to_end", winners=[1, 2], put_in=[{"seat": 3, "amount": 1000}])
    assert table.pad["undecided"] == [0]
    table.do("name_winners", seats=[1])
    assert table.stacks == [1200, 5200, 4000]


def test_a_jump_with_winners_who_are_in_the_same_pots_splits_them(game):
    table = game("standard", 400, 5000, 5000).deal(1)
    table.do("jump_to_end", winners=[2, 3], put_in=[{"seat": seat, "amount": 1000} for seat in (1, 2)])
    assert table.stacks == [0, 5200, 5200]


def test_a_hand_taken_back_to_before_the_flop_shows_no_showdown_meanwhile(game):
    table = game("standard", 80, 5000, 5000).deal(1).say("call 500 call").check_down()
    table.show(DRY, Ann="AcAd", Bob="QcQd", Cy="3c3d")
    table.do("correct_stack", name="Ann", started=2000, confirmed=True)
    assert (table.to_act, table.view["showdown"]) == (1, None)


@pytest.mark.parametrize("words", ["retract_board", "fouled_deck start_hand"])
def test_a_forfeited_stack_is_won_once_when_its_hand_is_reopened(game, words):
    home = game("home", 300, 3000, 3000).forfeit("Ann").deal(1).check_down()
    home.show(DRY, Bob="AcAd", Cy="3c3d").say(words).check_down().show(DRY, Bob="AcAd", Cy="3c3d")
    assert home.stacks == [2610, 3320, 2980]
    assert home.deal().tracked["pot"] == 30


def test_a_hand_with_a_forfeited_stack_in_it_can_be_given_up(game):
    home = game("home", 300, 3000, 3000).forfeit("Ann").deal(1).say("give_up_hand")
    assert home.deal().tracked["pot"] == 30
