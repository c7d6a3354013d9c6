"""The worked examples that come with the TDA's rules, and those that follow from them."""

import pytest

from engine.hand import unclear
from engine.hand.positions import following
from engine.hand.rules import HandRules
from engine.hand.state import Positions
from engine.refusal import Refusal
from tests.support.hand import deal, on_the_flop

DEEP = 100_000


@pytest.mark.parametrize(
    ("blinds", "behind", "words", "least"),
    [
        ((100, 200), [DEEP] * 4, "600 1600 3600", 5600),
        ((100, 200), [DEEP] * 3, "check check check 300 1000", 1700),
        ((50, 100), [DEEP, 500, 650, 800, DEEP, DEEP], "300 all-in all-in all-in call", 1100),
        ((50, 100), [DEEP, 125, DEEP, 200, DEEP], "100 all-in call all-in call", 300),
        ((50, 100), [DEEP, DEEP, DEEP, 1300, 1700], "500 1000 call all-in all-in call", 2200),
    ],
)
def test_the_least_raise_after_the_flop(blinds, behind, words, least):
    assert on_the_flop(*behind, blinds=blinds).say(words).may.min_raise_to == least


@pytest.mark.parametrize(
    ("blinds", "first", "words", "least"),
    [((50, 100), 150, "all-in", 250), ((25, 50), DEEP, "125 200 500", 800), ((25, 50), DEEP, "500", 950)],
)
def test_the_least_raise_before_the_flop(blinds, first, words, least):
    assert deal(DEEP, DEEP, first, DEEP, DEEP, blinds=blinds).say(words).may.min_raise_to == least


@pytest.mark.parametrize(("a_does", "c_faces", "c_may_raise"), [("call", 75, False), ("300", 175, True)])
def test_short_all_ins_reopen_the_betting_player_by_player(a_does, c_faces, c_may_raise):
    may = on_the_flop(DEEP, 125, DEEP, 200, DEEP).say(f"100 all-in call all-in call {a_does}").may
    assert (may.seat, may.to_call, may.min_raise_to is not None) == (3, c_faces, c_may_raise)


@pytest.mark.parametrize(("big_blind_does", "limper_may_raise"), [("call", False), ("11500", True)])
def test_a_limper_cannot_raise_a_short_all_in(big_blind_does, limper_may_raise):
    table = deal(DEEP, DEEP, DEEP, 7500, blinds=(2000, 4000)).say("call all-in fold")
    assert table.may.min_raise_to == 11_500
    assert (table.say(big_blind_does).may.min_raise_to is not None) == limper_may_raise


@pytest.mark.parametrize(
    ("bet", "behind", "chips", "to"),
    [
        (1000, DEEP, [1000, 100, 100, 100, 100], 1000),
        (1200, DEEP, [1000, 1000], 1200),
        (1050, 2000, [1000, 1000], 1050),
        (1400, DEEP, [1000, 500, 500, 500], 2800),
        (1400, DEEP, [1000, 500, 500], 1400),
        (1400, 2000, [1000, 500, 500], 2000),
        (325, DEEP, [500, 25], 650),
        (325, DEEP, [5000], 325),
    ],
)
def test_chips_pushed_in_silence_at_a_bet(bet, behind, chips, to):
    table = on_the_flop(DEEP, behind, DEEP).say(str(bet))
    unclear.push_chips(table, chips)
    assert table.hand.actions[-1].to == to


@pytest.mark.parametrize(
    ("chips", "to"), [([1000, 500], 1100), ([1000] + [100] * 5, 1700), ([1000] + [100] * 3, 1100)]
)
def test_chips_pushed_in_silence_at_a_raise(chips, to):
    table = deal(DEEP, DEEP, DEEP, DEEP, blinds=(250, 500)).say("1100")
    unclear.push_chips(table, chips)
    assert table.hand.actions[-1].to == to


def test_a_spoken_raise_that_is_short_is_made_up_for_everyone():
    table = on_the_flop(DEEP, DEEP, DEEP, blinds=(100, 200)).say("600")
    with pytest.raises(Refusal, match="raise to between 1,200 and 100,000"):
        table.say("1000")
    unclear.short_raise(table, 1000, said_raise=True)
    assert table.may.to_call == 1200


@pytest.mark.parametrize(("before_the_flop", "bet"), [("call check", 500), ("2500 call", 5000)])
def test_five_is_the_most_that_the_pot_covers(before_the_flop, bet):
    table = deal(DEEP, DEEP, blinds=(200, 400)).say(before_the_flop)
    unclear.say_number(table, 5)
    assert table.hand.bet == bet


@pytest.mark.parametrize(
    ("stack", "ante_first", "wins"),
    [(150, False, 300), (150, True, 250), (100, False, 250), (100, True, 100)],
)
def test_a_short_big_blind_posts_the_blind_before_the_ante(stack, ante_first, wins):
    table = deal(1000, stack, 1000, ante=100, ante_first=ante_first).say("call fold")
    assert table.table("2c7d9hJsKs", p2="AcAd", p3="3c4d").stacks[1] == wins


def next_hands(last, occupied, count, **switches):
    found = [Positions(*last)]
    for _ in range(count):
        found.append(following(found[-1], occupied, (), HandRules(**switches))[0])
    return [(each.button, each.small_blind, each.big_blind) for each in found[1:]]


@pytest.mark.parametrize(
    ("busts", "hands"),
    [
        ((), [(2, 3, 4), (3, 4, 5)]),
        ((1,), [(2, 3, 4), (3, 4, 5)]),
        ((3,), [(2, 3, 4), (3, 4, 5)]),
        ((2,), [(2, 3, 4), (3, 4, 5)]),
        ((2, 3), [(2, 3, 4), (3, 4, 5)]),
        ((4,), [(2, 3, 5), (3, 5, 6)]),
    ],
)
def test_the_dead_button_after_busts(busts, hands):
    assert next_hands((1, 2, 3), set(range(1, 7)) - set(busts), 2) == hands


@pytest.mark.parametrize("button", ["dead", "moving"])
@pytest.mark.parametrize(("bust", "positions"), [(1, (3, 3, 2)), (2, (3, 3, 1)), (3, (2, 2, 1))])
def test_nobody_takes_the_big_blind_twice_going_heads_up(bust, positions, button):
    assert next_hands((1, 2, 3), {1, 2, 3} - {bust}, 1, button=button) == [positions]


def test_a_dead_button_moves_up_over_empty_seats():
    assert next_hands((9, 1, 4), {4, 5, 6, 7, 8, 9}, 1) == [(3, 4, 5)]
