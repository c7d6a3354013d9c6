"""The data folder, the lock that keeps a second kiosk out of it, and the secrets written in it."""

import fcntl
import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from engine.refusal import Refusal


class FolderInUse(Refusal):
    """Another kiosk holds the data folder."""


def data_folder(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("TABLESIDE_DATA")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("tableside")


class FolderLock:
    """Locks the folder itself: that needs no file, works on a read-only disk, and dies with the process."""

    def __init__(self, folder: Path) -> None:
        self._handle: int | None = None
        if folder.exists() and not folder.is_dir():
            raise Refusal(f"{folder} is a file. Give --data a folder.")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self._handle = os.open(folder, os.O_RDONLY)
        if self._handle is None:
            return
        try:
            fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.release()
            raise FolderInUse(
                f"Another Tableside is running on {folder}. Stop it, or give this one its own --data folder."
            ) from None

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None


def write_privately(path: Path, content: str | bytes) -> None:
    """Whole or not at all, and never for a moment readable by others."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if os.geteuid() == 0:
                # Under sudo, the file must still belong to the kiosk's user.
                folder = path.parent.stat()
                with suppress(OSError):
                    os.fchown(file.fileno(), folder.st_uid, folder.st_gid)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
