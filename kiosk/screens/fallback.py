"""System fonts for what Roboto lacks. They are found and read on another thread, since a disk can stall."""

import logging
import subprocess
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from kiosk.screens.loader import loader

log = logging.getLogger(__name__)

_MOST_FONTS = 12
_MOST_ASKED = 2000


@dataclass(frozen=True, eq=False)
class Face:
    """A font file, held in memory."""

    data: bytes
    is_emoji: bool = False
    # Where each run of the characters that it has starts and stops, in order.
    edges: tuple[int, ...] = ()

    def has(self, character: str) -> bool:
        return bisect_right(self.edges, ord(character)) % 2 == 1


_faces: dict[str, Face] = {}
_asked: set[str] = set()


def face_for(character: str) -> Face | None:
    """None until one has been found, and for good if the system has none."""
    face = _loaded(character)
    if face is None and character not in _asked and len(_asked) < _MOST_ASKED:
        _asked.add(character)
        loader.run(lambda: _find(character))
    return face


def _is_emoji(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk") or "\U0001f000" <= character <= "\U0001faff"


def _loaded(character: str) -> Face | None:
    having = [face for face in tuple(_faces.values()) if face.has(character)]
    return max(having, key=lambda face: face.is_emoji == _is_emoji(character), default=None)


def _find(character: str) -> None:
    if _loaded(character) or len(_faces) >= _MOST_FONTS:
        return
    pattern = f"{'emoji' if _is_emoji(character) else 'sans-serif:bold'}:charset={ord(character):x}"
    try:
        command = ["fc-match", "--format", "%{file}\n%{color}\n%{charset}", pattern]
        answer = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout
        path, coloured, charset = answer.split("\n")
        spans = [span.split("-") for span in charset.split()]
        edges = tuple(edge for span in spans for edge in (int(span[0], 16), int(span[-1], 16) + 1))
        if Face(b"", edges=edges).has(character):
            _faces[path] = Face(Path(path).read_bytes(), coloured == "True", edges)
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        log.info("No font was found for U+%04X: %s", ord(character), error)
