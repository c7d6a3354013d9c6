"""transport.py overrides uvicorn's internals. Were one renamed, its override would silently never run."""

import inspect
import socket
import threading
from contextlib import ExitStack

import pytest

from kiosk.web import limits, transport
from kiosk.web.transport import Transport, _Connection

OVERRIDES = [
    *((_Connection, name) for name in ("connection_made", "on_response_complete", "connection_lost")),
    *((Transport, name) for name in ("startup", "main_loop", "shutdown")),
]


def connect(web):
    return socket.create_connection(("127.0.0.1", web.server.port), timeout=10)


def ask(phone, token=""):
    phone.sendall(f"HEAD / HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n".encode())
    return phone.recv(4096)


@pytest.mark.parametrize(("ours", "name"), OVERRIDES)
def test_uvicorn_still_has_each_method_that_is_overridden(ours, name):
    mine, theirs = vars(ours)[name], vars(ours.__base__)[name]
    assert list(inspect.signature(mine).parameters) == list(inspect.signature(theirs).parameters)
    assert inspect.iscoroutinefunction(mine) == inspect.iscoroutinefunction(theirs)


def test_uvicorn_runs_our_loop_and_our_shutdown_to_their_ends(league, serve, monkeypatch):
    ticked, ended, shutdown = threading.Event(), [], Transport.shutdown

    async def watched(self, sockets=None):
        await shutdown(self, sockets)
        ended.append(all(each.transport.is_closing() for each in self.server_state.connections))

    monkeypatch.setattr(transport, "_NOW_AND_THEN", 0.01)
    monkeypatch.setattr(Transport, "shutdown", watched)
    web = serve(league)
    monkeypatch.setattr(league.core, "serve_at", lambda _: ticked.set())
    with connect(web) as phone:
        assert ask(phone).startswith(b"HTTP/1.1 200")
        web.server._address = None
        assert ticked.wait(10)
        web.server.close()
        web.server._thread.join(10)
    assert ended == [True]


def test_a_second_request_that_never_ends_is_hung_up_on(league, serve, monkeypatch):
    # The first deadline is far off, so only one that is set after the first reply can hang up.
    monkeypatch.setattr(limits, "PATIENCE", 600)
    web = serve(league)
    with connect(web) as phone:
        assert (
            web.guest.get("/api/view").status_code == 200
        )  # So the phone, which came first, has been accepted.
        monkeypatch.setattr(limits, "PATIENCE", 0.05)
        phone.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\nGET /api/view HTT")
        with phone.makefile("rb") as replies:
            assert replies.read().count(b"HTTP/1.1 200") == 1


def test_past_the_limit_the_stalest_stranger_makes_way_and_a_paired_phone_never_does(
    league, serve, monkeypatch
):
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    web = serve(league)
    with ExitStack() as stack:
        director = stack.enter_context(connect(web))
        assert ask(director, web.token).startswith(b"HTTP/1.1 200")
        strangers = [stack.enter_context(connect(web)) for _ in range(6)]
        assert web.director.post("/api/commands", json={"type": "start"}).status_code == 200
        assert [stranger.recv(100) for stranger in strangers[:5]] == [b""] * 5
        assert ask(strangers[5]).startswith(b"HTTP/1.1 200")
        assert ask(director).startswith(b"HTTP/1.1 200")
