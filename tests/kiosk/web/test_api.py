import json
import socket
import threading

import pytest

from kiosk.app.sim.script import play
from kiosk.features.backups.service import Backups
from kiosk.features.catalogue import COMMANDS, LISTINGS
from kiosk.web import limits
from kiosk.web.address import is_our_host
from kiosk.web.server import WebServer


@pytest.fixture
def web(league, serve):
    return serve(league)


def send(client, kind, **fields):
    return client.post("/api/commands", json={"type": kind, **fields})


def test_a_command_is_answered_as_play_answers_it(web, evening):
    lines = [{"type": "register", "name": "Ann"}, {"type": "start"}, {"type": "start"}, {"type": "strat"}]
    played = list(play(evening("league"), map(json.dumps, lines)))
    answers = [web.director.post("/api/commands", json=line) for line in lines]
    assert [each.status_code for each in answers] == [200, 200, 409, 422]
    for answer, line in zip((each.json() for each in answers), played, strict=True):
        assert [answer.get(key) for key in ("ok", "said", "error")] == [
            line.get(key) for key in ("ok", "said", "error")
        ]
        assert answer["view"]["players"] == line["view"]["players"]
        assert answer["view"]["clock"] == line["view"]["clock"]
    assert web.guest.get("/api/view").json() == answers[-1].json()["view"]


def test_every_command_and_listing_is_closed_to_those_below_its_role(web):
    dealer, stranger = web.dealer(), web.client("not-a-token")
    before = web.evening.core.look().revision
    for name, command in COMMANDS.items():
        if command.role != "public":
            assert send(web.guest, name).status_code == send(stranger, name).status_code == 401, name
        if command.role == "director":
            assert send(dealer, name).status_code == 403, name
    for name, listing in LISTINGS.items():
        got = [each.get(f"/api/listings/{name}").status_code for each in (web.guest, dealer, web.director)]
        opened = got[-1]
        assert opened in (200, 409), name
        expected = {"public": [opened] * 2, "dealer": [401, opened], "director": [401, 403]}
        assert got[:2] == expected[listing.role], name
    assert web.evening.core.look().revision == before


def test_a_dealer_reaches_only_their_own_table(web):
    night = web.evening
    night.register("Ann", "Bob", "Cy", "Di")
    for name, table, seat in [("Ann", 1, 1), ("Bob", 1, 2), ("Cy", 2, 1), ("Di", 2, 2)]:
        night.do("seat", name=name, table=table, seat=seat, allow_anyway=True)
    night.do("start")
    dealer = web.dealer(2)
    assert send(dealer, "call_clock", table=1).status_code == 403
    assert send(dealer, "miss_hand", name="ann").status_code == 403
    assert send(dealer, "next_hand").status_code == 403
    assert send(web.dealer(1), "next_hand").status_code == 200
    assert send(dealer, "call_clock", allow_anyway=True).status_code == 403
    assert dealer.get("/api/listings/pad?table=1").status_code == 403
    assert dealer.get("/api/listings/pad").status_code == 200
    assert [call["table"] for call in send(dealer, "call_clock").json()["view"]["called_clocks"]] == [2]

    night.do("start_hand", table=2)
    night.do("fold", table=2)
    night.do("seat", name="Cy", table=1, seat=3, allow_anyway=True)
    assert send(dealer, "correct_stack", name="Ann", started=900).status_code == 409
    assert send(dealer, "correct_stack", name="Cy", started=900).status_code == 200
    assert "someone else's" in send(dealer, "undo", entry=2).json()["error"]


def test_a_retry_has_one_effect_even_while_the_first_is_on_its_way(web):
    tries = [
        threading.Thread(target=send, args=(web.director, "register"), kwargs={"id": "7f"}) for _ in range(4)
    ]
    for each in tries:
        each.start()
    for each in tries:
        each.join()
    assert web.evening.view["entries"] == 1


def test_two_directors_who_both_skip_a_level_skip_one(web):
    row = send(web.director, "start").json()["view"]["clock"]["row"]
    for director in (web.director, web.client(web.pair())):
        send(director, "next_level", from_row=row)
    assert web.evening.wall.level == 2


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"{",
        b"\xff\xfe\xfd",
        b"[" * 50_000,
        b'{"type": {}}',
        b'{"type": "add_time", "seconds": NaN}',
        b'{"type": "add_time", "seconds": %s}' % (b"9" * 5000),
        b'{"type": "register", "name": "\\ud800"}',
        b'{"type": "\\ud800"}',
        b'{"type": "start", "\\ud800": 1}',
        b'{"type": "open_night"}',
    ],
    ids=lambda body: ascii(body[:30]),
)
def test_a_malformed_command_gets_one_message_and_changes_nothing(web, body):
    before = web.evening.night
    answer = web.director.post("/api/commands", content=body)
    assert answer.status_code == 422
    assert answer.json()["ok"] is False
    assert answer.json()["error"]
    assert web.guest.post("/api/commands", content=body).status_code == 401
    assert web.evening.night is before


def test_a_body_that_is_too_big_is_refused_however_it_is_sent(web):
    assert web.guest.post("/api/pairing", content=b" " * (limits.BODY + 1)).status_code == 413
    in_pieces = (b" " * limits.BODY for _ in range(limits.DIRECTORS_BODY // limits.BODY + 1))
    assert web.director.post("/api/commands", content=in_pieces).status_code == 413


@pytest.mark.parametrize(
    "host", ["192.168.1.20:8080", "[::1]:80", "localhost", "tableside.local.", "poker.lan"]
)
def test_the_kiosk_goes_by_addresses_and_local_names(host):
    assert is_our_host(host, frozenset({"localhost", "poker.lan"}))


@pytest.mark.parametrize(
    "host", ["", "example.com", "127.0.0.1.example.com", "a.example/.local", "a@localhost", "["]
)
def test_it_goes_by_no_other_name(host):
    assert not is_our_host(host, frozenset({"localhost"}))


def test_another_sites_page_changes_nothing(web):
    def start(**headers):
        return web.director.post("/api/commands", json={"type": "start"}, headers=headers).status_code

    assert start(host="example.com") == 400
    assert [start(origin=each) for each in ("http://example.com", "null", "http://127.0.0.1:1")] == [403] * 3
    assert web.evening.wall.state == "ready"
    assert start(origin=web.url) == 200


def test_pages_may_load_nothing_from_elsewhere(web):
    for path in ("/", "/wall", "/pair", "/director", "/static/kit/index.js"):
        page = web.guest.get(path)
        assert page.status_code == 200
        assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert web.guest.get("/static/%2e%2e/server.py").status_code == 404
    assert web.guest.get("/static/%00").status_code == 404


def test_a_taken_port_leaves_the_clock_running_and_says_why(league, monkeypatch):
    monkeypatch.setattr("kiosk.web.server._TRY_THE_PORT_EVERY", 0.01)
    reported = threading.Event()
    league.core.wake = reported.set
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        server = WebServer(league.core, league.core.services[Backups], port, host="127.0.0.1")
        server.start()
        assert reported.wait(10)
        league.press("pause")
        assert f"port {port} is in use" in league.view["troubles"]["web"]
        assert (league.wall.state, league.view["address"]) == ("running", None)
        assert (league.folder / "director.token").exists()
    assert server.listening.wait(10)
    league.wait(1)
    assert (league.view["troubles"], league.view["address"]) == ({}, f"http://127.0.0.1:{port}/")
    server.close()


def test_the_description_has_every_command_with_money_in_major_units(web):
    description = web.guest.get("/openapi.json").json()
    sending = description["paths"]["/api/commands"]["post"]["requestBody"]["content"]["application/json"]
    assert sending["schema"]["discriminator"]["mapping"].keys() == COMMANDS.keys()
    assert {f"/api/listings/{name}" for name in LISTINGS} <= description["paths"].keys()
    house = web.guest.get("/api/house/schema").json()
    assert house["$defs"]["MoneyRules"]["properties"]["buy_in"]["default"] == 20
    assert house["properties"]["money"]["default"]["buy_in"] == 20
