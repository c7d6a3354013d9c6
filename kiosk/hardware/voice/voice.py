"""What the room hears: one thing at a time, and nothing that is no longer true."""

import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from drivers.speaker import Sound, SoundError, Speaker
from drivers.speech import RendersAhead, Synthesiser
from drivers.time import Time
from kiosk.hardware.voice.chimes import CHIMES, chime_sound, own_sound
from kiosk.hardware.voice.wording import sentences

LOUDEST = 10
STALE = 16.0  # seconds that a sentence may wait for its turn, which outlasts a new level's announcement
PATIENCE = 4.0  # seconds of silence that a slow voice may put into one announcement
_STALE_TICK = 0.4  # a late tick would miscount a countdown
_STALE_CALL = 60.0  # a showdown's call stays true until another replaces it
_MOST_WAITING = 8
_CHECK = 5.0
_BREATH = 0.15
_POLL = 0.05


@dataclass(eq=False)
class _Utterance:
    sentences: list[str]  # rendered one at a time, so that the first need not wait for the rest
    chime: str | None
    topic: str | None
    stale_at: float
    patience: float
    on_time: bool
    own: Path | None
    awaited_at: float | None = None  # when its next sentence was last found not to be ready
    speech: Sound | None = None


class Voice:
    """`say` is safe from any thread and never waits. `step` waits for devices, so it needs its own Worker."""

    def __init__(
        self,
        speaker: Speaker,
        synthesiser: Synthesiser | None,
        time: Time,
        volume: int = 8,
        *,
        reason: str = "",
        patience: float = PATIENCE,
    ) -> None:
        """`reason` is a sentence for the doctor, on why this synthesiser was chosen."""
        self.wake: Callable[[], None] = lambda: None
        self._speaker = speaker
        self._synthesiser = synthesiser
        self._slow = synthesiser if isinstance(synthesiser, RendersAhead) else None
        self._reason = reason
        self._patience = patience
        self._time = time
        self._volume = volume
        self._lock = threading.Lock()
        self._waiting: list[_Utterance] = []
        self._playing: _Utterance | None = None
        self._quiet_at = 0.0
        # A venue's sound is longer than a chime, so the time that it takes makes no sentence stale.
        self._own_until = 0.0
        self._interrupted = False
        self._checked_at: float | None = None
        self._no_sound: str | None = None
        self._no_voice: str | None = None
        self._failed: str | None = None
        self._foreseen_texts: Sequence[str] = ()
        self._foreseen: list[str] = []
        self._coming: Collection[str] = ()
        self._prepare_at: float | None = None
        self._late = 0

    @property
    def trouble(self) -> str | None:
        """The same words for as long as the fault lasts, so that they can be said once."""
        faults = [self._no_sound, self._no_voice or self._failed, getattr(self._synthesiser, "trouble", None)]
        return " ".join(filter(None, faults)) or None

    @property
    def description(self) -> str:
        parts = [
            f"Speaking with {self._synthesiser.name}." if self._synthesiser else "Chimes only.",
            self._reason,
            f"Sentences that were late, and went to the plain voice: {self._late}." if self._late else None,
            getattr(self._speaker, "description", None),
        ]
        return " ".join(filter(None, parts))

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = max(0, min(LOUDEST, volume))
        if not self._volume:
            self.hush()

    def say(
        self,
        text: str,
        chime: str | None = None,
        topic: str | None = None,
        *,
        on_time: bool = False,
        own: Path | None = None,
    ) -> None:
        """A sentence replaces any other on its topic, even half said. With no text, it only chimes.

        One that must be `on_time`, as a count must, does not wait for a slow voice. `own` is the file of
        the venue's sound, to play in place of the chime.
        """
        if chime is not None and chime not in CHIMES:
            raise ValueError(f"There is no chime called {chime!r}.")
        if topic is not None:
            self.hush(topic)
        said = sentences(text)
        if self._volume and (said or chime):
            is_tick = chime == "tick" and not text
            is_call = chime == "showdown" or _is_under(topic, "showdown")
            lasts = _STALE_CALL if is_call else _STALE_TICK if is_tick else STALE
            on_time = on_time or is_tick
            since = max(self._time.now(), 0.0 if on_time else self._own_until)
            utterance = _Utterance(said, chime, topic, since + lasts, self._patience, on_time, own)
            with self._lock:
                self._waiting = [*self._waiting, utterance]
                if len(self._waiting) > _MOST_WAITING:
                    self._waiting.remove(min(self._waiting, key=lambda each: each.stale_at))
            self.wake()

    def foresee(self, texts: Sequence[str]) -> None:
        """What may be said soon, the likeliest first, for a slow voice to render while it has nothing to say."""
        if self._slow is not None and texts != self._foreseen_texts:
            self._foreseen_texts = texts
            self._foreseen = [sentence for text in texts for sentence in sentences(text)]
            self._prepare_at = 0.0
            self.wake()

    def hush(self, topic: str | None = None) -> None:
        """Withdraw what was said on a topic, or everything. "showdown" takes "showdown/doubt" with it."""
        with self._lock:
            self._waiting = [each for each in self._waiting if not _is_under(each.topic, topic)]
            if self._playing is not None and _is_under(self._playing.topic, topic):
                self._interrupted = True
        self.wake()

    def step(self, now: float) -> None:
        if self._checked_at is None or now >= self._checked_at + _CHECK:
            self._check(now)
        with self._lock:
            interrupted, self._interrupted = self._interrupted and now < self._quiet_at, False
            self._drop_the_stale(now)
            first = self._waiting[0] if self._waiting else None
        if interrupted:
            self._speaker.hush()
            self._quiet_at = now
        self._prepare(now)
        if first is None:
            return
        if self._no_sound:
            self._finish(first)
        elif first.chime is None and first.speech is None:
            if not self._waits_for(first, now):
                self._render(first)  # while the chime or the sentence before is still sounding
        elif now >= self._quiet_at:
            self._play(first, now)

    def deadline(self) -> float | None:
        if self._checked_at is None or self._interrupted:
            return 0.0
        times = [self._prepare_at, self._checked_at + _CHECK if self.trouble else None]
        for first in self._waiting[:1]:
            if self._no_sound:
                return 0.0
            if first.chime or first.speech:
                times.append(self._quiet_at)
            elif first.awaited_at is None:
                return 0.0
        return min((time for time in times if time is not None), default=None)

    def close(self) -> None:
        self._speaker.close()
        if self._synthesiser is not None:
            self._synthesiser.close()

    def _check(self, now: float) -> None:
        self._checked_at = now
        self._no_sound = _fault(self._speaker.check)
        self._no_voice = _fault(self._synthesiser.check) if self._synthesiser is not None else None

    def _drop_the_stale(self, now: float) -> None:
        """Silence that is spent on a slow voice makes nothing stale, so that it loses no sentence."""
        if self._waiting and (awaited_at := self._waiting[0].awaited_at) is not None:
            silence = max(0.0, now - max(awaited_at, self._quiet_at))
            self._waiting[0].patience -= silence
            self._put_off_staleness(silence)
        self._waiting = [each for each in self._waiting if now <= each.stale_at]

    def _put_off_staleness(self, seconds: float) -> None:
        for each in self._waiting:
            each.stale_at += 0.0 if each.on_time else seconds

    def _prepare(self, now: float) -> None:
        if self._slow is not None:
            urgent = [sentence for each in self._waiting for sentence in each.sentences]
            self._coming = self._slow.prepare([*urgent, *self._foreseen])
            self._prepare_at = now + _POLL if self._coming else None

    def _waits_for(self, utterance: _Utterance, now: float) -> bool:
        unready = utterance.sentences[0] in self._coming
        has_time = now < self._quiet_at or (utterance.patience > 0 and not utterance.on_time)
        utterance.awaited_at = now if unready and has_time else None
        if unready and not has_time:
            self._late += 1
        return unready and has_time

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
        own = own_sound(utterance.own) if utterance.chime else None
        sound = own or (chime_sound(utterance.chime) if utterance.chime else utterance.speech)
        with self._lock:
            if sound is None or utterance not in self._waiting:
                return
            if not utterance.sentences:
                self._waiting = self._waiting[1:]
            self._playing = utterance
            self._own_until = now + own.seconds if own else 0.0
            self._put_off_staleness(own.seconds if own else 0.0)
            utterance.stale_at = now + sound.seconds + STALE  # what was begun is finished
            self._quiet_at = now + sound.seconds + (0.0 if utterance.chime else _BREATH)
            utterance.chime = utterance.speech = None
        # Equal steps of volume sound equal when the amplitude goes as their square.
        self._no_sound = _fault(lambda: self._speaker.play(sound, (self._volume / LOUDEST) ** 2))

    def _finish(self, utterance: _Utterance) -> None:
        with self._lock:
            self._waiting = [each for each in self._waiting if each is not utterance]


def _is_under(topic: str | None, heading: str | None) -> bool:
    return heading in (None, topic, topic and topic.partition("/")[0])


def _fault(attempt: Callable[[], None]) -> str | None:
    try:
        attempt()
    except SoundError as error:
        return str(error)
    return None
