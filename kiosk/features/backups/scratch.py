"""Where a backup is worked on, and how it is put in its place."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from kiosk.store.restoring import flush


@contextmanager
def scratch_folder(near: Path) -> Iterator[Path]:
    """Wherever there is most room, so that a full or read-only card can still be backed up."""

    def room(place: Path) -> int:
        return shutil.disk_usage(place).free if os.access(place, os.W_OK) else -1

    places = [Path(os.environ.get("TMPDIR", "/tmp")), Path("/var/tmp"), Path("/dev/shm"), near]
    with tempfile.TemporaryDirectory(prefix="tableside-", dir=max(places, key=room)) as scratch:
        yield Path(scratch)


@contextmanager
def appearing_whole(target: Path) -> Iterator[IO[bytes]]:
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.part")
    try:
        with partial.open("wb") as file:
            yield file
        flush(partial)
        partial.replace(target)
        flush(target.parent)
    finally:
        with suppress(OSError):
            partial.unlink()
