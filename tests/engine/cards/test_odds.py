import json
import random
import subprocess
import sys

import pytest

from engine.cards.card import DECK, parse_cards
from engine.cards.odds import odds, outs
from tests.support import needs
from tests.support.odds import enumerated


def hands(text):
    return [parse_cards(hand) for hand in text.split()]


@pytest.mark.parametrize(
    ("held", "equity"),
    [("AsKs QhQd", [0.46214457, 0.53785543]), ("AsKs QhQd 7c8c", [0.38473838, 0.39283830, 0.22242333])],
)
def test_known_odds_before_the_flop(tableside, held, equity):
    printed = json.loads(tableside("odds", *held.split(), "--json").out)
    assert printed["equity"] == pytest.approx(equity, abs=1e-8)


@pytest.mark.parametrize(
    ("players", "dealt"), [(9, 1), (2, 2), (4, 2), (7, 2), *((n, 3 + n % 3) for n in range(2, 10))]
)
def test_odds_equal_plain_enumeration(players, dealt):
    needs.module("phevaluator")
    cards = random.Random(players * 10 + dealt).sample(DECK, 2 * players + dealt)
    board, held = cards[:dealt], list(zip(cards[dealt::2], cards[dealt + 1 :: 2], strict=True))
    assert [each.equity for each in odds(held, board)] == pytest.approx(enumerated(held, board), abs=1e-12)


def test_a_flush_draw_with_two_overcards_has_fifteen_outs():
    draw, queens = outs(hands("AsKs QhQd"), parse_cards("2s7s9d3c"))
    assert (len(draw.to_lead), draw.to_tie, queens.to_lead) == (15, (), ())
    assert "Qs" in draw.to_lead


def test_outs_to_a_split_are_kept_apart():
    _, behind = outs(hands("AsKd Ah3d"), parse_cards("AcQd9h9s"))
    assert behind.to_lead == ()
    assert {card[0] for card in behind.to_tie} == {"A", "9"}


def test_a_full_board_prints_the_result(tableside):
    result = tableside("odds", "Qs4d", "Ks8h", "--board", "9c7s5h5s3c")
    assert result.out.splitlines()[-1] == "Hand 2 wins with a pair of fives, king kicker."


@pytest.mark.parametrize(
    "words",
    [
        "",
        "AsKs",
        "AsKs AsQd",
        "AsKs Qh",
        "AsKs QhQx",
        "AsKs QhQd --board 2c3c4c5c6c7c",
        "AsKs QhQd --board Ks",
    ],
)
def test_bad_cards_get_one_plain_message(tableside, words):
    result = tableside("odds", *words.split())
    assert (result.code, result.out, len(result.err.splitlines())) == (2, "", 1)


def test_numpy_waits_for_an_all_in_before_the_flop():
    code = "import sys, engine.cards.odds; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=needs.ROOT).returncode == 0
