from engine.hand import mishaps, showdown
from engine.hand.moves import Returned
from tests.support.hand import deal, on_the_flop

DRY = "2c7d9hJsKs"
ROYAL = "AsKsQsJsTs"


def test_three_all_ins_and_a_caller_make_three_pots():
    table = deal(500, 1000, 100, 300).say("all-in all-in all-in call")
    assert table.pots == [(400, (1, 2, 3, 4)), (600, (1, 2, 4)), (400, (1, 2))]


def test_a_folder_leaves_chips_in_both_pots_and_can_win_neither():
    table = deal(900, 900, 900, 100).say("200 call 500 call fold")
    assert table.pots == [(400, (1, 2, 4)), (900, (1, 2))]


def test_the_uncalled_part_of_a_bet_goes_back_at_once_and_is_no_win():
    table = on_the_flop(5000, 300).say("1000 call")
    assert Returned(1, 700) in table.moves
    assert table.stacks == [4700, 0]
    table.table(DRY, p1="3c4d", p2="AcAd")
    assert [(award.winners, award.shares) for award in table.hand.awards] == [((2,), (800,))]


def test_a_short_big_blind_does_not_lower_the_call():
    table = deal(1000, 30, 1000)
    assert (table.may.to_call, table.may.min_raise_to) == (100, 200)
    assert table.say("call call").pots == [(90, (1, 2, 3)), (140, (1, 3))]


def test_a_small_blind_all_in_heads_up_leaves_nothing_to_ask():
    table = deal(1000, 40)
    assert (table.may, table.hand.phase, table.stacks) == (None, "showdown", [960, 0])


def test_no_more_betting_when_only_one_player_has_chips():
    table = deal(300, 400, 1000).say("500 call call")
    assert (table.may, table.hand.phase) == (None, "showdown")


def test_a_walk_needs_no_showdown():
    table = deal(1000, 1000, 1000).say("fold fold")
    assert (table.hand.phase, table.stacks) == ("settled", [950, 1050, 1000])
    assert not showdown.went_to_showdown(table.hand)


def test_the_big_blind_keeps_its_option_after_limpers():
    may = deal(1000, 1000, 1000).say("call call").may
    assert (may.seat, may.to_call, may.min_raise_to) == (2, 0, 200)


def test_the_best_hand_mucked_loses_to_the_best_shown():
    table = on_the_flop(900, 900, 900).say("check " * 9).table(DRY, p2="3c4d", p3="3d5c")
    assert table.hand.phase == "showdown"
    showdown.muck(table, 1)
    assert table.stacks == [900, 900, 1200]


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    table = deal(1000, 1000, 1000, 1000, unit=25).say("call call fold" + " check" * 10)
    table.table(ROYAL, p2="2c2d", p3="3c3d", p4="4c4d")
    assert (table.hand.awards[0].winners, table.hand.awards[0].shares) == ((2, 3, 4), (125, 125, 100))


def test_each_pot_has_its_own_odd_chip():
    table = deal(101, 101, 104, 104, 104, blinds=(1, 2)).say("104 call call call call")
    assert [chips for chips, _ in table.pots] == [505, 9]
    table.table(DRY, p1="3c4d", p2="3d4c", p3="AcAd", p4="AhAs", p5="3h4s")
    assert table.stacks == [0, 0, 258, 256, 0]


def test_a_short_stack_with_the_best_hand_takes_only_the_main_pot():
    table = deal(200, 1000, 1000).say("1000 call call").table(DRY, p1="AcAd", p2="QcQd", p3="QhQs")
    assert table.stacks == [600, 800, 800]


def test_a_bet_that_is_no_multiple_of_the_smallest_chip_is_split_finer():
    table = deal(1000, 1000, 1000, unit=25).say("205 fold call" + " check" * 6)
    assert table.table(ROYAL, p2="2c2d", p3="3c3d").hand.awards[0].shares == (230, 230)


def test_a_side_pot_is_the_last_muckers_if_all_in_it_muck():
    table = deal(200, 1000, 1000).say("500 call call" + " check" * 6)
    table.forbid = lambda why: None
    showdown.muck(table, 2)
    showdown.muck(table, 3)
    assert table.stacks == [600, 500, 1100]


def test_a_dead_big_blind_goes_whole_to_the_last_player():
    assert deal(1000, 1000, 1000, dead=[2]).say("fold").stacks == [1100, 900, 1000]


def test_an_all_in_player_wins_only_what_they_cover_of_a_dead_blind():
    assert deal(20, 1000, 1000, dead=[2]).say("fold").stacks == [40, 980, 1000]


def test_someone_short_of_the_ante_wins_only_the_matched_part():
    table = deal(1000, 1000, 4, ante=10, ante_by="each").say("call check")
    assert table.pots == [(12, (1, 2, 3)), (212, (1, 2))]


def test_a_hand_killed_while_all_in_leaves_its_chips_in():
    table = deal(300, 1000, 1000).say("300 call fold")
    mishaps.kill(table, 1)
    assert table.stacks == [0, 900, 1400]
