"""Uvicorn, made to sleep while nothing happens and to wait for no phone when it stops."""

import asyncio
import socket
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from kiosk.web import limits
from kiosk.web.access import NOBODY
from kiosk.web.broadcast import Broadcast

_NOW_AND_THEN = 10.0
_LAST_REPLIES = 0.3
_FIRST_WORDS = 0.25
# Connections are accepted so many at a time, and hold a file each until they are seen. A process gets 1,024.
_ACCEPTED_AT_ONCE = 32


class _Connection(H11Protocol):
    """Uvicorn itself would wait for ever for a request that never comes, or never ends its headers."""

    _deadline: asyncio.TimerHandle | None = None
    # When it was made, or last finished an answer.
    _active_at = 0.0
    _was_paired = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_a_request()
        if len(self.connections) > limits.CONNECTIONS:
            self._make_room()

    def on_response_complete(self) -> None:
        self._was_paired = self._is_paired()
        self._expect_a_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def _is_paired(self) -> bool:
        """The guard leaves its finding in the request's scope."""
        return self._was_paired or (self.scope or {}).get("caller", NOBODY) is not NOBODY

    def _is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _make_room(self) -> None:
        """Nobody knows yet whose this one is, so another goes: the stalest of the stranger who holds the most."""
        held: dict[str, list[_Connection]] = defaultdict(list)
        for each in self.connections:
            if isinstance(each, _Connection) and each is not self and not each._is_paired():
                held[each.client[0] if each.client else ""].append(each)
        most = max(held.values(), key=len, default=[self])
        # One that has only just come may be a director's, whose request is still on its way.
        fresh = self.loop.time() - _FIRST_WORDS
        going = min(most, key=lambda each: (each._active_at > fresh, not each._is_idle(), each._active_at))
        self.connections.discard(going)
        going.transport.abort()

    def _expect_a_request(self) -> None:
        def give_up() -> None:
            if self._is_idle():
                self.transport.close()

        self._active_at = self.loop.time()
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(limits.PATIENCE, give_up)


class Transport(uvicorn.Server):
    def __init__(self, app: ASGIApp, broadcast: Broadcast, now_and_then: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                http=_Connection,
                loop="asyncio",
                ws="none",
                lifespan="off",
                log_config=None,
                log_level="error",
                access_log=False,
                proxy_headers=False,
                server_header=False,
                date_header=False,
                timeout_keep_alive=limits.PATIENCE,
                backlog=_ACCEPTED_AT_ONCE,
            )
        )
        self._broadcast = broadcast
        self._now_and_then = now_and_then
        self._stopped = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    def stop(self) -> None:
        """Safe from any thread."""
        self.should_exit = True
        if self._loop:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._stopped.set)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # asyncio takes one number for both, and the kernel's queue must hold a whole room.
        for listener in sockets or ():
            listener.listen(limits.BACKLOG)

    async def main_loop(self) -> None:
        self._loop = asyncio.get_running_loop()
        broadcasting = asyncio.create_task(self._broadcast.run())
        while not self.should_exit:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), _NOW_AND_THEN)
            self._now_and_then()
        broadcasting.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=_LAST_REPLIES)
