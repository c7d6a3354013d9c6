"""One list says who gets what, and everything that shows a prize agrees with it."""

import pytest

from tests.support import auditor
from tests.support.floor import account, begin, bust, places


def prizes(night):
    """By name, once every view has been found to agree."""
    snapshot = night.core.look()
    shown = {name: night.listing(name) for name in ("payouts", "cash_box", "outs", "deal", "results")}
    auditor.check_the_prizes_agree(
        snapshot, night.view, shown | {"wall": night.listing("wall", captioned=True)}
    )
    auditor.check_money(night.night, shown["cash_box"])
    return {each["name"]: each["prize"] for each in night.view["players"] if each["prize"]}


def deal(night, amounts, **offer):
    night.do("propose_deal", stacks=[3000, 2000, 1000], **offer)
    night.do("choose_deal", method="custom", amounts=amounts)
    night.do("accept_deal", allow_anyway=True)


@pytest.fixture
def three_left(standard):
    """A pool of 120, of which Di has won 12 for fourth."""
    begin(standard, 6).do("set_payouts", percent=[40, 30, 20, 10])
    bust(standard, "Flo", "Ed", "Di")
    return standard


def test_a_deal_that_ends_the_night_is_what_every_view_pays(three_left):
    deal(three_left, [38, 36, 34])
    assert prizes(three_left) == {"Ann": 38, "Bob": 36, "Cy": 34, "Di": 12}
    assert three_left.view["prizes"] == [38, 36, 34, 12]


def test_a_deal_is_owed_at_once_and_the_winner_adds_what_was_played_for(three_left):
    deal(three_left, [30, 34, 36], play_for=8)
    payouts = three_left.listing("payouts")
    assert [(row["label"], *row["names"], row["prize"]) for row in payouts["prizes"]] == [
        ("Deal", "Cy", 36),
        ("Deal", "Bob", 34),
        ("Deal", "Ann", 30),
        ("4th", "Di", 12),
    ]
    assert (payouts["play_for"], account(three_left, "Ann")["owed"]) == (8, 30)
    bust(three_left, "Cy", "Bob")
    assert prizes(three_left) == {"Ann": 38, "Bob": 34, "Cy": 36, "Di": 12}


def test_a_deal_outlasts_an_outsider_being_moved_among_those_who_made_it(three_left):
    deal(three_left, [38, 36, 34])
    three_left.do("set_place", name="Ed", place=2)
    assert prizes(three_left) == {"Ann": 38, "Bob": 36, "Cy": 34, "Ed": 12}
    three_left.do("set_place", name="Ed", place=5)
    assert prizes(three_left) == {"Ann": 38, "Bob": 36, "Cy": 34, "Di": 12}


def test_each_who_ties_is_shown_their_own_share(standard):
    begin(standard, 6).do("set_payouts", percent=[50, 30, 20])
    bust(standard, "Flo", "Ed", "Di")
    standard.do("bust_together", players=[{"name": name, "stack": 500} for name in ("Bob", "Cy")])
    assert prizes(standard) == {"Ann": 60, "Bob": 30, "Cy": 30}
    assert [row["label"] for row in standard.listing("payouts")["prizes"]] == ["1st", "=2nd", "=2nd"]


def test_a_place_changed_after_the_finish_is_told_with_the_new_places(three_left):
    bust(three_left, "Cy", "Bob")
    said = " ".join(three_left.do("set_place", name="Ann", place=2).said)
    assert "Bob 1st, with $48; Ann 2nd, with $36" in said
    assert "takes 1st" not in said
    assert (places(three_left)["Ann"], prizes(three_left)["Ann"]) == (2, 36)


def test_a_prize_that_the_director_sets_is_made_up_by_the_house_and_can_be_taken_back(three_left):
    assert "after the finish" in three_left.refused("set_prize", name="Di", amount=20)
    bust(three_left, "Cy", "Bob")
    three_left.do("set_prize", name="Ed", amount=10)
    assert prizes(three_left) == {"Ann": 48, "Bob": 36, "Cy": 24, "Di": 12, "Ed": 10}
    assert three_left.listing("cash_box")["set_aside"] == [
        {"name": "Changed prizes, which the house adds", "amount": -10}
    ]
    three_left.do("set_prize", name="Ed")
    assert "Ed" not in prizes(three_left)


def test_a_bounty_comes_back_when_the_player_who_lost_it_is_moved_to_first_and_back(standard):
    begin(standard, 3, money={"bounty": 5}).do("bust", name="Cy", by=[{"name": "Bob"}])
    bust(standard, "Bob")
    for place, bounties in ((1, 0), (3, 5)):
        standard.do("set_place", name="Cy", place=place)
        assert account(standard, "Bob")["bounties"] == bounties


def test_an_offer_is_off_once_a_stack_that_it_was_split_by_changes(three_left):
    three_left.do("propose_deal", stacks=[3000, 2000, 1000])
    three_left.do("set_stack", name="Ann", stack=3000)
    assert three_left.view["deal"]["state"] == "offered"
    assert "the chips" in three_left.do("set_stack", name="Bob", stack=500).said[-1]
    assert three_left.view["deal"] is None


def test_nobody_is_brought_back_from_under_a_deal_that_put_its_players_out(three_left):
    deal(three_left, [38, 36, 34])
    assert "Undo the deal first" in three_left.refused("reinstate", name="Di", stack=500)
    three_left.do("undo")
    three_left.do("reinstate", name="Di", stack=500)
    assert three_left.view["players_left"] == 4


def test_a_page_is_asked_before_a_price_calls_off_a_deal_and_a_script_is_not(three_left):
    deal(three_left, [38, 36, 34])
    pizza = {"type": "edit_rules", "changes": {"money": {"deductions": [{"name": "Pizza", "amount": 10}]}}}
    assert three_left.send(pizza | {"from_revision": three_left.view["revision"]}).can_confirm
    assert prizes(three_left)["Cy"] == 34
    assert three_left.send(pizza).ok


def test_a_deal_heads_the_payouts_while_nobody_has_said_who_won(three_left):
    deal(three_left, [30, 34, 36], play_for=8)
    three_left.do("bust")
    three_left.do("bust")
    assert prizes(three_left) == {"Ann": 30, "Bob": 34, "Cy": 36, "Di": 12}
    assert (three_left.view["prizes"], three_left.listing("payouts")["play_for"]) == ([36, 34, 30, 12], 8)


def test_a_prize_that_was_set_outlasts_the_night_being_reopened(three_left):
    bust(three_left, "Cy", "Bob")
    three_left.do("set_prize", name="Ed", amount=10)
    three_left.do("reinstate", name="Bob", stack=500)
    assert "Ed" not in prizes(three_left)
    bust(three_left, "Bob")
    assert prizes(three_left)["Ed"] == 10
