import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from kiosk.web import broadcast, limits


def until(updates, test):
    return next(update for update in updates if test(update))


def test_an_update_has_the_summary_the_captions_and_which_listings_changed(league, serve):
    web = serve(league)
    with web.updates() as updates:
        first = next(updates)
        league.register("Ann")
        update = until(updates, lambda update: update["view"]["entries"] == 1)
    assert "players" not in update["view"]
    assert update["captions"][-1]["text"].startswith("Ann is in.")
    assert update["versions"]["players"] != first["versions"]["players"]
    assert update["versions"]["phones"] == first["versions"]["phones"]
    assert [each["name"] for each in web.guest.get("/api/listings/players").json()] == ["Ann"]


def test_an_update_is_no_bigger_with_a_thousand_players(standard, serve):
    standard.do("new_night", players=1000)
    standard.do("draw_seats")
    with serve(standard).updates() as updates:
        assert len(json.dumps(next(updates), separators=(",", ":"))) < 4000


def test_each_table_hears_of_its_own_showdown(league, serve):
    web = serve(league)
    hands = [{"seat": 1, "cards": "AsAd"}, {"seat": 2, "cards": "KsKd"}]
    league.do("table_hands", table=2, hands=hands, board="2c7d9hJcQs")
    with web.updates() as first, web.updates(table=2) as second:
        assert next(first)["view"]["showdown"] is None
        assert next(second)["view"]["showdown"]["winners"] == [1]


def test_listeners_share_one_update_and_a_slow_one_skips_to_the_latest(league, monkeypatch):
    monkeypatch.setattr(broadcast, "_SHORTEST_GAP", 0)

    async def evening():
        hub = broadcast.Broadcast(league.core)
        running = asyncio.create_task(hub.run())
        quick, slow = hub.listen(1), hub.listen(1)
        await asyncio.gather(anext(quick), anext(slow))
        for _ in range(3):
            league.register(1)
            latest = await anext(quick)
        assert b'"entries":3' in latest
        assert await anext(slow) is latest
        running.cancel()

    # On a thread, because Playwright may have an event loop on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, evening()).result(10)


def test_a_full_room_cannot_shut_out_its_director(league, serve, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 1)
    web = serve(league)
    with web.updates() as updates:
        next(updates)
        assert web.guest.get("/api/events").status_code == 503
        with web.director.stream("GET", "/api/events") as stream:
            assert stream.status_code == 200


def test_phones_that_read_nothing_or_say_nothing_hold_up_neither_commands_nor_a_shutdown(league, serve):
    web = serve(league)
    requests = [
        b"",
        b"GET /api/view HTT",
        b"POST /api/commands HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{",
        b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /static/fonts/Roboto-Bold.ttf HTTP/1.1\r\nHost: localhost\r\n\r\n" * 40,
    ]
    with ExitStack() as stack:
        for request in requests:
            phone = stack.enter_context(socket.socket())
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            phone.connect(("127.0.0.1", web.server.port))
            phone.sendall(request)
        for _ in range(5):
            assert web.director.post("/api/commands", json={"type": "register"}).status_code == 200
        web.server.close()
        assert not web.server._thread.is_alive()


def test_a_request_that_never_ends_is_hung_up_on(league, serve, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.05)
    web = serve(league)
    with socket.create_connection(("127.0.0.1", web.server.port), timeout=10) as phone:
        phone.sendall(b"GET /api/view HTT")
        assert phone.recv(100) == b""
