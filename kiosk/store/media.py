"""The venue's pictures and sounds: files in the data folder, each named by a digest of its bytes.

They stay out of the database, which is held in memory. A file never changes, so any thread may read one.
"""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from kiosk.store.folder import write_privately

MEDIA = "media"


def digest_of(data: bytes) -> str:
    """It begins with the CRC, which the summary's `logo` has always been."""
    return f"{crc32(data):08x}{hashlib.sha256(data).hexdigest()[:16]}"


def is_digest(name: str) -> bool:
    return re.fullmatch("[0-9a-f]{24}", name) is not None


def path_of(folder: Path, digest: str) -> Path:
    return folder / MEDIA / digest


def stored(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / MEDIA).glob("*") if is_digest(path.name))


def read(path: Path) -> bytes | None:
    """None if it is missing or damaged."""
    with suppress(OSError):
        if is_digest(path.name) and digest_of(data := path.read_bytes()) == path.name:
            return data
    return None


class Checked:
    """Reads a file again only if the disk says that it has changed."""

    def __init__(self) -> None:
        self._stamps: dict[Path, object] = {}

    def is_sound(self, path: Path) -> bool:
        try:
            found = path.stat()
        except OSError:
            return False
        stamp = found.st_ino, found.st_size, found.st_ctime_ns
        if self._stamps.get(path) != stamp and read(path):
            self._stamps[path] = stamp
        return self._stamps.get(path) == stamp


def write(folder: Path, data: bytes) -> None:
    (folder / MEDIA).mkdir(parents=True, exist_ok=True)
    write_privately(path_of(folder, digest_of(data)), data)


def sweep(folder: Path, is_wanted: Callable[[str], bool]) -> None:
    """Delete the rest, and whatever a power cut left half written."""
    for path in (folder / MEDIA).glob("*"):
        digest = path.name.lstrip(".").partition(".")[0]
        if is_digest(digest) and not is_wanted(digest):
            with suppress(OSError):
                path.unlink()
