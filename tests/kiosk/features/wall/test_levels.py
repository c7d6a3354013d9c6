"""A level's game, a break's note, and a last level with no time."""

import pytest

from kiosk.files.houses import find_house
from kiosk.files.structures import read_structure
from kiosk.reports.night import structure
from tests.support.room import face, set_levels

MIXED = (
    {"minutes": 10, "game": "Hold'em"},
    {"minutes": 10, "game": "Omaha"},
    {"break": True, "minutes": 5, "note": "Pizza in the bar"},
    {"untimed": True, "game": "Stud"},
)


@pytest.fixture
def mixed(standard):
    set_levels(standard, *MIXED)
    standard.register(6)
    standard.do("start")
    return standard


def test_the_game_and_the_note_are_shown_and_spoken(mixed):
    assert (face(mixed).note, face(mixed).foot[0]) == ("Hold'em", "Next: Omaha, 50 / 100")
    mixed.wait(minutes=21)
    assert "Level 2. Omaha. Blinds are 50 / 100." in mixed.said
    assert "Break: 5 minutes. Pizza in the bar." in mixed.said
    assert (face(mixed).note, face(mixed).foot[0]) == ("Pizza in the bar", "Level 3 after the break: Stud")


def test_the_last_level_counts_up_and_never_ends(mixed):
    mixed.wait(minutes=25)
    assert mixed.heard()[-1] == "The break is over. Level 3, the last. Stud. Blinds are 200 / 400."
    mixed.wait(minutes=95)
    assert (face(mixed).heading[0], face(mixed).time) == ("LEVEL 3 · LAST LEVEL", "+1:35:00")
    assert (mixed.heard(), mixed.listing("wall").coming) == ([], [])
    assert "no time to change" in mixed.refused("add_time", seconds=60)


def test_the_last_level_is_left_only_for_higher_blinds(mixed):
    mixed.wait(minutes=30)
    assert "This is the last level" in mixed.refused("next_level")
    mixed.do("edit_rules", changes={"clock": {"after_last_level": "double"}})
    mixed.do("next_level")
    assert (mixed.wall.blinds, face(mixed).time) == ((400, 800), "+0:00")


def test_the_finish_is_not_foretold_past_it_and_a_plan_gives_it_a_time(mixed):
    assert mixed.view["finish"] is None
    mixed.wait(minutes=120)
    plan = mixed.do("plan_finish", minutes=90).result
    assert plan["finish"]["latest"] <= 90
    mixed.send(plan["accept"])
    assert (mixed.wall.level, mixed.wall.clock, face(mixed).note) == (3, "1:00", "Stud")


def test_a_saved_house_and_the_printed_structure_keep_them(mixed):
    mixed.do("save_house", name="Mixed")
    assert find_house("Mixed", mixed.folder).levels == mixed.night.house.levels
    report = structure(mixed.core.look())
    rows = [row.cells for row in report.tables[0].rows]
    assert [row[1] for row in rows] == ["Hold'em", "Omaha", None, "Stud"]
    assert rows[2][-1].startswith("Pizza in the bar.")
    assert report.notes[0] == "The last level runs until the night ends."


def test_an_imported_structure_keeps_its_games_and_its_endless_last_level():
    sheet = b"Game,Small,Big,Minutes\nOmaha,25,50,20\n-,50,100,unlimited\nStud,100,200,until the end\n"
    levels = read_structure(sheet).levels
    assert [(level.game, level.untimed) for level in levels] == [
        ("Omaha", False),
        ("", False),
        ("Stud", True),
    ]


@pytest.mark.parametrize(
    ("first", "why"),
    [
        ({"untimed": True}, "Level 1 has no time, so nothing after it would be reached."),
        ({"untimed": True, "minutes": 5}, "Level 1 has a length"),
        ({"note": "Pizza"}, "only a break shows"),
        ({"game": "Omaha\x07"}, "has a game that the wall cannot show"),
        ({"game": "x" * 31}, "30"),
    ],
)
def test_what_cannot_be_played_or_shown_is_refused(standard, first, why):
    levels = [{"small_blind": 25, "big_blind": 50, **first}, {"small_blind": 50, "big_blind": 100}]
    assert why in standard.refused("edit_rules", changes={"levels": levels})
