"""What the room hears: one thing at a time, and nothing that is no longer true."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass

from drivers.speaker import Sound, SoundError, Speaker
from drivers.speech import Synthesiser
from drivers.time import Time
from kiosk.voice.chimes import CHIMES, chime_sound
from kiosk.voice.wording import spoken

LOUDEST = 10
STALE = 12.0  # seconds that a sentence may wait for its turn
_STALE_TICK = 0.4  # a late tick would miscount a countdown
_MOST_WAITING = 8
_CHECK = 5.0
_BREATH = 0.15


@dataclass(eq=False)
class _Utterance:
    sentences: list[str]  # rendered one at a time, so that the first need not wait for the rest
    chime: str | None
    topic: str | None
    stale_at: float
    speech: Sound | None = None


class Voice:
    """`say` is safe from any thread and never waits. `step` waits for speech, so it needs its own Worker."""

    def __init__(
        self, speaker: Speaker, synthesiser: Synthesiser | None, time: Time, volume: int = 8
    ) -> None:
        self.wake: Callable[[], None] = lambda: None
        self._speaker = speaker
        self._synthesiser = synthesiser
        self._time = time
        self._volume = volume
        self._lock = threading.Lock()
        self._waiting: list[_Utterance] = []
        self._playing: _Utterance | None = None
        self._quiet_at = 0.0
        self._interrupted = False
        self._checked_at: float | None = None
        self._no_sound: str | None = None
        self._no_voice: str | None = None
        self._failed: str | None = None

    @property
    def trouble(self) -> str | None:
        """The same words for as long as the fault lasts, so that they can be said once."""
        faults = [self._no_sound, self._no_voice or self._failed, getattr(self._synthesiser, "trouble", None)]
        return " ".join(filter(None, faults)) or None

    @property
    def description(self) -> str:
        return f"Speaking with {self._synthesiser.name}." if self._synthesiser else "Chimes only."

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = max(0, min(LOUDEST, volume))
        if not self._volume:
            self.hush()

    def say(self, text: str, chime: str | None = None, topic: str | None = None) -> None:
        """A sentence replaces any other on its topic, even half said. With no text, it only chimes."""
        if chime is not None and chime not in CHIMES:
            raise ValueError(f"There is no chime called {chime!r}.")
        if topic is not None:
            self.hush(topic)
        sentences = [each for each in re.split(r"(?<=\w{3}[.!?])\s+(?=\w)", spoken(text)) if each.strip()]
        if self._volume and (sentences or chime):
            stale_at = self._time.now() + (_STALE_TICK if chime == "tick" and not text else STALE)
            utterance = _Utterance(sentences, chime, topic, stale_at)
            with self._lock:
                self._waiting = [*self._waiting, utterance][-_MOST_WAITING:]
            self.wake()

    def hush(self, topic: str | None = None) -> None:
        """Withdraw what was said on a topic, or everything."""
        with self._lock:
            self._waiting = [each for each in self._waiting if topic not in (None, each.topic)]
            if self._playing is not None and topic in (None, self._playing.topic):
                self._interrupted = True
        self.wake()

    def step(self, now: float) -> None:
        if self._checked_at is None or now >= self._checked_at + _CHECK:
            self._check(now)
        with self._lock:
            interrupted, self._interrupted = self._interrupted and now < self._quiet_at, False
            self._waiting = [each for each in self._waiting if now <= each.stale_at]
            first = self._waiting[0] if self._waiting else None
        if interrupted:
            self._speaker.hush()
            self._quiet_at = now
        if first is None:
            return
        if self._no_sound:
            self._finish(first)
        elif first.chime is None and first.speech is None:
            self._render(first)  # while the chime or the sentence before is still sounding
        elif now >= self._quiet_at:
            self._play(first, now)

    def deadline(self) -> float | None:
        if self._checked_at is None or self._interrupted:
            return 0.0
        waiting = self._waiting
        if waiting:
            unrendered = waiting[0].chime is None and waiting[0].speech is None
            return 0.0 if unrendered or self._no_sound else self._quiet_at
        return self._checked_at + _CHECK if self.trouble else None

    def close(self) -> None:
        self._speaker.close()
        if self._synthesiser is not None:
            self._synthesiser.close()

    def _check(self, now: float) -> None:
        self._checked_at = now
        self._no_sound = _fault(self._speaker.check)
        self._no_voice = _fault(self._synthesiser.check) if self._synthesiser is not None else None

    def _render(self, utterance: _Utterance) -> None:
        try:
            if self._synthesiser is not None and not self._no_voice:
                utterance.speech = self._synthesiser.render(utterance.sentences.pop(0))
                self._failed = None
        except SoundError as error:
            self._failed = str(error)
        finally:
            if utterance.speech is None:
                self._finish(utterance)

    def _play(self, utterance: _Utterance, now: float) -> None:
        sound = chime_sound(utterance.chime) if utterance.chime else utterance.speech
        with self._lock:
            if sound is None or utterance not in self._waiting:
                return
            if not utterance.sentences:
                self._waiting = self._waiting[1:]
            self._playing = utterance
            utterance.stale_at = now + STALE  # what was begun is finished
            self._quiet_at = now + sound.seconds + (0.0 if utterance.chime else _BREATH)
            utterance.chime = utterance.speech = None
        # Equal steps of volume sound equal when the amplitude goes as their square.
        self._no_sound = _fault(lambda: self._speaker.play(sound, (self._volume / LOUDEST) ** 2))

    def _finish(self, utterance: _Utterance) -> None:
        with self._lock:
            self._waiting = [each for each in self._waiting if each is not utterance]


def _fault(attempt: Callable[[], None]) -> str | None:
    try:
        attempt()
    except SoundError as error:
        return str(error)
    return None
