"""Keeps the venue's files in step with its look: takes new ones in, deletes old ones, and notices any that are lost."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from engine.refusal import Refusal
from kiosk.common.faults import contained
from kiosk.common.words import listed
from kiosk.core.orders import KIOSK, Order
from kiosk.core.ports import Gateway
from kiosk.core.snapshot import Snapshot
from kiosk.features.wall.look.pieces import MarkLost, MoveOldLogo, PutUp
from kiosk.features.wall.look.shelves import LOOK, OLD_LOGO, SIDES, TITLES, Look, Piece, Place, look_of
from kiosk.store import media

_LONGEST_NAME = 60
_NAMED = 3


class Keeper:
    """Its public methods are for any thread. Files are deleted only on the core's, where a restore cannot cut in."""

    def __init__(self, core: Gateway, *, threaded: bool = True) -> None:
        self._core, self._folder = core, core.folder
        self._worker = ThreadPoolExecutor(1, "look") if threaded else None
        self._closed = False
        self._one_at_a_time = threading.Lock()
        # Files that are stored, or being stored, and not yet put up.
        self._coming: list[str] = []
        self._checked = media.Checked()
        self._shelf: object = None
        core.listen(self._follow)
        core.call(lambda: self._follow(core.look()))

    @contextmanager
    def in_tray(self) -> Iterator[IO[bytes]]:
        """A file to write an upload to, which not even a power cut leaves behind."""
        try:
            with TemporaryFile(dir=self._folder) as file:
                yield file
        except OSError as error:
            raise Refusal(
                f"The kiosk could not store that file: {error.strerror}. Check the card and its free space."
            ) from None

    def take_in(self, place: Place, file: IO[bytes], name: str) -> PutUp:
        """Fit a file to its place and store it, which takes seconds. `release` it once the order has been sent."""
        from kiosk.files.media.fitting import fit

        with self._one_at_a_time:
            fitted = fit(file, called(name), SIDES.get(place))
        piece = Piece(place, media.digest_of(fitted.data), fitted.media_type, _tidy(name))
        self._coming.append(piece.digest)
        order = PutUp(piece, fitted.note)
        try:
            media.write(self._folder, fitted.data)
        except OSError:
            self.release(order)
            raise
        return order

    def release(self, order: PutUp) -> None:
        def sweep() -> None:
            self._coming.remove(order.piece.digest)
            self._sweep(self._core.look())

        self._core.call(sweep)

    def find(self, digest: str) -> Path | None:
        """The file of one of the look's pieces, if it is sound. It waits for the disk."""
        path = media.path_of(self._folder, digest)
        if self._checked.is_sound(path):
            return path
        self._core.call(self._check_soon)
        return None

    def close(self) -> None:
        self._closed = True
        if self._worker:
            self._worker.shutdown(cancel_futures=True)

    def _follow(self, snapshot: Snapshot) -> None:
        look = look_of(snapshot.shelves)
        if (shelf := snapshot.shelves.of(LOOK)) is not self._shelf:
            self._shelf = shelf
            if snapshot.shelves.of(OLD_LOGO):
                self._core.submit(Order(MoveOldLogo(), KIOSK))
            self._core.call(lambda: self._sweep(self._core.look()))
            self._core.report("look", _trouble(look))
        if look.pieces:
            self._check_soon()

    def _sweep(self, snapshot: Snapshot) -> None:
        # Unless all is saved and sound, the look that comes back may be another.
        if snapshot.saved and "damage" not in snapshot.troubles:
            used = [piece.digest for piece in look_of(snapshot.shelves).pieces]
            media.sweep(self._folder, lambda digest: digest in used or digest in self._coming)

    def _check_soon(self) -> None:
        if not self._worker:
            self._check()
        elif not self._closed:
            self._worker.submit(self._check)

    def _check(self) -> None:
        with contained("the venue's files"):
            pieces = look_of(self._core.look().shelves).pieces
            paths = (media.path_of(self._folder, each.digest) for each in pieces)
            lost = frozenset(path.name for path in paths if not self._checked.is_sound(path))
            if lost != {each.digest for each in pieces if each.lost}:
                self._core.submit(Order(MarkLost(lost), KIOSK))


def called(name: str) -> str:
    """A file, at the start of a sentence."""
    return f"“{_tidy(name)}”" if _tidy(name) else "That file"


def _tidy(name: str) -> str:
    """A file's name is no reason to refuse it."""
    tidy = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
    half = _LONGEST_NAME // 2
    return tidy if len(tidy) <= _LONGEST_NAME else f"{tidy[: half - 1]}…{tidy[-half:]}"


def _trouble(look: Look) -> str | None:
    lost = [
        f"the {TITLES[piece.place]}" + (f" “{piece.name}”" if piece.name else "")
        for piece in look.pieces
        if piece.lost
    ]
    if not lost:
        return None
    named = lost if len(lost) <= _NAMED + 1 else [*lost[:_NAMED], f"{len(lost) - _NAMED} more"]
    them = "it" if len(lost) == 1 else "them"
    return f"Missing or damaged: {listed(named)}. Send {them} again from a phone, under Look and sound."
