"""A scene as a picture."""

from io import BytesIO
from pathlib import Path

import pygame

from engine.refusal import Refusal
from kiosk.common.layouts import Layout
from kiosk.screens.compose import compose
from kiosk.screens.loader import loader
from kiosk.screens.painter import Painter
from kiosk.screens.sheet import Sheet
from kiosk.station.scene import Scene


def loaded(
    scene: Scene,
    size: tuple[int, int],
    *,
    layout: Layout = "standard",
    margin: int = 0,
    windowed: bool = False,
) -> Sheet:
    """Unlike the wall, it waits for fonts and pictures."""
    while True:
        done = loader.done
        sheet = compose(scene, size, layout=layout, margin=margin, windowed=windowed)
        loader.wait()
        if loader.done == done:
            return sheet


def picture(
    scene: Scene, size: tuple[int, int], *, layout: Layout = "standard", windowed: bool = False
) -> pygame.Surface:
    """It needs no display."""
    surface = pygame.Surface(size, depth=32)
    Painter(surface).paint(loaded(scene, size, layout=layout, windowed=windowed).shapes)
    return surface


def save_picture(scene: Scene, size: tuple[int, int], path: Path, layout: Layout = "standard") -> None:
    png = BytesIO()
    pygame.image.save(picture(scene, size, layout=layout), png, "png")
    try:
        path.write_bytes(png.getvalue())
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Choose another place.") from None
