"""The one SQLite file. Writes wait in a backlog until a transaction takes them all, so play outlives the disk."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.store.migrations import NewerFormat, connect
from kiosk.store.rescue import is_damage, replace_damaged, salvage

log = logging.getLogger(__name__)

FILE_NAME = "tableside.db"

Row = tuple[Any, ...]


class Database:
    """For one thread at a time. `durable=False` is for throwaway folders, where waiting for the disk is waste."""

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.path = folder / FILE_NAME
        self.trouble: str | None = None
        # Nothing is written to a damaged file: `mend` comes first.
        self.damaged = False
        self._durable = durable
        self._backlog: dict[object, tuple[str, Row]] = {}
        self._connection: sqlite3.Connection | None = None
        # What is read while the file cannot be.
        self._salvage: sqlite3.Connection | None = None
        try:
            self._connection = connect(self.path, durable=durable)
        except (sqlite3.Error, UnicodeError) as error:
            self._failed(error)

    @property
    def saved(self) -> bool:
        return not self._backlog

    def waiting(self) -> list[tuple[str, Row]]:
        """The backlog, so that a backup can hold what the disk would not take."""
        return list(self._backlog.values())

    def read(self, query: str, values: Sequence[Any] = ()) -> list[Row]:
        if self._connection:
            try:
                return self._connection.execute(query, values).fetchall()
            except (sqlite3.Error, UnicodeError) as error:
                self._failed(error)
        return self._salvaged().execute(query, values).fetchall()

    def write(self, statement: str, values: Row, *, replacing: object = None) -> None:
        """Queue a write for the next `commit`. One with the same `replacing` key that still waits is dropped."""
        self._backlog[object() if replacing is None else replacing] = (statement, values)

    def commit(self) -> bool:
        """Write the whole backlog or none of it."""
        if self.damaged:
            return False
        try:
            if self._connection is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = connect(self.path, durable=self._durable)
            self._connection.execute("BEGIN IMMEDIATE")
            for statement, values in self._backlog.values():
                self._connection.execute(statement, values)
            self._connection.execute("COMMIT")
        except (sqlite3.Error, OSError, UnicodeError, NewerFormat) as error:
            self._failed(error)
            return False
        self._backlog.clear()
        self._forget_the_salvage()
        self.trouble = None
        return True

    def mend(self) -> Path | None:
        """Swap the damaged file for what can be read of it, and say where it is kept.

        The backlog is dropped, since the caller must write all that it has in memory again.
        """
        salvaged = self._salvaged()
        self._disconnect()
        try:
            kept = replace_damaged(self.path, salvaged)
        except (sqlite3.Error, OSError) as error:
            log.error("The damaged database cannot be replaced yet: %s", error)
            return None
        self.damaged = False
        self._backlog.clear()
        return kept

    def close(self) -> None:
        self._disconnect()
        self._forget_the_salvage()

    def _salvaged(self) -> sqlite3.Connection:
        self._salvage = self._salvage or salvage(self.path)
        return self._salvage

    def _forget_the_salvage(self) -> None:
        if self._salvage:
            self._salvage.close()
            self._salvage = None

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _failed(self, error: Exception) -> None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        self.damaged = self.damaged or is_damage(error)
        if self.damaged:
            why = "the database is damaged, and cannot be replaced. Check the card"
        elif code == sqlite3.SQLITE_FULL:
            why = "the disk is full. Free some space"
        elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
            why = "the data folder cannot be written. Check the card and the folder's owner"
        else:
            why = "the disk is full, failing or busy. Check the card"
        trouble = f"Tonight is not being saved: {why}, and keep the power on."
        if trouble != self.trouble:
            log.error("The database failed: %s", error)
        self.trouble = trouble
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.rollback()
        if code == sqlite3.SQLITE_READONLY:
            # A connection that opened read-only stays so, even after the folder is mended.
            self._disconnect()
