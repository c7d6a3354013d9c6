"""House E. Blinds start at 10/20, and rise by hands."""

from tests.support.game import DRY


def test_e2_blinds_double_every_five_hands_and_a_misdeal_is_no_hand(game):
    quick, blinds = game("quick", 1000, 1000, 1000), []
    quick.deal().do("misdeal")
    for _ in range(11):
        blinds.append(quick.deal().hand["to_call"])
        quick.fold_round()
    assert blinds == [20] * 5 + [40] * 5 + [80]


def test_e2_next_counts_a_hand_played_off_the_pad_and_says_that_tracked_ones_need_no_press(game):
    quick = game("quick", 1000, 1000, 1000).deal().fold_round()
    assert "count themselves" not in quick.announced()
    quick.press("next")
    assert quick.heard() == [
        "Hand 3 of 5 in this level.",
        "Tracked hands count themselves. If that was one, press back.",
    ]


def test_e2_next_does_not_count_the_tracked_hand_in_play(game):
    quick = game("quick", 1000, 1000, 1000).deal()
    quick.press("next")
    assert quick.refusals[0].startswith("Table 1 is tracked, so this hand counts itself when it ends.")
    assert quick.fold_round().view["clock"]["hand"] == 2


def test_e3_the_button_moves_to_the_next_player_and_the_next_two_post(game):
    quick = game("quick", *[1000] * 5).deal(1).fold_round()
    quick.do("bust", name="Bob")
    assert quick.deal().positions == (3, 4, 5)


def test_e4_heads_up_the_button_posts_the_small_blind_and_nobody_has_the_big_blind_twice(game):
    quick = game("quick", 1000, 1000, 1000).deal(1).fold_round()
    quick.do("bust", name="Ann")
    assert (quick.deal().positions, quick.to_act) == ((3, 3, 2), 3)


def test_e5_four_rounds_and_a_check_only_when_nothing_is_owed(game):
    quick, seen = game("quick", 1000, 1000, 1000).deal(3), []
    assert "cannot check. They may fold, call 20, or raise to between 40 and 1,000." in quick.refused("check")
    while quick.to_act:
        seen.append((quick.tracked["board_due"], quick.to_act))
        quick.say("call call check")
    assert seen == [(0, 3), (3, 1), (4, 1), (5, 1)]


def test_e6_the_least_raise_is_the_larger_of_the_last_raise_and_the_big_blind(game):
    quick = game("quick", 1000, 1000, 30, 1000).deal(4)
    assert quick.say("all_in").hand["min_raise_to"] == 50
    assert quick.say("100").hand["min_raise_to"] == 170


def test_e7_every_hand_is_shown_and_the_royal_flush_has_a_name_of_its_own(game):
    quick = game("quick", 1000, 1000).deal(1).check_down()
    assert quick.tracked["auto_showdown"]
    hands = quick.show("KsQsJsTs2d", Ann="9s2c", Bob="As3c").view["showdown"]["hands"]
    assert [hand["category"] for hand in hands] == ["royal flush", "straight flush"]


def test_e8_side_pots_go_to_those_who_paid_in_and_the_last_player_with_chips_wins(game):
    quick = game("quick", 200, 1000, 1800).deal(3).say("all_in call call")
    assert quick.show(DRY, Ann="AcAd", Bob="3c4d", Cy="QcQd").stacks == [600, 0, 2400]
    quick.deal().say("all_in call").do("name_winners", seats=[3])
    assert (quick.places, quick.wall.state) == ([2, 3, 1], "finished")
