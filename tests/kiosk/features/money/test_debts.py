"""Money that is not yet paid: tonight's, and what earlier nights left."""

import pytest

from tests.support.floor import account, begin, bust


def debts(night):
    return [(each["night"], each["name"], each["owes"], each["owed"]) for each in night.listing("debts")]


@pytest.fixture
def next_night(standard):
    """Cy never paid, and Ann has not collected her prize."""
    begin(standard, 3).do("take_back_payment", name="Cy")
    bust(standard, "Cy", "Bob")
    standard.heard()
    standard.do("new_night")
    return standard


def test_an_entry_that_was_wrongly_ticked_as_paid_owes_again(standard):
    begin(standard, 3)
    assert "down for 20" in standard.refused("take_back_payment", name="Cy", amount=25)
    standard.do("take_back_payment", name="Cy")
    assert (account(standard, "Cy")["owes"], standard.listing("cash_box")["in_the_box"]) == (20, 40)
    assert "not down as having paid" in standard.refused("take_back_payment", name="Cy")


def test_a_new_night_warns_of_what_is_unpaid_without_naming_anyone_to_the_room(next_night):
    assert next_night.heard()[0] == (
        "Money is still owed from the last night: $20 to collect and $60 to pay out. Settle it under Money."
    )
    next_night.restart(power_cut=True, after=60)
    assert debts(next_night) == [(1, "Ann", 0, 60), (1, "Cy", 20, 0)]


def test_it_is_collected_into_that_nights_cash_box_and_that_can_be_undone(next_night):
    assert next_night.do("settle_debt", night=1, player=3).result == {"logged": "Cy paid $20."}
    assert debts(next_night) == [(1, "Ann", 0, 60)]
    assert next_night.listing("cash_box")["taken"] == 0
    assert "Nothing is owed" in next_night.refused("settle_debt", night=1, player=3)
    next_night.do("settle_debt", night=1, how="undone")
    next_night.do("settle_debt", night=1)
    assert debts(next_night) == []


def test_writing_off_forgives_a_debt_and_never_a_prize(next_night):
    next_night.do("settle_debt", night=1, how="written_off")
    assert debts(next_night) == [(1, "Ann", 0, 60)]
    next_night.do("undo")
    assert debts(next_night) == []
    assert next_night.listing("cash_box")["set_aside"] == [{"name": "Written off", "amount": -20}]


def test_a_night_that_never_began_leaves_no_debt(standard):
    standard.do("register", name="Ann", paid=False)
    standard.do("new_night", allow_anyway=True)
    assert debts(standard) == []


def test_a_debt_that_was_written_off_does_not_become_a_refund_when_the_price_comes_down(standard):
    standard.do("register", name="Cy", paid=False)
    standard.do("write_off", name="Cy")
    standard.do("edit_rules", changes={"money": {"buy_in": 10}})
    assert (account(standard, "Cy")["owes"], account(standard, "Cy")["owed"]) == (0, 0)
