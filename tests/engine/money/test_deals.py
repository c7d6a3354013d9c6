import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.money.deals import most_to_play_for, splits
from engine.money.icm import icm

STACK = st.one_of(st.integers(1, 10**6), st.sampled_from([1, 2, 1000, 10**6]))


@st.composite
def tables(draw, most):
    stacks = draw(st.lists(STACK, min_size=2, max_size=most))
    prizes = draw(st.lists(st.integers(0, 10**6), min_size=1, max_size=len(stacks)))
    return stacks, sorted(prizes, reverse=True)


def by_subsets(stacks, prizes):
    """The exact method: the chance of every set of players taking the top places."""
    chance = [1.0] + [0.0] * (2 ** len(stacks) - 1)
    equity = [0.0] * len(stacks)
    for placed in range(2 ** len(stacks)):
        if placed.bit_count() < len(prizes):
            others = [player for player in range(len(stacks)) if not placed & 1 << player]
            chips = sum(stacks[player] for player in others)
            for player in others:
                next_place = chance[placed] * stacks[player] / chips
                chance[placed | 1 << player] += next_place
                equity[player] += next_place * prizes[placed.bit_count()]
    return equity


@pytest.mark.parametrize(
    ("stacks", "prizes", "expected"),
    [
        ("50,30,20", "70,30", [45.178571, 32.25, 22.571429]),
        ("5000,3000,2000", "50,30,20", [38.392857, 32.75, 28.857143]),
        ("10,000 30,000 20,000", "$500, $300, $200", [275, 385, 340]),
        ("50,30,20", "70,30,0,0", [45.178571, 32.25, 22.571429]),
        ("12.5,7.5,5", "0.7,0.3", [0.45178571, 0.3225, 0.22571429]),
    ],
)
def test_the_published_deals(tableside, stacks, prizes, expected):
    dealt = json.loads(tableside("deal", "--stacks", stacks, "--prizes", prizes, "--json").out)
    assert dealt["icm"] == pytest.approx(expected, abs=1e-6)


def test_three_ways_side_by_side():
    offered = splits([30000, 20000, 10000], [50000, 30000, 20000], banknote=1)
    assert offered.icm == (38500, 34000, 27500)
    assert offered.chip_chop == (40000, 33333, 26667)
    assert offered.even == (33334, 33333, 33333)


def test_money_left_to_play_for_comes_off_the_top():
    assert splits([1, 3], [30000, 10000], play_for=10000).icm == (12500, 17500)
    assert splits([1, 3], [30000, 10000], play_for=20000).icm == (10000, 10000)


@settings(max_examples=60)
@given(tables(12))
def test_icm_matches_the_subset_method(table):
    stacks, prizes = table
    assert icm(stacks, prizes) == pytest.approx(by_subsets(stacks, prizes), abs=1e-9 * sum(prizes), rel=0)


@pytest.mark.parametrize(
    "stacks",
    [[1] * 15, [1] * 14 + [10**6], [1] + [10**6] * 14, [round(10 ** (6 * n / 14)) for n in range(15)]],
)
def test_icm_matches_the_subset_method_at_fifteen_uneven_stacks(stacks):
    prizes = [1000 // place for place in range(1, 16)]
    assert icm(stacks, prizes) == pytest.approx(by_subsets(stacks, prizes), abs=1e-9 * sum(prizes), rel=0)


def test_a_large_satellite_pays_out_exactly_its_seats():
    rng = random.Random(1)
    assert sum(icm([rng.randint(1, 10**6) for _ in range(300)], [1] * 150)) == pytest.approx(150, rel=1e-10)
    assert icm([7] * 300, [1] * 150) == pytest.approx([0.5] * 300, rel=1e-10)


@given(tables(30), st.sampled_from([1, 100, 500, 2000]), st.floats(0, 1))
def test_every_deal_sums_to_the_money_left(table, banknote, part):
    stacks, prizes = table
    kept = int(part * most_to_play_for(len(stacks), prizes))
    offered = splits(stacks, prizes, banknote, kept)
    for shares in (offered.icm, offered.chip_chop, offered.even):
        assert sum(shares) + kept == sum(prizes)
        assert sum(share % banknote != 0 for share in shares) <= 1
        by_stack = [share for _, share in sorted(zip(stacks, shares, strict=True))]
        assert by_stack == sorted(shares)


@pytest.mark.parametrize(
    "words",
    [
        "--stacks 50,0 --prizes 70",
        "--stacks 50,-3 --prizes 70",
        "--stacks 50,,3 --prizes 70",
        "--stacks 50,inf --prizes 70",
        "--stacks 5,000,3,000 --prizes 70",
        "--stacks 50,30 --prizes 50,30,20",
        "--stacks 50,30 --prizes 30,70",
        "--stacks 1.500;900 --prizes 70,30",
        "--stacks 50,30 --prizes 70,30 --play-for 41",
    ],
)
def test_bad_input_gets_one_line(tableside, words):
    refused = tableside("deal", *words.split())
    assert (refused.code, refused.out, refused.err.count("\n")) == (2, "", 1)
