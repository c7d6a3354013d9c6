"""What phones with no token can cost the kiosk, and that the director never waits for them."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from kiosk.web import limits
from kiosk.web.routes import reports


@pytest.fixture
def exports(monkeypatch):
    """The thread that each export of the hands was made on."""
    threads, export = [], reports.as_phh

    def noted(*night):
        threads.append(threading.current_thread().name)
        return export(*night)

    monkeypatch.setattr(reports, "as_phh", noted)
    return threads


def test_a_file_is_made_once_for_each_change_and_off_the_event_loop(league, serve, exports):
    web = serve(league)
    for _ in range(3):
        assert web.guest.get("/api/hands.phhs").status_code == 200
    assert len(exports) == 1
    league.register("Ann")
    web.guest.get("/api/hands.phhs")
    assert len(exports) == 2
    assert "web" not in exports


def test_strangers_files_wait_in_a_line_that_holds_up_neither_the_director_nor_the_room(
    league, serve, monkeypatch
):
    monkeypatch.setattr(limits, "WAITING", 1)
    begun, ending = threading.Event(), threading.Event()

    def slow_the_first_time(*night):
        if not begun.is_set():
            begun.set()
            ending.wait(30)
        return "hands"

    monkeypatch.setattr(reports, "as_phh", slow_the_first_time)
    web = serve(league)
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(web.client(None).get, "/api/hands.phhs")
        assert begun.wait(30)
        assert web.guest.get("/api/hands.phhs?table=2").status_code == 429
        assert web.guest.get("/api/listings/players").status_code == 200
        assert web.director.get("/api/hands.phhs").text == "hands"
        assert not first.done()
        ending.set()
        assert first.result().text == "hands"
    assert web.guest.get("/api/hands.phhs?table=2").status_code == 200


def test_a_stranger_who_has_had_their_share_is_refused_new_work_but_given_what_is_made(
    league, serve, monkeypatch
):
    monkeypatch.setattr(limits, "ONE_STRANGERS_SHARE", 1e-9)
    web = serve(league)
    assert web.guest.get("/api/reports/structure").status_code == 200
    refused = web.guest.get("/api/reports/structure?format=csv")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert web.guest.get("/api/reports/structure").status_code == 200
    assert web.director.get("/api/reports/structure?format=csv").status_code == 200


def test_one_stranger_listens_to_only_so_many_tables(league, serve, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_HEARD", 1)
    web = serve(league)
    with web.updates() as first, web.updates() as second:
        assert next(first)["view"] == next(second)["view"]
        assert web.guest.get("/api/events?table=2").status_code == 429


def test_a_pace_allows_a_burst_and_then_its_rate():
    pace = limits.Pace(10)
    pace.spend(20, now=100)
    assert pace.wait(100) == 0
    pace.spend(30, now=100)
    assert (pace.wait(100), pace.wait(103)) == (3, 0)


def test_one_address_far_past_its_requests_is_refused_unless_it_is_paired(league, serve, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", 0.001)
    web = serve(league)
    assert [web.guest.get("/").status_code for _ in range(2)] == [200, 429]
    assert web.director.get("/").status_code == 200
