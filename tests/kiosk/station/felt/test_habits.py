"""What people do with cards where nobody tracks the bets, rule by rule."""

import pytest

from drivers.sim.air import Faults
from drivers.sim.table import EmulatedTable, wire_up
from engine.frozen import replace
from kiosk.files.houses import find_house
from kiosk.hardware.voice.chimes import chime_sound
from tests.support.felt import BOARD, doubt, lay, run_out, seats_shown, show_down, shown, winners
from tests.support.voices import give_a_slow_voice

HANDS = {"seat1": "AsKs", "seat2": "QhQd", "seat3": "8c8d"}


@pytest.fixture
def dealt(standard):
    lay(standard, **HANDS)
    return standard


@pytest.fixture
def all_in(dealt):
    show_down(dealt, held=True)
    return dealt


@pytest.fixture
def river(dealt):
    run_out(dealt)
    return dealt


@pytest.fixture
def waiting(evening):
    """The house waits for missing hands, and the best one is missing at the press."""
    house = find_house("standard", None)
    kiosk = evening(replace(house, hand=replace(house.hand, missing_hand="wait")))
    lay(kiosk, **HANDS)
    run_out(kiosk)
    lay(kiosk, seat1="")
    show_down(kiosk)
    kiosk.wait(20)
    assert (seats_shown(kiosk), winners(kiosk)) == ([2, 3], [])
    assert doubt(kiosk).startswith("Seat 1 is empty, so the call waits.")
    return kiosk


def test_two_folds_on_two_live_seats_are_no_new_deal(dealt):
    lay(dealt, seat4="7h2d", seat5="6h3h")
    lay(dealt, seat4="", seat5="", seat1="7h2d", seat2="6h3h")
    run_out(dealt)
    assert show_down(dealt) is None
    lay(dealt, **HANDS)
    show_down(dealt)
    assert seats_shown(dealt) == [1, 2, 3]


def test_a_fold_on_a_seat_that_was_not_dealt_in_is_not_shown(river):
    lay(river, seat3="", seat7="8c8d")
    assert show_down(river)["not_shown"] == [3]
    assert seats_shown(river) == [1, 2]


def test_a_fold_of_which_one_card_was_ever_read_stays_off_the_board(standard):
    lay(standard, seat1="AsKs", seat2="QhQd", seat3="8c")
    lay(standard, seat3="")
    show_down(standard, held=True)
    lay(standard, board="Kc9d4s")
    lay(standard, board="Kc9d4s8c8d")
    assert shown(standard)[1] == "Kc9d4s"


def test_a_hand_that_has_only_ever_lain_beside_a_fold_is_read(standard):
    lay(standard, seat1="AsKs", seat3="8c8d")
    lay(standard, seat3="", seat2="8c8dQhQd")
    run_out(standard)
    show_down(standard)
    assert shown(standard)[0] == [(1, "AsKs"), (2, "QhQd")]


def test_two_folds_that_lay_on_the_wrong_seats_do_not_close_the_call(dealt):
    lay(dealt, seat4="7h2d", seat5="6h3h")
    lay(dealt, seat4="6h3h", seat5="7h2d")
    run_out(dealt)
    show_down(dealt)
    dealt.wait(5)
    assert winners(dealt) == [1]


def test_a_card_that_is_exposed_in_the_deal_is_replaced(dealt):
    lay(dealt, seat3="8c")
    lay(dealt, seat3="8cJd")
    run_out(dealt)
    show_down(dealt)
    assert (3, "8cJd") in shown(dealt)[0]


def test_a_burn_card_that_hides_a_hole_card_does_not_replace_it(dealt):
    hand = HANDS["seat3"]
    lay(dealt, seat3="8cJd")
    run_out(dealt)
    lay(dealt, seat3=hand)
    show_down(dealt)
    assert (3, hand) in shown(dealt)[0]


def test_a_card_that_was_first_overheard_at_the_next_seat_is_its_own_seats(dealt):
    lay(dealt, seat4="Td7d")
    lay(dealt, seat4="7d2d")
    lay(dealt, seat5="Td3d")
    run_out(dealt)
    show_down(dealt)
    assert {(4, "7d2d"), (5, "Td3d")} <= set(shown(dealt)[0])


def test_hands_that_are_first_put_down_after_an_early_flop_is_taken_back_are_no_new_deal(dealt):
    lay(dealt, board="3h4h5h")
    lay(dealt, board="")
    dealt.wait(10)
    lay(dealt, seat4="7d2d", seat5="Td3d")
    run_out(dealt)
    dealt.press("showdown")
    show_down(dealt)
    assert seats_shown(dealt) == [1, 2, 3, 4, 5]


def test_board_cards_that_are_pushed_onto_a_seat_are_no_hand(river):
    lay(river, board="4s2h7c", seat6="Kc9d")
    lay(river, board=BOARD, seat6="")
    assert show_down(river)["not_shown"] == []


@pytest.mark.parametrize(("leaves_with", "named"), [(0, []), (3, []), (4, [3]), (5, [3])])
def test_a_hand_is_named_if_it_went_missing_since_the_turn(dealt, leaves_with, named):
    run_out(dealt, BOARD[: 2 * leaves_with])
    lay(dealt, seat3="")
    run_out(dealt, dealt=leaves_with)
    assert show_down(dealt)["not_shown"] == named


def test_a_hand_in_the_muck_is_not_named_and_comes_out_only_if_the_dealer_insists(river):
    lay(river, seat3="", muck="8c8d")
    river.press("showdown")
    river.press("pause")
    assert river.heard()[0] == "Showing seats 1 and 2."
    lay(river, seat3="8c8d", muck="")
    assert show_down(river) is None
    assert "Seat 3's hand has been in the muck" in river.refusals[-1]
    show_down(river)
    assert seats_shown(river) == [1, 2, 3]


def test_a_hand_that_is_lifted_in_the_countdown_and_put_back_is_waited_for(river):
    river.press("showdown")
    river.wait(1)
    lay(river, seat1="")
    river.wait(1)
    assert shown(river) is None
    lay(river, seat1="AsKs")
    assert winners(river) == [1]


def test_cards_that_are_pushed_up_in_the_countdown_still_play(dealt):
    lay(dealt, seat3="")
    run_out(dealt)
    dealt.press("showdown")
    lay(dealt, board="9d")
    dealt.wait(2)
    assert (shown(dealt)[1], dealt.heard()[-1]) == (BOARD, "Seat 1 wins with a pair of kings.")


def test_a_hand_that_comes_back_after_the_call_is_a_doubt_and_shows_nothing(river):
    river.do("register", name="Ann")
    lay(river, seat1="")
    show_down(river)
    lay(river, seat1="AsKs")
    assert (seats_shown(river), winners(river)) == ([2, 3], [2])
    assert doubt(river).startswith("Seat 1 has its hand back since the call.")
    river.press("undo")
    assert (shown(river), river.player("Ann")["name"]) == (None, "Ann")
    assert show_down(river)["winners"] == [1]


def test_undo_goes_back_to_the_last_command_once_the_showdown_is_over(river):
    river.do("register", name="Ann")
    show_down(river)
    lay(river, board="")
    river.press("undo")
    assert river.view["players"] == []


def test_a_fold_that_comes_back_holds_the_call_up_until_it_is_mucked(dealt):
    lay(dealt, seat3="")
    show_down(dealt, held=True)
    lay(dealt, seat3="8c8d")
    lay(dealt, seat3="")
    run_out(dealt)
    assert winners(dealt) == []
    lay(dealt, muck="8c8d")
    assert (seats_shown(dealt), winners(dealt)) == ([1, 2], [1])


def test_a_house_that_waits_counts_down_again_when_the_hand_returns(waiting):
    waiting.heard()
    lay(waiting, seat1="AsKs")
    assert ("Showing seat 1." in waiting.heard(), seats_shown(waiting)) == (True, [2, 3])
    waiting.wait(3)
    assert (winners(waiting), waiting.view["showdown"]["not_shown"]) == ([1], [])


def test_a_house_that_waits_calls_at_the_second_press(waiting):
    waiting.press("showdown")
    waiting.wait(1)
    assert (winners(waiting), waiting.heard()[-1].endswith("Seat 1 is not shown.")) == ([2], True)


def test_a_house_that_waits_calls_once_the_hand_is_in_the_muck(waiting):
    lay(waiting, muck="AsKs")
    assert winners(waiting) == [2]


@pytest.mark.parametrize("street", [0, 3, 4])
@pytest.mark.parametrize("gap", [0.3, 0.6, 1.0])
def test_a_burn_card_is_never_shown_and_the_hand_is_called_once_it_is_off(all_in, street, gap):
    run_out(all_in, BOARD[: 2 * street])
    boards = set()
    all_in.core.listen(lambda _: boards.add(shown(all_in)[1]))
    all_in.lay("board", BOARD[: 2 * street] + "Qc")
    all_in.wait(gap)
    lay(all_in, board=BOARD[: 2 * street] + "Qc" + BOARD[2 * street : 2 * max(3, street + 1)])
    assert (winners(all_in), "burn card" in doubt(all_in)) == ([], True)
    lay(all_in, board=BOARD[: 2 * max(3, street + 1)])
    run_out(all_in, dealt=max(3, street + 1))
    assert (shown(all_in)[1], winners(all_in)) == (BOARD, [1])
    assert not [board for board in boards if "Qc" in board]


def test_a_hurried_river_is_called_by_a_tap_and_not_by_a_hold(all_in):
    lay(all_in, board="Kc9d4s")
    lay(all_in, board=BOARD)
    all_in.hold("showdown")
    assert (winners(all_in), "tap Showdown" in all_in.refusals[-1]) == ([], True)
    all_in.press("showdown")
    all_in.wait(1)
    assert winners(all_in) == [1]


def test_a_board_that_lands_whole_is_trusted_only_from_readers_that_miss_nothing(evening):
    for faults, called in ((Faults(), [1]), (Faults(missed=0.2), [])):
        kiosk = evening(table=EmulatedTable(wire_up("pn532", ["seat 1", "seat 2", "board"]), faults))
        lay(kiosk, seat1="AsKs", seat2="QhQd")
        show_down(kiosk, held=True)
        lay(kiosk, board=BOARD)
        kiosk.wait(3)
        assert winners(kiosk) == called


def test_after_an_early_flop_is_taken_back_the_dealer_is_asked(dealt):
    lay(dealt, board="5c6c7h")
    lay(dealt, board="")
    run_out(dealt)
    assert show_down(dealt) is None
    assert "may be last hand's cards" in dealt.refusals[-1]
    assert show_down(dealt)["winners"] == [1]


def test_hands_that_are_left_lying_after_a_call_are_never_shown_again(river):
    show_down(river)
    lay(river, board="", seat1="", seat2="")
    lay(river, seat1="2c2d", seat2="3c3d")
    run_out(river, "5h6hJc9sTd")
    assert show_down(river) is None
    assert river.refusals[-1].startswith("Seat 3: cards not read, as last hand's still lie there.")
    lay(river, seat3="", seat4="8c8d")
    assert show_down(river) is None
    lay(river, seat4="")
    assert [hand["seat"] for hand in show_down(river)["hands"]] == [2, 1]


def test_the_very_same_cards_may_be_dealt_again_after_a_sweep(river):
    show_down(river)
    lay(river, board="", seat1="", seat2="", seat3="")
    lay(river, **HANDS, board=BOARD)
    assert show_down(river)["winners"] == [1]


def test_after_a_restart_a_hold_with_five_cards_out_is_refused_and_a_tap_is_not(river):
    river.restart(power_cut=False, after=2)
    river.wait(3)
    assert show_down(river, held=True) is None
    assert "may be a fold" in river.refusals[-1]
    assert show_down(river)["winners"] == [1]


def test_a_slow_voice_has_the_countdown_and_the_call_ready(standard):
    speaker = give_a_slow_voice(standard.station, standard.time, 2.5)
    lay(standard, seat1="AsKs", seat2="QhQd")
    run_out(standard)
    show_down(standard)
    standard.wait(chime_sound("showdown").seconds + 0.05)
    # The slow voice speaks in capitals.
    assert speaker.heard == ["SHOWING SEATS ONE AND TWO.", "SEAT ONE, WITH A PAIR OF KINGS, WINS THE POT."]


def test_a_call_that_was_rendered_for_a_cancelled_countdown_is_dropped(river):
    give_a_slow_voice(river.station, river.time, 0.1)
    river.press("showdown")
    river.wait(2)
    assert "wins" in river.station.dealer.foresight.texts[0]
    river.press("pause")
    assert "wins" not in str(river.station.dealer.foresight.texts)


def test_a_river_that_is_missed_for_a_while_does_not_leave_its_burn_card_to_be_called(evening):
    kiosk = evening(table=EmulatedTable(wire_up("pn532", ["seat 1", "seat 2", "board"]), Faults(missed=0.2)))
    lay(kiosk, seat1="AsKs", seat2="QhQd")
    show_down(kiosk, held=True)
    run_out(kiosk, BOARD[:8])
    burn, both = BOARD[:8] + "Qc", BOARD[:8] + "Qc7c"
    for board, seconds in ((burn, 0.8), (both, 3), (burn, 2), (both, 3)):
        kiosk.lay("board", board)
        kiosk.wait(seconds)
    assert winners(kiosk) == []
    lay(kiosk, board=BOARD)
    kiosk.wait(2)
    assert winners(kiosk) == [1]
