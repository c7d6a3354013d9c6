"""Counts that cannot be right, that have gone stale, or that would wipe something."""

import pytest

from tests.support.floor import arrange, begin, prompt, said


def test_a_count_of_more_than_is_in_play_is_taken_from_a_script_and_flagged(league):
    begin(league, 5).wait(minutes=10)
    league.do("set_stack", name="Ann", stack=9_999_999)
    warning = "Ann's count is 9,999,999, and only 7,500 chips are in play."
    assert warning in said(league)
    assert warning in prompt(league, "counts")["text"]
    league.do("count_chips", counts=[{"name": name, "stack": 4000} for name in ("Ann", "Bob")])
    assert "2 counts already add up to 8,000" in prompt(league, "counts")["text"]
    league.do("set_stack", name="Ann", stack=400)
    assert prompt(league, "counts") is None


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("set_stack", {"name": "Ann", "stack": 99_999}),
        ("correct_stack", {"name": "Ann", "started": 99_999}),
        ("count_chips", {"counts": [{"name": "Ann", "stack": 99_999}]}),
        ("count_table", {"counts": [{"name": name, "stack": 4000} for name in ("Ann", "Bob")]}),
    ],
)
def test_a_careful_count_of_more_than_is_in_play_is_asked_about(game, command, fields):
    league = game("league", 1500, 1500, 1500).deal(1).fold_round()
    assert "only 4,500 chips are in play" in league.refused(command, careful=True, **fields)
    league.do(command, careful=True, confirmed=True, **fields)


@pytest.mark.parametrize("command", ["count_chips", "count_table"])
def test_a_count_typed_before_a_rebuy_or_a_hand_does_not_wipe_it(home, command):
    arrange(home, [1, 2, 3])

    def stale(name, seen):
        return home.send(
            {"type": command, "counts": [{"name": name, "stack": 50}], "from_revision": seen}
        ).stale

    seen = home.view["revision"]
    home.do("bust", name="Ann")
    home.do("rebuy", name="Ann")
    assert (stale("Ann", seen), stale("Bob", seen)) == (True, False)
    seen = home.view["revision"]
    for word in ("start_hand", "fold", "fold"):
        home.do(word)
    winner = next(seat["name"] for seat in home.view["tracked"]["seats"] if seat["won"])
    assert stale(winner, seen)


def test_a_dealer_counts_only_their_own_table_and_only_between_hands(standard):
    arrange(standard, [1, 2], [1, 2])
    ann, cy = ([{"name": name, "stack": 900}] for name in ("Ann", "Cy"))
    assert "Cy does not sit at table 1" in standard.refused("count_table", counts=ann + cy)
    standard.do("count_table", counts=ann)
    assert standard.player("Ann")["stack"] == 900
    standard.do("start_hand")
    assert "A hand is in play" in standard.refused("count_table", counts=ann)


@pytest.mark.parametrize("how", [{"added": 20}, {}])
def test_counts_that_a_colour_up_leaves_impossible_become_estimates(home, how):
    begin(home, 3)
    counts = {"Ann": 2605, "Bob": 2625, "Cy": 2600}
    home.do("count_chips", counts=[{"name": name, "stack": stack} for name, stack in counts.items()])
    home.wait(minutes=3)
    home.do("colour_up", values=[5], **how)
    assert "Count 1 stack again." in said(home)
    assert [row["name"] for row in home.listing("leaders") if row["estimated"]] == ["Ann"]
    assert prompt(home, "counts") is None


def test_the_case_hands_out_no_colour_that_has_gone(home, league):
    begin(league, 3).wait(minutes=100)
    assert min(row["value"] for row in league.listing("chip_case")["each"]) == 100
    assert league.listing("chip_case")["text"].startswith("Each player gets 1,500: ")
    begin(home, 3).do("colour_up", values=[5])
    case = home.listing("chip_case")
    assert sum(row["value"] * row["count"] for row in case["each"] if row["value"] > 5) == 2625
    assert "cannot make 2,610. Add the extra 15" in case["caution"]
