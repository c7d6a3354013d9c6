import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from engine.cards.call import call_showdown
from engine.cards.card import DECK, card_name, parse_cards
from engine.cards.names import category_name
from engine.cards.ranking import BIT, Category, best_five, strength, strength_of_bits
from engine.refusal import Refusal
from tests.support import needs


def call(board, *hands):
    return call_showdown({seat: parse_cards(hand) for seat, hand in enumerate(hands, 1)}, parse_cards(board))


@pytest.mark.parametrize(
    ("board", "hands", "sentence"),
    [
        ("2c3d4h5sKd", "6c9h Ac9d KcKh", "Seat 1 wins with a six-high straight."),
        (
            "6cQcAd6sAc",
            "TdJs 3s3d",
            "Seats 1 and 2 split the pot with two pair, aces and sixes. The board plays.",
        ),
        ("4d8s4h7d8c", "7s5c Kd2c", "Seat 1 wins with two pair, eights and sevens."),
        ("9c7s5h5s3c", "Ks8h Qs4d", "Seat 1 wins with a pair of fives, king kicker."),
        ("7c7d7h7s3c", "6d4h 5c2d", "Seat 1 wins with four sevens, six kicker."),
        ("Jd7hJcKhKs", "Ah8h AsQc", "Seats 1 and 2 split the pot with two pair, kings and jacks."),
        (
            "JdTcQsKs9s",
            "2c2d 3h4h 5c6d 7d7c",
            "Seats 1, 2, 3 and 4 split the pot with a king-high straight. The board plays.",
        ),
        ("QcKdAh7s8s", "2c3d 7d4c", "Seat 2 wins with a pair of sevens."),
        ("5h6h7h8cKh", "9d2h 4h8h", "Seat 2 wins with an eight-high straight flush."),
        ("9c9d9h4s4c", "4dKs 5c5d", "Seat 2 wins with a full house, nines full of fives."),
        ("AhJh8h6h3h", "2hKs 4hQd", "Seat 2 wins with an ace-high flush, the four plays."),
        ("Kc9d9h4s2c", "QdKh AsKd", "Seat 2 wins with two pair, kings and nines, ace kicker."),
        ("Kc9d7h4s2c", "AsKd Qd9h", "Seat 1 wins with a pair of kings."),
        ("AcKd7h4s2c", "AsQd AdQh AhJh", "Seats 1 and 2 split the pot with a pair of aces, queen kicker."),
        ("Ac9d7h4s2c", "KsQd KdJh", "Seat 1 wins with ace high, queen kicker."),
        ("AsKsQs2d2c", "JsTs 2h2s", "Seat 1 wins with a royal flush."),
    ],
)
def test_the_dealers_call(board, hands, sentence):
    assert call(board, *hands.split()).sentence == sentence


def test_hands_come_best_first_with_the_five_that_play():
    hands = call("2c3d4h5sKd", "KcKh", "Ac9d", "6c9h").hands
    assert [(hand.seat, hand.name, "".join(hand.plays)) for hand in hands] == [
        (3, "a six-high straight", "6c5s4h3d2c"),
        (2, "a five-high straight, the wheel", "5s4h3d2cAc"),
        (1, "three kings", "KdKcKh5s4h"),
    ]


def test_a_straight_beside_a_flush_is_only_a_flush():
    assert call("5h6h7h8cKh", "9d2h", "4h8h").hands[1].name == "a king-high flush"


def test_each_hand_names_the_kickers_that_place_it():
    names = [hand.name for hand in call("AcAd7h4s2c", "Ks9d", "Kd8h", "QdJh").hands]
    assert [name.removeprefix("a pair of aces, ") for name in names] == [
        "king and nine kickers",
        "king and eight kickers",
        "queen kicker",
    ]


def test_nobody_wins_before_the_river():
    early = call("", "AsKs", "QhQd")
    assert [hand.name for hand in early.hands] == ["a pair of queens", "ace high"]
    assert (early.winners, early.sentence) == ((), "")


def test_all_five_card_hands_fall_into_the_known_classes():
    seen = Counter(map(strength_of_bits, map(sum, combinations(BIT.values(), 5))))
    hands, classes = Counter(), Counter()
    for value, count in seen.items():
        hands[value >> 26] += count
        classes[value >> 26] += 1
    assert (len(seen), hands.total()) == (7462, 2_598_960)
    assert [hands[each] for each in Category] == [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
    assert [classes[each] for each in Category] == [1277, 2860, 858, 858, 10, 1277, 156, 156, 10]
    assert len({category_name(value) for value in seen}) == 10


def test_seven_cards_rank_as_phevaluator_ranks_them():
    evaluate = needs.module("phevaluator").evaluate_cards
    rng = random.Random(7)
    # Short decks make the rare hands common.
    decks = [DECK, DECK[:26], [card for card in DECK if card[0] in "A2345"]]
    sevens = [rng.sample(deck, 7) for deck in decks for _ in range(2000)]
    pairs = sorted({(strength(cards), evaluate(*cards)) for cards in sevens})
    assert all(a[0] < b[0] and a[1] > b[1] for a, b in pairwise(pairs))
    for cards in sevens[::5]:
        five = best_five(cards)
        assert len(set(five) & set(cards)) == 5
        assert evaluate(*five) == evaluate(*cards)


@pytest.mark.parametrize("text", ["AsTh", "as th", " AS, 10H ", "A♠10♥", "A♠️ T♥️", "[As Th]", "Ａｓ\u00a0Th"])
def test_cards_are_read_as_people_type_them(text):
    assert parse_cards(text) == ("As", "Th")


@pytest.mark.parametrize("text", ["A", "AsK", "1s", "Ax", "sA", "AsAs", "as AS", "AKss", "??", "11h"])
def test_anything_else_is_refused(text):
    with pytest.raises(Refusal):
        parse_cards(text)


def test_cards_are_spoken_in_full():
    assert card_name("Td") == "ten of diamonds"
