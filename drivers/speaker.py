"""Sound out, through SDL's mixer. A sound is mono 16-bit samples and their rate."""

import contextlib
import ctypes
import io
import math
import os
import re
import time
import wave
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from drivers.connectors import DRM, connectors

_CARDS = Path("/proc/asound/cards")
RATE = 22_050
_SOONEST_RETRY, _LATEST_RETRY = 4.0, 120.0
_NO_AUDIO = "No sound: no audio device opens. Turn the TV on, or plug in a USB speaker."


class SoundError(Exception):
    """The message names the fault and its cure."""


@dataclass(frozen=True)
class Sound:
    samples: bytes
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.rate

    @classmethod
    def from_wav(cls, data: bytes) -> "Sound":
        """The other way from `wav`."""
        with wave.open(io.BytesIO(data)) as reader:
            return cls(reader.readframes(reader.getnframes()), reader.getframerate())

    def wav(self) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, self.rate, 0, "NONE", ""))
            writer.writeframes(self.samples)
        return file.getvalue()


class Speaker(Protocol):
    def check(self) -> None:
        """Get ready to play, or raise SoundError. Cheap when all is well."""

    def play(self, sound: Sound, loudness: float) -> None:
        """Start it and return. Loudness runs from 0 to 1."""

    def hush(self) -> None: ...

    def close(self) -> None: ...


class MixerSpeaker:
    """The device stays open between sounds, since a TV that has to wake up swallows their start."""

    def __init__(self, device: str | None = None, *, screens: Path = DRM) -> None:
        self._device = device
        self._mixer: Any = None
        self._screens = screens
        self._plugged_in: object = None
        self._card: str | None = None
        self._passed_over: Sequence[str | None] = ()
        self._second_try_at = math.inf
        self._fault = ""
        self._retry_at, self._retry_after = 0.0, _SOONEST_RETRY

    @property
    def description(self) -> str | None:
        if self._mixer is None or self._card is None:
            return None
        instead = (
            f", as {' and '.join(map(str, self._passed_over))} would not open" if self._passed_over else ""
        )
        return f"The sound goes to the card {self._card}{instead}."

    def check(self) -> None:
        # A port that is forced on is always "connected", and takes no sound until its TV has sent an EDID.
        tvs = [(each.connected, each.edid) for each in connectors(self._screens) if "HDMI" in each.name]
        plugged_in = _read(_CARDS), tvs
        if plugged_in != self._plugged_in:  # SDL plays on into a card that was unplugged, too
            self.close()
            self._plugged_in, self._retry_at, self._retry_after = plugged_in, 0.0, _SOONEST_RETRY
            self._second_try_at = time.monotonic() + _SOONEST_RETRY
        elif time.monotonic() >= self._second_try_at and self._is_idle_on_a_lesser_card():
            self.close()  # a card may be ready only a little after its TV is seen
            self._second_try_at = math.inf
        if self._mixer is not None and self._mixer.get_init():
            return
        # Each try holds up every thread for a moment, so they grow rare while nothing is plugged in or out.
        if time.monotonic() < self._retry_at:
            raise SoundError(self._fault)
        try:
            self._open()
        except SoundError as error:
            self._fault, self._retry_at = str(error), time.monotonic() + self._retry_after
            self._retry_after = min(2 * self._retry_after, _LATEST_RETRY)
            raise

    def play(self, sound: Sound, loudness: float) -> None:
        import pygame

        self.check()
        try:
            playing = self._mixer.Sound(file=io.BytesIO(sound.wav()))
            playing.set_volume(loudness)
            self._mixer.Channel(0).play(playing)
        except pygame.error as error:
            self.close()
            raise SoundError(_NO_AUDIO) from error

    def hush(self) -> None:
        if self._mixer is not None and self._mixer.get_init():
            self._mixer.stop()

    def close(self) -> None:
        if self._mixer is not None:
            self._mixer.quit()
            self._mixer = None

    def _is_idle_on_a_lesser_card(self) -> bool:
        return bool(
            self._passed_over and self._mixer and self._mixer.get_init() and not self._mixer.get_busy()
        )

    def _open(self) -> None:
        import pygame

        _quieten_alsa()
        choices = self._choices()
        for place, card in enumerate(choices):
            if card is not None:
                # SDL's own list offers the raw devices, and the Pi's raw HDMI takes no ordinary samples.
                os.environ["AUDIODEV"] = f"default:CARD={card}"
            with contextlib.suppress(pygame.error):
                pygame.mixer.init(RATE, -16, 2, 1024)
                self._mixer, self._card, self._passed_over = pygame.mixer, card, choices[:place]
                return
        if self._device is not None:
            raise SoundError(
                f"No sound: the card {self._device} does not open. Plug it in, or choose another."
            )
        raise SoundError(_NO_AUDIO)

    def _choices(self) -> Sequence[str | None]:
        """On a desktop, the sound server chooses. With bare ALSA, its default may be an empty socket."""
        if self._device is None and os.environ.get("SDL_AUDIODRIVER") == "alsa":
            return sound_cards(_CARDS) or [None]
        return [self._device]


def sound_cards(listing: Path = _CARDS) -> list[str]:
    """ALSA's ids, likeliest first: a USB speaker was plugged in on purpose, and the jack may be empty."""
    cards = re.findall(r"^ *\d+ \[(\S+) *\]: (.*)", _read(listing), re.MULTILINE)
    return [name for name, _ in sorted(cards, key=lambda card: ("USB" not in card[1], "hdmi" not in card[0]))]


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""


def _quieten_alsa() -> None:
    """ALSA prints a dozen lines at each failed try, over the captions on the terminal.

    The handler must be plain C. One in Python deadlocks: SDL calls it from a thread that it waits for while
    it holds the interpreter's lock.
    """
    # pygame's wheel may carry a copy of the library, under another name.
    loaded = {line.split()[-1] for line in _read(Path("/proc/self/maps")).splitlines() if "libasound" in line}
    for library in loaded or {"libasound.so.2"}:
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(library).snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
