"""The journal: every night as the list of what happened in it. Nothing in it is ever changed or deleted."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import engine.night.rules  # noqa: F401  (it defines every event)
from engine.night.base import Event
from engine.units import Instant
from kiosk import schema
from kiosk.store.database import Database, Row


@dataclass(frozen=True, slots=True)
class Entry:
    """One command and its events; or an undo, which voids entries; or a redo, which restores them."""

    number: int
    at: Instant
    time_of_day: str
    sender: str
    command: str
    automatic: bool
    request: str | None
    summary: str
    events: tuple[Event, ...] = ()
    voids: tuple[int, ...] = ()
    restores: tuple[int, ...] = ()


@dataclass(frozen=True)
class Pulse:
    """Which night is on, and the last instant known to have passed. `offset` ties instants to this boot."""

    night: int
    boot: str
    offset: int
    at: Instant


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, entries: Sequence[tuple[int, Entry]]) -> None:
        """Queue entries, each with its night's number. If one cannot be encoded, none is queued."""
        for row in [_row(night, entry) for night, entry in entries]:
            self._database.write("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

    def rewrite(self, night: int, entries: Iterable[Entry]) -> None:
        """For a database that was just salvaged, which may hold any part of this night."""
        self._database.write("DELETE FROM entries WHERE night = ?", (night,))
        self.append([(night, entry) for entry in entries])

    def read(self, night: int) -> list[Entry]:
        rows = self._rows(night)
        if rows and rows[-1][1] != len(rows):
            raise ValueError(f"night {night} has lost an entry")
        # One call for the whole night is several times quicker than one for each row.
        events = json.loads(f"[{','.join(row[9] for row in rows)}]")
        return [_entry(row, each) for row, each in zip(rows, events, strict=True)]

    def read_until_fault(self, night: int) -> Iterator[Entry]:
        with suppress(ValueError, LookupError, TypeError):
            for number, row in enumerate(self._rows(night), 1):
                if row[1] != number:
                    return
                yield _entry(row, json.loads(row[9]))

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

    def _rows(self, night: int) -> list[Row]:
        return self._database.read("SELECT * FROM entries WHERE night = ? ORDER BY number", (night,))


def _row(night: int, entry: Entry) -> Row:
    events = [{"type": event.type, **schema.dump(event)} for event in entry.events]
    return (
        night,
        entry.number,
        entry.at,
        entry.time_of_day,
        entry.sender,
        entry.command,
        entry.automatic,
        entry.request,
        entry.summary,
        json.dumps(events, separators=(",", ":")),
        json.dumps(entry.voids) if entry.voids else None,
        json.dumps(entry.restores) if entry.restores else None,
    )


def _entry(row: Row, events: list[dict[str, object]]) -> Entry:
    _, number, at, time_of_day, sender, command, automatic, request, summary, _, voids, restores = row
    return Entry(
        number,
        at,
        time_of_day,
        sender,
        command,
        bool(automatic),
        request,
        summary,
        tuple([schema.restore(Event.types[str(event["type"])], event) for event in events]),
        tuple(json.loads(voids)) if voids else (),
        tuple(json.loads(restores)) if restores else (),
    )
