"""A quick share of `bench.showdowns`: a table of people, through the real drivers, on a bad night for radio."""

import pytest

from tests.support.showdowns import SET_UPS, a_night, faults_of


@pytest.mark.parametrize(("seed", "set_up"), list(enumerate(SET_UPS)))
@pytest.mark.long
def test_no_fold_is_shown_and_no_wrong_winner_is_called(seed, set_up):
    results = [result for result in a_night(set_up, seed, 12) if result.showdown]
    assert (len(results), faults_of(results)) == (12, {})
    assert [result.where for result in results if len(result.actions) > (3 if result.slip else 1)] == []


@pytest.mark.long
def test_a_hand_that_is_read_before_the_one_that_dates_the_deal_is_not_last_hands():
    """In its twelfth hand, the pad deals while one seat's reader is two seconds behind."""
    assert max(len(result.actions) for result in a_night("tracked", 1034, 12)) <= 3
