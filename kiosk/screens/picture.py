"""A scene as a PNG file."""

from pathlib import Path

from kiosk.station.scene import Scene


def save_picture(scene: Scene, size: tuple[int, int], path: Path) -> None:
    raise NotImplementedError
