"""The backup file: a zip of the database, the host's own houses, pictures and sounds, and a note of what it holds."""

import json
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import IO

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.common.words import counted, listed
from kiosk.features.backups import pieces
from kiosk.features.backups.scratch import appearing_whole, scratch_folder
from kiosk.files.text import MEGABYTE
from kiosk.store.database import FILE_NAME, Row
from kiosk.store.migrations import APPLICATION_ID, FORMAT, NewerFormat, connect
from kiosk.store.restoring import HOUSES, LEFT_OUT

MOST_BYTES = 200 * MEGABYTE
MOST_UNPACKED = 2000 * MEGABYTE
MOST_HOUSES = 500
MOST_HOUSE_BYTES = 5 * MEGABYTE

_NOTE = "backup.json"
_LAYOUT = 1
_MOST_NOTE_BYTES = 10_000
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
# A night with nothing but its opening has not been played, and a merged name is no further player.
_COUNTS = """SELECT (SELECT count(*) FROM entries WHERE number = 2),
    (SELECT count(*) FROM shelves WHERE shelf = 'results' AND key GLOB 'past-*'),
    (SELECT count(*) FROM shelves WHERE shelf = 'roster' AND body NOT GLOB '*"merged_into":[0-9]*'),
    (SELECT count(*) FROM shelves WHERE shelf = 'decks')"""


class Contents(Frozen):
    made: str
    nights: int
    players: int
    houses: int
    decks: int
    # False if `made` was only a guess.
    dated: bool = True

    def __str__(self) -> str:
        counts = {"night": self.nights, "player": self.players, "house": self.houses, "deck": self.decks}
        return listed([counted(count, noun) for noun, count in counts.items() if count or noun == "night"])


class Capture:
    """A data folder as it stands now. Taking one is quick, and the kiosk plays on while it is packed.

    `waiting` is what a failing disk has not taken yet, which the backup must hold all the more.
    """

    def __init__(self, folder: Path, waiting: Iterable[tuple[str, Row]] = ()) -> None:
        self._folder = folder
        self._waiting = list(waiting)
        self._reader: sqlite3.Connection | None = None
        if not (folder / FILE_NAME).is_file() and not self._waiting:
            raise Refusal(
                "The kiosk's card holds nothing to back up. Check the card.",
                as_written=f"{folder} holds nothing to back up. Name the kiosk's folder with --data.",
            )
        with suppress(sqlite3.Error, UnicodeError):
            address = f"{(folder / FILE_NAME).absolute().as_uri()}?mode=ro"
            reader = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM sqlite_schema").fetchone()
            self._reader = reader
        self._pieces = pieces.hold(folder)

    def pack(self, target: Path, made: datetime, *, dated: bool = True) -> Contents:
        """Once only. The target appears whole or not at all."""
        try:
            with scratch_folder(self._folder) as scratch:
                houses = sorted(
                    path for path in (self._folder / HOUSES).glob("*.toml") if is_house(path.name)
                )
                with closing(self._copy_to(scratch / FILE_NAME)) as copy:
                    contents = _count(copy, made.isoformat(timespec="seconds"), dated, len(houses))
                with appearing_whole(target) as file:
                    _zip(file, contents, scratch / FILE_NAME, houses, self._pieces)
        except (sqlite3.Error, UnicodeError) as error:
            why = error if isinstance(error, sqlite3.Error) else "it is damaged"
            raise Refusal(f"No backup was made, as the database cannot be copied: {why}.") from None
        except OSError as error:
            cure = f"{error.strerror}. Free some space, or choose another place."
            raise Refusal(
                f"No backup was made: {cure}", as_written=f"No backup was made in {target.parent}: {cure}"
            ) from None
        finally:
            self.close()
        return contents

    def close(self) -> None:
        self._let_the_database_go()
        for file in self._pieces.values():
            file.close()

    def _let_the_database_go(self) -> None:
        if self._reader:
            self._reader.close()
            self._reader = None

    def _copy_to(self, path: Path) -> sqlite3.Connection:
        if self._reader:
            with closing(sqlite3.connect(path)) as copy:
                copy.execute("PRAGMA synchronous = OFF")
                self._reader.backup(copy)
            self._let_the_database_go()
        else:
            # SQLite cannot read a write-ahead log in a folder that it cannot write.
            for ending in ("", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(self._folder / f"{FILE_NAME}{ending}", f"{path}{ending}")
        try:
            copy = connect(path, durable=False)
        except NewerFormat:
            why = "was saved by a newer Tableside. Upgrade Tableside, then back it up."
            raise NewerFormat(f"The kiosk's data {why}", as_written=f"{self._folder} {why}") from None
        try:
            for statement, values in self._waiting:
                copy.execute(statement, values)
            copy.executemany("DELETE FROM shelves WHERE shelf = ?", [(name,) for name in LEFT_OUT])
            # To a restored clock, the time in between is a power cut.
            copy.execute("UPDATE pulse SET boot = ''")
            copy.execute("PRAGMA journal_mode = DELETE")
            # Deleted rows linger in free pages until then.
            copy.execute("VACUUM")
            if not _is_sound(copy):
                raise sqlite3.DatabaseError("it is damaged")
        except BaseException:
            copy.close()
            raise
        return copy


def unpack(path: Path, folder: Path, *, name: str | None = None) -> Contents:
    """Check a backup through and through, leaving it in an empty folder as a data folder in today's format."""
    name = name or str(path)
    try:
        if path.is_dir():
            raise Refusal(f"{name} is a folder. Name a backup file in it.")
        if path.stat().st_size > MOST_BYTES:
            raise too_large(name)
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"{name} cannot be read: {error.strerror}. Check the name and the folder.") from None
    with file:
        try:
            with zipfile.ZipFile(file) as packed:
                made, dated = _read_note(packed, name)
                houses = _extract(packed, folder, name)
        except _ZIP_FAULTS:
            raise _unsound(name) from None
        except OSError as error:
            raise Refusal(
                f"{name} cannot be unpacked: {error.strerror or error}. Check it and the free space."
            ) from None
    try:
        with closing(_open_checked(folder / FILE_NAME, name)) as database:
            # It only saves time, and what is restored should rest on the journal alone.
            database.execute("DELETE FROM checkpoint")
            return _count(database, made, dated, houses)
    except (sqlite3.Error, UnicodeError):
        raise _unsound(name) from None


def check(path: Path, near: Path, *, name: str | None = None) -> Contents:
    with scratch_folder(near) as scratch:
        return unpack(path, scratch, name=name)


def too_large(name: str) -> Refusal:
    return Refusal(
        f"{name} is larger than a backup may be ({MOST_BYTES // MEGABYTE} MB). Check that it is the right file."
    )


def _zip(
    file: IO[bytes], contents: Contents, database: Path, houses: Iterable[Path], held: Mapping[str, IO[bytes]]
) -> None:
    # A Pi with no network may believe that it is 1970, which a zip cannot hold.
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        packed.writestr(
            pieces.entry(_NOTE), json.dumps({"tableside_backup": _LAYOUT, **asdict(contents)}, indent=2)
        )
        packed.write(database, FILE_NAME)
        for house in houses:
            packed.write(house, f"{HOUSES}/{house.name}")
        pieces.pack(packed, held)


def _read_note(packed: zipfile.ZipFile, name: str) -> tuple[str, bool]:
    """When it was made, and whether that was known."""
    try:
        with packed.open(_top(packed) + _NOTE) as file:
            note = json.loads(file.read(_MOST_NOTE_BYTES))
        newer, made = note["tableside_backup"] > _LAYOUT, note.get("made")
    except (KeyError, TypeError):
        raise _unsound(name) from None
    if newer:
        raise _newer(name)
    return datetime.fromisoformat(str(made)).isoformat(timespec="seconds"), note.get("dated") is not False


def _top(packed: zipfile.ZipFile) -> str:
    """A Mac unpacks what it downloads, and zipping that again puts a folder round it."""
    notes = (entry for entry in packed.namelist() if entry.rpartition("/")[2] == _NOTE)
    return min(notes, key=len, default=_NOTE).removesuffix(_NOTE)


def _extract(packed: zipfile.ZipFile, folder: Path, name: str) -> int:
    """Only what a backup holds, by names that cannot lead out of the folder. Returns the number of houses."""
    top = _top(packed)
    entries = {each.filename.removeprefix(top): each for each in packed.infolist()}
    if FILE_NAME not in entries:
        raise _unsound(name)
    houses = [key for key in entries if key.startswith(f"{HOUSES}/") and is_house(key[len(HOUSES) + 1 :])]
    size = sum(entries[key].file_size for key in (FILE_NAME, *houses))
    oversized = any(entries[key].file_size > MOST_HOUSE_BYTES for key in houses)
    if size > MOST_UNPACKED or len(houses) > MOST_HOUSES or oversized:
        raise Refusal(
            f"{name} unpacks to more than a backup may ({MOST_UNPACKED // MEGABYTE:,} MB, and {MOST_HOUSES} houses "
            f"of {MOST_HOUSE_BYTES // MEGABYTE} MB). Check that it is the right file."
        )
    if size > shutil.disk_usage(folder).free:
        raise Refusal(f"{name} needs {size // MEGABYTE + 1:,} MB to unpack. Free some space.")
    (folder / HOUSES).mkdir()
    for key in (FILE_NAME, *houses):
        # zipfile stops at the stated size, and checks the CRC at the end.
        with packed.open(entries[key]) as source, (folder / key).open("wb") as target:
            shutil.copyfileobj(source, target)
    pieces.extract(packed, entries, folder)
    return len(houses)


def is_house(file_name: str) -> bool:
    return file_name.endswith(".toml") and not file_name.startswith(".") and "/" not in file_name


def _open_checked(path: Path, name: str) -> sqlite3.Connection:
    with closing(sqlite3.connect(path)) as found:
        if found.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise _unsound(name)
        if found.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise _newer(name)
    database = connect(path, durable=False)
    with closing(connect(":memory:", durable=False)) as ours:
        same = _tables(database) == _tables(ours)
    if not (same and _is_sound(database)):
        database.close()
        raise _unsound(name)
    return database


def _tables(database: sqlite3.Connection) -> list[Row]:
    return database.execute("SELECT type, name, sql FROM sqlite_schema ORDER BY name").fetchall()


def _is_sound(database: sqlite3.Connection) -> bool:
    return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _count(database: sqlite3.Connection, made: str, dated: bool, houses: int) -> Contents:
    played, imported, players, decks = database.execute(_COUNTS).fetchone()
    return Contents(made, played + imported, players, houses, decks, dated)


def _unsound(name: str) -> Refusal:
    return Refusal(
        f"{name} is damaged, or is not a Tableside backup. Nothing has changed. Choose another file."
    )


def _newer(name: str) -> Refusal:
    return NewerFormat(f"{name} was made by a newer Tableside. Upgrade Tableside first. Nothing has changed.")
