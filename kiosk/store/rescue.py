"""Getting what can still be read out of a database that cannot be used as it is."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from kiosk.store.migrations import connect, read_only

KEPT_IN = "damaged"

_FURTHEST_SKIP = 1 << 20


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # Our statements are sound, so a missing table or undecodable text is the file's fault too.
    unreadable = isinstance(error, sqlite3.OperationalError) and code in (0, sqlite3.SQLITE_ERROR)
    return (
        unreadable
        or isinstance(error, UnicodeError)
        or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    )


def is_sound(path: Path) -> bool:
    """Reads the whole file, so it is no work for the core's thread. A file that cannot be opened passes."""
    try:
        with closing(read_only(path)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except (sqlite3.Error, UnicodeError) as error:
        return not is_damage(error)


def salvage(path: Path) -> sqlite3.Connection:
    """A database in memory with every row that can be read. Each night is cut at its first missing entry.

    It works on a copy, which leaves the file as it is, and lets SQLite read the log of a read-only folder.
    """
    memory = connect(":memory:")
    with suppress(OSError), tempfile.TemporaryDirectory() as scratch:
        for part in _parts(path):
            shutil.copyfile(part, Path(scratch) / part.name)
        with closing(sqlite3.connect(Path(scratch) / path.name)) as source:
            with suppress(sqlite3.Error):
                source.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
            memory.execute("BEGIN")
            for table in ("entries", "shelves", "pulse"):
                for row in _readable_rows(source, table):
                    with suppress(sqlite3.Error):
                        memory.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
            memory.execute(
                """
                DELETE FROM entries WHERE typeof(night) != 'integer' OR rowid IN (
                    SELECT id FROM (
                        SELECT rowid AS id, number, row_number() OVER (PARTITION BY night ORDER BY number) AS place
                        FROM entries
                    ) WHERE number != place
                )
                """
            )
            memory.execute("COMMIT")
    return memory


def replace_damaged(path: Path, salvaged: sqlite3.Connection) -> Path:
    """Put the salvage in the file's place, and say where the damaged file is kept. It is never without one."""
    fresh = path.with_name(f"{path.name}.rescued")
    fresh.unlink(missing_ok=True)
    with closing(sqlite3.connect(fresh)) as target:
        salvaged.backup(target)
    kept = next(place for number in count(1) if not (place := path.parent / KEPT_IN / str(number)).exists())
    kept.mkdir(parents=True)
    for part in _parts(path):
        try:
            os.link(part, kept / part.name)  # it needs no space
        except OSError:
            shutil.copyfile(part, kept / part.name)
    for ending in ("-wal", "-shm"):
        path.with_name(path.name + ending).unlink(missing_ok=True)
    fresh.replace(path)
    return kept


def _parts(path: Path) -> list[Path]:
    return [part for part in (path, path.with_name(f"{path.name}-wal")) if part.exists()]


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """After a bad page, try again further on: row by row at first, then in ever longer strides."""
    last, skip = 0, 0
    while skip <= _FURTHEST_SKIP:
        try:
            # One row at a time, since the cursor reads ahead and would lose the row before a bad page.
            query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
            while (row := source.execute(query, (last + skip,)).fetchone()) and row[0] > last:
                last, skip = row[0], 0
                yield row[1:]
            return
        except (sqlite3.Error, UnicodeError):
            skip = skip + 1 if skip < 256 else skip * 2
