"""Where one deal ends and the next begins, when things come in odd orders. A walk is a hand with no flop."""

import pytest

from engine.frozen import replace
from kiosk.files.houses import find_house
from tests.support.felt import lay, run_out, seats_shown, show_down, shown

BOARD = "4c8d9sJc3s"
TWO = {"seat1": "AsAd", "seat2": "KsKd"}
THREE = {**TWO, "seat3": "7h2h"}
OTHERS = {"seat1": "5s5d", "seat2": "QsQd"}


def deal(kiosk, hands, deck=1):
    lay(kiosk, deck, **hands)
    kiosk.wait(2)


def sweep(kiosk, seconds=20):
    lay(kiosk, seat1="", seat2="", seat3="", seat4="", board="", muck="", show="")
    kiosk.wait(seconds)


def called(kiosk):
    return (kiosk.view["showdown"] or {}).get("winners")


def accounted_for(kiosk, seat):
    showdown = kiosk.view["showdown"]
    return called(kiosk) and seat in (*seats_shown(kiosk), *showdown["not_shown"])


def act(kiosk, *commands):
    for command in commands:
        kiosk.do(command)


def tracked(kiosk):
    kiosk.register("Ann", "Bob")
    for seat, name in enumerate(("Ann", "Bob"), 1):
        kiosk.do("seat", name=name, table=1, seat=seat)
    kiosk.do("start")
    kiosk.do("start_hand", button=2)
    deal(kiosk, TWO)
    return kiosk


def counting(kiosk):
    kiosk.register(3)
    kiosk.do("start")
    return kiosk


def hand_number(kiosk):
    return kiosk.view["clock"]["hand_tonight"]


def after_a_walk_seat_1_picks_up_at_once(kiosk, deck):
    deal(kiosk, {**OTHERS, "seat3": "6h6d"})
    sweep(kiosk)
    for seat, cards, seconds in (
        (1, "As", 0.4), (2, "Ks", 0.4), (3, "7h", 0.4), (1, "AsAd", 1.2), (1, "", 0), (2, "KsKd", 0.4), (3, "7h2h", 4),
    ):  # fmt: skip
        kiosk.lay(f"seat {seat}", cards, deck)
        kiosk.wait(seconds)


@pytest.mark.parametrize("deck", [1, 2])
def test_undo_into_the_last_hand_does_not_play_it_with_the_next_hands_cards(standard, deck):
    act(tracked(standard), "all_in", "fold")
    sweep(standard)
    standard.do("start_hand")
    deal(standard, OTHERS, deck)
    standard.press("undo")
    standard.press("undo")
    standard.do("call")
    standard.wait(8)
    assert shown(standard) is None


@pytest.mark.parametrize("deck", [1, 2])
def test_a_hand_picked_up_at_once_after_a_walk_is_named(standard, deck):
    after_a_walk_seat_1_picks_up_at_once(standard, deck)
    show_down(standard, held=True)
    run_out(standard, BOARD, deck=deck)
    assert accounted_for(standard, 1)


def test_the_fold_of_such_a_hand_is_not_shown_as_another_seats(standard):
    after_a_walk_seat_1_picks_up_at_once(standard, 1)
    lay(standard, seat4="AsAd")
    run_out(standard, BOARD)
    show_down(standard)
    assert seats_shown(standard) == [2, 3]


def test_after_a_walk_the_hand_is_called_when_both_hold_their_cards_until_the_river(standard):
    deal(standard, OTHERS)
    sweep(standard)
    for seat, cards in TWO.items():
        lay(standard, **{seat: cards})
        lay(standard, **{seat: ""})
    run_out(standard, BOARD)
    deal(standard, TWO)
    show_down(standard)
    assert called(standard) == [1]


def late_pair(kiosk):
    deal(kiosk, TWO)
    lay(kiosk, seat1="", seat2="")
    kiosk.wait(6)
    deal(kiosk, {"seat3": "7h2h", "seat4": "QsQd"})


def test_two_hands_put_down_late_do_not_disown_the_others(standard):
    late_pair(standard)
    deal(standard, TWO)
    run_out(standard, BOARD)
    show_down(standard)
    assert called(standard) == [1]


def test_two_hands_put_down_late_do_not_leave_the_others_unnamed(standard):
    late_pair(standard)
    show_down(standard, held=True)
    run_out(standard, BOARD)
    assert accounted_for(standard, 1)


def test_a_hand_that_came_back_from_the_muck_and_played_on_is_named(standard):
    deal(standard, THREE)
    standard.lay("seat 1", "")
    standard.lay("muck", "AsAd")
    standard.wait(1)
    lay(standard, muck="", seat1="AsAd")
    run_out(standard, BOARD)
    lay(standard, seat1="", seat2="", seat3="", show="KsKd7h2h")
    standard.wait(8)
    assert shown(standard) is None
    assert "Seat 1 is empty." in standard.heard()[-1]


def test_a_board_lifted_and_put_back_does_not_forget_a_missing_hand(standard):
    deal(standard, THREE)
    run_out(standard, BOARD)
    lay(standard, seat1="")
    lay(standard, board="")
    lay(standard, board=BOARD)
    show_down(standard) or show_down(standard)
    assert accounted_for(standard, 1)


def test_a_fold_left_on_the_strip_before_the_flop_is_named_in_the_countdown(standard):
    deal(standard, {**TWO, "seat3": "4h4d"})
    lay(standard, seat3="", show="4h4d")
    run_out(standard, BOARD)
    lay(standard, seat1="", seat2="", show="4h4dAsAdKsKd")
    standard.press("pause")
    standard.wait(8)
    assert (standard.heard(), shown(standard)) == (["Showing seats 1, 2 and 3.", "Showdown cancelled."], None)


def test_undo_and_the_same_call_do_not_pay_on_a_swept_board(standard):
    act(tracked(standard), "all_in", "call")
    standard.wait(6)
    run_out(standard, BOARD)
    assert called(standard) == [1]
    lay(standard, board="8d9sJc3sKc")
    standard.wait(2)
    standard.press("undo")
    standard.do("call")
    standard.wait(10)
    assert called(standard) == []


def test_the_kiosk_does_not_say_to_press_while_a_press_would_cancel(evening, tmp_path):
    house = find_house("standard", tmp_path)
    kiosk = evening(replace(house, hand=replace(house.hand, missing_hand="wait")))
    deal(kiosk, THREE)
    run_out(kiosk, BOARD)
    lay(kiosk, seat1="")
    show_down(kiosk)
    kiosk.heard()
    lay(kiosk, seat1="AsAd")
    said = " ".join(kiosk.heard())
    assert ("Showing seat 1" in said, "press Showdown" in said) == (True, False)


@pytest.mark.parametrize("stray", ["spare deck", "mixed folds"])
def test_stray_pairs_on_two_seats_do_not_end_a_hand_that_lies_there(standard, stray):
    if stray == "spare deck":
        deal(standard, TWO)
        lay(standard, board=BOARD[:6])
        lay(standard, 2, seat3="QsQd", seat4="5s5d")
    else:
        deal(standard, {**THREE, "seat4": "QsQd"})
        lay(standard, seat3="", seat4="")
        lay(standard, seat3="7hQs", seat4="2hQd")
    lay(standard, seat3="", seat4="")
    run_out(standard, BOARD)
    show_down(standard) or show_down(standard)
    assert called(standard) == [1]


def test_next_then_a_restart_then_the_sweep_count_one_hand(quick):
    deal(counting(quick), TWO)
    run_out(quick, BOARD)
    show_down(quick)
    quick.press("next")
    quick.restart(power_cut=False, after=2)
    quick.wait(5)
    sweep(quick)
    assert hand_number(quick) == 2


def test_a_sweep_that_rests_on_two_seats_is_not_a_hand(quick):
    deal(counting(quick), TWO)
    run_out(quick, BOARD)
    show_down(quick)
    lay(quick, board="", seat1="As4c", seat2="Ks8d")
    quick.wait(3)
    sweep(quick)
    deal(quick, OTHERS)
    assert hand_number(quick) == 2


def test_a_fold_that_mixes_with_a_hand_as_another_is_put_down_is_no_new_deal(standard):
    deal(standard, THREE)
    lay(standard, seat1="", seat2="", seat3="")
    lay(standard, seat1="AsAd", seat2="Ks7h")
    lay(standard, seat2="KsKd7h2h")
    run_out(standard, BOARD)
    show_down(standard)
    assert shown(standard)[0] == [(1, "AsAd"), (2, "KsKd")]


def test_a_hand_that_repeats_after_a_walk_is_called(standard):
    deal(standard, TWO)
    sweep(standard)
    deal(standard, {"seat1": "AsAd", "seat2": "5s5d"})
    run_out(standard, BOARD)
    show_down(standard)
    assert called(standard) == [1]


def test_a_burn_card_that_rested_on_an_unused_seat_is_not_a_missing_hand(standard):
    deal(standard, TWO)
    run_out(standard, BOARD[:8])
    lay(standard, seat4="2c")
    lay(standard, seat4="", board=BOARD)
    lay(standard, seat1="", seat2="", show="AsAdKsKd")
    standard.wait(8)
    assert called(standard) == [1]


def test_a_tracked_strip_says_why_there_is_no_call(standard):
    standard.register("Ann", "Bob", "Cy")
    for seat, name in enumerate(("Ann", "Bob", "Cy"), 1):
        standard.do("seat", name=name, table=1, seat=seat)
    standard.do("start")
    standard.do("start_hand", button=3)
    deal(standard, THREE)
    act(standard, "call", "call", "check")
    for count in (6, 8, 10):
        lay(standard, board=BOARD[:count])
        act(standard, "check", "check", "check")
    standard.heard()
    lay(standard, seat1="", muck="AsAd")
    lay(standard, seat2="", seat3="", show="KsKd7h2h")
    standard.wait(20)
    assert standard.heard()[-1] == "Seat 1 has mucked. Enter that on the pad."


def test_undo_before_the_pad_has_started_the_next_hand_does_not_show_its_cards(standard):
    act(tracked(standard), "all_in", "fold")
    sweep(standard)
    deal(standard, OTHERS)
    standard.press("undo")
    standard.do("call")
    standard.wait(8)
    assert shown(standard) is None
