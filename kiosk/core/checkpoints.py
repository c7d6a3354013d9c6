"""A stored checkpoint, so that a long night reopens without being replayed from its first entry.

It is only a cache. It is passed over unless it fits the journal, and the very engine that made it.
"""

import json
import logging
import zlib
from functools import cache
from pathlib import Path

import engine
from engine.night.state import Night
from kiosk.common import schema
from kiosk.core.history import History
from kiosk.core.ledger import Checkpoints, Ledger
from kiosk.store.database import Database

log = logging.getLogger(__name__)

# One is stored this often, and lies at least this far back, so that undo is as quick after a restart as before.
_EVERY = 1024


class CheckpointStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._kept = (0, 0)

    def read(self, night: int, history: History) -> Checkpoints:
        query = "SELECT count, state, seal FROM checkpoint WHERE night = ? AND count BETWEEN 1 AND ?"
        for count, state, seal in self._database.read(query, (night, history.count)):
            if isinstance(count, int) and seal == _seal(history, count, state):
                self._kept = night, count
                return {count: schema.restore(Night, json.loads(state))}
        return {}

    def keep_up(self, ledger: Ledger) -> None:
        """Queue a newer one, if it is time."""
        count = max((each for each in ledger.checkpoints if each <= ledger.history.count - _EVERY), default=0)
        if count < _EVERY or (ledger.number, count // _EVERY) == (self._kept[0], self._kept[1] // _EVERY):
            return
        self._kept = ledger.number, count
        night = ledger.checkpoints[count]
        try:
            state = json.dumps(schema.dump(night), separators=(",", ":"))
            if schema.restore(Night, json.loads(state)) != night:
                raise ValueError("it reads back as another")
        except Exception:
            log.exception("The night's state cannot be stored, so it will be slower to reopen")
            return
        self._database.write(
            "INSERT OR REPLACE INTO checkpoint VALUES (1, ?, ?, ?, ?)",
            (ledger.number, count, state, _seal(ledger.history, count, state)),
            replacing="checkpoint",
        )


def _seal(history: History, count: int, state: str) -> int:
    last, voided = history[count], sorted(number for number in history.voided if number <= count)
    return zlib.crc32(ascii((_this_engine(), last.at, last.body, voided, state)).encode())


@cache
def _this_engine() -> int:
    sources = sorted(Path(engine.__file__).parent.rglob("*.py"))
    return zlib.crc32(b"".join(path.read_bytes() for path in sources))
