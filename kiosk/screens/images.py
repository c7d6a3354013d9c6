"""The logo and the QR codes. Each is None until another thread has made it."""

import base64
import os
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import pygame

from kiosk.features.wall import views
from kiosk.screens.loader import loader
from kiosk.station.scene import Scene

_MOST_KEPT = 6
_LARGEST_LOGO = 640

_kept: dict[tuple[str, str], pygame.Surface | None] = {}


def logo(scene: Scene) -> pygame.Surface | None:
    version = scene.view["logo"]
    if version is None:
        return None
    if ("logo", version) in _kept:
        return _kept["logo", version]
    file = scene.listing(views.logo)
    return _later(("logo", version), lambda: _read_logo(file["base64"])) if file else None


def page_code(address: str) -> pygame.Surface | None:
    return _later(("page", address), lambda: _make_code(address))


def wifi_code(scene: Scene | None = None) -> pygame.Surface | None:
    """Its password is in no view. It comes from the network service or, with none running, the installer's file."""
    if scene and scene.wifi:
        return page_code(scene.wifi.hotspot_code) if scene.wifi.hotspot_code else None
    path = os.environ.get("TABLESIDE_WIFI_CODE")
    return _later(("wifi", path), lambda: _read_code(Path(path))) if path else None


def _later(key: tuple[str, str], make: Callable[[], pygame.Surface | None]) -> pygame.Surface | None:
    def keep() -> None:
        _kept[key] = make()

    if key not in _kept:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[key] = None
        loader.run(keep)
    return _kept.get(key)


def _read_logo(encoded: str) -> pygame.Surface | None:
    try:
        loaded = pygame.image.load(BytesIO(base64.b64decode(encoded)))
    except (pygame.error, ValueError):
        return None
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, (0, 0))
    scale = min(1, _LARGEST_LOGO / max(picture.size))
    return pygame.transform.smoothscale(picture, [max(1, round(side * scale)) for side in picture.size])


def _make_code(address: str) -> pygame.Surface:
    import segno

    png = BytesIO()
    segno.make_qr(address).save(png, kind="png", border=3)
    return pygame.image.load(BytesIO(png.getvalue()))


def _read_code(path: Path) -> pygame.Surface | None:
    """With one pixel to a module. The first dark run on the diagonal is one module long."""
    try:
        picture = pygame.image.load(BytesIO(path.read_bytes()))
    except (OSError, pygame.error):
        return None
    diagonal = "".join("#" if picture.get_at((at, at)).g < 128 else " " for at in range(min(picture.size)))
    module = len(next(iter(diagonal.split()), "#"))
    return pygame.transform.scale(picture, [max(1, side // module) for side in picture.size])
