"""A break that is called in the middle of a level."""

import pytest

from kiosk.common import schema
from kiosk.features.clock.views import clock_view
from kiosk.join.schedule import Schedule
from tests.support.room import face, figures


@pytest.fixture
def playing(bar):
    bar.register("Ann", "Bob", "Cy", "Di")
    bar.do("start")
    bar.wait(minutes=5)
    bar.heard()
    return bar


def test_the_level_goes_on_with_the_time_that_it_had(playing):
    before = playing.wall
    playing.do("take_break", minutes=10, note="Pizza is here")
    playing.wait(minutes=4)
    shown = face(playing)
    assert (shown.heading, shown.time, shown.note) == (["BREAK"], "6:00", "Pizza is here")
    playing.wait(minutes=6)
    assert playing.wall == before
    began, warned, ended = playing.heard()
    assert (began, warned) == ("Break: 10 minutes. Pizza is here.", "One minute left in the break.")
    assert ended.startswith("The break is over. Level 1. Blinds are")


def test_what_is_to_come_moves_and_a_penalty_waits(playing):
    playing.do("penalise", name="Ann", unit="minutes", length=5, allow_anyway=True)
    was = playing.view
    playing.do("take_break", minutes=10)
    assert playing.view["clock"]["rebuys_close"] == was["clock"]["rebuys_close"] + 600
    assert playing.view["finish"]["earliest"] == was["finish"]["earliest"] + 10
    assert "Next break" not in figures(playing)
    playing.wait(minutes=10)
    assert playing.view["penalties"] == was["penalties"]


@pytest.mark.parametrize("button", ["next", "back"])
def test_a_tap_ends_it_and_a_hold_changes_its_length(playing, button):
    before = playing.wall
    playing.do("take_break", minutes=10)
    playing.hold("back")
    assert playing.wall.clock == "10:59"
    playing.press(button)
    assert playing.wall == before


def test_it_waits_through_a_pause_and_a_power_cut(playing):
    playing.do("pause")
    playing.do("take_break", minutes=10)
    playing.wait(minutes=3)
    playing.restart(power_cut=True, after=600)
    assert (playing.wall.state, playing.wall.on_break, playing.wall.clock) == ("paused", True, "7:00")


def test_undoing_it_gives_the_level_none_of_its_added_time(playing):
    before = playing.wall
    entry = playing.do("take_break").entry
    playing.do("add_time", seconds=300)
    playing.do("undo", entry=entry)
    assert playing.wall == before


def test_where_blinds_rise_by_hands_it_has_a_time_and_keeps_the_hand(standard):
    standard.do("edit_rules", changes={"clock": {"level_hands": 5}})
    standard.do("start")
    standard.do("next_hand")
    standard.do("take_break", minutes=2)
    assert face(standard).time == "2:00"
    standard.wait(minutes=2)
    assert face(standard).time == "2 of 5"


def test_hand_for_hand_play_finds_the_clock_stopped_again(standard):
    standard.register(12)
    standard.do("draw_seats")
    standard.do("start")
    standard.do("start_hand_for_hand")
    standard.do("take_break", minutes=5)
    standard.wait(minutes=8)
    assert (standard.wall.state, standard.wall.on_break, standard.wall.clock) == ("paused", False, "20:00")


def test_a_joined_station_counts_it_down_with_no_network(playing):
    playing.do("take_break", minutes=10, note="Pizza")
    sent = schema.restore(Schedule, schema.dump(Schedule.of(playing.core.look()))).snapshot()
    playing.wait(minutes=4)
    assert clock_view(sent.night.house, sent.night.clock, playing.core.look().now) == playing.view["clock"]


def test_there_is_none_before_the_start_or_in_a_break(standard):
    assert "not started" in standard.refused("take_break")
    standard.do("start")
    standard.do("take_break")
    assert "a break already" in standard.refused("take_break")


def test_undo_never_charges_a_break_to_the_level(standard):
    standard.register(4)
    standard.press("pause")
    standard.press("out")
    standard.do("take_break")
    standard.wait(minutes=4)
    assert "Next ends one" in standard.refused("undo")
    standard.wait(minutes=7)
    standard.press("undo")
    assert (standard.view["players_left"], standard.wall.clock[:3] in ("18:", "19:")) == (4, True)


def test_a_held_next_stops_with_the_break(playing):
    before = playing.wall.clock
    playing.do("take_break", minutes=1)
    playing.hold("next", 3.2)
    assert (playing.wall.on_break, int(before[:-3]) - int(playing.wall.clock[:-3]) <= 1) == (False, True)
