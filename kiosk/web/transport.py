"""Uvicorn, made to sleep while nothing happens and to wait for no phone when it stops."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from kiosk.web import limits
from kiosk.web.broadcast import Broadcast

_NOW_AND_THEN = 10.0
_LAST_REPLIES = 0.3


class _Connection(H11Protocol):
    """Uvicorn itself would wait for ever for a request that never comes, or never ends its headers."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_a_request()
        if len(self.connections) > limits.CONNECTIONS:
            transport.abort()

    def on_response_complete(self) -> None:
        self._expect_a_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def _expect_a_request(self) -> None:
        def give_up() -> None:
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()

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
