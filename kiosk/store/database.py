"""The one SQLite file. Writes wait in a backlog until a transaction takes them all, so play outlives the disk."""

import logging
import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.refusal import Refusal

log = logging.getLogger(__name__)

FILE_NAME = "tableside.db"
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
    """,
)
FORMAT = len(MIGRATIONS)

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

Row = tuple[Any, ...]


class NewerFormat(Refusal):
    """The data was written by a later release, and is left untouched."""


class Damaged(Exception):
    """The file is no longer a sound database."""


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def connect(path: Path | str, *, durable: bool = True) -> sqlite3.Connection:
    """Open a database in today's format."""
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
    try:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            # Closing would fold the log into the file, and not a byte of it is ours to change.
            with suppress(AttributeError):
                connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)  # type: ignore[attr-defined,unused-ignore]
            raise NewerFormat(
                f"{path} was saved by a newer Tableside (format {found}; this one reads up to {FORMAT}). "
                "Upgrade Tableside. The file has not been changed."
            )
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


class Database:
    """For one thread at a time. `durable=False` is for throwaway folders, where waiting for the disk is waste."""

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.path = folder / FILE_NAME
        self.trouble: str | None = None
        self.damaged = False
        self._durable = durable
        self._backlog: dict[object, tuple[str, Row]] = {}
        self._connection: sqlite3.Connection | None = None
        self._copy: sqlite3.Connection | None = None
        try:
            self._connection = connect(self.path, durable=durable)
        except sqlite3.Error as error:
            self._failed(error)
            if not self.damaged:
                self._copy = self._read_into_memory()

    @property
    def saved(self) -> bool:
        return not self._backlog

    def read(self, query: str, values: Sequence[Any] = ()) -> list[Row]:
        connection = self._connection or self._copy
        try:
            return connection.execute(query, values).fetchall() if connection else []
        except sqlite3.Error as error:
            self._failed(error)
            raise Damaged(str(error)) from error

    def write(self, statement: str, values: Row, *, replacing: object = None) -> None:
        """Queue a write for the next `commit`. One with the same `replacing` key that still waits is dropped."""
        self._backlog[object() if replacing is None else replacing] = (statement, values)

    def commit(self) -> bool:
        """Write the whole backlog or none of it."""
        if not self._backlog:
            return True
        try:
            if self._connection is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = connect(self.path, durable=self._durable)
            self._connection.execute("BEGIN IMMEDIATE")
            for statement, values in self._backlog.values():
                self._connection.execute(statement, values)
            self._connection.execute("COMMIT")
        except (sqlite3.Error, OSError, NewerFormat) as error:
            self._failed(error)
            return False
        self._backlog.clear()
        self.trouble = None
        return True

    def close(self) -> None:
        for connection in (self._connection, self._copy):
            if connection:
                with suppress(sqlite3.Error):
                    connection.close()
        self._connection = self._copy = None

    def _failed(self, error: Exception) -> None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        self.damaged = self.damaged or is_damage(error)
        if self.damaged:
            why = "the database is damaged"
        elif code == sqlite3.SQLITE_FULL:
            why = "the disk is full. Free some space"
        elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
            why = "the data folder cannot be written. Check the card and the folder's owner"
        else:
            why = "the disk is failing or busy. Check the card"
        trouble = f"Not saved: {why}. Keep the power on."
        if trouble != self.trouble:
            log.error("%s (%s)", trouble, error)
        self.trouble = trouble
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            if code == sqlite3.SQLITE_READONLY:
                # A connection that opened read-only stays so, even after the folder is mended.
                self._copy, self._connection = self._copy or self._connection, None

    def _read_into_memory(self) -> sqlite3.Connection | None:
        """SQLite cannot read a write-ahead log in a folder that it cannot write, so read a copy."""
        memory = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            with tempfile.TemporaryDirectory() as scratch:
                for part in self.path.parent.glob(f"{FILE_NAME}*"):
                    if part.name in (FILE_NAME, f"{FILE_NAME}-wal"):
                        shutil.copyfile(part, Path(scratch) / part.name)
                copy = connect(Path(scratch) / FILE_NAME, durable=False)
                copy.backup(memory)
                copy.close()
        except (sqlite3.Error, OSError):
            memory.close()
            return None
        return memory
