"""The countdown to the start. A simulated evening begins at 19:00."""

import pytest

from tests.support.room import face

DEAL = "Shuffle up and deal."


def shown(night):
    return face(night).heading[0], face(night).time


def set_time(night, time, day=12):
    night.do("set_time_of_day", at=f"2026-06-{day}T{time}:00-04:00", zone="America/New_York")


def test_the_wall_counts_down_and_then_waits_for_a_press(standard):
    standard.do("set_start", at="7:30pm")
    assert standard.heard() == ["Play starts at 19:30."]
    standard.wait(minutes=10)
    assert shown(standard) == ("19:30 · STARTS IN", "20:00")
    standard.wait(minutes=25)
    assert standard.heard() == [
        "Play starts in five minutes.",
        "Play starts in one minute. Please take your seats.",
        "It is time to start.",
    ]
    assert (standard.wall.state, face(standard).heading[0]) == ("ready", "STARTING SOON")


def test_the_likely_finish_allows_for_the_wait(standard):
    standard.register(6)
    at_once = standard.view["finish"]["earliest"]
    standard.do("set_start", minutes=45)
    assert standard.view["finish"]["earliest"] == at_once + 45


def test_an_automatic_start_is_a_start_like_any_other(home, evening):
    by_hand = evening("home")
    for night in (home, by_hand):
        night.register(12)
    home.do("set_start", minutes=15, by_itself=True)
    home.wait(minutes=15, seconds=10)
    by_hand.do("start")
    by_hand.wait(10)
    assert sum(DEAL in text for text in home.said) == 1
    assert "It is time to start." not in home.said
    assert home.view["clock"] == by_hand.view["clock"]
    assert (home.night.rules, home.night.date) == (by_hand.night.rules, "2026-01-02")


def test_undo_never_takes_an_automatic_start_along(standard):
    standard.register(3)
    standard.do("set_start", minutes=1, by_itself=True)
    standard.wait(minutes=6)
    standard.do("undo")
    standard.do("undo")
    assert (standard.wall.state, standard.wall.clock, standard.view["entries"]) == ("running", "15:00", 2)


def test_an_automatic_start_that_is_undone_from_the_log_stays_undone(standard):
    standard.register(3)
    standard.do("set_start", minutes=1, by_itself=True)
    standard.wait(65)
    standard.do("undo", entry=standard.core.look().history.count)
    standard.wait(minutes=2)
    assert standard.wall.state == "ready"


def test_with_one_entry_it_does_not_start_then_or_later(standard):
    standard.register(1)
    standard.do("set_start", minutes=2, by_itself=True)
    assert face(standard).foot[0] == "Starts by itself if 2 have entered"
    standard.wait(minutes=2, seconds=5)
    assert "fewer than 2 players have entered" in standard.heard()[-1]
    standard.register(1)
    standard.wait(30)
    assert standard.wall.state == "ready"


def test_starting_early_ends_the_countdown_and_undo_brings_it_back(standard):
    standard.register(3)
    standard.do("set_start", minutes=10, by_itself=True)
    standard.do("start")
    assert standard.view["clock"]["start"] is None
    standard.wait(minutes=1)
    standard.do("undo")
    assert shown(standard) == ("19:10 · STARTS IN", "9:00")
    standard.do("start")
    standard.do("pause")
    standard.heard()
    standard.wait(minutes=15)
    assert (standard.wall.state, standard.heard()) == ("paused", [])


def test_a_start_can_be_moved_cancelled_and_undone(standard):
    standard.register(3)
    standard.do("set_start", at="19:30", by_itself=True)
    standard.do("set_start", at="20:00")
    standard.do("undo")
    assert shown(standard) == ("19:30 · STARTS IN", "30:00")
    standard.do("cancel_start")
    standard.wait(minutes=31)
    assert shown(standard) == ("READY", "20:00")
    assert "none to cancel" in standard.refused("cancel_start")


@pytest.mark.parametrize(("at", "left"), [("00:15", "5:15:00"), ("midnight", "5:00:00"), ("8", "1:00:00")])
def test_a_time_is_the_next_one(standard, at, left):
    standard.do("set_start", at=at)
    assert face(standard).time == left


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"at": "18:30"}, "It is 19:00 by the kiosk's clock, so 18:30 has passed."),
        ({"at": "6:30"}, "6:30 has passed"),
        ({"at": "soon"}, "“soon” is not a time of day"),
        ({}, "Give either"),
        ({"at": "20:00", "minutes": 5}, "Give either"),
    ],
)
def test_a_start_that_cannot_be_is_refused(standard, fields, why):
    assert why in standard.refused("set_start", **fields)


def test_once_the_clock_runs_there_is_no_start_to_set(standard):
    standard.do("start")
    assert "has started already" in standard.refused("set_start", at="18:00")


def test_minutes_need_no_time_of_day_and_do_not_feel_it_being_set(pi):
    pi.do("set_start", minutes=20, by_itself=True)
    assert shown(pi) == ("STARTS IN", "20:00")
    set_time(pi, "18:00")
    assert shown(pi) == ("18:20 · STARTS IN", "20:00")
    set_time(pi, "19:00")
    assert shown(pi) == ("19:20 · STARTS IN", "20:00")


def test_a_time_of_day_waits_until_the_kiosk_knows_it_and_follows_a_correction(pi):
    pi.do("set_start", at="7:30", by_itself=True)
    assert face(pi).heading[0] == "READY FOR 7:30"
    set_time(pi, "18:00")
    assert shown(pi) == ("19:30 · STARTS IN", "1:30:00")
    set_time(pi, "19:20", day=19)
    assert shown(pi) == ("19:30 · STARTS IN", "10:00")
    pi.wait(minutes=11)
    assert pi.wall.clock == "19:00"


def test_setting_the_time_to_just_after_the_start_does_not_start_the_clock(pi):
    pi.do("set_start", at="19:30", by_itself=True)
    set_time(pi, "19:30")
    pi.wait(5)
    assert (pi.wall.state, face(pi).heading[0]) == ("ready", "STARTING SOON")


def test_the_countdown_allows_for_the_time_that_the_power_was_off(standard):
    standard.register(3)
    standard.do("set_start", minutes=30, by_itself=True)
    standard.wait(minutes=5)
    standard.restart(power_cut=True, after=600)
    assert shown(standard) == ("19:30 · STARTS IN", "15:00")
    standard.wait(minutes=16)
    assert standard.wall.clock == "19:00"


def test_a_pi_that_lost_the_time_with_the_power_waits_for_it(pi):
    set_time(pi, "19:00")
    pi.do("set_start", minutes=10, by_itself=True)
    pi.restart(power_cut=True, after=60)
    pi.wait(minutes=2)
    assert face(pi).heading[0] == "READY FOR 19:10"
    set_time(pi, "19:03")
    assert shown(pi) == ("19:10 · STARTS IN", "7:00")


def test_minutes_alone_do_not_outlast_the_power(pi):
    pi.do("set_start", minutes=10, by_itself=True)
    pi.restart(power_cut=True, after=60)
    assert "Set the start time again" in pi.heard()[-1]
    pi.wait(minutes=15)
    assert shown(pi) == ("READY", "20:00")


@pytest.mark.parametrize(
    ("power_cut", "hours", "heading"),
    [(True, 1, "STARTING SOON"), (False, 1, "STARTING SOON"), (True, 24, "READY")],
)
def test_a_start_that_passed_while_the_kiosk_was_off_is_not_made(standard, power_cut, hours, heading):
    standard.register(3)
    standard.do("set_start", at="19:30", by_itself=True)
    standard.restart(power_cut=power_cut, after=hours * 3600)
    standard.wait(minutes=40)
    assert (standard.wall.state, face(standard).heading[0]) == ("ready", heading)
