"""What a route has of the kiosk. The core and the station live on other threads, so each is asked and awaited."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from kiosk.core.orders import Order, Reply
from kiosk.core.ports import Gateway
from kiosk.features.backups.service import Backups
from kiosk.features.pairing.shelves import fingerprint
from kiosk.features.wall.look.keeper import Keeper
from kiosk.station.station import Station
from kiosk.web import limits
from kiosk.web.answers import Denied
from kiosk.web.broadcast import Broadcast
from kiosk.web.fetching import Fetcher

T = TypeVar("T")

_LONGEST_WAIT = 30.0
_HEAD_START = 0.02


class Host:
    def __init__(self, core: Gateway, backups: Backups, station: Station | None, director_token: str) -> None:
        self.core, self.backups = core, backups
        self.keeper: Keeper = core.services[Keeper]
        self.script_fingerprint = fingerprint(director_token)
        self.broadcast = Broadcast(core)
        # Apart, so that the room's pages do not wait behind somebody's download.
        self.views, self.files = Fetcher(core), Fetcher(core)
        self.pairing_attempts = limits.RateLimit(limits.PAIRING_ATTEMPTS)
        self.guest_commands = limits.RateLimit(limits.GUEST_COMMANDS)
        self.wifi = station.wifi if station else None
        self._station = station

    async def order(self, order: Order) -> Reply:
        future: Future[Reply] = Future()
        # From here on it cannot be called back, even if the phone hangs up.
        future.set_running_or_notify_cancel()
        answered = threading.Event()

        def reply_first(reply: Reply) -> None:
            """The core publishes once this returns, and the wall's redraw would then hold up the answer."""
            future.set_result(reply)
            answered.wait(_HEAD_START)

        try:
            self.core.submit(order, reply_first)
            return await _outcome(future)
        finally:
            # The route writes its answer before the event loop turns again.
            asyncio.get_running_loop().call_soon(answered.set)

    async def on_core(self, work: Callable[[], T]) -> T:
        """Run something on the core's thread, between orders. Every command waits meanwhile."""
        return await _run_by(self.core.call, work)

    async def on_station(self, work: Callable[[Station], T]) -> T:
        """Run something on the drawing thread. It must not wait for anything."""
        if (station := self._station) is None:
            raise Denied(409, "This kiosk has no screen or buttons of its own.")
        return await _run_by(station.thread.call, lambda: work(station))


async def _run_by(call: Callable[[Callable[[], object]], None], work: Callable[[], T]) -> T:
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    call(run)
    return await _outcome(future)


async def _outcome(future: Future[T]) -> T:
    try:
        async with asyncio.timeout(_LONGEST_WAIT):
            return await asyncio.wrap_future(future)
    except TimeoutError:
        raise Denied(503, "The kiosk is busy, and may yet do this. Look before you do it again.") from None


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


Kiosk = Annotated[Host, Depends(_host)]
