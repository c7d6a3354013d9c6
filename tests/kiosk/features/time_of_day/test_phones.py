"""The time of day on phones, the browser wall and joined stations."""

import re
from contextlib import closing
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.club import play_a_night
from tests.support.joined import Cable, Joined
from tests.support.offline import FRIDAY, offer, shown
from tests.support.served import PHONE, photograph
from tests.support.thumb import Thumb

pytestmark = pytest.mark.long


def phone(web, zone, utc, path="/director"):
    """A director's, whose clock stands at this time."""
    page = web.phone("/static/icon.svg", "director", **PHONE, timezone_id=zone, locale="en-GB")
    page.clock.set_fixed_time(utc.replace(tzinfo=UTC))
    page.goto(path)
    return page


def test_only_a_director_may_set_the_time_or_a_date(pi, serve):
    web = serve(pi)
    for command in (
        {"type": "set_time_of_day", "at": FRIDAY},
        {"type": "correct_date", "date": "2026-06-12"},
    ):
        statuses = [
            each.post("/api/commands", json=command).status_code for each in (web.guest, web.dealer())
        ]
        assert statuses == [401, 403]
    assert (shown(pi), pi.view["date"]) == ("", "")


def test_a_director_s_phone_brings_the_time_to_every_screen_and_a_second_is_asked(pi, serve):
    pi.register(9)
    pi.do("start")
    web = serve(pi)
    wall = web.phone(
        "/wall", viewport={"width": 1280, "height": 720}, timezone_id="Asia/Tokyo", locale="en-GB"
    )
    expect(wall.get_by_role("timer")).to_be_visible()
    expect(wall.locator("header time")).to_have_text("")
    photograph(wall, "time-wall-unknown")

    first = phone(web, "America/St_Johns", datetime(2026, 6, 12, 22))
    expect(wall.locator("header time")).to_have_text("19:30")
    expect(first.get_by_text("Likely finish")).to_be_visible()
    assert (shown(pi), pi.view["date"]) == ("19:30", "2026-06-12")
    assert pi.listing("time_of_day")["zone"] == "America/St_Johns"
    assert pi.listing("phones")["paired"][0]["paired_on"] == "2026-06-12"
    photograph(wall, "time-wall-known")

    second = Thumb(phone(web, "Asia/Kathmandu", datetime(2026, 6, 12, 22)))
    second.sees("The kiosk says 19:30 on 12 Jun 2026. This phone says 3:45 on 13 Jun 2026.")
    second.look("time-disagrees")
    assert shown(pi) == "19:30"
    second.tap("Use the phone's")
    expect(wall.locator("header time")).to_have_text(re.compile("^0?3:45"))
    expect(second.page.get_by_text("The kiosk says")).to_have_count(0)
    expect(first.get_by_text("The kiosk says")).to_be_visible()


def test_a_phone_shows_no_time_that_the_kiosk_does_not_know(pi, serve):
    pi.register(9)
    pi.do("start")
    thumb = Thumb(phone(serve(pi), "UTC", datetime(2001, 1, 1, 12)))
    thumb.sees("The kiosk does not know the time, and doubts this phone's.")
    thumb.look("time-unknown")
    expect(thumb.page.get_by_text("Likely finish")).to_have_count(0)
    thumb.tap("Log")
    thumb.sees("The clock started.")
    assert "03:15" not in thumb.page.inner_text("main")


def test_dates_are_corrected_and_undone_from_a_phone(pi, serve):
    play_a_night(pi)
    pi.do("new_night")
    pi.do("start")
    pi.restart(power_cut=True)
    thumb = Thumb(phone(serve(pi), "UTC", datetime(2026, 6, 12, 19, 30)))
    thumb.find("Give it a date")
    thumb.look("time-undated")
    thumb.tap("Give it a date")
    thumb.look("time-date-sheet")
    thumb.tap("Save")
    thumb.sees("The night is now dated 12 June 2026.")
    thumb.page.goto("/director#time")
    thumb.sees("From a director's phone")
    thumb.look("time-page")

    thumb.page.goto("/director#season/night/1")
    thumb.tap("Correct its date")
    thumb.page.get_by_label("Played on").fill("2026-06-05")
    thumb.tap("Save")
    title = thumb.page.locator("main h2")
    expect(title).to_have_text("5 Jun 2026")
    thumb.look("time-past-night")
    thumb.page.locator(".toast").get_by_role("button", name="Undo").tap()
    expect(title).not_to_have_text("5 Jun 2026")
    assert pi.listing("past_nights")[0]["date"] == ""


def test_a_joined_wall_shows_the_main_kiosk_s_time_and_runs_on_without_it(pi, serve, tmp_path):
    with closing(Cable(serve(pi).server.port)) as cable:
        wall = Joined(pi, cable, tmp_path, None)
        with closing(wall.link.follower):
            wall.hears("Joined")
            assert wall.scene.time_of_day == ""
            offer(pi)
            wall.until(lambda scene: scene.time_of_day == "19:30")
            wall.pull_the_cable()
            wall.wait(600, by=60)
            assert wall.scene.time_of_day == "19:40"
