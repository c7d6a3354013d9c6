"""The judge of bench/hearing.py, which must pass a right answer in any spelling and fail a wrong one."""

import pytest

from kiosk.hardware.voice.wording import number
from tests.support.scoring import got_the_blinds, got_the_call, normalised, share_of_words


def test_every_amount_that_is_spoken_reads_back_as_itself():
    for amount in (*range(130), *range(150, 30_000, 75), 125_000, 200_000, 1_000_000, 2_500_000):
        assert normalised(number(amount)) == normalised(f"{amount:,}") == [amount]


@pytest.mark.parametrize(
    ("heard", "right"),
    [
        ("Seat three wins with two pair, kings and nines, ace kicker.", True),
        ("C3 wins with 2 pair Kings and 9's, Ace kicker", True),
        ("Seat 2 wins with two pair, kings and nines, ace kicker.", False),
        ("Seat free wins with two pair, kings and nines, ace kicker.", False),
        ("Seats 3 and 4 split the pot with two pair, kings and nines, ace kicker.", False),
        ("Seat 3 wins with two pair, kings and fives, ace kicker.", False),
        ("Seat 3 wins with two pair, kings and nines, eight kicker.", False),
        ("Seat 3 wins with a pair, kings and nines, ace kicker.", False),
        ("Seat 3 wins with two pair, kings and nines.", False),
        ("", False),
    ],
)
def test_a_call_needs_its_seat_and_its_whole_hand(heard, right):
    assert got_the_call(heard, [3], "two pair, kings and nines, ace kicker") is right


@pytest.mark.parametrize(
    ("heard", "has_ante", "right"),
    [
        ("Level 5. Small blind, 100. Big blind, 200.", False, True),
        ("Level five blinds are one hundred two hundred", False, True),
        ("Level 5. Small blind 100. Big blind 200. Big blind anti-200.", True, True),
        ("Level 5. Small blind 100. Big blind 200. And he's 200.", True, True),
        ("Level 5. Small blind 100. Big blind. Ante 200.", True, False),
        ("Level 5. Small blind 100. Big blind. And he's 200.", True, False),
        ("Level 5. Small blind 200. Big blind 100.", False, False),
        ("Level 5. Small blind 100. Big blind 2000.", False, False),
        ("Level 5. Blinds are 100,200.", False, False),
        ("", False, False),
    ],
)
def test_a_level_needs_both_blinds_in_order(heard, has_ante, right):
    assert got_the_blinds(heard, 100, 200, has_ante=has_ante) is right


def test_words_are_counted_against_what_was_said():
    assert share_of_words("See 3 wins, wins, wins today", "Seat three wins today.") == 0.75
