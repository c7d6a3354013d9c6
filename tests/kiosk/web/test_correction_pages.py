import pytest

from tests.support.club import DEAL, NAMES, play_a_deal, points
from tests.support.thumb import Thumb

pytestmark = pytest.mark.long


def test_a_secretary_corrects_last_weeks_night_slips_and_takes_it_all_back(standard, serve):
    standard.do("start_season", name="Spring", rules={"points": [10, 7, 5, 3, 1], "weeks": 1, "fee": 25})
    play_a_deal(standard)
    standard.do("new_night")
    before = standard.listing("standings")
    phone = Thumb(serve(standard).phone("/director#season/night/1", "director"))

    phone.tap("Di")
    phone.fill(Place=2, Prize="12,50")
    phone.look("correct-form")
    phone.tap("See what changes")
    for words in ("made a deal", "was 4th", "Di will be owed $12.50.", "Spring has ended"):
        phone.sees(words)
    phone.look("correct-preview")
    phone.tap("Go back")
    assert standard.listing("standings") == before
    phone.tap("See what changes", "Correct it")
    phone.sees("Di moves to 2nd place. Di's prize is $12.50.")
    assert points(standard) == {"Ann": 10, "Di": 7, "Bob": 5, "Cy": 3, "Ed": 1}

    phone.tap("Someone was left out")
    phone.fill(Name="ed", Points=2)
    phone.tap("See what changes")
    phone.sees("Ed is already in that night's results, in 5th place")
    phone.look("left-out-played")
    phone.tap("Leave it")
    phone.fill(Name="Edd")
    phone.tap("See what changes")
    phone.sees("Edd is new to the roster. Did you mean Ed?")
    phone.look("left-out-preview")
    phone.tap("Correct it")
    phone.sees("Edd is added.")
    phone.look("corrected-night", full_page=True)
    phone.tap("– Edd")
    phone.look("left-out-line")
    phone.tap("Take them off this night")
    phone.sees("Edd will no longer owe the season's fee of $25.")
    phone.tap("Correct it")
    phone.sees("Edd is taken off the night.")
    assert [each["name"] for each in standard.listing("roster")] == NAMES

    phone.tap("Undo: Di moves")
    phone.sees("This takes back: Di moves to 2nd place.")
    phone.look("undo-preview")
    phone.tap("Undo it")
    phone.sees("Undone: Di moves")
    assert standard.listing("standings")["rows"] == before["rows"]
    assert {row["name"]: row["winnings"] for row in before["rows"] if row["winnings"]} == DEAL

    phone.page.goto("/director#season")
    phone.tap("Reopen the season")
    phone.sees("Spring is open again. It has had its 1 night")
    phone.look("reopened")
