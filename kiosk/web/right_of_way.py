"""Commands go first. Python runs one thread at a time, so any other work done meanwhile delays their answers."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class RightOfWay:
    def __init__(self) -> None:
        self._commands = 0
        self._clear = asyncio.Event()
        self._clear.set()

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._commands += 1
        self._clear.clear()
        try:
            yield
        finally:
            self._commands -= 1
            if not self._commands:
                self._clear.set()

    async def give_way(self, until: float) -> None:
        """`until` is on the event loop's clock, so that neither a flood nor a stalled disk silences the room."""
        if self._commands and asyncio.get_running_loop().time() < until:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until):
                    await self._clear.wait()
