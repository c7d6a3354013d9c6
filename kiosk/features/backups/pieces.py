"""The venue's pictures and sounds in a backup. One that is damaged is passed over, and costs only itself."""

import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

from kiosk.files.text import MEGABYTE
from kiosk.store import media

# Far more than a look can have.
_MOST = 100
_MOST_BYTES = MEGABYTE


def hold(folder: Path) -> dict[str, IO[bytes]]:
    """By digest. An open file outlives its name, so one that is replaced meanwhile is still packed."""
    held: dict[str, IO[bytes]] = {}
    for path in media.stored(folder):
        with suppress(OSError):
            held[path.name] = path.open("rb")
    return held


def pack(packed: zipfile.ZipFile, held: Mapping[str, IO[bytes]]) -> None:
    for digest, file in held.items():
        try:
            data = file.read(_MOST_BYTES)
        except OSError:
            continue
        if media.digest_of(data) == digest:
            # They are compressed already, so this only copies.
            packed.writestr(entry(f"{media.MEDIA}/{digest}"), data, zipfile.ZIP_STORED)


def entry(name: str) -> zipfile.ZipInfo:
    """For what is packed from memory, so that anyone may read it once it is unzipped."""
    info = zipfile.ZipInfo(name)
    info.external_attr = 0o644 << 16
    return info


def extract(packed: zipfile.ZipFile, entries: Mapping[str, zipfile.ZipInfo], folder: Path) -> None:
    (folder / media.MEDIA).mkdir()
    for key in [key for key in entries if key.startswith(f"{media.MEDIA}/")][:_MOST]:
        with suppress(zipfile.BadZipFile, zlib.error, EOFError), packed.open(entries[key]) as file:
            data = file.read(_MOST_BYTES)
            if key == f"{media.MEDIA}/{media.digest_of(data)}":
                (folder / key).write_bytes(data)


def copy(source: Path, target: Path) -> None:
    """From one data folder to another."""
    for data in filter(None, map(media.read, media.stored(source))):
        media.write(target, data)
