"""Costly answers, built off the event loop, and once however many phones ask."""

import asyncio
import gzip
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json

from engine.frozen import Frozen, replace
from kiosk.core.ports import Snapshots
from kiosk.core.snapshot import Snapshot
from kiosk.web.turns import Run, Turns

_KEPT = 32
_WORTH_SQUEEZING = 4096


class Built(Frozen):
    body: bytes
    media_type: str = "application/json"
    headers: Mapping[str, str] = field(default_factory=dict)
    gzipped: bytes | None = None


Build = Callable[[Snapshot], Built]
# While what it gives compares equal, what was built still holds.
Version = Callable[[Snapshot], object]


def as_json(data: Any) -> Built:
    return Built(to_json(data, inf_nan_mode="null"))


@dataclass
class _Kept:
    built: asyncio.Future[Built] = field(init=False)
    version: object = None
    # When it took its snapshot. While it waits for its turn, that is still to come.
    taken_at: float = inf


class _Shelf:
    def __init__(self, core: Snapshots) -> None:
        self._core = core
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()

    def find(self, key: Hashable, version: Version, asked_at: float) -> asyncio.Future[Built] | None:
        kept = self._kept.get(key)
        if kept is None or _has_failed(kept.built):
            return None
        self._kept.move_to_end(key)
        return kept.built if kept.taken_at > asked_at or kept.version == version(self._core.look()) else None

    def begin(self, key: Hashable, version: Version, build: Build, run: Run[Built]) -> asyncio.Future[Built]:
        def prepare() -> Callable[[], Built]:
            kept.taken_at, snapshot = time.monotonic(), self._core.look()
            kept.version = version(snapshot)
            return partial(_squeezed, build, snapshot)

        kept = self._kept[key] = _Kept()
        kept.built = asyncio.ensure_future(run(prepare))
        # Whoever asked may have gone, and asyncio logs a failure that nobody has looked at.
        kept.built.add_done_callback(_has_failed)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return kept.built


class Fetcher:
    """Strangers and paired phones share nothing here, so no stranger can keep a director waiting."""

    def __init__(self, core: Snapshots) -> None:
        self._turns = Turns()
        self._strangers, self._paired = _Shelf(core), _Shelf(core)

    async def respond(self, request: Request, key: Hashable, version: Version, build: Build) -> Response:
        if request.scope["caller"].role == "public":
            built = await self._for_a_stranger(
                request.client.host if request.client else "", key, version, build
            )
        else:
            found = self._paired.find(key, version, time.monotonic())
            built = await asyncio.shield(found or self._paired.begin(key, version, build, _at_once))
        if built.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                built.gzipped, 200, {**built.headers, "Content-Encoding": "gzip"}, built.media_type
            )
        return Response(built.body, 200, built.headers, built.media_type)

    async def _for_a_stranger(self, address: str, key: Hashable, version: Version, build: Build) -> Built:
        find = partial(self._strangers.find, key, version, time.monotonic())
        if found := find():
            return await asyncio.shield(found)
        # Others can join it only after this wait, so one who has overspent delays nobody else.
        async with self._turns.of(address) as run:
            return await asyncio.shield(find() or self._strangers.begin(key, version, build, run))


async def _at_once(prepare: Callable[[], Callable[[], Built]]) -> Built:
    return await asyncio.to_thread(prepare())


def _has_failed(built: asyncio.Future[Built]) -> bool:
    return built.done() and (built.cancelled() or built.exception() is not None)


def _squeezed(build: Build, snapshot: Snapshot) -> Built:
    built = build(snapshot)
    is_text = built.media_type.startswith(("text/", "application/json", "application/toml"))
    if is_text and len(built.body) > _WORTH_SQUEEZING:
        return replace(built, gzipped=gzip.compress(built.body, 1))
    return built
