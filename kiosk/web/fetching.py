"""Listings, built and serialised once however many phones ask."""

import asyncio
import gzip
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from engine.frozen import Frozen
from kiosk.core.ports import Snapshots
from kiosk.core.snapshot import Snapshot
from kiosk.features.catalogue import LISTINGS
from kiosk.web.broadcast import Versions

_KEPT = 32
_WORTH_SQUEEZING = 4096


class Fetched(Frozen):
    json: bytes
    gzipped: bytes | None


class Fetcher:
    def __init__(self, core: Snapshots, versions: Versions) -> None:
        self._core, self._versions = core, versions
        self._kept: OrderedDict[object, tuple[int, asyncio.Future[Fetched]]] = OrderedDict()

    async def fetch(self, name: str, narrowing: Mapping[str, Any]) -> Fetched:
        snapshot = self._core.look()
        key, version = (name, *sorted(narrowing.items())), self._versions.of(name, snapshot)
        kept = self._kept.pop(key, None)
        if kept is None or kept[0] != version:
            # On a thread, so that a long one holds up no command.
            kept = version, asyncio.ensure_future(asyncio.to_thread(_build, name, snapshot, narrowing))
        self._kept[key] = kept
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        try:
            return await asyncio.shield(kept[1])
        except Exception:
            self._kept.pop(key, None)
            raise


def _build(name: str, snapshot: Snapshot, narrowing: Mapping[str, Any]) -> Fetched:
    json = to_json(LISTINGS[name].build(snapshot, **narrowing), inf_nan_mode="null")
    return Fetched(json, gzip.compress(json, 1) if len(json) > _WORTH_SQUEEZING else None)
