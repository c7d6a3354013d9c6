import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.money.payouts import caution, percentages, prize_pool, prizes, shared_prizes
from engine.money.rules import Deduction, FixedPrize, MoneyRules, PayoutRow


def test_a_pool_of_440_is_paid_in_fives(tableside):
    paid = tableside("payouts", "--pool", 440, "--entries", 22, "--unit", 5, "--json")
    assert json.loads(paid.out) == {"prizes": [185, 115, 80, 60]}


def test_change_smaller_than_a_banknote_goes_to_first():
    assert prizes(3 * 1210, 3, MoneyRules()) == (3630,)
    assert prizes(10890, 9, MoneyRules(banknote=500)) == (5390, 3500, 2000)


@given(st.integers(0, 10**8), st.integers(1, 1500), st.sampled_from([1, 100, 500, 2000]))
def test_prizes_sum_to_the_pool_never_rise_and_stay_near_their_share(pool, entries, banknote):
    rules = MoneyRules(banknote=banknote)
    paid = prizes(pool, entries, rules)
    assert sum(paid) == pool
    assert list(paid) == sorted(paid, reverse=True)
    assert all(prize % banknote == 0 for prize in paid[1:])
    shares = [pool * Fraction(percent) / 100 for percent in percentages(entries, rules)]
    # With the top two shares inside one banknote, first must take a spare note as well as the change.
    crowded = len(shares) > 1 and shares[0] // banknote == shares[1] // banknote
    for place, (share, prize) in enumerate(zip(shares, paid + (0,) * len(shares), strict=False)):
        change = pool % banknote if crowded and place == 0 else 0
        assert abs(prize - share) <= banknote + change


def test_a_large_field_pays_one_in_eight_and_at_least_two_buy_ins():
    paid = prizes(1000 * 2000, 1000, MoneyRules())
    assert len(paid) == 125
    assert paid[-1] >= 4000


def test_fewer_players_than_paid_places_still_share_the_whole_pool():
    rules = MoneyRules(payouts=(PayoutRow(1, (50, 30, 20)),))
    assert prizes(8000, 2, rules) == (5000, 3000)
    assert prizes(8000, 4, rules, players=2) == (5000, 3000)


def test_two_who_tie_share_both_places():
    assert shared_prizes((30000, 20000, 10000, 5000), 3, 2) == (7500, 7500)
    assert shared_prizes((30000, 10000), 2, 3) == (3334, 3333, 3333)


def test_deductions_come_off_and_the_house_makes_up_its_guarantee():
    rules = MoneyRules(deductions=(Deduction("Food", amount=3000), Deduction("Season", 0, 200, 10)))
    pool = prize_pool(20000, 10, rules)
    assert (pool.deductions, pool.total) == ((("Food", 3000), ("Season", 4000)), 13000)
    assert prize_pool(2000, 1, rules).total == 0
    assert prize_pool(20000, 10, MoneyRules(guarantee=25000)).overlay == 5000


def test_a_fixed_prize_stays_as_typed_and_no_better_place_gets_less():
    rules = MoneyRules(fixed=(FixedPrize(5, 2000),))
    assert prizes(24000, 12, rules) == (10000, 6000, 4000, 2000, 2000)
    assert prizes(20000, 10, MoneyRules(fixed=(FixedPrize(1, 7500),))) == (7500, 7500, 5000)


@given(st.integers(0, 10**6), st.integers(1, 90), st.dictionaries(st.integers(0, 12), st.integers(0, 10**5)))
def test_whatever_is_fixed_the_pool_is_paid_and_a_misfit_is_flagged(pool, entries, typed):
    rules = MoneyRules(fixed=tuple(FixedPrize(*prize) for prize in typed.items()))
    paid = prizes(pool, entries, rules)
    assert sum(paid) == pool
    assert len(paid) <= entries
    assert caution(paid, rules) or list(paid) == sorted(paid, reverse=True)


@pytest.mark.parametrize(
    "words",
    [
        "--pool -5 --entries 9",
        "--pool nan --entries 9",
        "--pool 10.005 --entries 9",
        "--pool 100 --entries 0",
        "--pool 100 --entries 2.5",
        "--pool 100 --entries 9 --unit 0",
        "--pool 100 --entries 9 --percent 60,30",
        "--pool 100 --entries 9 --fixed 1=500",
    ],
)
def test_bad_input_gets_one_line(tableside, words):
    refused = tableside("payouts", *words.split())
    assert (refused.code, refused.out, refused.err.count("\n")) == (2, "", 1)
