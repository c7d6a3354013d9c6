"""The menu's order, and what it can change of a night."""

import pytest

from tests.support.buttons import counting_presses, from_the_menu, name, notices, on_the_wall


def presses(night, *buttons):
    for button in buttons:
        night.press(button)


def two_tables(night, players=14):
    night.register(players)
    night.do("draw_seats")
    night.press("pause")
    for _ in range(2):
        night.do("bust", table=1)
    return night


def sizes(night):
    return [len(table["seats"]) for table in night.listing("seats")]


def test_allow_anyway_moves_no_common_item_from_either_end(standard):
    standard.register(5)
    standard.press("pause")
    standard.hold("pause")
    usual = standard.menu.items
    standard.hold("pause")
    standard.press("rebuy")
    standard.hold("pause")
    assert standard.menu.items == (*usual[:6], "Allow anyway", *usual[6:])


def test_the_first_releases_lines_are_where_they_were(standard):
    standard.register(5)
    standard.press("pause")
    standard.hold("pause")
    first = "Out, Rebuy, Entry, Undo, Call clock, Showdown, Redo, Finish night, New night, More, Close"
    assert ", ".join(standard.menu.items) == first
    standard.pick("More")
    assert standard.menu.items[:2] == ("Draw seats", "Volume")
    assert standard.menu.items.index("Shut down") < standard.menu.items.index("Level length")


def test_a_move_is_confirmed_in_two_presses_and_the_menu_opens_again_at_once(monthly):
    counted = counting_presses(two_tables(monthly))
    from_the_menu(monthly, "Confirm the move")
    assert (len(counted), sizes(monthly)) == (2, [6, 6])
    monthly.hold("pause")
    assert monthly.menu.items[0] == "The move is done"


@pytest.mark.parametrize(
    ("then", "tables", "asks_again"),
    [(["pause"], [6, 6], False), (["next", "pause"], [5, 7], False), (["back", "pause"], [5, 7], True)],
    ids=["confirm", "not now", "close"],
)
def test_the_first_releases_presses_for_a_move_end_the_same(monthly, then, tables, asks_again):
    two_tables(monthly).hold("pause")
    presses(monthly, "pause", *then)
    assert (sizes(monthly), bool(monthly.view["proposal"])) == (tables, asks_again)
    assert (monthly.wall.state, monthly.menu, monthly.refusals) == ("running", None, [])


def test_the_kiosk_draws_who_moves_by_a_count_from_the_button_d24(evening, tmp_path):
    drawn = set()
    for seed in range(6):
        league = two_tables(evening("league", tmp_path / str(seed), seed=seed))
        assert "A player drawn at table 2 goes" in league.listing("prompts")[0]["text"]
        league.do("confirm_moves")
        how = league.view["moves"][0]["how"]
        assert how in league.heard()[-1]
        drawn.add(how.partition(" player left of the button at table 2 goes")[0])
    assert len(drawn) > 1
    assert drawn <= {f"The {count}" for count in ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")}


def test_a_table_that_breaks_counts_off_for_its_new_tables_c5(monthly):
    monthly.register(21)
    monthly.do("draw_seats")
    monthly.press("pause")
    for table in (1, 2, 3, 1):
        monthly.do("bust", table=table)
    monthly.do("confirm_moves")
    assert "Count off from 1 to 6, starting at table 3." in monthly.heard()[-1]
    assert (
        sorted(row.figure[0] for row in on_the_wall(monthly).roll.rows) == ["Table 1"] * 4 + ["Table 2"] * 2
    )


def test_unnamed_entries_find_their_seats_by_number(standard):
    standard.register(12)
    from_the_menu(standard, "More", "Draw seats")
    standard.press("entry")
    seats = [
        (f"Entry {each['number']}", f"Table {each['table']}, seat {each['seat']}")
        for each in standard.view["players"]
    ]
    assert standard.heard()[-1] == f"Entry 13: {seats[-1][1].lower()}."
    while not (roll := on_the_wall(standard).roll):
        standard.wait(8)
    assert [(row.name, row.figure[0]) for row in roll.rows] == seats


def test_the_key_hints_go_once_a_button_has_been_used(standard):
    assert "E or Entry adds a player. Hold Pause for the menu." in notices(standard)
    standard.press("entry")
    assert not any("Entry adds" in each for each in notices(standard))
    assert not on_the_wall(standard).face.prompts


def test_an_unnamed_finish_says_first_prize(standard):
    standard.register(2)
    presses(standard, "pause", "out")
    assert standard.heard()[-1] == "The night is finished. First place wins $40."


@pytest.mark.parametrize("house", ["standard", "home", "bar", "monthly", "quick"])
def test_entries_close_with_the_first_prize_and_not_before(evening, house):
    night = evening(house)
    night.do("set_payouts", percent=[50, 30, 20])
    night.register(5)
    night.press("pause")
    night.wait(minutes=75)
    presses(night, "out", "out", "entry", "out", "out")
    night.press("entry")
    assert (night.view["entries"], "a prize has been won" in night.refusals[-1]) == (6, True)
    night.press("undo")
    night.press("entry")
    assert night.view["entries"] == 7


def test_someone_may_re_enter_from_the_money_only_if_no_other_prize_is_won(standard):
    standard.do("edit_rules", changes={"entries": {"re_entries": 1}})
    standard.do("set_payouts", percent=[50, 30, 20])
    standard.register("Ann", "Bob", "Cy", "Dee")
    standard.do("start")
    for loser in ("Ann", "Bob"):
        standard.do("bust", name=loser)
    assert "may not re-enter" in standard.refused("register", name="Ann")
    standard.register("Bob")
    assert standard.view["players_left"] == 3


def test_level_length_sets_every_level_and_leaves_the_breaks(league):
    breaks = [row["minutes"] for row in league.listing("levels") if not row["level"]]
    from_the_menu(league, "More", "Level length")
    league.hold("back")
    league.press("pause")
    assert (league.heard()[-1], league.wall.clock) == ("Levels last 15 minutes.", "15:00")
    assert {row["minutes"] for row in league.listing("levels") if row["level"]} == {15}
    assert [row["minutes"] for row in league.listing("levels") if not row["level"]] == breaks


def test_a_shorter_length_does_not_end_the_level_in_play(standard):
    standard.press("pause")
    standard.wait(minutes=12)
    standard.do("set_level_length", minutes=10)
    assert (standard.heard()[-1], standard.wall.clock) == ("Levels last 10 minutes, from level 2.", "8:00")
    standard.wait(minutes=8)
    assert (standard.wall.level, standard.wall.clock) == (2, "10:00")


def test_where_blinds_rise_by_hands_the_length_is_in_hands(quick):
    from_the_menu(quick, "More", "Level length")
    assert quick.menu.value == "5 hands"
    presses(quick, "back", "pause")
    assert quick.listing("levels")[0]["hands"] == 4


def test_the_starting_stack_is_set_a_digit_at_a_time(standard):
    from_the_menu(standard, "More", "Starting stack")
    presses(standard, "next", "pause", "back", "back", "pause", "pause", "pause")
    assert (standard.view["starting_stack"], standard.menu) == (18_000, None)


@pytest.mark.parametrize(
    ("pace", "clock", "stack"),
    [("Turbo", "10:00", 500), ("Standard", "20:00", 1000), ("Deep", "30:00", 2000)],
)
def test_a_preset_stands_whatever_the_head_count(monthly, pace, clock, stack):
    from_the_menu(monthly, "More", "Turbo, standard or deep", pace)
    monthly.register(14)
    assert (monthly.wall.clock, monthly.view["starting_stack"]) == (clock, stack)
    monthly.press("pause")
    assert "chips are in play" in monthly.refused("set_pace", pace="deep")


def test_a_penalty_is_given_and_lifted(bar):
    bar.register("Ann", "Bob", "Cy")
    bar.press("pause")
    from_the_menu(bar, "More", "Penalty")
    name(bar, "Cy")
    bar.pick("20 minutes")
    assert [(each["name"], each["remaining"]) for each in bar.view["penalties"]] == [("Cy", 1200)]
    from_the_menu(bar, "More", "Penalty", "Lift Cy's penalty")
    assert bar.view["penalties"] == []


@pytest.fixture
def three_left(standard):
    standard.register(10)
    presses(standard, "pause", *["out"] * 7)
    return standard


@pytest.mark.parametrize("last_vote", ["next", "back"])
def test_a_deal_is_counted_split_and_voted_on_in_secret(three_left, last_vote):
    night = three_left
    from_the_menu(night, "More", "Deal", "Count the chips")
    for stack in ("50000", "30000"):
        for key in (*stack, "enter"):
            night.station.keypad.key(key)
    assert (night.menu.title, night.menu.value) == ("Chips of player 3 of 3?", "20,000")
    while night.menu:
        night.press("pause")
    from_the_menu(night, "Pick a split", "ICM")
    icm = [row["icm"] for row in night.view["deal"]["rows"]]
    from_the_menu(night, "Vote on the deal", "Take the vote")
    night.hold("next", 3.2)
    presses(night, "back", "undo", "next", last_vote)
    won = [each["prize"] for each in night.view["players"] if each["place"] in (1, 2, 3)]
    assert (night.wall.state, won) == (("finished", icm) if last_vote == "next" else ("running", []))
    assert (sum(icm), night.menu, night.refusals) == (200, None, [])


def test_an_open_vote_on_an_even_split_needs_no_count(home):
    home.register(3)
    home.press("pause")
    from_the_menu(home, "More", "Deal", "With no count")
    from_the_menu(home, "Pick a split", "Even split")
    from_the_menu(home, "Vote on the deal", "Everyone agrees", "Yes")
    assert [each["prize"] for each in home.view["players"]] == [20, 20, 20]


@pytest.mark.parametrize("named", [False, True])
def test_the_same_as_last_time_is_the_night_as_it_was_set_up(home, named):
    home.do("new_night", buy_in=35)
    home.do("set_level_length", minutes=12)
    home.register(*(["Ann", "Bob", "Cy"] if named else [3]))
    home.press("pause")
    home.do("set_level_length", minutes=5)
    home.do("finish")
    counted = counting_presses(home)
    home.press("next")
    home.pick("Same as last time")
    assert (len(counted), home.wall.state, home.wall.clock, home.view["buy_in"]) == (2, "ready", "12:00", 35)
    assert home.view["entries"] == (0 if named else 3)
    assert home.night.rules.by_head_count


def test_a_break_now_gives_the_level_back_as_it_was(standard):
    standard.press("pause")
    standard.wait(minutes=5)
    from_the_menu(standard, "More", "Break now")
    standard.hold("back")
    level = standard.wall.clock
    standard.press("pause")
    assert (standard.wall.on_break, standard.wall.clock) == (True, "5:00")
    standard.wait(minutes=5)
    assert (standard.wall.on_break, standard.wall.level, standard.wall.clock[:4]) == (False, 1, level[:4])


def test_the_start_is_set_by_the_time_of_day_and_can_come_by_itself(standard):
    standard.register(4)
    standard.wait(minutes=2)
    from_the_menu(standard, "More", "Start time")
    standard.press("next")
    assert standard.menu.value == "19:20"
    standard.press("pause")
    standard.pick("Count down, and start by itself")
    standard.wait(minutes=17)
    assert standard.wall.state == "ready"
    standard.wait(minutes=1)
    assert standard.wall.state == "running"


def test_a_night_for_points_alone_closes_its_entries_with_the_top_places(league):
    league.register(9)
    presses(league, "pause", *["out"] * 6, "entry", "out", "out", "entry")
    assert (league.view["entries"], "top places" in league.refusals[-1]) == (10, True)


def test_the_clock_button_names_no_table_where_several_play_with_no_draw(standard):
    standard.register(20)
    presses(standard, "pause", "clock")
    assert [each["table"] for each in standard.view["called_clocks"]] == [None]
