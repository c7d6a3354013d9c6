"""What this station says: each caption is sounded, and stands on its screen for a while."""

from collections.abc import Callable

from kiosk.common.captions import Caption
from kiosk.station.thread import StationThread

_CAPTION_STAYS = 8.0
_SAID_TOGETHER = 0.05


class Announcer:
    def __init__(self, thread: StationThread, sound: Callable[[Caption], None]) -> None:
        # Told each caption as it is shown, and whether it is a refusal.
        self.on_caption: Callable[[str, bool], None] = lambda text, refused: None
        self._thread, self._sound = thread, sound
        self._texts: list[str] = []
        self._refused = False
        self._shown_at = -_CAPTION_STAYS

    def say(
        self, text: str, *, spoken: bool = True, chime: str | None = None, topic: str | None = None
    ) -> None:
        self.give(Caption(text, spoken, chime, topic))

    def refuse(self, text: str, *, spoken: bool = False) -> None:
        self.give(Caption(text, spoken, topic="refusal"), refused=True)

    def give(self, caption: Caption, *, refused: bool = False) -> None:
        now = self._thread.now
        together = now - self._shown_at < _SAID_TOGETHER and not (refused or self._refused)
        self._texts = [*self._texts[-1:], caption.text] if together else [caption.text]
        self._refused, self._shown_at = refused, now
        self._sound(caption)
        self.on_caption(caption.text, refused)

    def showing(self) -> tuple[str | None, bool]:
        """The caption on the screen, and whether it is a refusal."""
        if self._thread.now - self._shown_at < _CAPTION_STAYS:
            return " ".join(self._texts), self._refused
        return None, False
