"""No season's command loses anything, says that it did what it did not, or wipes another director's work."""

import pytest

from tests.support.club import play_a_night, points

TWO_WEEKS = {"points": [10, 7], "weeks": 2, "fee": 5}


def said(evening, command, **fields):
    return evening.do(command, **fields).result["summary"]


def seasons(evening):
    return [(each["name"], each["nights"], each["ended"]) for each in evening.listing("seasons")["seasons"]]


@pytest.fixture
def club(standard):
    standard.do("start_season", name="Spring", rules=TWO_WEEKS)
    play_a_night(standard, ["Ann", "Bob"])
    return standard


def test_a_season_that_has_had_all_its_nights_reopens_and_goes_on_until_it_is_ended(club):
    play_a_night(club, ["Ann", "Bob"])
    assert said(club, "edit_season", ended=False) == (
        "Spring is open again. It has had its 2 nights, so it goes on until you end it."
    )
    club.restart(power_cut=False)
    play_a_night(club, ["Bob", "Ann"])
    assert (seasons(club), points(club)) == ([("Spring", 3, False)], {"Ann": 27, "Bob": 24})
    assert said(club, "edit_season", ended=True) == "Spring has ended."
    assert seasons(club) == [("Spring", 3, True)]


def test_reopening_says_when_a_newer_season_will_get_the_nights(club):
    club.do("start_season", name="Summer", rules=TWO_WEEKS, allow_anyway=True)
    assert "New nights count towards Summer" in said(club, "edit_season", season="Spring", ended=False)


@pytest.mark.parametrize(
    ("command", "fields", "summary"),
    [
        ("edit_season", {"ended": True}, "Spring had already ended."),
        ("edit_season", {"ended": False}, "Spring is already open."),
        ("edit_season", {"name": "Spring", "rules": TWO_WEEKS}, "Spring is as it was."),
        ("pay_season_fee", {"name": "ann"}, "Ann had already paid the fee for Spring."),
        ("pay_season_fee", {"name": "Ann", "paid": False}, "Ann had not paid the fee for Spring."),
        ("adjust_standing", {"name": "Ann", "points": -2}, "Ann is already docked 2 points."),
        ("adjust_standing", {"name": "Ann"}, "Ann has no adjustment to take away."),
        ("count_night", {"night": 1}, "It already counts towards Spring."),
    ],
)
def test_a_command_that_changes_nothing_says_so(club, command, fields, summary):
    club.do(command, **fields)
    assert club.do(command, **fields).result == {"summary": summary, "changed": False}


@pytest.mark.parametrize(
    ("command", "first", "second"),
    [
        ("edit_season", {"rules": TWO_WEEKS | {"fee": 9}}, {"rules": TWO_WEEKS | {"weeks": 9}}),
        ("edit_season", {"name": "Autumn"}, {"name": "Winter"}),
        ("start_season", {"name": "Autumn", "rules": TWO_WEEKS}, {"name": "Winter", "rules": TWO_WEEKS}),
        ("adjust_standing", {"name": "Ann", "points": 1}, {"name": "ann", "points": 2}),
        ("pay_season_fee", {"name": "Ann"}, {"name": "ann"}),
        ("count_night", {"night": 1, "counts": False}, {"night": 1, "season": 1}),
        ("correct_result", {"night": 1, "name": "Bob", "place": 1}, {"night": 1, "name": "Ann", "points": 3}),
    ],
)
def test_a_second_director_is_told_of_what_they_would_wipe(club, command, first, second):
    seen = club.view["revision"]
    club.do(command, sender="one", allow_anyway=True, **first)
    assert club.send({"type": command, "from_revision": seen, **second}, "other").stale


def test_two_directors_who_change_different_things_are_not_asked(club):
    seen = club.view["revision"]
    club.do("pay_season_fee", name="Ann", from_revision=seen)
    club.do("pay_season_fee", name="Bob", from_revision=seen)
    club.do("edit_season", name="Autumn", from_revision=seen)
    club.do("edit_season", rules=TWO_WEEKS | {"fee": 9}, from_revision=seen)
    assert (seasons(club), club.listing("season_fees")["owed"]) == ([("Autumn", 1, False)], 0)


def test_fees_paid_before_the_first_night_go_with_a_season_that_is_started_in_its_place(league):
    league.do("pay_season_fee", name="Ann")
    started = said(league, "start_season", name="Spring", house="league")
    assert started == "Spring has started. It takes over 1 fee paid for Season 1."
    assert [(row["name"], row["paid"]) for row in league.listing("season_fees")["rows"]] == [("Ann", True)]


def test_a_fee_goes_to_tonights_season_and_a_mistyped_payer_leaves_no_member(league):
    league.do("start_season", name="Tuesdays", house="league")
    league.do("start_season", name="Fridays", house="standard", rules=TWO_WEEKS)
    paid = said(league, "pay_season_fee", name="Anm")
    assert paid == "Anm, who is new to the roster, has paid the fee for Tuesdays."
    league.do("pay_season_fee", name="Anm", paid=False)
    assert league.listing("roster") == []


def test_a_second_adjustment_asks_before_it_replaces_the_first(club):
    club.do("adjust_standing", name="Ann", points=-2, reason="Late", add=True)
    question = club.refused("adjust_standing", name="Ann", points=-3, add=True)
    assert question.startswith("Ann is already docked 2 points (Late).")
    club.do("adjust_standing", name="Ann", points=-5, add=True, confirmed=True)
    assert points(club)["Ann"] == 5


def test_rules_that_give_no_points_ask_before_they_wipe_the_scores(club):
    assert "will all be wiped" in club.refused("edit_season", rules={"fee": 5})
    assert points(club) == {"Ann": 10, "Bob": 7}


def test_moving_a_night_says_when_that_ends_or_reopens_a_season(club):
    play_a_night(club, ["Ann", "Bob"])
    assert "Spring is now a night short, so it is open again." in said(
        club, "count_night", night=1, counts=False
    )
    assert "Spring has now had all its nights, so it has ended." in said(club, "count_night", night=1)


def test_the_room_keeps_the_final_standings_until_the_next_season_has_had_a_night(league):
    play_a_night(league, ["Ann", "Bob"])
    league.do("edit_season", ended=True)
    league.do("new_night")
    league.do("pay_season_fee", name="Cy")
    shown = league.listing("standings", played=True)
    assert (shown["season"]["name"], [row["name"] for row in shown["rows"]]) == ("Season 1", ["Ann", "Bob"])
    play_a_night(league, ["Cy", "Ann"])
    assert league.listing("standings", played=True)["season"]["name"] == "Season 2"
