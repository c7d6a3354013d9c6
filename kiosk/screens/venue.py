"""The venue's pictures. Each is decoded and scaled on another thread, and is None until then, or if it is lost."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pygame

from kiosk.screens.loader import loader
from kiosk.station.media import media_files
from kiosk.station.scene import Scene
from kiosk.store import media

Size = tuple[int, int]


@dataclass
class _Asked:
    revision: int
    picture: pygame.Surface | None = None
    failed: bool = False


class _Scaled:
    """Holds the last few that were asked for, however many the venue has."""

    def __init__(self, scale: Callable[[pygame.Surface, Size], pygame.Surface], most: int) -> None:
        self._scale, self._most = scale, most
        self._asked: OrderedDict[tuple[Path, Size], _Asked] = OrderedDict()

    def get(self, scene: Scene, digest: str | None, size: Size) -> pygame.Surface | None:
        path = (scene.listing(media_files) or {}).get(digest) if digest else None
        if path is None:
            return None
        asked, revision = self._asked.get((path, size)), scene.view["revision"]
        # A file that was lost may have been sent again.
        if asked is None or (asked.failed and asked.revision != revision):
            asked = self._asked[path, size] = _Asked(revision)
            loader.run(lambda: self._load(asked, path, size))
        self._asked.move_to_end((path, size))
        if len(self._asked) > self._most:
            self._asked.popitem(last=False)
        return asked.picture

    def _load(self, asked: _Asked, path: Path, size: Size) -> None:
        # A window that is being dragged asks for many sizes, and only the last is still wanted.
        if (path, size) not in self._asked:
            return
        try:
            asked.picture = self._scale(pygame.image.load(BytesIO(media.read(path) or b"")), size)
        except pygame.error:
            asked.failed = True


def _fitted(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """The whole of it, as large as fits."""
    scale = min(size[0] / picture.width, size[1] / picture.height)
    # Only full colour can be smoothed. A photo has it already, and a copy would double the memory.
    if picture.get_bitsize() < 24 or picture.get_colorkey():
        indexed, picture = picture, pygame.Surface(picture.size, pygame.SRCALPHA)
        picture.blit(indexed, (0, 0))
    return pygame.transform.smoothscale(picture, [max(1, int(side * scale)) for side in picture.size])


def _covering(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """As much of its middle as has the screen's shape."""
    middle = pygame.Rect((0, 0), size).fit(picture.get_rect())
    solid = pygame.Surface((max(1, middle.w), max(1, middle.h)), depth=32)
    solid.blit(picture, (0, 0), (middle.topleft, solid.size))
    return solid if solid.size == size else pygame.transform.smoothscale(solid, size)


# The logo has two sizes; and a slide has a second while a long caption is up.
_logos, _backgrounds, _slides = _Scaled(_fitted, 3), _Scaled(_covering, 1), _Scaled(_fitted, 2)


def logo(scene: Scene, within: Size) -> pygame.Surface | None:
    return _logos.get(scene, scene.view["look"]["logo"], within)


def background(scene: Scene, size: Size) -> pygame.Surface | None:
    return _backgrounds.get(scene, scene.view["look"]["background"], size)


def slide(scene: Scene, digest: str | None, within: Size) -> pygame.Surface | None:
    return _slides.get(scene, digest, within)
