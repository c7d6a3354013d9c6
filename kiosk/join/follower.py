"""Following the main kiosk, on two threads: one listens to its stream, and the other does all the asking."""

import logging
import threading
from collections.abc import Callable, Mapping
from dataclasses import field
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from drivers.time import Time
from engine.frozen import Frozen, replace
from engine.units import SECOND
from kiosk.common import schema
from kiosk.common.captions import Caption
from kiosk.core.snapshot import Snapshot
from kiosk.features.wall.summary import Summary
from kiosk.join.client import Address, Client, Unreachable
from kiosk.join.pairing import Pairing
from kiosk.join.schedule import FORMAT, Schedule

log = logging.getLogger(__name__)

RETRY = 0.5
_COMMAND_LASTS = 8.0  # any later, and the table has moved on
_OTHER_RELEASE = "It runs another release of Tableside. Upgrade both to the same."


class News(Frozen):
    """One consistent picture of the night: the view, the clock behind it, and the listings that go with it."""

    run: str
    view: Summary
    clock: Snapshot
    # Add it to this Pi's monotonic milliseconds to get the main kiosk's instant.
    offset: float
    captions: tuple[Caption, ...]
    listings: Mapping[str, Any] = field(default_factory=dict)


class Standing(Frozen):
    # Why the main kiosk is out of reach; empty before the first try, and None while it is in reach.
    lost: str | None = ""
    paired: bool = False
    code: str | None = None


class Follower:
    """`tell` is called on the asking thread, in the order that things happened."""

    def __init__(
        self,
        address: Address,
        folder: Path,
        table: int | None,
        time: Time,
        tell: Callable[[News | Standing], None],
    ) -> None:
        self._client = Client(address)
        self._pairing = Pairing(self._client, folder, table) if table else None
        self._table, self._time, self._tell = table or 1, time, tell
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._closing = threading.Event()
        self._standing = Standing()
        self._update: dict[str, Any] | None = None
        self._news: News | None = None
        # By path: the listing's name, and the version of it that was last fetched.
        self._wanted: dict[str, tuple[str, object]] = {}

    def start(self) -> None:
        for work in (self._listen, self._ask):
            threading.Thread(target=work, name=f"join{work.__name__}", daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        self._client.hang_up()

    def want(self, name: str, path: str) -> None:
        """From now on, keep this listing up to date."""

        def add() -> None:
            self._wanted[path] = name, None
            self._refresh()

        self._jobs.put(add)

    def send(self, order: Mapping[str, Any], answered: Callable[[Mapping[str, Any] | None], None]) -> None:
        """The order has an id, so it happens once however often it is sent. None means that nobody knows."""
        expires = self._time.now() + _COMMAND_LASTS
        path = f"/api/commands?view=summary&table={self._table}"

        def post() -> None:
            while self._time.now() < expires and not self._closing.is_set():
                try:
                    status, answer = self._client.request("POST", path, order)
                    if status != 503:
                        return answered(answer)
                except Unreachable:
                    pass
                self._closing.wait(RETRY)
            return answered(None)

        self._jobs.put(post)

    def _listen(self) -> None:
        while not self._closing.is_set():
            try:
                for update in self._client.events(f"/api/events?table={self._table}"):
                    self._jobs.put(partial(self._take, update))
            except Unreachable as why:
                self._jobs.put(partial(self._lose, str(why)))
            self._closing.wait(RETRY)

    def _ask(self) -> None:
        while not self._closing.is_set():
            try:
                try:
                    job = self._jobs.get(timeout=1.0)
                except Empty:
                    job = self._wait_to_be_paired
                job()
            except Unreachable as why:
                self._lose(str(why))
                self._client.hang_up()
            except Exception:
                if self._standing.lost != _OTHER_RELEASE:
                    log.exception("The main kiosk's answer was not understood")
                self._lose(_OTHER_RELEASE)
        self._client.close()

    def _take(self, update: dict[str, Any]) -> None:
        before, self._update = self._update, update
        # Whoever is let in or put out is in that listing, so its version says when to ask.
        if before is None or _version(before, "phones") != _version(update, "phones"):
            self._check_pairing()
        self._refresh()

    def _wait_to_be_paired(self) -> None:
        if self._update is not None and self._pairing and not self._pairing.paired:
            self._check_pairing()
            self._refresh()

    def _check_pairing(self) -> None:
        if self._pairing:
            self._pairing.check(self._time.now())

    def _refresh(self) -> None:
        if (update := self._update) is None:
            return
        listings = self._fetch_listings(update)
        clock, offset = self._fetch_clock(update["run"])
        captions = tuple(schema.restore(Caption, each) for each in update["captions"])
        self._news = News(update["run"], update["view"], clock, offset, captions, listings)
        self._tell(self._news)
        pairing = self._pairing
        self._stand(Standing(None, pairing.paired, pairing.code) if pairing else Standing(None))

    def _fetch_listings(self, update: Mapping[str, Any]) -> dict[str, Any]:
        listings = dict(self._news.listings if self._news else {})
        fetched = {}
        for path, (name, had) in self._wanted.items():
            if had != (version := (_version(update, name), self._pairing and self._pairing.paired)):
                status, data = self._client.request("GET", path)
                if status != 200:
                    listings.pop(path, None)
                elif data != listings.get(path):
                    listings[path] = data
                fetched[path] = name, version
        self._wanted.update(fetched)
        return listings

    def _fetch_clock(self, run: str) -> tuple[Snapshot, float]:
        asked = self._time.now() * SECOND
        status, data = self._client.request("GET", "/api/_schedule")
        doubt = (self._time.now() * SECOND - asked) / 2
        if status != 200 or data["format"] != FORMAT:
            raise Unreachable(_OTHER_RELEASE)
        clock = schema.restore(Schedule, data).snapshot()
        offset = clock.now - asked - doubt
        if self._news and self._news.run == run:
            # It moves only as far as it is proved wrong, so a slow reply does not make the seconds stumble.
            offset = min(max(self._news.offset, offset - doubt - 1), offset + doubt + 1)
        return clock, offset

    def _lose(self, why: str) -> None:
        self._update = None
        self._wanted = {path: (name, None) for path, (name, _) in self._wanted.items()}
        self._stand(replace(self._standing, lost=why))

    def _stand(self, standing: Standing) -> None:
        if standing != self._standing:
            self._standing = standing
            self._tell(standing)


def _version(update: Mapping[str, Any], name: str) -> object:
    return update["run"], update["versions"].get(name)
