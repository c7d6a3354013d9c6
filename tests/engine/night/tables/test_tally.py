"""Hands that the readers count, beside those that people do."""

import pytest


@pytest.fixture
def night(quick):
    quick.register(4)
    quick.do("start")
    return quick


def hand(night):
    return night.view["clock"]["hand_tonight"]


def played(night, table=1):
    night.wait(30)
    night.do("read_deal", over=False, seconds=20, table=table)
    night.do("read_deal", over=True, seconds=20, table=table)


def test_a_press_after_the_readers_have_counted_is_for_the_same_hand_but_a_second_is_not(night):
    played(night)
    night.press("next")
    assert hand(night) == 2
    assert night.heard()[-1] == "The readers have counted that hand. To count another, do it again."
    night.press("next")
    assert hand(night) == 3


def test_a_hand_that_was_counted_while_it_lay_there_is_not_counted_again(night):
    played(night)
    night.wait(30)
    night.do("read_deal", over=False, seconds=10)
    night.press("next")
    assert hand(night) == 3
    night.do("read_deal", over=True, seconds=20)
    assert hand(night) == 3


def test_a_press_that_is_taken_back_leaves_the_hand_to_the_readers(night):
    night.press("next")
    night.press("back")
    night.do("read_deal", over=True, seconds=20)
    assert hand(night) == 2


def test_a_hand_that_the_readers_missed_does_not_stand_for_the_next(night):
    night.press("next")
    played(night)
    assert hand(night) == 3


def test_only_the_first_table_with_readers_counts(night):
    played(night, table=1)
    played(night, table=2)
    assert hand(night) == 2


def test_nothing_is_counted_before_the_start_or_where_levels_go_by_time(quick, standard):
    standard.do("start")
    for kiosk in (quick, standard):
        played(kiosk)
        assert hand(kiosk) == 1
