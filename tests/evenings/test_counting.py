"""Nights with no names, run from the buttons."""

import pytest

from kiosk.station.station import Station


def counts(night):
    return tuple(night.view[name] for name in ("players_left", "entries", "rebuys", "chips_in_play"))


def test_no_entries_and_the_first_entry_finish_nothing(standard):
    standard.press("pause")
    assert standard.view["average_stack"] is None
    standard.press("out")
    assert "Nobody has entered" in standard.refusals[-1]
    standard.press("entry")
    standard.wait(5)
    assert (standard.wall.state, standard.view["average_stack"]) == ("running", 10_000)


def test_the_last_bust_finishes_the_night_and_undo_reopens_it(league):
    league.register(2)
    league.press("pause")
    league.wait(minutes=5)
    league.press("out")
    assert league.wall.state == "finished"
    assert sorted(player["place"] for player in league.view["players"]) == [1, 2]
    league.wait(10)
    league.press("undo")
    assert (league.wall.state, league.wall.clock, league.view["players_left"]) == ("running", "14:50", 2)


@pytest.mark.parametrize("presses", [["out", "rebuy"], ["rebuy"]])
def test_a_rebuy_counts_the_same_with_or_without_its_bust(home, presses):
    home.register(9)
    home.press("pause")
    for button in presses:
        home.press(button)
    assert counts(home) == (9, 9, 1, 26_100)
    assert home.view["prize_pool"] == 200


def test_a_rebuy_does_not_bring_back_someone_who_left_long_ago(home):
    home.register(9)
    home.press("pause")
    home.press("out")
    home.wait(minutes=20)
    home.press("rebuy")
    assert counts(home) == (8, 9, 1, 26_100)


def test_heads_up_the_night_waits_for_the_rebuy_and_then_ends_by_itself(home):
    home.register(2)
    home.press("pause")
    home.press("out")
    home.wait(minutes=4)
    assert home.wall.state == "running"
    home.wait(seconds=62)
    assert home.wall.state == "finished"
    home.press("undo")
    assert (home.wall.state, home.view["players_left"]) == ("running", 2)


def test_the_end_of_rebuys_is_announced_and_the_menu_can_allow_one_more(home):
    home.register(9)
    home.press("pause")
    home.wait(minutes=60)
    said = home.heard()
    assert "One minute left in this level. Last call for rebuys." in said
    assert said.count("Rebuys are closed.") == 1
    home.wait(minutes=6)
    home.press("rebuy")
    assert "Rebuys closed at the end of level 3" in home.refusals[-1]
    assert home.view["rebuys"] == 0
    home.hold("pause")
    home.pick("Allow anyway")
    assert home.view["rebuys"] == 1
    assert "Allowed anyway: Rebuys closed" in home.listing("log")[0]["text"]


def test_undoing_the_skip_that_closed_rebuys_opens_them_again(home):
    home.register(3)
    home.do("start")
    home.wait(minutes=45)
    home.press("next")
    assert not home.view["clock"]["rebuys_open"]
    home.press("undo")
    home.press("rebuy")
    assert home.view["rebuys"] == 1


def test_holding_rebuy_counts_an_add_on(evening, tmp_path):
    (tmp_path / "houses").mkdir()
    (tmp_path / "houses/club.toml").write_text("[add_ons]\nuntil_level = 4\nprice = 5\nchips = 3000")
    night = evening("club", tmp_path)
    night.register(2)
    for _ in range(3):
        night.hold("rebuy")
    assert (night.view["add_ons"], night.view["chips_in_play"], night.view["prize_pool"]) == (2, 26_000, 50)
    assert "no add-on left" in night.refusals[-1]


def test_on_a_night_with_names_out_holds_the_place(league):
    league.register("Ann", "Bob", "Cy", "Di")
    league.press("out")
    league.do("bust", name="Bob")
    assert league.view["players_left"] == 2
    assert [player["place"] for player in league.view["players"]] == [None, 3, None, None]


@pytest.mark.parametrize(
    ("house", "players", "minutes", "stack", "rebuy_minutes"),
    [
        ("home", 14, 20, 2610, 60),
        ("home", 15, 18, 2610, 72),
        ("home-speed", 14, 10, 2610, 30),
        ("home-main", 14, 15, 2610, 45),
        ("home-speed", 15, 18, 2610, 72),
        ("monthly", 11, 15, 750, None),
        ("monthly", 12, 20, 1000, None),
    ],
)
def test_a6_a7_a8_c6_c9_the_head_count_at_the_start_fixes_the_night(
    evening, house, players, minutes, stack, rebuy_minutes
):
    night = evening(house)
    night.register(players)
    night.do("start")
    night.do("register")
    night.do("bust")
    night.do("bust")
    night.restart(power_cut=False)
    assert night.view["clock"]["remaining"] == minutes * 60
    assert night.view["clock"]["rebuys_close"] == (rebuy_minutes and rebuy_minutes * 60)
    assert night.view["chips_in_play"] == (players + 1) * stack


def test_out_at_a_tables_own_station_is_out_at_that_table(monthly):
    monthly.register(13)
    monthly.do("draw_seats")
    monthly.station = Station(monthly.station.link, monthly.station.devices, monthly.time, 2, is_wall=False)
    monthly.press("out")
    assert [len(table["seats"]) for table in monthly.listing("seats")] == [7, 5]
    assert monthly.view["proposal"]["text"] == "Move one player from table 1 to table 2."


def test_an_unnamed_bust_takes_nobody_elses_rebuy_with_it(home):
    home.register(3)
    home.press("pause")
    home.press("rebuy")
    home.press("out")  # The one who had rebought, though the kiosk cannot know.
    home.wait(minutes=6)
    for button in ("rebuy", "out", "rebuy"):
        home.press(button)
    assert (home.view["players_left"], home.view["rebuys"], home.refusals) == (2, 3, [])
    home.press("rebuy")
    assert "no rebuy left" in home.refusals[-1]


def test_an_unnamed_bust_takes_nobody_elses_add_on_with_it(home):
    home.do("edit_rules", changes={"add_ons": {"until_level": 3}})
    home.register(3)
    home.hold("rebuy")
    home.press("out")
    home.hold("rebuy")
    home.hold("rebuy")
    assert (home.view["add_ons"], home.refusals) == (3, [])


def test_an_undo_names_what_it_undid_and_no_count_that_has_stopped_being_true(home):
    home.register(3)
    for button, undone in (("out", "A player is out."), ("entry", "An entry."), ("rebuy", "A rebuy.")):
        home.press(button)
        home.press("undo")
        assert home.heard()[-1] == f"Undone: {undone}"


def test_an_unnamed_bust_in_the_money_is_told_its_prize(standard):
    standard.register(9)
    standard.press("pause")
    for _ in range(7):
        standard.press("out")
    assert standard.heard()[-1] == "3rd place wins $36."
