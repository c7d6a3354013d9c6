"""When entries, rebuys and add-ons close, what they cost, and the calls for them."""

import pytest

from tests.support.room import face, figures, panels, set_levels

BREAK = {"break": True, "minutes": 5}
LAST_CALL = "Last call for entries, re-entries and rebuys."
CLOSED = "Entries, re-entries and rebuys are closed."


@pytest.fixture
def night(standard):
    """Two levels of ten minutes, then a break with add-ons."""
    set_levels(standard, {"minutes": 10}, {"minutes": 10}, BREAK, {"minutes": 10})
    rules = {
        "money": {"buy_in": 20, "fee": 3, "bounty": 5},
        "entries": {"late_until_level": 2, "re_entries": 1},
        "rebuys": {"until_level": 2, "price": 10, "per_player": 2},
        "add_ons": {"from_level": 2, "until_level": 2, "price": 15, "chips": 20_000},
    }
    standard.do("edit_rules", changes=rules)
    standard.register(9)
    return standard


def calls(night):
    sentences = (f"{each.rstrip('.')}." for text in night.heard() for each in text.split(". "))
    return [
        each
        for each in sentences
        if each.startswith("Last call") or " are closed" in each or " are open" in each
    ]


def into_the_last_level(night):
    night.do("start")
    night.do("next_level")
    night.heard()


def test_before_the_start_the_wall_gives_every_price_and_what_it_buys(night):
    assert figures(night)["An entry costs"] == "$28"
    lists = panels(night)
    assert lists["Entries"] == [
        "Price $28",
        "incl. bounty $5",
        "incl. fee $3",
        "Chips 10,000",
        "Re-entries 1 each",
        "To the end of level 2",
    ]
    assert lists["Rebuys"] == ["Price $10", "Chips 10,000", "At most 2 each", "To the end of level 2"]
    assert lists["Add-ons"] == ["Price $15", "Chips 20,000", "At most 1 each", "In level 2"]


def test_the_wall_counts_down_to_each_close_and_then_says_no_more_of_it(night):
    night.do("start")
    night.wait(minutes=12)
    closing = {label: value for label, value in figures(night).items() if "close" in label}
    assert closing == {"Entries close": "8:00", "Rebuys close": "8:00", "Add-ons close": "13:00"}
    assert panels(night)["Add-ons"][-1] == "Until level 3 starts"
    assert night.view["entries_open"]
    night.wait(minutes=14)
    assert not night.view["entries_open"]
    assert not [label for label in figures(night) if "close" in label]
    assert list(panels(night)) == ["Payouts"]


@pytest.mark.parametrize("level", [3, 4, 5, 100_000])
def test_a_close_past_the_listed_levels_is_timed_too(night, level):
    night.do("edit_rules", changes={"entries": {"late_until_level": level}})
    assert night.view["clock"]["closing"]["entry"]["remaining"] == (level * 10 + 5) * 60


def test_each_has_one_last_call_and_one_close(night):
    night.do("start")
    night.wait(minutes=40)
    assert calls(night) == [
        "Add-ons are open: 20,000 chips for $15.",
        LAST_CALL,
        CLOSED,
        "Last call for add-ons.",
        "Add-ons are closed.",
    ]


def test_nothing_in_the_last_minute_repeats_the_call(night):
    into_the_last_level(night)
    night.wait(minutes=9, seconds=10)
    night.do("pause")
    night.wait(minutes=3)
    night.do("resume")
    night.do("register")
    night.do("undo")
    night.restart(power_cut=False, after=2)
    night.restart(power_cut=True, after=60)
    night.do("take_break", minutes=3)
    night.wait(minutes=4)
    night.restart(power_cut=True, after=60)
    assert calls(night) == [LAST_CALL, CLOSED]


def test_time_taken_off_still_brings_the_last_call(night):
    into_the_last_level(night)
    night.do("add_time", seconds=-570)
    assert calls(night) == [LAST_CALL]
    night.wait(35)
    assert calls(night) == [CLOSED]


def test_a_skip_closes_them_and_its_undo_says_that_they_are_open(night):
    into_the_last_level(night)
    night.wait(minutes=9, seconds=20)
    night.do("next_level")
    night.do("undo")
    night.wait(45)
    assert calls(night) == [LAST_CALL, CLOSED, "Entries, re-entries and rebuys are open.", CLOSED]


def test_a_house_with_no_warning_still_has_a_last_call(night):
    night.do("edit_rules", changes={"clock": {"warning_seconds": 0}})
    into_the_last_level(night)
    night.wait(minutes=9, seconds=1)
    assert night.heard() == [LAST_CALL]


def test_by_hands_the_last_call_comes_with_the_last_hand(night):
    set_levels(night, {"hands": 2}, {"hands": 3}, {"hands": 3})
    night.do("edit_rules", changes={"add_ons": {"from_level": 0, "until_level": 0}})
    night.do("start")
    seen = []
    for _ in range(5):
        closing = figures(night)["Entries close"]
        night.do("next_hand")
        seen.append((closing, calls(night)))
    assert seen == [
        ("after level 2", []),
        ("after level 2", []),
        ("3 hands", []),
        ("2 hands", [LAST_CALL]),
        ("Last hand", [CLOSED]),
    ]


def test_the_first_prize_closes_entries_that_have_no_last_level(standard):
    standard.register(4)
    standard.do("set_payouts", percent=[50, 30, 20])
    standard.do("start")
    standard.do("bust")
    assert panels(standard)["Entries"] == ["Price $20", "Chips 10,000", "Until a prize is won"]
    standard.do("bust")
    assert (calls(standard), standard.view["entries_open"]) == ([], False)
    assert "Entries" not in panels(standard)


def test_a_night_with_no_prizes_does_not_say_that_one_closes_entries(league):
    league.register(4)
    league.do("start")
    assert "Entries" not in panels(league)


def test_a_prize_before_their_last_level_brings_the_closing_call_once(standard):
    standard.do("edit_rules", changes={"entries": {"late_until_level": 1}})
    standard.register(3)
    standard.do("set_payouts", percent=[50, 30, 20])
    standard.do("start")
    standard.do("bust")
    standard.wait(minutes=25)
    assert calls(standard) == ["Entries are closed."]


def test_the_finish_closes_them_without_a_call(night):
    into_the_last_level(night)
    night.do("finish", confirmed=True)
    assert (calls(night), night.view["on_sale"], night.view["entries_open"]) == ([], [], False)
    assert face(night).heading == ["FINISHED"]
