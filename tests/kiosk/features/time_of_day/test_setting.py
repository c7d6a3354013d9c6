"""Where the time of day comes from, and how long it holds."""

import time
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from drivers.time import SystemTime
from kiosk.hardware.doctor.time_of_day import check_time
from tests.support.offline import FRIDAY, offer, online, shown
from tests.support.proofs import text


def test_the_wall_shows_no_time_and_no_finish_until_it_is_told(pi):
    def wall():
        scene = pi.station.scene()
        return " ".join(text(replace(scene, second=second)) for second in range(0, 60, 10))

    pi.register(9)
    pi.do("start")
    assert pi.view["finish"]["likely"]
    assert (shown(pi), pi.view["time_source"]) == ("", None)
    assert "LIKELY FINISH" not in wall()
    assert "03:15" not in wall()
    pi.do("set_time_of_day", at=FRIDAY)
    assert pi.heard()[-1] == "The time is set: 19:30 on Friday 12 June 2026."
    assert "LIKELY FINISH" in wall()
    assert "19:30" in wall()


def test_the_log_keeps_a_time_for_scripts_and_says_which_were_guesses(pi):
    pi.register("Ann")
    offer(pi)
    pi.register("Bob")
    assert [(line["time"], line["time_known"]) for line in pi.listing("log", limit=2)] == [
        ("2026-06-12T19:30:00", True),
        ("2025-03-07T03:15:00", False),
    ]


def test_out_by_says_what_to_do_until_the_time_is_known(pi):
    pi.register(9)
    assert "pick More, then Set the time" in pi.refused("plan_finish", by="11pm")
    assert pi.do("plan_finish", minutes=120).result["minutes"] == 120
    offer(pi)
    assert pi.do("plan_finish", by="11pm").result["minutes"] == 210


def test_setting_the_time_moves_no_clock_and_a_power_cut_still_costs_nothing(pi):
    pi.do("start")
    pi.wait(minutes=5)
    for at in (FRIDAY, "2001-01-01T00:00:00Z", "2099-01-01T00:00:00+14:00"):
        pi.do("set_time_of_day", at=at)
        assert pi.wall.clock == "15:00"
    pi.wait(minutes=1)
    pi.restart(power_cut=True, after=3600)
    assert (pi.wall.state, pi.wall.clock) == ("paused", "14:00")


def test_the_time_outlives_a_crash_and_only_the_zone_outlives_a_power_cut(pi):
    offer(pi)
    pi.restart(power_cut=False, after=600)
    assert shown(pi) == "19:40"
    pi.time.set_time_of_day(datetime(1999, 1, 1))
    pi.wait(minutes=1)
    assert shown(pi) == "19:41"
    pi.restart(power_cut=True)
    assert shown(pi) == ""
    pi.time.set_time_of_day(datetime(2026, 12, 4, 23, 30))
    pi.time.set_by = "network"
    pi.wait(1)
    assert (shown(pi), pi.view["time_source"]) == ("18:30", "network")


def test_the_clocks_go_forward_in_play_and_out_by_allows_for_it(pi):
    pi.register(9)
    offer(pi, "2026-03-08T00:30:00-05:00")
    assert pi.do("plan_finish", by="4am").result["minutes"] == 150
    pi.wait(minutes=120)
    assert shown(pi) == "03:30"


@pytest.mark.parametrize("zone", [None, "Mars/Olympus", "../../etc/passwd", "America", "Asia/Tokyo", "a\0b"])
def test_a_zone_that_is_unknown_or_does_not_fit_gives_way_to_the_offset(pi, zone):
    assert offer(pi, "2026-06-12T19:30:00+05:45", zone)
    assert pi.listing("time_of_day") == {
        "at": "2026-06-12T19:30+05:45",
        "source": "phone",
        "zone": "UTC+05:45",
    }


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ("half past seven", "is not a date and a time"),
        ("2026-02-30T19:30:00Z", "is not a date and a time"),
        ("2026-06-12T19:30", "does not say how far it is from UTC"),
        ("2026-06-12T19:30+23:00", "No time zone has"),
        ("0001-01-01T00:00+14:00", "cannot be the year 1."),
        ("9999-12-31T23:59-12:00", "cannot be the year 9999."),
    ],
)
def test_a_time_that_cannot_be_is_refused(pi, at, why):
    assert why in pi.refused("set_time_of_day", at=at)
    assert shown(pi) == ""


def test_a_phone_that_has_lost_its_own_time_is_not_believed(pi):
    assert not offer(pi, "2001-01-01T00:03:00Z", "UTC")
    assert shown(pi) == ""


def test_a_second_director_s_phone_changes_nothing_unless_they_insist(pi):
    assert offer(pi)
    assert offer(pi, "2026-06-12T19:32:00-04:00", sender="Bob")
    assert not offer(pi, "2026-06-12T16:30:00-07:00", "America/Los_Angeles", "Bob")
    assert shown(pi) == "19:30"
    pi.do("set_time_of_day", "Bob", at="2026-06-12T16:30:00-07:00")
    assert not offer(pi)
    assert shown(pi) == "16:30"


@pytest.mark.parametrize("set_by", ["network", "battery"])
def test_a_system_with_the_right_time_and_the_image_s_zone_waits_for_a_zone(evening, set_by):
    pi = evening(time=online(set_by=set_by))
    assert shown(pi) == ""
    assert "its time zone is not" in check_time(pi.folder, pi.time).detail
    assert offer(pi)
    pi.restart(power_cut=True, after=3600)
    assert (shown(pi), pi.view["time_source"]) == ("20:30", set_by)


def test_a_phone_does_not_overrule_the_network(evening):
    pi = evening(time=online(zone_is_chosen=True))
    assert not offer(pi, "2026-06-12T23:30:00-04:00")  # the right time, put in by hand in the wrong zone
    assert offer(pi, "2026-06-12T23:32:00Z", "UTC")
    assert (shown(pi), pi.view["time_source"]) == ("23:30", "network")


def test_a_laptop_keeps_its_own_time_and_zone(standard):
    assert not offer(standard)
    assert shown(standard) == "19:00"
    standard.do("set_time_of_day", at=FRIDAY)
    assert shown(standard) == "19:30"
    standard.restart(power_cut=True)
    assert shown(standard) == "19:00"


def set_from_the_menu(evening, **steps):
    evening.hold("pause")
    evening.pick("More")
    evening.pick("Set the time")
    for part in ("year", "month", "day", "hour", "minute"):
        assert evening.menu.title == f"Which {part} is it?"
        for _ in range(abs(steps.get(part, 0))):
            evening.press("next" if steps[part] > 0 else "back")
        evening.press("pause")


def test_taps_of_three_buttons_set_the_time_and_next_week_s_starts_from_it(pi):
    set_from_the_menu(pi, year=1, month=-1, day=-7, hour=-8, minute=-16)
    assert (pi.heard()[-1], pi.menu) == ("The time is set: 19:59 on Saturday 28 February 2026.", None)
    assert pi.wall.state == "ready"
    pi.restart(power_cut=True)
    set_from_the_menu(pi, month=1, day=7)
    assert pi.heard()[-1] == "The time is set: 19:59 on Wednesday 4 March 2026."


def test_the_menu_gives_no_zone_to_a_pi_that_cannot_check_it(pi):
    set_from_the_menu(pi, year=1)
    pi.time.set_by = "network"
    pi.restart(power_cut=True)
    assert shown(pi) == ""


@pytest.mark.parametrize(("hours", "zone"), [(-4, "UTC-04:00"), (0, "UTC")])
def test_with_the_network_the_menu_gives_the_zone_for_good(evening, hours, zone):
    pi = evening(time=online())
    set_from_the_menu(pi, hour=hours)
    pi.restart(power_cut=True)
    assert (shown(pi), pi.listing("time_of_day")["zone"]) == (f"{23 + hours}:30", zone)


def test_the_doctor_says_whether_the_time_is_known(pi):
    unknown = check_time(pi.folder, pi.time)
    assert (unknown.state, "Set the time" in unknown.detail, "2025" in unknown.detail) == (
        "warning",
        True,
        False,
    )
    offer(pi)
    assert check_time(pi.folder, pi.time).detail == (
        "19:30 on Friday 12 June 2026 (America/New_York), from a director's phone."
    )


PI = {"proc/device-tree/model": "Raspberry Pi 5 Model B Rev 1.0\0"}
RTC = "sys/class/rtc/rtc0/since_epoch"


@pytest.mark.parametrize(
    ("files", "appliance", "set_by"),
    [
        ({}, "", "computer"),
        ({}, "1", None),
        (PI, "", None),
        (PI | {"run/systemd/timesync/synchronized": ""}, "1", "network"),
        (PI | {RTC: timedelta()}, "1", "battery"),
        (PI | {RTC: timedelta(days=-3)}, "1", None),
        (PI | {RTC: "14"}, "1", None),
        (PI | {RTC: ""}, "1", None),
    ],
)
def test_which_systems_know_the_time(tmp_path, monkeypatch, files, appliance, set_by):
    monkeypatch.setenv("TABLESIDE_APPLIANCE", appliance)
    for name, holds in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(
            holds if isinstance(holds, str) else f"{time.time() + holds.total_seconds():.0f}\n"
        )
    assert SystemTime(tmp_path).system_clock().set_by == set_by


@pytest.mark.parametrize(
    ("zone", "country", "chosen"),
    [
        ("Europe/London", "US", False),
        ("Europe/London", "GB", True),
        ("Etc/UTC", "GB", False),
        ("Asia/Tokyo", "US", True),
    ],
)
def test_the_zone_that_a_card_comes_with_was_not_chosen(tmp_path, monkeypatch, zone, country, chosen):
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/cmdline").write_text(f"rootwait cfg80211.ieee80211_regdom={country}\n")
    monkeypatch.setenv("TABLESIDE_APPLIANCE", "1")
    monkeypatch.delenv("TZ", raising=False)
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/localtime").symlink_to(f"../usr/share/zoneinfo/{zone}")
    assert SystemTime(tmp_path).system_clock().zone_is_chosen == chosen
