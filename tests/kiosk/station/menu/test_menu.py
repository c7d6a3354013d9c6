from tests.support.buttons import from_the_menu


def test_the_menu_opens_on_the_common_things_and_the_clock_runs_on(league):
    league.press("pause")
    league.hold("pause")
    assert league.menu.items[:5] == ("Out", "Rebuy", "Entry", "Undo", "Call clock")
    league.press("next")
    league.wait(20)
    assert (league.wall.state, league.wall.level, league.wall.clock) == ("running", 1, "19:39")
    league.wait(11)
    assert league.menu is None


def test_three_buttons_run_a_night_and_start_the_next(standard):
    night = standard
    from_the_menu(night, "New night", "Home game")
    assert (night.menu.title, night.menu.value) == ("How many players?", "8")
    night.hold("back")
    night.press("pause")
    assert (night.menu.title, night.menu.value) == ("Buy-in?", "$20")
    night.hold("next")
    night.press("pause")
    assert (night.view["house"], night.view["entries"], night.view["prize_pool"]) == ("home", 3, 75)

    night.press("pause")
    from_the_menu(night, "Entry")
    from_the_menu(night, "Rebuy")
    from_the_menu(night, "Out")
    from_the_menu(night, "Undo")
    assert (night.view["players_left"], night.view["prize_pool"]) == (4, 125)
    night.wait(minutes=61)
    for _ in range(3):
        from_the_menu(night, "Out")
    assert night.wall.state == "finished"

    night.press("pause")
    for _ in range(4):
        night.press("pause")
    assert (night.wall.state, night.view["house"], night.view["entries"]) == ("ready", "home", 4)
    assert night.view["buy_in"] == 25
    assert night.refusals == []


def test_finishing_asks_first_and_one_press_too_many_does_no_harm(league):
    league.register(5)
    league.press("pause")
    from_the_menu(league, "Finish night")
    league.press("pause")
    assert league.wall.state == "running"
    from_the_menu(league, "Finish night", "Finish")
    assert league.wall.state == "finished"


def test_a_new_night_by_a_slip_can_be_undone(league):
    league.register(2)
    league.do("bust")
    finished = league.view
    league.do("new_night", house="quick", players=4)
    league.press("undo")
    league.restart(power_cut=True)
    assert (league.view["players"], league.wall.state) == (finished["players"], "finished")


def test_a_new_night_waits_for_tonight_to_finish(league):
    league.do("start")
    assert "not finished" in league.refused("new_night")


def test_the_volume_is_heard_at_once_and_kept(league):
    from_the_menu(league, "More", "Volume")
    league.press("back")
    league.press("back")
    assert league.station.devices.voice.volume == 5
    league.restart(power_cut=True)
    assert league.station.devices.voice.volume == 5


def test_shutting_down_asks_first(league):
    from_the_menu(league, "More", "Shut down")
    assert not league.station.wants_to_stop
    league.pick("Shut down")
    assert league.station.wants_to_stop


def test_the_other_buttons_work_while_the_menu_is_open(league):
    league.hold("pause")
    league.press("entry")
    assert (league.view["entries"], league.menu.title) == (1, "Menu")


def test_a_broken_house_file_is_listed_with_its_fault(league):
    (league.folder / "houses").mkdir()
    (league.folder / "houses/friday.toml").write_text("[clock]\nlevel_minuts = 5")
    from_the_menu(league, "New night", "friday (broken)")
    assert "Did you mean level_minutes?" in league.refusals[-1]


def test_finishing_early_says_what_becomes_of_the_prizes(home):
    home.register(3)
    home.press("pause")
    from_the_menu(home, "Finish night")
    assert home.menu.lines == ("The 3 who are still in will share first place and their prizes.",)


def test_add_on_is_offered_only_where_the_house_sells_them(home):
    home.hold("pause")
    assert "Add-on" not in home.menu.items
    home.hold("pause")
    home.do("edit_rules", changes={"add_ons": {"until_level": 3}})
    home.hold("pause")
    assert "Add-on" in home.menu.items


def test_three_buttons_keep_three_unnamed_tables_even(monthly):
    monthly.register(22)
    from_the_menu(monthly, "More", "Draw seats")
    assert monthly.heard()[-1].startswith("Seats are drawn: 22 players at 3 tables. Table 1 has 8. ")
    monthly.press("pause")
    from_the_menu(monthly, "Out", "Table 2")
    from_the_menu(monthly, "Confirm the move")
    assert monthly.heard()[-1].startswith("Move one player from table 1 to table 2. ")
    from_the_menu(monthly, "The move is done")
    assert (monthly.heard(), monthly.menu) == (["The move is done."], None)
    assert [len(table["seats"]) for table in monthly.listing("seats")] == [7, 7, 7]
