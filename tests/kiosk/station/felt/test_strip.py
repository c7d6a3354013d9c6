"""Showdowns with no press, and hands that count themselves."""

import pytest

from drivers.readers.spec import Antenna
from drivers.sim.table import EmulatedTable, wire_up
from engine.cards.card import DECK
from tests.support.felt import BOARD, lay, run_out, seats_shown, show_down, shown, winners

HANDS = {"seat1": "AsKs", "seat2": "QhQd", "seat3": "8c8d"}
TWO = {"seat1": "", "seat2": "", "show": "AsKsQhQd"}
ALL = {**TWO, "seat3": "", "show": "AsKsQhQd8c8d"}


@pytest.fixture
def dealt(standard):
    lay(standard, **HANDS)
    return standard


@pytest.fixture
def river(dealt):
    run_out(dealt)
    return dealt


def nothing_happens(kiosk):
    kiosk.wait(20)
    return shown(kiosk) is None and not [text for text in kiosk.said if text.startswith("Showing")]


def test_hands_on_the_strip_are_counted_down_and_called(river):
    lay(river, **ALL)
    assert (river.heard(), shown(river)) == (["Showing seats 1, 2 and 3."], None)
    river.wait(3)
    assert (seats_shown(river), winners(river)) == ([1, 2, 3], [1])
    river.heard()
    river.press("showdown")
    assert nothing_happens(river)


def test_a_strip_of_several_antennas_holds_several_hands(evening):
    antennas = [*(f"seat {seat}" for seat in (1, 2, 3)), "board", *[Antenna("show", group="show")] * 3]
    kiosk = evening(table=EmulatedTable(wire_up("pn532", antennas)))
    lay(kiosk, **HANDS)
    run_out(kiosk)
    lay(kiosk, **TWO)
    lay(kiosk, **ALL)
    kiosk.wait(4)
    assert (seats_shown(kiosk), winners(kiosk)) == ([1, 2, 3], [1])


def test_the_emulated_strip_holds_every_hand_at_the_table(standard):
    hands = [one + other for one, other in zip(DECK[20:42:2], DECK[21:42:2], strict=True)]
    lay(standard, **{f"seat{seat}": hand for seat, hand in enumerate(hands, 1)})
    run_out(standard, "".join(DECK[:5]))
    lay(standard, **{f"seat{seat}": "" for seat in range(1, 12)}, show="".join(hands))
    standard.wait(3)
    assert seats_shown(standard) == list(range(1, 12))


def test_it_waits_for_a_hand_on_a_seat_and_for_one_that_is_missing(river):
    lay(river, **TWO)
    assert nothing_happens(river)
    lay(river, seat3="")
    assert nothing_happens(river)
    assert river.heard() == ["Seat 3 is empty. Put each hand on the strip or in the muck, or press Showdown."]
    lay(river, muck="8c8d")
    river.wait(3)
    assert seats_shown(river) == [1, 2]


def test_a_fold_that_slides_over_the_strip_is_not_shown(river):
    lay(river, seat3="", show="8c8d")
    lay(river, show="", muck="8c8d")
    lay(river, **TWO)
    river.wait(3)
    assert seats_shown(river) == [1, 2]


def test_one_hand_starts_nothing(river):
    lay(river, seat1="", seat2="", seat3="", show="AsKs", muck="QhQd8c8d")
    assert nothing_happens(river)


def test_hands_that_got_there_before_the_river_start_nothing_but_a_press_shows_them(dealt):
    run_out(dealt, "Kc9d4s2h")
    lay(dealt, **ALL)
    lay(dealt, board=BOARD)
    assert nothing_happens(dealt)
    assert show_down(dealt)["winners"] == [1]


def test_an_all_in_on_the_strip_is_shown_by_a_hold(dealt):
    lay(dealt, **ALL)
    show_down(dealt, held=True)
    run_out(dealt)
    assert winners(dealt) == [1]


def test_a_hand_that_returns_to_a_seat_cancels_the_countdown(river):
    lay(river, **ALL)
    lay(river, show="AsKsQhQd", seat3="8c8d")
    assert river.heard() == ["Showing seats 1, 2 and 3.", "Showdown cancelled."]
    assert nothing_happens(river)
    lay(river, **ALL)
    river.wait(3)
    assert seats_shown(river) == [1, 2, 3]


def test_after_a_cancel_it_waits_for_a_press(river):
    lay(river, **ALL)
    river.press("pause")
    river.heard()
    lay(river, show="AsKsQhQd", muck="8c8d")
    assert nothing_happens(river)
    show_down(river)
    assert seats_shown(river) == [1, 2]


def test_a_hurried_river_asks_for_a_press(dealt):
    lay(dealt, board="Kc9d4s")
    lay(dealt, board=BOARD)
    lay(dealt, **ALL)
    assert nothing_happens(dealt)
    assert "burn card" in dealt.heard()[-1]


def test_after_a_restart_it_waits_for_a_press_and_then_for_none(river):
    river.restart(power_cut=True, after=60)
    river.wait(3)
    lay(river, **ALL)
    assert nothing_happens(river)
    assert show_down(river)["winners"] == [1]
    lay(river, show="", board="")
    lay(river, 2, **HANDS)
    run_out(river, deck=2)
    lay(river, 2, **ALL)
    river.wait(3)
    assert winners(river) == [1]


def test_hands_that_lay_on_the_strip_through_a_restart_must_go_back_to_their_seats(river):
    lay(river, **ALL)
    river.restart(power_cut=False, after=2)
    river.wait(3)
    assert show_down(river) is None
    assert "put that hand on its seat's mark." in river.refusals[-1]
    lay(river, **HANDS, show="")
    assert show_down(river)["winners"] == [1]


def test_spare_cards_that_lie_there_at_a_restart_are_not_taken_for_the_deal(dealt):
    lay(dealt, seat1="", seat2="", seat3="")
    lay(dealt, 2, seat6="2c3c4c")
    dealt.restart(power_cut=False, after=2)
    dealt.wait(3)
    lay(dealt, seat6="", show="AsKsQhQd")
    assert show_down(dealt, held=True) is None
    assert "put that hand on its seat's mark" in dealt.refusals[-1]
    lay(dealt, seat1="AsKs", seat2="QhQd", show="")
    show_down(dealt, held=True)
    assert seats_shown(dealt) == [1, 2]


def test_a_tracked_hand_is_called_from_the_strip_once_the_betting_is_over(game):
    kiosk = game("standard", 1000, 1000, 1000)
    kiosk.do("start_hand", button=3)
    lay(kiosk, **HANDS)
    for command in ("fold", *["call"] * 7):
        kiosk.do(command)
    run_out(kiosk)
    lay(kiosk, **TWO)
    assert nothing_happens(kiosk)
    kiosk.do("check")
    kiosk.wait(4)
    assert (seats_shown(kiosk), winners(kiosk)) == ([1, 2], [1])


@pytest.mark.parametrize("board", ["", "Kc9d4s", BOARD])
@pytest.mark.parametrize("pressed", [None, "before the sweep", "after the sweep", "as the next is dealt"])
def test_each_deal_counts_one_hand_whenever_next_is_pressed_for_it(quick, board, pressed):
    quick.register(3)
    quick.do("start")
    hands = [HANDS, {"seat1": "2c2d", "seat2": "3c3d"}, {"seat2": "JcJd", "seat3": "TcTd"}, HANDS]
    for played, cards in enumerate(hands):
        lay(quick, **cards)
        if played and pressed == "as the next is dealt":
            quick.press("next")
        assert quick.view["clock"]["hand_tonight"] == played + 1
        quick.wait(15)
        run_out(quick, board)
        if pressed == "before the sweep":
            quick.press("next")
        lay(quick, seat1="", seat2="", seat3="", board="")
        if pressed == "after the sweep":
            quick.press("next")
        quick.wait(10)
