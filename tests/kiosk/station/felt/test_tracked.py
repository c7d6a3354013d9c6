"""The Tracked step with readers: the dealer enters bets, and the felt supplies the cards."""

import pytest

from tests.support.felt import BOARD, doubt, lay, run_out, seats_shown, shown, winners

HANDS = {"seat1": "AsKs", "seat2": "QhQd", "seat3": "8c8d"}


def seat_three(kiosk, stacks=(1000, 1000, 1000)):
    kiosk.register("Ann", "Bob", "Cy")
    for seat, (name, stack) in enumerate(zip(("Ann", "Bob", "Cy"), stacks, strict=True), 1):
        kiosk.do("seat", name=name, table=1, seat=seat)
        kiosk.do("set_stack", name=name, stack=stack)
    kiosk.do("start")
    return kiosk


@pytest.fixture
def hand(standard):
    """Ann has the button, and is first to act."""
    seat_three(standard, (5000, 6000, 7000)).do("start_hand", button=1)
    lay(standard, **HANDS)
    standard.heard()
    return standard


def tracked(kiosk):
    return kiosk.view["tracked"]


def act(kiosk, *commands):
    for command in commands:
        kiosk.do(command)


def check_down(kiosk):
    while kiosk.view["hand"]["to_act"]:
        kiosk.do("call" if kiosk.view["hand"]["to_call"] else "check")


@pytest.fixture
def river(hand):
    check_down(hand)
    lay(hand, board=BOARD)
    hand.heard()
    return hand


@pytest.fixture
def all_in(hand):
    act(hand, "all_in", "call", "fold")
    return hand


def test_board_cards_are_sent_as_they_land_and_never_ahead_of_the_betting(hand):
    lay(hand, board="Kc9d4s")
    assert tracked(hand)["board"] == ""
    act(hand, "call", "call", "check")
    assert tracked(hand)["board"] == "Kc9d4s"
    act(hand, "check", "check", "check")
    lay(hand, board="Kc9d4s2h")
    assert tracked(hand)["board"] == "Kc9d4s2h"
    assert not hand.refusals


def test_closing_the_betting_shows_nothing_and_the_button_shows_hands_wherever_they_lie(river):
    lay(river, seat1="", seat2="", seat3="AsKs", board=BOARD + "QhQd")
    river.wait(30)
    assert river.view["showdown"] is None
    river.press("showdown")
    assert river.heard() == ["Showing seats 1, 2 and 3."]
    river.wait(3)
    assert shown(river) == ([(1, "AsKs"), (2, "QhQd"), (3, "8c8d")], BOARD)
    assert (winners(river), tracked(river)["phase"]) == ([1], "settled")
    lay(river, board="")
    assert river.view["showdown"] is None


def test_the_button_shows_nothing_during_the_betting_or_after_a_hand_won_by_folds(hand):
    hand.press("showdown")
    act(hand, "fold", "fold")
    lay(hand, board=BOARD)
    hand.press("showdown")
    hand.wait(5)
    assert hand.view["showdown"] is None
    assert [text[:17] for text in hand.refusals] == ["The betting is no", "That hand is over"]


def test_the_pad_shows_one_hand_and_a_mucked_one_stays_secret(river):
    river.do("show", seat=2)
    assert shown(river)[0] == [(2, "QhQd")]
    river.do("muck", seat=1)
    river.press("showdown")
    river.wait(3)
    assert (shown(river)[0], winners(river)) == ([(2, "QhQd"), (3, "8c8d")], [2])


def test_a_hand_mucked_during_the_countdown_is_not_shown(river):
    river.press("showdown")
    river.wait(2)
    river.do("muck", seat=1)
    river.wait(1)
    assert shown(river)[0] == [(2, "QhQd"), (3, "8c8d")]


def test_an_all_in_is_tabled_and_called_with_no_press(all_in):
    assert "Showing seats 1 and 2." in all_in.heard()
    all_in.wait(2.9)
    assert all_in.view["showdown"] is None
    all_in.wait(0.1)
    assert {hand["seat"] for hand in all_in.view["showdown"]["hands"]} == {1, 2}
    lay(all_in, board=BOARD)
    assert (winners(all_in), all_in.player("Ann")["stack"]) == (
        [1],
        10000 + all_in.view["clock"]["big_blind"],
    )


def test_a_cancelled_automatic_countdown_waits_for_the_button(all_in):
    all_in.press("next")
    all_in.wait(30)
    assert (all_in.view["showdown"], all_in.view["clock"]["level"]) == (None, 1)
    all_in.press("showdown")
    all_in.wait(3)
    assert shown(all_in)


def test_undoing_the_call_stops_the_countdown(all_in):
    all_in.wait(2)
    all_in.do("undo")
    all_in.wait(10)
    assert all_in.view["showdown"] is None


def test_an_unread_hand_holds_the_countdown_until_it_is_moved_or_entered(standard):
    seat_three(standard).do("start_hand", button=1)
    lay(standard, seat1="AsKs", seat2="Qh", seat3="8c")
    act(standard, "all_in", "call", "call")
    standard.wait(10)
    assert standard.view["showdown"] is None
    assert standard.heard().count("Seat 2: one card not read. Move the cards, or enter them by hand.") == 1
    standard.do("show", seat=3, cards="8c8d")
    lay(standard, seat2="QhQd")
    standard.wait(3)
    assert len(shown(standard)[0]) == 3


def test_a_table_that_uses_no_cards_hears_nothing_of_the_readers(standard):
    seat_three(standard).do("start_hand", button=1)
    act(standard, "all_in", "call", "call")
    standard.wait(10)
    assert not [text for text in standard.heard() if "not read" in text]


def test_last_hands_cards_are_never_read_into_the_next(river):
    river.press("showdown")
    river.wait(3)
    river.do("start_hand")
    act(river, "all_in", "call", "fold")
    river.wait(10)
    assert (river.view["showdown"], tracked(river)["board"]) == (None, "")
    assert "last hand's still lie there" in " ".join(river.heard())
    lay(river, 2, seat2="2c2d", seat3="3c3d")
    river.wait(3)
    assert shown(river) == ([(3, "3c3d"), (2, "2c2d")], "")


def test_a_dealer_who_is_a_hand_behind_never_shows_the_new_deal(river):
    lay(river, seat1="", seat2="", seat3="", board="")
    lay(river, 2, seat1="2c2d", seat2="3c3d", seat3="4c4d", board="5h6h7h")
    river.do("show", seat=1)
    river.press("showdown")
    river.wait(10)
    assert (river.view["showdown"], tracked(river)["board"]) == (None, BOARD)
    assert river.heard()[0].startswith("New cards have been dealt")

    river.do("name_winners", seats=[1])
    river.do("start_hand")
    act(river, "all_in", "call", "fold")
    river.wait(3)
    assert shown(river) == ([(3, "4c4d"), (2, "3c3d")], "5h6h7h")


def test_a_sixth_card_moves_no_chip_until_the_dealer_withdraws_the_call(all_in):
    all_in.wait(3)
    run_out(all_in, "Kc9d4s2hQc")
    paid = all_in.view["players"]
    lay(all_in, board="Kc9d4s2hQc7c")
    lay(all_in, board=BOARD)
    assert (winners(all_in), all_in.view["players"], "The call stands" in doubt(all_in)) == ([2], paid, True)
    all_in.press("undo")
    all_in.do("call" if all_in.view["hand"]["to_act"] == 2 else "fold")
    all_in.wait(5)
    assert winners(all_in) == []
    all_in.press("showdown")
    all_in.wait(1)
    assert (shown(all_in)[1], winners(all_in)) == (BOARD, [1])
    lay(all_in, board=BOARD + "Qc3h5h")
    lay(all_in, board="")
    assert (all_in.view["showdown"], tracked(all_in)["phase"]) == (None, "settled")


def test_the_walls_undo_withdraws_only_the_call_of_a_hand_that_a_phone_entered(hand):
    for command in ("all_in", "call", "fold"):
        hand.do(command, sender="phone")
    hand.wait(4)
    run_out(hand, "Kc9d4s2hQc")
    lay(hand, board=BOARD)
    hand.press("undo")
    hand.wait(5)
    assert (winners(hand), hand.player("Ann")["place"], tracked(hand)["phase"]) == ([], None, "showdown")
    hand.press("showdown")
    hand.wait(1)
    assert (shown(hand)[1], winners(hand)) == (BOARD, [1])


def test_a_slow_flop_is_a_doubt_that_a_tap_settles_during_the_betting(hand):
    act(hand, "call", "call", "check")
    lay(hand, board="Kc")
    lay(hand, board="Kc9d4s")
    assert (tracked(hand)["board"], hand.heard()[-1]) == ("", doubt(hand))
    hand.press("showdown")
    hand.wait(1)
    assert (tracked(hand)["board"], doubt(hand), shown(hand)) == ("Kc9d4s", None, None)


def test_a_correction_on_the_pad_settles_the_doubt(all_in):
    all_in.wait(3)
    run_out(all_in, "Kc9d4s2hQc")
    lay(all_in, board="Kc9d4s2hQc7c")
    all_in.do("set_board", cards=BOARD)
    all_in.wait(5)
    assert (winners(all_in), doubt(all_in)) == ([1], None)


@pytest.mark.parametrize("betting", [3, 6], ids=["before its time", "in its time"])
@pytest.mark.parametrize("lifted_first", [True, False])
def test_an_early_turn_is_taken_back_on_the_pad_and_the_felt_in_either_order(hand, betting, lifted_first):
    act(hand, *["call"] * betting)
    run_out(hand, "Kc9d4sQc")
    if lifted_first:
        lay(hand, board="Kc9d4s")
    hand.do("retract_board")
    lay(hand, board="Kc9d4s")
    assert tracked(hand)["board"] == "Kc9d4s"
    run_out(hand, dealt=3)
    check_down(hand)
    hand.press("showdown")
    hand.wait(3)
    assert (shown(hand)[1], winners(hand)) == (BOARD, [1])


def test_a_hand_that_was_mucked_on_the_felt_and_not_on_the_pad_is_left_out(river):
    lay(river, seat1="", muck="AsKs")
    river.press("showdown")
    river.wait(4)
    assert river.heard()[0] == "Showing seats 2 and 3. Seat 1 is empty."
    assert (river.view["showdown"]["waiting"], winners(river)) == ([1], [])


def test_cards_that_are_dealt_before_the_pad_has_finished_the_last_hand_are_the_next_hands(hand):
    lay(hand, seat1="", seat2="", seat3="")
    lay(hand, 2, seat1="2c2d", seat2="3c3d", seat3="4c4d")
    act(hand, "fold", "fold", "start_hand", "all_in", "call", "fold")
    hand.wait(4)
    assert shown(hand)[0] == [(3, "4c4d"), (2, "3c3d")]


def test_a_retracted_card_is_not_sent_again_while_it_lies_there(hand):
    act(hand, "call", "call", "check", "check", "check", "check")
    lay(hand, board="Kc9d4sQc")
    hand.do("retract_board")
    hand.wait(5)
    assert tracked(hand)["board"] == "Kc9d4s"
    lay(hand, board="Kc9d4s")
    lay(hand, board="Kc9d4sQc")
    assert tracked(hand)["board"] == "Kc9d4sQc"


def test_a_board_card_entered_by_hand_joins_those_that_are_read(all_in):
    all_in.wait(3)
    lay(all_in, board="Kc9d4s")
    all_in.do("deal_board", cards="2h")
    lay(all_in, board="Kc9d4s7c")
    assert (shown(all_in)[1], winners(all_in)) == (BOARD, [1])


def test_a_folded_hand_that_is_pushed_over_the_board_stays_secret(hand):
    act(hand, "fold", "call", "check")
    lay(hand, board="Kc9d4s")
    act(hand, "check", "check")
    lay(hand, seat1="", board="Kc9d4sAs")
    assert tracked(hand)["board"] == "Kc9d4s"


def test_after_a_power_cut_cards_are_read_again_and_shown_only_for_a_press(hand):
    act(hand, "call", "call", "check")
    lay(hand, board="Kc9d4s")
    hand.restart(power_cut=True, after=600)
    act(hand, "all_in", "call", "fold")
    hand.wait(4)
    run_out(hand, dealt=3)
    hand.wait(10)
    assert (shown(hand), tracked(hand)["board"]) == (None, "Kc9d4s")
    assert hand.heard()[-1].startswith("The kiosk has restarted.")
    hand.hold("showdown")
    assert "may be a fold" in hand.refusals[-1]
    hand.press("showdown")
    hand.wait(4)
    assert (shown(hand), winners(hand)) == (([(2, "QhQd"), (3, "8c8d")], BOARD), [2])


def test_a_hand_dealt_before_its_reader_died_is_still_shown(river):
    river.table.unplug("seat 2")
    river.wait(2)
    river.press("showdown")
    river.wait(3)
    assert (2, "QhQd") in shown(river)[0]


def test_a_hand_that_ends_before_the_readers_have_started_leaves_nothing_behind(standard):
    seat_three(standard).do("start_hand", button=1)
    act(standard, "fold", "fold")
    lay(standard, **HANDS)
    standard.do("start_hand")
    act(standard, "all_in", "call", "fold")
    standard.wait(3)
    assert len(shown(standard)[0]) == 2


def test_an_all_in_on_the_river_is_not_called_while_six_cards_lie_there(hand):
    act(hand, "call", "call", "check")
    for board in ("Kc9d4s", "Kc9d4sQc"):
        lay(hand, board=board)
        act(hand, "check", "check", "check")
    lay(hand, board="Kc9d4sQc2h")
    lay(hand, board="Kc9d4sQc2h7c")
    act(hand, "all_in", "fold", "call")
    hand.wait(10)
    assert (seats_shown(hand), winners(hand), "six cards" in doubt(hand)) == ([1, 2], [], True)
    lay(hand, board=BOARD)
    hand.press("showdown")
    hand.wait(1)
    assert (shown(hand)[1], winners(hand)) == (BOARD, [1])


def test_a_sixth_card_in_the_countdown_holds_the_call(river):
    river.press("showdown")
    lay(river, board=BOARD + "Qc")
    river.wait(10)
    assert (river.view["showdown"], "six cards" in river.refusals[-1]) == (None, True)


def test_a_flop_whose_last_two_cards_are_read_a_second_late_is_not_doubted(all_in):
    all_in.wait(3)
    all_in.lay("board", "Kc")
    all_in.wait(1)
    lay(all_in, board="Kc9d4s")
    assert (shown(all_in)[1], doubt(all_in)) == ("Kc9d4s", None)
