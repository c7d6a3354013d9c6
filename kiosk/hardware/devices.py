"""A station's buttons, readers and voice, built from hardware.toml and rebuilt when it changes."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from drivers.device import Device, Worker
from drivers.gpio import Gpio
from drivers.ports import serial_ports
from drivers.presses import Press
from drivers.readers.port import OpenPort, SerialPort
from drivers.readers.scanner import Scanner
from drivers.readers.spec import Health, ReaderSpec, Scan
from drivers.time import Time
from kiosk.common.captions import Caption
from kiosk.hardware.pins import Pins
from kiosk.hardware.settings import PLACE_NAMES, Hardware, VoiceSettings
from kiosk.hardware.voice.build import build_voice
from kiosk.hardware.voice.voice import Voice

log = logging.getLogger(__name__)

D = TypeVar("D", bound=Device)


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
    ports: Callable[[], Sequence[str]] = serial_ports
    open_port: OpenPort = SerialPort


class Devices:
    """After `start`, each device has a thread. Without it, whoever owns the time steps `each()`."""

    def __init__(
        self,
        hardware: Hardware,
        time: Time,
        parts: Parts = Parts(),
        path: Path | None = None,
        folder: Path | None = None,
    ) -> None:
        self.hardware, self.parts, self.path, self.folder = hardware, parts, path, folder
        # Presses and scans, waiting for the station's thread.
        self.inbox: deque[Press | Scan] = deque(maxlen=10_000)
        self.wake: Callable[[], None] = lambda: None
        self.display_trouble: str | None = None
        # The files of the venue's sounds, by occasion.
        self.own_sounds: Mapping[str, Path] = {}
        self._time = time
        self._attached: dict[Device, Worker | None] = {}
        self._background: ThreadPoolExecutor | None = None
        self._following: tuple[int, str] | None = None
        self.pins = self.attach(Pins(hardware, self._post, parts.gpio()))
        self.readers = self.attach(parts.readers(hardware.readers, self._post))
        self.voice = self.attach(parts.voice(hardware.voice, time))

    def each(self) -> list[Device]:
        return list(self._attached)

    def start(self) -> None:
        self._background = ThreadPoolExecutor(1, "background")
        for device in self.each():
            self.attach(device)

    def attach(self, device: D) -> D:
        worker = Worker(type(device).__name__.lower(), device, self._time) if self._background else None
        self._attached[device] = worker
        if worker:
            if isinstance(device, Pins | Voice):
                device.wake = worker.wake
            worker.start()
        return device

    def detach(self, device: D) -> D:
        """Once this returns, nothing steps it."""
        if worker := self._attached.pop(device, None):
            worker.stop()
        return device

    def in_background(self, work: Callable[[], object]) -> None:
        """For work that may wait for the disk. It is done in order."""
        if self._background:
            self._background.submit(_logged, work)
        else:
            work()

    def apply(self, hardware: Hardware) -> None:
        """Only what has changed is rebuilt, so a sentence or a press that is under way goes on."""
        old, self.hardware, self._following = self.hardware, hardware, None
        if (old.gpio, old.buzzer, old.lamp) != (hardware.gpio, hardware.buzzer, hardware.lamp):
            self.detach(self.pins).close()
            self.pins = self.attach(Pins(hardware, self._post, self.parts.gpio()))
        elif old.buttons != hardware.buttons:
            self.pins.buttons.rewire(hardware.buttons)
        if old.readers != hardware.readers:
            self.detach(self.readers).close()
            self.readers = self.attach(self.parts.readers(hardware.readers, self._post))
        if old.voice != hardware.voice:
            volume = self.voice.volume
            self.detach(self.voice).close()
            self.voice = self.attach(self.parts.voice(hardware.voice, self._time))
            self.voice.volume = volume

    def close(self) -> None:
        for device in self.each():
            self.detach(device)
        if self._background:
            self._background.shutdown()
        self.pins.close()
        self.readers.close()
        self.voice.close()

    def sound(self, caption: Caption) -> None:
        # A chime before each number would drown a count.
        counting = caption.chime == "tick" and caption.spoken
        chime = None if counting else caption.chime
        own = self.own_sounds.get(caption.occasion or "")
        self.voice.say(
            caption.text if caption.spoken else "", chime, caption.topic, on_time=counting, own=own
        )
        if caption.chime:
            self.pins.outputs.buzz(caption.chime)

    def follow(self, volume: int, lamp: Literal["on", "blink", "off"]) -> None:
        if (volume, lamp) != self._following:
            self._following = volume, lamp
            self.voice.volume = volume
            self.pins.outputs.light(lamp)

    def troubles(self) -> dict[str, str]:
        problems = (problem_of(health) for health in self.readers.health() if not health.online)
        found = {
            "hardware": " ".join(self.hardware.faults),
            "buttons": self.pins.trouble,
            "readers": " ".join(dict.fromkeys(filter(None, problems))),
            "sound": self.voice.trouble,
        }
        return {name: advice for name, advice in found.items() if advice}

    def _post(self, happening: Press | Scan) -> None:
        self.inbox.append(happening)
        # Most scans find nothing, and can wait for the next frame.
        if isinstance(happening, Press) or happening.tags != ():
            self.wake()


def problem_of(health: Health) -> str:
    """A driver begins with the place as hardware.toml has it, which is not always what hosts call it."""
    for place, name in PLACE_NAMES.items():
        if name != place and health.problem.startswith(place.capitalize()):
            return name.capitalize() + health.problem[len(place) :]
    return health.problem


def _logged(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception:
        log.exception("Work in the background failed")
