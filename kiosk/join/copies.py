"""A joined station's copies of the venue's pictures and sounds. They are fetched on a thread that nothing waits for."""

import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from kiosk.join.client import Address, Client, Unreachable
from kiosk.store import media

_NOT_STORED = "This screen cannot store the venue's pictures and sounds. Check its card and its free space."


class Copies:
    """Its methods are for the station's thread, and never wait."""

    def __init__(self, address: Address, folder: Path, on_change: Callable[[], None]) -> None:
        # By digest, those that have come. It is replaced, and never changed.
        self.files: Mapping[str, Path] = {}
        self.trouble: str | None = None
        self._address, self._on_change = address, on_change
        # Apart from the look that this Pi has when it is a kiosk by itself.
        self._folder = folder / "joined"
        self._lock = threading.Lock()
        # What is to be fetched next, and whether the thread runs.
        self._wanted: list[str] | None = None
        self._busy = False
        self._checked = media.Checked()

    def follow(self, digests: list[str]) -> None:
        """Call it with every update, so that whatever could not be had is tried again."""
        with self._lock:
            self._wanted, was_busy, self._busy = digests, self._busy, True
        if not was_busy:
            threading.Thread(target=self._work, name="join_copies", daemon=True).start()

    def _work(self) -> None:
        with closing(Client(self._address)) as client:
            while True:
                with self._lock:
                    digests, self._wanted = self._wanted, None
                    self._busy = digests is not None
                if digests is None:
                    return
                self._bring(client, digests)

    def _bring(self, client: Client, digests: list[str]) -> None:
        self._offer({digest: path for digest, path in self.files.items() if digest in digests})
        trouble = None
        try:
            media.sweep(self._folder, digests.__contains__)
            for digest in digests:
                path = media.path_of(self._folder, digest)
                if self._checked.is_sound(path) or self._fetch(client, digest):
                    self._offer({**self.files, digest: path})
        except OSError:
            trouble = _NOT_STORED
        if trouble != self.trouble:
            self.trouble = trouble
            self._on_change()

    def _fetch(self, client: Client, digest: str) -> bool:
        with suppress(Unreachable):
            if media.digest_of(data := client.download(f"/api/look/{digest}")) == digest:
                media.write(self._folder, data)
                return True
        return False

    def _offer(self, files: Mapping[str, Path]) -> None:
        if files != self.files:
            self.files = files
            self._on_change()
