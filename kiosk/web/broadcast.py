"""Live updates. Each is serialised once for each table, and a listener only ever gets the latest."""

import asyncio
import logging
import secrets
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic_core import to_json
from typing_extensions import TypedDict

from kiosk.common.captions import Caption
from kiosk.core.ports import Snapshots
from kiosk.core.snapshot import Snapshot
from kiosk.features.catalogue import LISTINGS
from kiosk.features.time_of_day.views import exact_time
from kiosk.features.wall.summary import Summary, summary

log = logging.getLogger(__name__)

# A page that hears nothing for two of these knows that it is stale.
HEARTBEAT = 5.0
_SHORTEST_GAP = 0.1
# So many listeners are served, and then any command that has come in has its turn.
_AT_A_TIME = 8
_CAPTIONS_REPEATED = 2


class Update(TypedDict):
    # It changes when the kiosk restarts, and with it revisions, versions and caption numbers start again.
    run: str
    view: Summary
    captions: list[Caption]
    # By listing. Fetch one again when its number changes.
    versions: dict[str, int]
    # The venue's, in ISO 8601 with its offset; null while it is not known.
    time_of_day: str | None


@dataclass(eq=False)
class _Listener:
    table: int
    latest: bytes
    # Its address, unless it is paired.
    stranger: str | None
    fresh: asyncio.Event = field(default_factory=asyncio.Event)


class Versions:
    """A number for each listing, which goes up when what it is built from has changed."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[int, object]] = {}

    def of_all(self, snapshot: Snapshot) -> dict[str, int]:
        return {name: self.of(name, snapshot) for name in LISTINGS}

    def of(self, name: str, snapshot: Snapshot) -> int:
        try:
            source: object = (snapshot.night_number, LISTINGS[name].source(snapshot))
        except Exception:
            log.exception("The source of %s failed", name)
            source = snapshot.revision
        version, known = self._known.get(name, (0, None))
        version += source != known
        self._known[name] = version, source
        return version


class Broadcast:
    """All of it runs on the server's event loop, except `_changed`."""

    def __init__(self, core: Snapshots) -> None:
        self.versions = Versions()
        self.run_name = secrets.token_hex(4)
        self._core = core
        self._listeners: set[_Listener] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._news = asyncio.Event()
        self._captions_sent = 0
        core.listen(self._changed)

    @property
    def listeners(self) -> int:
        return len(self._listeners)

    def tables_heard_by(self, stranger: str) -> set[int]:
        return {each.table for each in self._listeners if each.stranger == stranger}

    async def listen(self, table: int, stranger: str | None = None) -> AsyncGenerator[bytes, None]:
        """Server-sent events, starting with how things stand. While one is being sent, others are skipped."""
        snapshot = self._core.look()
        if not self._listeners and snapshot.captions:
            self._captions_sent = snapshot.captions[-1].number
        listener = _Listener(table, self._event(snapshot, table, self.versions.of_all(snapshot)), stranger)
        self._listeners.add(listener)
        try:
            while True:
                listener.fresh.clear()
                yield listener.latest
                await listener.fresh.wait()
        finally:
            self._listeners.discard(listener)

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self._news.wait()
            try:
                await self._send_to_all()
            except Exception:
                log.exception("An update failed")
            await asyncio.sleep(_SHORTEST_GAP)

    def _changed(self, snapshot: Snapshot) -> None:
        if self._loop and self._listeners and not self._news.is_set():
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._news.set)

    async def _send_to_all(self) -> None:
        self._news.clear()
        snapshot = self._core.look()
        events: dict[int, bytes] = {}
        versions = self.versions.of_all(snapshot) if self._listeners else {}
        paired_first = sorted(self._listeners, key=lambda each: each.stranger is not None)
        for count, listener in enumerate(paired_first, 1):
            if listener.table not in events:
                events[listener.table] = self._event(snapshot, listener.table, versions)
            listener.latest = events[listener.table]
            listener.fresh.set()
            if count % _AT_A_TIME == 0:
                await asyncio.sleep(0.001)
        if snapshot.captions:
            self._captions_sent = snapshot.captions[-1].number

    def _event(self, snapshot: Snapshot, table: int, versions: dict[str, int]) -> bytes:
        since = self._captions_sent - _CAPTIONS_REPEATED
        update: Update = {
            "run": self.run_name,
            "view": summary(snapshot, table),
            "captions": [caption for caption in snapshot.captions if caption.number > since],
            "versions": versions,
            "time_of_day": exact_time(snapshot),
        }
        return b"data: " + to_json(update) + b"\n\n"
