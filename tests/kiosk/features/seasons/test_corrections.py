import json
import random

import pytest

from tests.support.club import NAMES, play_a_night, points

FILE = [("Ann", 1, 10, 60), ("Bob", 2, 7, 40), ("Cy", 3, 5, 0), ("Di", 4, 3, 0)]


def bring_in(evening, lines=FILE, **night):
    lines = [dict(zip(("name", "place", "points", "prize"), line, strict=True)) for line in lines]
    nights = [{"date": "2025-03-07", "lines": lines, **night}]
    return evening.do("import_results", nights=nights, season="").result["nights"][0]


def sheet(evening, night, *columns):
    rows = evening.listing("results", night=str(night))["rows"]
    return [tuple(row[each] for each in ("name", *(columns or ("place", "points", "prize")))) for row in rows]


def roster(evening):
    return [each["name"] for each in evening.listing("roster")]


def all_that_is_shown(evening, night):
    listings = ("standings", "season_fees", "past_nights")
    shown = [evening.listing("results", night=str(night)), *map(evening.listing, listings)]
    return [*shown, roster(evening), evening.listing("corrections", night=str(night))]


@pytest.fixture
def club(standard):
    standard.do("start_season", name="Spring", rules={"formula": "linear", "fee": 10})
    return standard


def test_an_imported_nights_points_stay_with_the_places(club):
    night = bring_in(club)
    club.do("correct_result", night=night, name="Bob", place=1)
    assert sheet(club, night) == [("Bob", 1, 10, 60), ("Ann", 2, 7, 40), ("Cy", 3, 5, 0), ("Di", 4, 3, 0)]
    club.do("correct_result", night=night, name="Cy", place=2, tied=True)
    assert sheet(club, night)[1:] == [("Ann", 2, 6, 20), ("Cy", 2, 6, 20), ("Di", 4, 3, 0)]
    club.do("correct_result", night=night, name="Bob", no_show=True)
    assert sheet(club, night) == [
        ("Ann", 1, 8.5, 50),
        ("Cy", 1, 8.5, 50),
        ("Di", 3, 5, 0),
        ("Bob", None, 0, 0),
    ]
    club.do("correct_result", night=night, name="Cy", place=2)
    club.do("correct_result", night=night, name="Bob", place=2)
    assert sheet(club, night) == FILE


def test_typed_points_stay_with_the_person_and_a_typed_prize_with_the_place(club):
    night = bring_in(club)
    club.do("correct_result", night=night, name="Bob", points=9, prize=45)
    club.do("correct_result", night=night, name="Di", place=1)
    assert sheet(club, night) == [("Di", 1, 10, 60), ("Ann", 2, 7, 45), ("Bob", 3, 9, 0), ("Cy", 4, 3, 0)]


def test_a_file_that_lists_only_some_of_the_field_gives_no_prize_to_ninth_place(club):
    night = bring_in(club, [*FILE[:2], ("Jo", 10, 1, 0)], entries=12)
    club.do("correct_result", night=night, name="Cy", place=3, points=5)
    assert (sheet(club, night)[3], club.listing("results")["entries"]) == (("Jo", 10, 1, 0), 12)
    club.do("correct_result", night=night, name="Cy", remove=True)
    changes = club.do("correct_result", night=night, name="Bob", no_show=True).result
    assert sheet(club, night) == [("Ann", 1, 10, 60), ("Jo", 9, 1, 0), ("Bob", None, 0, 0)]
    assert changes["warnings"] == [
        "The night's prizes will come to $60, not $100.",
        "The night will have had 11 entries, not 12.",
        "The file gave no points for 9th place, so Jo has the nearest place's. Check them.",
    ]


def test_a_file_that_was_scored_by_the_seasons_rules_is_scored_by_them_again(club):
    club.do("edit_season", rules={"points": [10, 7, 5, 3, 1]})
    night = bring_in(club)
    club.do("correct_result", night=night, name="Ed", place=2)
    assert sheet(club, night, "points") == [("Ann", 10), ("Ed", 7), ("Bob", 5), ("Cy", 3), ("Di", 1)]


def test_a_preview_tells_all_that_will_change_and_changes_nothing(club):
    play_a_night(club)
    club.do("pay_out", name="Ann")
    club.do("new_night")
    before, log = all_that_is_shown(club, 1), club.listing("log")
    club.heard()
    preview = club.do("correct_result", night=1, name="Cy", place=1, preview=True).result
    assert club.heard() == []
    club.restart(power_cut=False)
    assert (all_that_is_shown(club, 1), club.listing("log")) == (before, log)
    figures = [
        (row["name"], *((row["before"][each], row["after"][each]) for each in ("place", "prize", "points")))
        for row in preview["rows"]
    ]
    assert figures == [
        ("Cy", (3, 1), (0, 65), (3, 5)),
        ("Ann", (1, 2), (65, 35), (5, 4)),
        ("Bob", (2, 3), (35, 0), (4, 3)),
    ]
    assert [(row["name"], row["after"]["rank"]) for row in preview["standings"]] == [
        ("Cy", 1), ("Ann", 2), ("Bob", 3),
    ]  # fmt: skip
    assert preview["money"] == [
        "Ann has been paid $65, and will owe $30.",
        "Bob will no longer be owed $35.",
        "Cy will be owed $65.",
    ]
    assert club.do("correct_result", night=1, name="Cy", place=1).result == preview


def test_a_correction_that_changes_nothing_says_so_and_leaves_no_trace(club):
    play_a_night(club)
    before, log = all_that_is_shown(club, 1), club.listing("log")
    result = club.do("correct_result", night=1, name="Bob", place=2, knockouts=0).result
    assert (result["changed"], result["summary"]) == (False, "That changes nothing.")
    assert (all_that_is_shown(club, 1), club.listing("log")) == (before, log)


def test_a_preview_after_the_time_for_disputes_warns_and_an_undo_is_still_allowed(league):
    play_a_night(league)
    league.do("correct_result", night=1, name="Bob", points=5)
    league.restart(power_cut=True, after=4 * 86_400)
    preview = league.do("correct_result", night=1, name="Bob", place=1, preview=True).result
    assert "disputed for 2 days" in preview["warnings"][-1]
    league.do("undo_correction", night=1)
    assert points(league)["Bob"] == 1900


@pytest.mark.parametrize("night", [1, 2, "past-1"], ids=["past", "tonight", "imported"])
def test_any_run_of_corrections_is_previewed_truly_and_undone_exactly(club, night):
    rng = random.Random(f"corrections {night}")
    bring_in(club, [*FILE, ("Ed", 5, 2, 0)])
    play_a_night(club)
    play_a_night(club, NAMES[::-1])
    states = [all_that_is_shown(club, night)]
    while len(states) < 25:
        fields = rng.choice(
            [
                {"place": rng.randint(1, 5), "tied": rng.random() < 0.3},
                {"place": rng.randint(1, 5), "points": rng.randint(0, 9)},
                {"points": rng.randint(0, 9)},
                {"prize": rng.choice([0, 10, 30])},
                {"knockouts": rng.randint(0, 2), "reached_break": rng.random() < 0.5},
                *({each: True} for each in ("no_show", "remove", "clear_points", "clear_prize")),
            ]
        )
        name = rng.choice([*NAMES, "Flo", "Gus"])
        command = {"type": "correct_result", "night": night, "name": name, "confirmed": True, **fields}
        preview = club.send(command | {"preview": True})
        assert all_that_is_shown(club, night) == states[-1]
        done = club.send(command)
        assert (done.error, done.result) == (preview.error, preview.result)
        assert "Its log says why" not in (done.error or "")
        if done.ok and done.result["changed"]:
            states.append(all_that_is_shown(club, night))
    club.restart(power_cut=True)
    for step in reversed(range(len(states) - 1)):
        club.do("undo")
        assert all_that_is_shown(club, night) == states[step]
    for state in states[1:]:
        club.do("redo")
        assert all_that_is_shown(club, night) == state
    club.do("new_night")
    club.restart(power_cut=False)
    for state in reversed(states[:-1]):
        club.do("undo_correction", night=night)
        assert all_that_is_shown(club, night) == state
    assert "no correction to undo" in club.refused("undo_correction", night=night)


@pytest.mark.parametrize("night", [1, "past-1"])
def test_an_undo_leaves_later_corrections_alone_or_names_the_one_in_its_way(club, night):
    bring_in(club)
    play_a_night(club, NAMES[:4])
    club.do("new_night")
    first = club.do("correct_result", night=night, name="Bob", place=1).entry
    club.do("correct_result", night=night, name="Ann", points=1)
    club.do("correct_result", night=night, name="Di", place=3)
    for refusal in (
        club.refused("undo_correction", night=night, correction=1),
        club.refused("undo", entry=first),
    ):
        assert "because of “Di moves to 3rd place.” since. Undo that first." in refusal
    club.do("undo_correction", night=night)
    club.do("undo_correction", night=night, correction=1)
    assert sheet(club, night, "place") == [("Ann", 1), ("Bob", 2), ("Cy", 3), ("Di", 4)]
    assert [each["text"] for each in club.listing("corrections", night=str(night))] == ["Ann scores 1 point."]
    assert sheet(club, night, "points")[0] == ("Ann", 1)
    assert "already undone" in club.refused("undo_correction", night=night, correction=1)


def test_an_undo_does_not_wipe_a_place_that_was_changed_from_the_players_page(club):
    play_a_night(club)
    club.do("correct_result", night=1, name="Bob", place=1)
    club.do("set_place", name="Ed", place=4)
    assert "because of “Ed moves to 4th place." in club.refused("undo_correction", night=1)
    club.do("undo")
    club.do("undo_correction", night=1)
    assert (sheet(club, 1, "place")[0], club.listing("results")["corrected"]) == (("Ann", 1), False)


def test_undoing_and_redoing_a_finish_keeps_the_corrections_the_season_and_the_posting_date(league):
    play_a_night(league)
    finish = league.listing("log")[0]["entry"]
    league.do("correct_result", night=1, name="Cy", points=2000, knockouts=2)
    league.do("correct_result", night=1, name="Flo", points=100)
    league.do("edit_season", ended=True)
    before = all_that_is_shown(league, 1)
    league.do("undo", entry=finish)
    assert league.listing("past_nights") == []
    league.restart(power_cut=True, after=3 * 86_400)
    league.do("redo")
    assert all_that_is_shown(league, 1) == before
    assert "2 days" in league.refused("correct_result", night=1, name="Bob", place=1)
    league.do("undo_correction", night=1, correction=1)
    assert points(league)["Cy"] == 1600


def test_a_friendly_that_is_reopened_and_played_out_again_stays_a_friendly(league):
    play_a_night(league)
    league.do("count_night", night=1, counts=False)
    league.do("correct_result", night=1, name="Ed", points=7)
    league.do("reinstate", name="Bob", stack=1000)
    league.do("name_entry", player=5, name="Eddie")
    league.do("bust", name="Ann")
    results = league.listing("results")
    assert (results["season"], results["winners"], sheet(league, 1, "points")[-1]) == (
        None,
        ["Bob"],
        ("Eddie", 7),
    )
    league.do("undo_correction", night=1)
    assert sheet(league, 1, "points")[-1] == ("Eddie", 1200)


@pytest.mark.parametrize("cure", ["remove", "undo"])
def test_a_mistyped_name_is_taken_off_again_and_leaves_no_fee_and_no_member(league, cure):
    play_a_night(league)
    league.do("new_night")
    before = all_that_is_shown(league, 1)
    added = league.do("correct_result", night=1, name="Bobb", points=100, add=True).result
    assert added["warnings"] == ["Bobb is new to the roster. Did you mean Bob?"]
    assert added["money"] == ["Bobb will owe the season's fee of $125."]
    if cure == "remove":
        gone = league.do("correct_result", night=1, name="bobb", remove=True).result
    else:
        gone = league.do("undo_correction", night=1).result
    assert gone["money"] == ["Bobb will no longer owe the season's fee of $125."]
    assert (roster(league), league.listing("season_fees")) == (NAMES, before[2])
    assert (list(points(league)), league.listing("standings")["pot"]) == (NAMES, 625)


def test_one_who_is_taken_off_comes_back_as_themselves_when_another_has_their_number(league):
    play_a_night(league)
    league.do("correct_result", night=1, name="Flo", points=100)
    league.do("correct_result", night=1, name="Flo", remove=True)
    play_a_night(league, ["Gus", "Ann"])
    league.do("undo_correction", night=1)
    assert (points(league)["Flo"], points(league)["Gus"]) == (100, 2300)


def test_one_who_was_added_and_has_played_since_stays_in_the_roster(league):
    play_a_night(league)
    league.do("correct_result", night=1, name="Flo", points=100)
    league.do("new_night")
    league.register("Flo")
    league.do("correct_result", night=1, name="Flo", remove=True)
    assert "Flo" in roster(league)
    assert "no-show instead" in league.refused("correct_result", night=1, name="Ann", remove=True)


def test_adding_someone_who_played_asks_first(league):
    play_a_night(league)
    asked = league.send({"type": "correct_result", "night": 1, "name": "bob", "points": 100, "add": True})
    assert asked.can_confirm
    assert asked.error.startswith("Bob is already in that night's results, in 2nd place, with 1,900 points.")
    assert points(league)["Bob"] == 1900
    league.do("correct_result", night=1, name="bob", points=100, add=True, confirmed=True)
    assert points(league)["Bob"] == 100


def test_a_corrected_night_is_still_known_when_its_file_is_brought_again(club):
    club.do("correct_result", night=bring_in(club), name="Di", place=1)
    with pytest.raises(AssertionError, match="stored already"):
        bring_in(club)


def test_a_forgotten_night_takes_only_its_own_names_from_the_roster(club):
    night = bring_in(club)
    club.do("import_roster", names=["Ann"])
    club.do("pay_season_fee", name="Bob")
    club.register("Cy")
    club.do("remove_imported_night", night=night)
    assert roster(club) == ["Ann", "Bob", "Cy"]


def test_a_night_is_corrected_and_put_back_from_the_command_line(tableside, tmp_path):
    def run(*words):
        done = tableside("season", *words, "--data", tmp_path / "club")
        return [line.split() for line in (done.out or done.err).splitlines()]

    (file := tmp_path / "night.csv").write_text("Name,Place,Points,Prize\nAnn,1,10,60\nBob,2,7,40\nCy,3,5,\n")
    tableside("import", "results", file, "--yes", "--data", tmp_path / "club")
    before = run("results")
    preview = run("correct", "past-1", "Bob", "--place", 1, "--prize", "62.50", "--preview")
    assert "Bob 2 > 1 40 > 62.50 7 > 10" in map(" ".join, preview)
    assert run("results") == before
    assert ["1", "Bob", "62.50", "10"] in run("correct", "past-1", "Bob", "--place", 1, "--prize", "62.50")
    assert run("correct", "past-1", "Cy", "--points", 1, "--add")[-1][-1] == "--allow-anyway."
    listed = json.loads(" ".join(run("corrections", "past-1", "--json")[0]))["corrections"]
    assert [each["text"] for each in listed] == ["Bob moves to 1st place. Bob's prize is $62.50."]
    run("undo", "past-1")
    assert run("results") == before
