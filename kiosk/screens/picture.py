"""A scene as a picture."""

from io import BytesIO
from pathlib import Path

import pygame

from engine.refusal import Refusal
from kiosk.screens.compose import compose
from kiosk.screens.loader import loader
from kiosk.screens.painter import Painter
from kiosk.station.scene import Scene


def picture(scene: Scene, size: tuple[int, int], *, windowed: bool = False) -> pygame.Surface:
    """Unlike the wall, it waits for fonts and the logo. It needs no display."""
    compose(scene, size, windowed=windowed)
    loader.wait()
    surface = pygame.Surface(size, depth=32)
    Painter(surface).paint(compose(scene, size, windowed=windowed).shapes)
    return surface


def save_picture(scene: Scene, size: tuple[int, int], path: Path) -> None:
    png = BytesIO()
    pygame.image.save(picture(scene, size), png, "png")
    try:
        path.write_bytes(png.getvalue())
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Choose another place.") from None
