"""A station's buttons, readers and voice, built from hardware.toml and rebuilt when it changes."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from drivers.device import Device, Worker
from drivers.gpio import Gpio
from drivers.presses import Press
from drivers.readers.scanner import Scanner
from drivers.readers.spec import Health, ReaderSpec, Scan
from drivers.time import Time
from kiosk.core.captions import Caption
from kiosk.hardware import Hardware, VoiceSettings
from kiosk.pins import Pins
from kiosk.voice.build import build_voice
from kiosk.voice.voice import Voice


class Readers(Device, Protocol):
    def hurry(self, places: Iterable[str]) -> None: ...

    def health(self) -> list[Health]: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Parts:
    """The lowest seam: where pins, bytes and sound come from. The defaults are the real ones."""

    gpio: Callable[[], Gpio | None] = lambda: None
    readers: Callable[[Sequence[ReaderSpec], Callable[[Scan], None]], Readers] = Scanner
    voice: Callable[[VoiceSettings, Time], Voice] = build_voice


class Devices:
    """After `start`, each device has a thread. Without it, whoever owns the time steps `each()`."""

    def __init__(
        self, hardware: Hardware, time: Time, parts: Parts = Parts(), path: Path | None = None
    ) -> None:
        self.path = path
        # Presses and scans, waiting for the station's thread.
        self.inbox: deque[Press | Scan] = deque(maxlen=10_000)
        self.wake: Callable[[], None] = lambda: None
        self._time = time
        self._parts = parts
        self._workers: list[Worker] = []
        self._following: tuple[int, str] | None = None
        self._build(hardware)

    def each(self) -> list[Device]:
        return [self.pins, self.readers, self.voice]

    def start(self) -> None:
        pins, readers, voice = self._workers = [
            Worker(name, device, self._time)
            for name, device in zip(("pins", "readers", "voice"), self.each(), strict=True)
        ]
        self.pins.wake, self.voice.wake = pins.wake, voice.wake
        for worker in (pins, readers, voice):
            worker.start()

    def apply(self, hardware: Hardware) -> None:
        threaded = bool(self._workers)
        self.close()
        self._build(hardware)
        if threaded:
            self.start()

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._workers = []
        self.pins.close()
        self.readers.close()
        self.voice.close()

    def sound(self, caption: Caption) -> None:
        # A chime before each number would drown a count.
        chime = None if caption.chime == "tick" and caption.spoken else caption.chime
        self.voice.say(caption.text if caption.spoken else "", chime, caption.topic)
        if caption.chime:
            self.pins.outputs.buzz(caption.chime)

    def follow(self, volume: int, lamp: Literal["on", "blink", "off"]) -> None:
        if (volume, lamp) != self._following:
            self._following = volume, lamp
            self.voice.volume = volume
            self.pins.outputs.light(lamp)

    def troubles(self) -> dict[str, str]:
        problems = (health.problem for health in self.readers.health() if not health.online)
        found = {
            "hardware": " ".join(self.hardware.faults),
            "buttons": self.pins.trouble,
            "readers": " ".join(dict.fromkeys(filter(None, problems))),
            "sound": self.voice.trouble,
        }
        return {name: advice for name, advice in found.items() if advice}

    def _build(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.pins = Pins(hardware, self._post, self._parts.gpio())
        self.readers = self._parts.readers(hardware.readers, self._post)
        self.voice = self._parts.voice(hardware.voice, self._time)
        self._following = None

    def _post(self, happening: Press | Scan) -> None:
        self.inbox.append(happening)
        self.wake()
