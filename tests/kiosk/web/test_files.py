"""Who may fetch and send files."""

from kiosk.files.text import MOST_BYTES
from tests.support.club import play_a_night


def test_the_room_may_print_results_and_only_the_director_has_the_cash_and_the_backups(league, serve):
    play_a_night(league)
    web = serve(league)
    page = web.guest.get("/api/reports/results")
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    dealer = web.dealer()
    for method, path in [
        ("GET", "/api/reports/cash"),
        ("GET", "/api/reports/results?format=png"),
        ("GET", "/api/backup"),
        ("POST", "/api/backup"),
        ("POST", "/api/preview?kind=roster"),
    ]:
        assert [each.request(method, path).status_code for each in (web.guest, dealer)] == [401, 403], path
    assert web.director.get("/api/reports/cash?night=77").status_code == 409
    assert web.director.get("/api/reports/gossip").status_code == 422


def test_a_file_is_previewed_within_its_limit_and_nothing_is_stored(standard, serve):
    web = serve(standard)
    shelves = standard.core.look().shelves
    assert web.director.post("/api/preview?kind=roster", content="Ann\nBob").json()["rows"] == [
        ["Ann", "new"],
        ["Bob", "new"],
    ]
    assert standard.core.look().shelves is shelves
    assert web.director.post("/api/preview?kind=roster", content=b"a" * (MOST_BYTES + 1)).status_code == 413
