"""Swapping a data folder's files for restored ones, so that a power cut leaves either all the old or all the new.

The new files are made ready in `.staged`. One rename, to `.restoring`, decides the matter. Each step after
it can be repeated, and the next start repeats them.
"""

import logging
import os
import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from kiosk.store.database import FILE_NAME, Database
from kiosk.store.media import MEDIA
from kiosk.store.migrations import connect

log = logging.getLogger(__name__)

HOUSES = "houses"
# These belong to the kiosk and not to the club: a backup leaves them out, and a restore leaves them be.
PRIVATE_SHELVES = ("phones", "time_of_day")
# A warning of damage is about one file, and does not follow the data into another.
LEFT_OUT = (*PRIVATE_SHELVES, "damage")

_STAGED = ".staged"
_DECIDED = ".restoring"
_OLD = "old"
_REPLACED = "replaced-"
# What a restore replaces, each with the files that mean nothing without it.
_SWAPPED = {FILE_NAME: (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"), HOUSES: (), MEDIA: ()}


def staged(folder: Path) -> Path:
    return folder / _STAGED


def stage(folder: Path) -> Path:
    """An empty folder for the files that are to come."""
    unstage(folder)
    staged(folder).mkdir(parents=True)
    return staged(folder)


def unstage(folder: Path) -> None:
    shutil.rmtree(staged(folder), ignore_errors=True)


def swap_in(folder: Path) -> None:
    """Put the staged files in place. Both databases must be closed. If it raises, the old files are back."""
    new = staged(folder)
    _hand_over_private_shelves(folder)
    (new / _OLD).mkdir()
    for path in (*new.rglob("*"), new):
        flush(path)
    coming = [name for name in _SWAPPED if (new / name).exists()]
    new.rename(folder / _DECIDED)
    try:
        flush(folder)
        _move_in(folder)
    except OSError:
        # The kiosk plays on with the old night, which must not be written into the new database.
        _move_back(folder, coming)
        raise
    finish_restore(folder)


def finish_restore(folder: Path) -> None:
    """Before the database is opened: complete a restore that was cut short."""
    try:
        if (folder / _DECIDED).is_dir():
            _move_in(folder)
            _tidy(folder)
    except OSError as error:
        log.error("A restore cannot be completed: %s", error)


def replaced_folders(folder: Path) -> list[Path]:
    """What restores have replaced, and is not yet packed as a backup. Each is a whole data folder."""
    return sorted(folder.glob(f"{_REPLACED}*"))


def flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError:
        # Some file systems cannot flush a folder.
        if not path.is_dir():
            raise
    finally:
        os.close(handle)


def _move_in(folder: Path) -> None:
    new = folder / _DECIDED
    old = new / _OLD
    for name, companions in _SWAPPED.items():
        if (new / name).exists():
            for each in (*companions, name):
                with suppress(FileNotFoundError):
                    (folder / each).rename(old / each)
            flush(old)
            flush(folder)
            (new / name).rename(folder / name)
            flush(folder)


def _move_back(folder: Path, coming: list[str]) -> None:
    """The new files leave first, so that a power cut here still ends in a whole restore."""
    new = folder / _DECIDED
    for name in coming:
        if not (new / name).exists():
            (folder / name).rename(new / name)
    for path in list((new / _OLD).iterdir()):
        path.rename(folder / path.name)
    new.rename(staged(folder))
    flush(folder)


def _tidy(folder: Path) -> None:
    new = folder / _DECIDED
    old = new / _OLD
    if old.is_dir() and any(old.iterdir()):
        old.rename(next(path for n in count(1) if not (path := folder / f"{_REPLACED}{n}").exists()))
    shutil.rmtree(new)
    flush(folder)


def _hand_over_private_shelves(folder: Path) -> None:
    among = f"shelf IN ({', '.join('?' * len(PRIVATE_SHELVES))})"
    rows = []
    if (folder / FILE_NAME).exists():
        with closing(Database(folder)) as present:
            rows = present.read(f"SELECT * FROM shelves WHERE {among} ORDER BY rowid", PRIVATE_SHELVES)
    with closing(connect(staged(folder) / FILE_NAME, durable=False)) as coming:
        coming.executemany("DELETE FROM shelves WHERE shelf = ?", [(name,) for name in LEFT_OUT])
        coming.executemany("INSERT INTO shelves VALUES (?, ?, ?)", rows)
