"""Saying who went out, or who rebought, with no phone."""

from functools import partial

import pytest

from tests.support import floor
from tests.support.buttons import counting_presses, from_the_menu, name, notices, on_the_wall
from tests.support.floor import NAMES

begin = partial(floor.begin, draw=True)


def at(night, table, seat):
    return next(
        each["name"] for each in night.view["players"] if (each["table"], each["seat"]) == (table, seat)
    )


def keys(night, *typed):
    for key in typed:
        night.station.keypad.key(key)
        night.wait(0.1)


def out(night):
    return {each["name"]: each["place"] for each in night.view["players"] if each["status"] == "out"}


def test_a_tap_of_out_counts_and_asks_and_captures_no_press(monthly):
    begin(monthly, 22).press("out")
    assert (monthly.view["players_left"], monthly.heard()[-1], monthly.menu) == (21, "Who was it?", None)
    monthly.press("pause")
    assert monthly.wall.state == "paused"
    monthly.press("pause")
    monthly.wait(minutes=7)
    assert monthly.heard().count("Who went out in 22nd place?") == 2
    assert notices(monthly) == {"Who went out in 22nd place? Hold Out, or pick Out in the menu."}
    monthly.restart(power_cut=True)
    monthly.hold("out")
    name(monthly, "Kit")
    assert (out(monthly), monthly.view["questions"]) == ({"Kit": 22}, [])


@pytest.mark.parametrize(("has_an_out_button", "most"), [(True, 8), (False, 9)])
def test_any_of_22_at_three_tables_is_named_in_few_presses(monthly, has_an_out_button, most):
    presses = counting_presses(begin(monthly, 22))
    for player in NAMES[:22]:
        presses.clear()
        monthly.hold("out") if has_an_out_button else from_the_menu(monthly, "Out")
        name(monthly, player)
        assert (out(monthly), len(presses) <= most) == ({player: 22}, True)
        monthly.do("undo")


def test_leaving_the_list_puts_nobody_out_and_the_name_can_wait(monthly):
    begin(monthly, 22).hold("out")
    monthly.wait(31)
    assert (monthly.menu, monthly.view["players_left"]) == (None, 22)
    from_the_menu(monthly, "Out", "Say who later")
    from_the_menu(monthly, "Out", "One more is out", "Say who later")
    from_the_menu(monthly, "Out", "Another place", "21st place")
    name(monthly, "Ann")
    assert (out(monthly), monthly.view["held_places"]) == ({"Ann": 21}, [22])


@pytest.mark.parametrize(
    "typed", [["2", "enter", "5", "enter"], ["2", "5", "enter"], ["2", ".", "5", "enter"]]
)
def test_the_number_pad_takes_a_table_and_a_seat(standard, typed):
    begin(standard, 18).press("out")
    loser = at(standard, 2, 5)
    keys(standard, *typed)
    assert (out(standard), standard.menu, standard.view["tracked"]) == ({loser: 18}, None, None)


def test_the_number_pad_never_picks_someone_who_was_not_typed(standard):
    begin(standard, 18).hold("out")
    keys(standard, "enter", "7", "enter")
    assert standard.refusals == ["There is nobody to pick at table 7. Type another."]
    keys(standard, "1", "enter", "enter", "1", "2", "enter")
    assert (out(standard), "seat 12" in standard.refusals[-1]) == ({}, True)
    loser = at(standard, 2, 3)
    keys(standard, "backspace", "2", "3", "enter")
    assert out(standard) == {loser: 18}


def test_with_no_draw_a_long_list_goes_by_the_alphabet(standard):
    begin(standard, 22, draw=False).hold("out")
    assert standard.menu.items[:3] == ("Ann to Hal", "Ivy to Pam", "Quin to Vic")
    name(standard, "Sue")
    assert out(standard) == {"Sue": 22}


def test_a_night_with_some_names_can_put_an_unnamed_entry_out(standard):
    standard.register(2)
    begin(standard, 3, draw=False)
    from_the_menu(standard, "Out", "An entry with no name")
    assert (out(standard), standard.view["held_places"]) == ({None: 5}, [])


def test_holding_out_says_which_unnamed_table_it_was(standard):
    standard.register(14)
    standard.do("draw_seats")
    standard.press("pause")
    standard.press("out")
    assert "Which table lost a player? Hold Out." in notices(standard)
    standard.hold("out")
    standard.pick("Table 1")
    assert [len(table["seats"]) for table in standard.listing("seats")] == [6, 7]


def test_a_rebuy_counts_at_once_and_is_named_afterwards(home):
    begin(home, 12).press("out")
    home.press("rebuy")
    assert (home.view["players_left"], home.view["rebuys"], home.heard()[-1]) == (12, 1, "Whose was it?")
    home.hold("rebuy")
    name(home, "Gus")
    assert [each["name"] for each in home.listing("entrants") if each["rebuys"]] == ["Gus"]


@pytest.mark.parametrize("bust", ["not entered", "counted", "named"])
def test_the_menus_rebuy_picks_the_player_however_the_bust_was_entered(home, bust):
    begin(home, 12)
    if bust != "not entered":
        home.do("bust", name="Gus" if bust == "named" else None)
    from_the_menu(home, "Rebuy")
    name(home, "Gus")
    if bust == "counted":
        home.pick("Yes")
    assert [each["name"] for each in home.listing("entrants") if each["rebuys"]] == ["Gus"]
    assert (home.view["players_left"], home.view["questions"], home.refusals) == (12, [], [])


def test_a_late_rebuy_that_is_put_down_to_someone_who_was_out_brings_them_back(bar):
    begin(bar, 6)
    seat = bar.player("Ann")["seat"]
    for loser in ("Ann", "Bob"):
        bar.do("bust", name=loser)
    bar.wait(minutes=3)
    bar.press("rebuy")
    assert "Was the rebuy for Bob, who went out?" in bar.heard()
    from_the_menu(bar, "Rebuy", "Someone who is out", "Ann")
    assert (out(bar), bar.player("Ann")["seat"], bar.view["rebuys"]) == ({"Bob": 6}, seat, 1)
    assert bar.view["questions"] == []


def test_a_rebuy_that_is_named_after_its_player_went_out_again_leaves_them_out(bar):
    begin(bar, 6).press("rebuy")
    bar.do("bust", name="Ann")
    bar.do("name_rebuy", name="Ann")
    assert out(bar) == {"Ann": 6}


def test_holding_rebuy_is_still_an_add_on_where_the_house_sells_them(home):
    home.do("edit_rules", changes={"add_ons": {"until_level": 3}})
    begin(home, 6).hold("rebuy")
    assert (home.view["add_ons"], home.menu) == (1, None)


def test_tables_merge_while_places_are_held_and_everyone_real_has_a_seat(monthly):
    begin(monthly, 22)
    for left, tables in ((17, 2), (9, 1)):
        while monthly.view["players_left"] > left:
            monthly.press("out")
        from_the_menu(monthly, "Confirm the move")
        assert monthly.view["tables_open"] == tables
        monthly.wait(10)
        assert "A seat that stays empty" in {row.figure[0] for row in on_the_wall(monthly).roll.rows}
        from_the_menu(monthly, "The move is done")
    seats = {each["name"]: each["seat"] for each in monthly.view["players"]}
    for loser in NAMES[:13]:
        monthly.hold("out")
        name(monthly, loser)
    left = [monthly.player(each) for each in NAMES[13:22]]
    assert len({each["seat"] for each in left} - {None}) == 9
    assert all(seats[each["name"]] in (None, each["seat"]) for each in left)
    assert (monthly.view["tables_open"], monthly.view["proposal"], monthly.refusals) == (1, None, [])


def test_places_can_still_be_named_once_the_next_night_is_open(league):
    begin(league, 3, draw=False)
    league.press("out")
    league.press("out")
    night = league.view["night"]
    league.do("new_night")
    assert "2 places with no name" in league.heard()[-1]
    assert "such as place 3" in league.refused("correct_result", night=night, name="Ann", place=1)
    for loser, place in (("Cy", 2), ("Bob", 3)):
        league.do("correct_result", night=night, name=loser, place=place)
    rows = league.listing("standings")["rows"]
    assert [(row["name"], row["points"]) for row in rows] == [("Ann", 2300), ("Cy", 1900), ("Bob", 1600)]


def test_a_latecomer_by_the_entry_button_is_not_taken_for_whoever_goes_out_or_rebuys(home):
    begin(home, 4, draw=False)
    for button in ("entry", "rebuy", "out"):
        home.press(button)
    assert (out(home), [each["kind"] for each in home.view["questions"]]) == (
        {},
        ["held_place", "unnamed_rebuy"],
    )
    home.hold("out")
    home.pick("Entry 5")
    assert out(home) == {None: 5}


def test_a_rebuy_by_name_leaves_someone_elses_place_held(home):
    begin(home, 6, draw=False).press("out")
    from_the_menu(home, "Rebuy", "Bob", "No, that was someone else")
    assert (home.view["players_left"], home.view["rebuys"], home.view["held_places"]) == (5, 1, [6])


def test_a_late_rebuy_by_name_takes_no_money_until_it_brings_them_back(bar):
    begin(bar, 6, draw=False).press("out")
    bar.wait(minutes=3)
    from_the_menu(bar, "Rebuy", "Ann", "Yes")
    assert (bar.view["rebuys"], "2 minutes" in bar.refusals[-1]) == (0, True)
    from_the_menu(bar, "Allow anyway")
    assert (bar.view["rebuys"], bar.view["players_left"], bar.view["questions"]) == (1, 6, [])


@pytest.mark.parametrize("loser", ["Ann", "Bob"])
def test_a_late_rebuy_that_is_named_before_the_bust_stays_in_doubt(bar, loser):
    begin(bar, 5, draw=False).press("out")
    bar.wait(minutes=3)
    bar.press("rebuy")
    from_the_menu(bar, "Rebuy", "Ann")
    from_the_menu(bar, "Out", loser)
    if loser == "Ann":
        from_the_menu(bar, "Was the rebuy for Ann, who went out?", "Yes, they are back in")
    assert (out(bar), bar.view["rebuys"], bar.view["questions"]) == (
        {} if loser == "Ann" else {"Bob": 5},
        1,
        [],
    )


def test_someone_who_has_just_gone_out_comes_before_an_old_rebuy_with_no_name(bar):
    begin(bar, 6, draw=False).press("rebuy")
    bar.do("bust", name="Ann")
    bar.hold("rebuy")
    assert bar.menu.items[bar.menu.selected] == "A new rebuy: Ann"
    bar.press("pause")
    assert (out(bar), bar.view["rebuys"]) == ({}, 2)


@pytest.mark.parametrize("typed", [["2", "enter", "5", "enter"], ["2", "5", "enter"]])
def test_a_seat_that_is_typed_for_an_unnamed_table_deals_no_hand(standard, typed):
    standard.register(14)
    standard.do("draw_seats")
    standard.press("pause")
    standard.press("out")
    keys(standard, *typed)
    assert [len(table["seats"]) for table in standard.listing("seats")] == [7, 6]
    assert (standard.view["tracked"], standard.menu) == (None, None)


def test_whether_the_hand_began_in_time_is_asked_until_it_is_answered(home):
    home.register(6)
    home.press("pause")
    home.wait(minutes=60.5)
    for button in ("out", "rebuy", "out"):
        home.press(button)
    home.wait(minutes=2)
    assert "Did the hand begin before then?" in home.station.scene().caption
    from_the_menu(home, "Did the hand begin before then?", "Yes")
    assert (home.view["rebuys"], home.view["players_left"]) == (1, 5)
