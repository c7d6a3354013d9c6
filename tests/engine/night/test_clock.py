from datetime import timedelta

import pytest

from kiosk.common import words
from kiosk.station.link import LocalLink
from kiosk.station.station import Station

LEAGUE = [
    (20, (10, 20)), (20, (15, 30)), (20, (25, 50)), (20, (50, 100)), (15, None),
    (20, (100, 200)), (15, (200, 400)), (15, (300, 600)), (15, (400, 800)), (6, None),
    (15, (500, 1000)), (15, (1000, 2000)), (15, (1500, 3000)),
    (10, (2000, 4000)), (10, (3000, 6000)), (10, (4000, 8000)), (10, (5000, 10000)),
]  # fmt: skip


def test_the_second_level_comes_after_twenty_minutes_and_is_announced_once(league):
    league.do("start")
    league.heard()
    league.wait(minutes=20)
    assert (league.wall.level, league.wall.blinds, league.wall.clock) == (2, (15, 30), "20:00")
    assert league.heard() == ["One minute left in this level.", "Level 2. Blinds are 15 / 30."]
    league.wait(seconds=30)
    assert league.heard() == []


def test_a_league_night_keeps_every_level_and_break_to_the_second(league):
    league.do("start")
    level = 0
    for minutes, blinds in LEAGUE:
        level += blinds is not None
        assert league.view["clock"]["remaining"] == minutes * 60
        assert league.wall.on_break == (blinds is None)
        if blinds:
            assert (league.wall.level, league.wall.blinds) == (level, blinds)
            assert (
                sum(f"Level {level}. Blinds are {words.blinds(*blinds)}." in said for said in league.heard())
                == 1
            )
        else:
            assert league.heard().count(f"Break: {minutes} minutes.") == 1
        league.wait(seconds=minutes * 60 - 1)
        assert league.wall.clock == "0:01"
        league.heard()
        league.wait(seconds=1)
    assert league.time.now() == pytest.approx(251 * 60)
    assert (league.wall.level, league.wall.blinds, league.wall.clock) == (16, (5000, 10000), "10:00")


def test_a_stall_carries_over_level_ends_and_announces_only_the_break(league):
    league.do("start")
    league.heard()
    league.time.move_to(80 * 60)
    league.wait(0)
    assert (league.wall.on_break, league.wall.clock) == (True, "15:00")
    assert (league.wall.level, league.wall.blinds) == (5, (100, 200))
    said = league.heard()
    assert said[0] == "Break: 15 minutes."
    assert not any("Level" in each or "minute left" in each for each in said)


def test_the_wall_runs_on_into_the_next_level_while_the_core_is_stalled(league):
    league.do("start")
    league.time.move_to(21 * 60)
    league.station.step(league.time.now())
    assert (league.wall.level, league.wall.clock) == (2, "19:00")


def test_an_hours_pause_costs_no_time(league):
    league.do("start")
    league.wait(minutes=5)
    league.do("pause")
    league.wait(minutes=60)
    league.do("resume")
    assert league.wall.clock == "15:00"


def test_a_level_changed_while_paused_is_whole_and_stays_paused(league):
    league.do("start")
    league.wait(minutes=5)
    league.do("pause")
    league.press("next")
    assert (league.wall.level, league.wall.clock, league.wall.state) == (2, "20:00", "paused")
    league.wait(seconds=11)
    league.press("back")
    assert (league.wall.level, league.wall.clock, league.wall.state) == (1, "20:00", "paused")


@pytest.mark.parametrize(("slip", "amends"), [("next", "back"), ("back", "next")])
def test_the_opposite_button_takes_back_a_slip(league, slip, amends):
    league.do("start")
    league.wait(minutes=25)
    league.press(slip)
    league.wait(seconds=3)
    league.press(amends)
    assert (league.wall.level, league.wall.clock) == (2, "14:57")


def test_after_ten_seconds_back_is_no_longer_second_thoughts(league):
    league.do("start")
    league.wait(minutes=5)
    league.press("next")
    league.wait(seconds=11)
    league.press("back")
    assert (league.wall.level, league.wall.clock) == (1, "20:00")


def test_back_on_level_one_starts_it_again(league):
    league.do("start")
    league.wait(minutes=5)
    league.press("back")
    assert (league.wall.level, league.wall.clock) == (1, "20:00")
    assert league.heard()[-1] == "Level 1 starts again."


def test_next_on_the_last_level_repeats_it(league):
    league.do("start")
    for _ in range(18):
        league.do("next_level")
    assert (league.wall.level, league.wall.blinds, league.wall.clock) == (17, (5000, 10000), "10:00")


def test_c10_monthly_doubles_past_level_seven(monthly):
    monthly.do("start")
    seen = []
    for _ in range(9):
        seen.append(monthly.wall.blinds)
        monthly.wait(minutes=15)
    assert seen[6:] == [(500, 1000), (1000, 2000), (2000, 4000)]


def test_a_clock_left_on_for_a_year_stops_doubling_and_still_answers(monthly):
    monthly.do("start")
    monthly.restart(power_cut=False, after=365 * 86400)
    assert monthly.wall.level == 365 * 96 + 1
    assert 10**12 // 2 < monthly.wall.blinds[1] <= 10**12


def test_taking_off_more_than_is_left_starts_the_next_level_once(league):
    league.do("start")
    league.do("add_time", seconds=-3 * 3600)
    assert (league.wall.level, league.wall.clock) == (2, "20:00")


def test_holding_next_and_back_takes_off_and_adds_a_minute_each_second(league):
    league.do("start")
    league.do("pause")
    league.hold("next", 3.5)
    assert (league.wall.level, league.wall.clock) == (1, "17:00")
    league.hold("back", 1)
    assert (league.wall.level, league.wall.clock) == (1, "18:00")


def test_an_undone_level_skip_keeps_the_time_that_passed(league):
    league.press("pause")
    league.wait(minutes=5)
    league.press("next")
    league.wait(seconds=10)
    league.press("undo")
    assert (league.wall.blinds, league.wall.clock) == ((10, 20), "14:50")


def test_after_a_crash_the_clock_carries_on(league):
    league.do("start")
    league.wait(minutes=5)
    league.restart(power_cut=False, after=20)
    assert (league.wall.state, league.wall.clock) == ("running", "14:40")


def test_a_level_that_began_during_a_crash_is_announced(league):
    league.do("start")
    league.heard()
    league.restart(power_cut=False, after=45 * 60)
    assert league.heard() == ["Level 3. Blinds are 25 / 50."]


@pytest.mark.parametrize("seconds", [300, 300.9, 7.3, 1200.5])
def test_after_a_power_cut_the_clock_is_paused_where_it_stood(league, seconds):
    league.do("start")
    league.wait(seconds)
    stood = league.view["clock"]
    league.restart(power_cut=True, after=600)
    clock = league.view["clock"]
    assert (clock["state"], clock["level"], clock["lost_power"]) == ("paused", stood["level"], True)
    assert 0 <= clock["remaining_ms"] - stood["remaining_ms"] <= 2000
    assert "The power was off" in league.heard()[-1]
    league.press("pause")
    league.wait(60)
    assert league.view["clock"]["remaining"] == pytest.approx(clock["remaining"] - 60, abs=1)


@pytest.mark.parametrize("hours", [1, -1, 5.5])
def test_a_jump_in_the_time_of_day_changes_nothing(league, hours):
    league.do("start")
    league.wait(minutes=5)
    league.time.set_time_of_day(league.time.time_of_day() + timedelta(hours=hours))
    league.wait(seconds=1)
    league.restart(power_cut=False)
    assert (league.wall.state, league.wall.clock) == ("running", "14:59")


def test_e2_quick_blinds_double_every_five_hands(quick):
    quick.press("pause")
    seen = {}
    for hand in range(1, 32):
        seen[hand] = quick.wall.blinds
        quick.press("next")
    assert [seen[hand] for hand in (5, 6, 26, 31)] == [(10, 20), (20, 40), (320, 640), (640, 1280)]
    assert quick.view["clock"]["remaining"] is None


def test_by_hands_back_takes_a_hand_back_across_the_level_and_a_hold_changes_the_level(quick):
    quick.press("pause")
    quick.hold("next", 3)
    assert (quick.wall.level, quick.view["clock"]["hand"]) == (2, 1)
    quick.press("back")
    assert (quick.wall.level, quick.view["clock"]["hand"]) == (1, 5)
    assert "goes by hands" in quick.refused("add_time", seconds=60)


def test_long_levels_show_hours_and_the_last_second_shows_one(league):
    league.do("start")
    league.do("add_time", seconds=70 * 60)
    assert league.wall.clock == "1:30:00"
    league.wait(90 * 60 - 0.4)
    assert league.wall.clock == "0:01"


def test_the_time_to_the_break_counts_every_level_before_it(league):
    league.do("start")
    league.wait(minutes=25)
    assert league.view["clock"]["next_break"] == 55 * 60
    league.wait(minutes=150)
    assert league.view["clock"]["next_break"] is None


def test_antes_are_announced_by_their_kind(standard):
    standard.do("start")
    standard.wait(minutes=90)
    assert standard.view["clock"]["ante"] == 400
    assert "The break is over. Level 5. Blinds are 200 / 400, big blind ante 400." in standard.heard()


@pytest.mark.parametrize(
    ("house", "seconds", "count", "ruling"),
    [("standard", 25, 5, "Otherwise it is a check"), ("home", 60, 0, "folded"), ("bar", 60, 10, "is dead")],
)
def test_a19_b25_the_clock_on_a_player_gives_the_houses_seconds_and_count(
    evening, house, seconds, count, ruling
):
    night = evening(house)
    night.press("clock")
    assert f"{seconds} seconds to act" in night.heard()[0]
    night.wait(seconds + count - 0.5)
    assert night.heard() == [str(number) for number in range(count, 0, -1)]
    assert night.view["called_clocks"][0]["remaining"] == 1
    night.wait(0.5)
    assert ruling in night.heard()[0]
    assert night.view["called_clocks"] == []


def test_a_second_press_cancels_the_clock_on_a_player(standard):
    standard.press("clock")
    standard.wait(10)
    standard.press("clock")
    standard.heard()
    standard.wait(60)
    assert standard.heard() == []


def test_two_directors_who_tap_next_at_once_skip_one_level(league):
    row = league.view["clock"]["row"]
    league.do("next_level", from_row=row, sender="phone")
    assert "just changed" in league.refused("next_level", from_row=row)
    assert league.wall.level == 2


def test_in_a_flurry_from_phones_a_calm_wall_lags_a_moment_but_shows_its_own_press_at_once(league):
    link = LocalLink(league.core, calm=250)
    league.station = Station(link, league.station.devices, league.time)
    for _ in range(3):
        league.do("register", sender="phone")
    assert link.view()["entries"] == 1
    league.wait(0.25)
    assert link.view()["entries"] == 3
    league.press("entry")
    assert link.view()["entries"] == 4
