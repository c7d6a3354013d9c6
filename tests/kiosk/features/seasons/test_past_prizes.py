"""A past night's prizes come from its own awards, whatever is corrected."""

import pytest

from engine.night.money.awards import prizes_won
from kiosk.reports import seasons as reports
from tests.support.club import DEAL, NAMES, play_a_deal


def prizes(evening):
    """By name, once every page and report has been found to agree with the night's awards."""
    night, snapshot = evening.core.storage.read_night(1).night, evening.core.look()
    awarded = {night.players[player].name: amount / 100 for player, amount in prizes_won(night).items()}
    results, standings = reports.results(snapshot, "1").tables[0], reports.standings(snapshot).tables[0]
    headings = [column.title for column in standings.columns]
    for shown in (
        {row["name"]: row["prize"] for row in evening.listing("results", night="1")["rows"]},
        {row["name"]: row["winnings"] for row in evening.listing("standings")["rows"]},
        {name: evening.listing("player_page", called=name)["winnings"] for name in NAMES},
        {row.cells[1]: row.cells[2] for row in results.rows},
        {row.cells[1]: row.cells[headings.index("Winnings")] for row in standings.rows},
    ):
        assert {name: prize for name, prize in shown.items() if prize} == awarded
    return awarded


@pytest.fixture
def club(standard):
    standard.do("start_season", rules={"formula": "linear"})
    play_a_deal(standard)
    for name in DEAL:
        standard.do("pay_out", name=name)
    standard.do("new_night")
    return standard


def test_a_move_into_the_top_three_and_back_warns_of_the_deal_and_keeps_it(club):
    moved = club.do("correct_result", night=1, name="Ed", place=2).result
    assert moved["warnings"][0].startswith("Ann, Bob and Cy made a deal, and keep its amounts")
    assert (prizes(club), moved["money"]) == (DEAL, [])
    club.restart(power_cut=True)
    club.do("correct_result", night=1, name="Ed", place=5)
    assert prizes(club) == DEAL
    assert club.do("correct_result", night=1, name="Ed", place=4).result["warnings"] == []


def test_a_changed_prize_is_owed_until_it_is_undone_or_cleared(club):
    changed = club.do("correct_result", night=1, name="Bob", prize=45).result
    assert changed["money"] == ["Bob has been paid $35, and will be owed $10 more."]
    assert changed["warnings"] == [
        "Ann, Bob and Cy made a deal. This changes only the one prize: the others stay as agreed.",
        "The night's prizes will come to $110, not $100.",
    ]
    assert prizes(club) == DEAL | {"Bob": 45}
    assert [(each["name"], each["owed"]) for each in club.listing("debts")] == [("Bob", 10)]
    moved = club.do("correct_result", night=1, name="Bob", place=3, preview=True).result
    assert "Bob's prize of $45 was typed in, so it stays theirs." in moved["warnings"]
    club.do("correct_result", night=1, name="Bob", clear_prize=True)
    assert (prizes(club), club.listing("debts")) == (DEAL, [])
    club.do("undo_correction", night=1)
    club.do("settle_debt", night=1)
    undone = club.do("undo_correction", night=1).result
    assert (prizes(club), undone["money"]) == (DEAL, ["Bob has been paid $45, and will owe $10."])


@pytest.mark.parametrize("slip", [{"place": 1}, {"no_show": True}])
def test_a_slip_that_is_moved_back_leaves_the_knockout_and_its_bounty_where_they_were(standard, slip):
    standard.do("edit_rules", changes={"money": {"bounty": 5}})
    standard.register("Ann", "Bob", "Cy")
    for name, by in (("Cy", "Bob"), ("Bob", "Ann")):
        standard.do("bust", name=name, by=[{"name": by}])
    standard.do("new_night")
    before = standard.listing("results")["rows"], standard.listing("debts")
    assert (
        "Bob will no longer be owed $5."
        in standard.do("correct_result", night=1, name="Cy", **slip).result["money"]
    )
    standard.do("correct_result", night=1, name="Cy", place=3)
    assert (standard.listing("results")["rows"], standard.listing("debts")) == before
