"""The real screen and its keyboard."""

from collections.abc import Callable

from drivers.presses import Press
from kiosk.hardware import DisplaySettings
from kiosk.station.scene import Scene


class Display:
    """For the main thread only. It opens at its first step, and keeps trying while there is no display."""

    def __init__(
        self,
        settings: DisplaySettings,
        on_press: Callable[[Press], None],
        on_pad_key: Callable[[str], None],
        *,
        windowed: bool,
    ) -> None:
        self.trouble: str | None = None
        self.closed_by_user = False

    def step(self, now: float) -> None:
        """Take the keys that have been pressed."""

    def deadline(self) -> float | None:
        return None

    def show(self, scene: Scene) -> None:
        """Draw what has changed. It never raises."""

    def close(self) -> None:
        pass
