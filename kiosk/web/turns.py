"""Work for phones that are not paired. It has a share of the processor, and one address has a share of that."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from kiosk.web import limits
from kiosk.web.answers import Denied

T = TypeVar("T")
# It is given a function to call on the event loop when the turn comes, which gives the work for the thread.
Run = Callable[[Callable[[], Callable[[], T]]], Awaitable[T]]


@dataclass
class _Queue:
    pace: limits.Pace
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0

    @asynccontextmanager
    async def head(self) -> AsyncIterator[None]:
        """Wait to be first, and for what was spent to be earned again."""
        self.length += 1
        try:
            async with self.lock:
                await asyncio.sleep(self.pace.wait(time.monotonic()))
                yield
        finally:
            self.length -= 1


class Turns:
    """One piece of work at a time, on a thread. An address has one piece in line, so none can crowd out another."""

    def __init__(self) -> None:
        self._everyone = _Queue(limits.Pace(limits.STRANGERS_SHARE))
        self._own = limits.ByAddress(lambda: _Queue(limits.Pace(limits.ONE_STRANGERS_SHARE)))

    @asynccontextmanager
    async def of(self, address: str) -> AsyncIterator[Run[Any]]:
        """Wait until this address may have something more done, and give the means to do it."""
        own = self._own[address]
        if own.length >= limits.WAITING or own.pace.wait(time.monotonic()) > limits.PATIENCE:
            raise Denied(429, "This phone has asked for a lot at once. Wait a minute, and try again.")
        async with own.head():
            yield partial(self._run, own)

    async def _run(self, own: _Queue, prepare: Callable[[], Callable[[], T]]) -> T:
        def timed(work: Callable[[], T]) -> T:
            began = time.thread_time()
            try:
                return work()
            finally:
                for queue in (own, self._everyone):
                    queue.pace.spend(time.thread_time() - began, time.monotonic())

        async with self._everyone.head():
            return await asyncio.to_thread(timed, prepare())
