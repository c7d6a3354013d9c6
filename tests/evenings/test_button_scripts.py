"""Scripts of presses that once went wrong. They are in buttons/, as `tableside play` takes them."""

from pathlib import Path

import pytest

from kiosk.app.sim.script import play
from tests.support.buttons import from_the_menu, name, notices, on_the_wall

SCRIPTS = Path(__file__).parent / "buttons"


def played(night, script, lines=None):
    """All that the room was told."""
    steps = (SCRIPTS / f"{script}.jsonl").read_text().splitlines()[:lines]
    return [caption for step in play(night, steps) for caption in step["said"]]


def test_a_named_night_by_the_out_button_merges_and_its_points_wait(league):
    said = played(league, "league-named-out-button")
    assert said.count("Who was it?") == 10
    assert any(each.startswith("Final table.") for each in said)
    assert "Who went out in 12th, and in 4 more places?" in said
    assert "the prizes and points wait for the names of 11 places" in said[-1]
    assert {each["points"] for each in league.view["players"]} == {None}
    standings = league.listing("standings")
    assert "12 players have no place or points yet" in standings["caution"]
    assert {score for row in standings["rows"] for score in row["scores"]} == {None}
    assert any(notice.startswith("Who went out in 12th") for notice in notices(league))

    order = [each["name"] for each in league.view["players"]]
    for loser in order[:-1]:
        from_the_menu(league, "Who went out?")
        name(league, loser)
    assert league.heard()[-1] == "Every place has its name. Lia wins."
    points = [400, 500, 600, 700, 800, 900, 1000, 1200, 1400, 1600, 1900, 2300]
    assert [league.player(each)["points"] for each in order] == points
    assert league.listing("standings")["caution"] is None


@pytest.mark.parametrize(("answer", "left"), [("Yes, they are back in", 4), ("No, it was someone else's", 3)])
def test_a_late_rebuy_counts_and_asks_whose_it_was(bar, answer, left):
    question = "Was the rebuy for the player who went out?"
    assert question in played(bar, "bar-late-rebuy", 8)
    assert (bar.view["rebuys"], bar.view["players_left"]) == (1, 3)
    from_the_menu(bar, question, answer)
    assert (bar.view["rebuys"], bar.view["players_left"], bar.view["prize_pool"]) == (1, left, 100)
    assert {each["owes"] for each in bar.listing("cash_box")["accounts"]} == {0}
    bar.press("rebuy")
    assert (bar.view["rebuys"], bar.view["questions"]) == (2, [])


def test_a_late_rebuy_that_nobody_explained_is_asked_about_before_paying(bar):
    assert "Before you pay" in played(bar, "bar-late-rebuy")[-1]
    from_the_menu(bar, "Was the rebuy for the player who went out?", "Yes, they are back in")
    assert (bar.wall.state, bar.view["players_left"]) == ("paused", 2)


def test_an_entry_in_the_money_is_refused(standard):
    assert "a prize has been won" in played(standard, "entry-in-the-money")[-1]
    assert (standard.view["entries"], standard.view["prizes"][2]) == (10, 40)


@pytest.mark.parametrize(("answer", "left"), [("Yes", 8), ("No", 7)])
def test_a_rebuy_just_after_the_close_asks_when_the_hand_began_a30(home, answer, left):
    assert "Did the hand begin before then?" in played(home, "home-last-hand-rebuy")[-1]
    from_the_menu(home, "Did the hand begin before then?", answer)
    assert (home.view["players_left"], home.view["rebuys"]) == (left, left - 7)
    assert not any("Allowed anyway" in line["text"] for line in home.listing("log"))
    home.hold("pause")
    assert home.menu.items[0] == "Out"


def test_an_unnamed_final_table_is_drawn_again_by_number_b6(bar):
    said = played(bar, "bar-final-no-redraw")
    assert "Everyone gets a new seat. Count off from 1 to 9, starting at table 1." in said[-1]
    rows = on_the_wall(bar).roll.rows
    assert [row.name for row in rows] == [f"Number {number}" for number in range(1, 10)]
    assert {row.figure[0] for row in rows} == {f"Table 1, seat {seat}" for seat in range(1, 10)}
    assert (bar.wall.state, bar.menu) == ("running", None)


def test_an_unnamed_move_says_who_goes_and_where_c4(monthly):
    how = "The next big blind at table 2 goes, and takes the first empty seat left of the small blind."
    assert played(monthly, "monthly-who-moves")[-1] == f"Move one player from table 2 to table 1. {how}"
    assert (how in notices(monthly), monthly.wall.state) == (True, "running")


def test_the_clock_stops_for_a_final_table_with_no_draw_d9(league):
    assert any("Final table. Everyone draws" in each for each in played(league, "league-final-no-pause"))
    assert league.wall.state == "paused"
    league.press("pause")
    league.press("out")
    assert league.wall.state == "running"


def test_ten_who_never_drew_seats_have_no_final_table_to_go_to(home):
    assert not any("Final table" in each for each in played(home, "home-final-table-level1"))


def test_with_20_left_and_25_paid_the_wall_has_the_next_prize_and_the_rest_in_turn(standard):
    played(standard, "payouts-stop-at-10th")
    wall, view = on_the_wall(standard), standard.view
    assert (view["players_left"], view["places_paid"], view["next_prize"]["place"]) == (20, 25, 20)
    assert any("20th" in stat.label for stat in wall.stats)
    assert next(panel for panel in wall.lists if panel.title == "More payouts").rows[-1].rank.endswith("25th")
