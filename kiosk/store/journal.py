"""The journal: every night as the list of what happened in it. Nothing in it is ever changed or deleted."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from engine.frozen import Frozen
from engine.night.base import Event
from engine.night.rules import EVENTS
from engine.units import Instant
from kiosk.common import schema
from kiosk.store.database import Database, Row

_ROWS_AT_A_TIME = 1024

# It ends a time of day that was only the kiosk's guess.
GUESSED = "?"


class Entry(NamedTuple):
    """One command and its events; or an undo, which voids entries; or a redo, which restores them."""

    number: int
    at: Instant
    time_of_day: str
    sender: str
    command: str
    automatic: bool
    request: str | None
    summary: str
    # The events as they are stored. Even the running kiosk reads them from here, so it cannot differ from
    # the one that reopens the night.
    body: str = "[]"
    voids: tuple[int, ...] = ()
    restores: tuple[int, ...] = ()

    @property
    def events(self) -> tuple[Event, ...]:
        return _decode(self.body)

    @property
    def time(self) -> str:
        return self.time_of_day.removesuffix(GUESSED)

    @property
    def time_known(self) -> bool:
        return not self.time_of_day.endswith(GUESSED)

    @property
    def is_command(self) -> bool:
        return not (self.voids or self.restores)


def encode(events: Iterable[Event]) -> str:
    return json.dumps([{"type": event.type, **schema.dump(event)} for event in events], separators=(",", ":"))


@lru_cache(maxsize=1024)
def _decode(body: str) -> tuple[Event, ...]:
    return tuple([schema.restore(EVENTS[event["type"]], event) for event in json.loads(body)])


class Pulse(Frozen):
    """Which night is on, and the last instant known to have passed. `offset` ties instants to this boot."""

    night: int
    boot: str
    offset: int
    at: Instant


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, entries: Sequence[tuple[int, Entry]]) -> None:
        """Queue entries, each with its night's number."""
        for night, entry in entries:
            *fields, voids, restores = entry
            changes = (json.dumps(numbers) if numbers else None for numbers in (voids, restores))
            self._database.write(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (night, *fields, *changes),
            )

    def rewrite(self, night: int, entries: Iterable[Entry]) -> None:
        """For a database that was just salvaged, which may hold any part of this night."""
        self._database.write("DELETE FROM entries WHERE night = ?", (night,))
        self.append([(night, entry) for entry in entries])

    def read(self, night: int) -> list[Entry]:
        return list(self.stream(night))

    def stream(self, night: int) -> Iterator[Entry]:
        query = "SELECT * FROM entries WHERE night = ? AND number > ? ORDER BY number LIMIT ?"
        count = 0
        while rows := self._database.read(query, (night, count, _ROWS_AT_A_TIME)):
            for row in rows:
                count += 1
                if row[1] != count:
                    raise ValueError(f"night {night} has lost entry {count}")
                yield _entry(row)

    def read_until_fault(self, night: int) -> Iterator[Entry]:
        with suppress(ValueError, LookupError, TypeError):
            for entry in self.stream(night):
                _decode(entry.body)
                yield entry

    def last_night(self) -> int:
        (last,) = self._database.read("SELECT max(night) FROM entries")[0]
        return last if isinstance(last, int) else 0

    def beat(self, pulse: Pulse) -> None:
        self._database.write(
            "INSERT OR REPLACE INTO pulse VALUES (1, ?, ?, ?, ?)",
            (pulse.night, pulse.boot, pulse.offset, pulse.at),
            replacing="pulse",
        )

    def pulse(self) -> Pulse | None:
        rows = self._database.read("SELECT night, boot, offset, at FROM pulse")
        sound = rows and [type(value) for value in rows[0]] == [int, str, int, int]
        return Pulse(*rows[0]) if sound else None


def _entry(row: Row) -> Entry:
    voids, restores = row[10:]
    if voids or restores:
        return Entry._make(
            (*row[1:10], tuple(json.loads(voids or "[]")), tuple(json.loads(restores or "[]")))
        )
    return Entry._make((*row[1:10], (), ()))
