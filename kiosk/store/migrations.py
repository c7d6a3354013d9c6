"""The database's format: its tables, its version, and the way from each version to the next."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from engine.refusal import Refusal

APPLICATION_ID = 0x54424C53

# One script for each format version, which takes the format before it to this one. Never edit a released one.
MIGRATIONS = (
    """
    CREATE TABLE entries (
        night INTEGER NOT NULL,
        number INTEGER NOT NULL,
        at INTEGER NOT NULL,
        time_of_day TEXT NOT NULL,
        sender TEXT NOT NULL,
        command TEXT NOT NULL,
        automatic INTEGER NOT NULL,
        request TEXT,
        summary TEXT NOT NULL,
        events TEXT NOT NULL,
        voids TEXT,
        restores TEXT,
        PRIMARY KEY (night, number)
    );
    CREATE TABLE shelves (shelf TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (shelf, key));
    CREATE TABLE pulse (
        one INTEGER PRIMARY KEY CHECK (one = 1),
        night INTEGER NOT NULL,
        boot TEXT NOT NULL,
        offset INTEGER NOT NULL,
        at INTEGER NOT NULL
    );
    CREATE TABLE checkpoint (
        one INTEGER PRIMARY KEY CHECK (one = 1),
        night INTEGER NOT NULL,
        count INTEGER NOT NULL,
        state TEXT NOT NULL,
        seal INTEGER NOT NULL
    );
    """,
    # The events that date a night, and the shelf of the time of day.
    "",
    # The events of a doubt over a call, and of hands that the readers count.
    "",
)
FORMAT = len(MIGRATIONS)


class NewerFormat(Refusal):
    """The data was written by a later release, and is left untouched."""


def connect(path: Path | str, *, durable: bool = True) -> sqlite3.Connection:
    """Open a database in today's format, making or migrating it as needed."""
    # Look read-only first: closing a connection that may write folds the log into the file.
    with suppress(sqlite3.Error), closing(read_only(Path(path))) as looking:
        _version(looking, path)
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
    try:
        found = _version(connection, path)
        connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
        connection.execute("PRAGMA journal_mode = WAL")
        for version, script in enumerate(MIGRATIONS[found:], found + 1):
            connection.executescript(
                f"BEGIN; {script} PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {version}; COMMIT;"
            )
    except BaseException:
        connection.close()
        raise
    return connection


def read_only(path: Path) -> sqlite3.Connection:
    """Safe beside a running kiosk, and from any thread."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=1)


def _version(connection: sqlite3.Connection, path: Path | str) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerFormat(
            f"{path} was saved by a newer Tableside (format {found}; this one reads up to {FORMAT}). "
            "Upgrade Tableside. The file has not been changed."
        )
    return max(0, found)
