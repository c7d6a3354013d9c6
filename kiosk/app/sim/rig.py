"""The real loop, station, drivers and journal, over in-memory devices and time that passes when told to."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from drivers.buttons import DEBOUNCE
from drivers.device import Device
from drivers.readers.spec import ReaderSpec
from drivers.sim.pins import SimPins
from drivers.sim.speaker import SimSpeaker, SimSynthesiser
from drivers.sim.table import BatchedScanner, EmulatedTable, wire_up
from drivers.sim.time import SimTime
from engine.cards.card import Cards
from engine.frozen import replace
from engine.house import House
from kiosk.app.opening import open_core
from kiosk.common.decks import made_up_decks
from kiosk.core.loop import Core
from kiosk.core.orders import WALL, Reply
from kiosk.features.catalogue import read_order
from kiosk.features.wall.summary import View, view
from kiosk.hardware.devices import Devices, Parts
from kiosk.hardware.settings import FILE_NAME, PLACES, Hardware
from kiosk.hardware.voice.voice import Voice
from kiosk.station.felt.felt import MUCK, STRIP
from kiosk.station.link import LocalLink
from kiosk.station.station import Station

TAP = 0.1

# Far from the end of a wait, seconds in which nothing is announced are skipped, this many at a time or more.
_STRIDE = 10.0
_MOST_STRIDES = 5000
_MOST_STEPS_AT_ONE_INSTANT = 100


def _readers() -> tuple[ReaderSpec, ...]:
    """A PN532 lists eight cards at most, so each place that holds many has two antennas of another kind."""
    roomy = (MUCK, STRIP)
    others = (replace(wire_up("jsonl", [place] * 2)[0], port=f"emulated-{place}") for place in roomy)
    return (*wire_up("pn532", (place for place in PLACES if place not in roomy)), *others)


class Rig:
    """All nine buttons, and readers for eleven seats, the board, the muck and the strip."""

    core: Core
    station: Station

    def __init__(
        self,
        folder: Path,
        house: House | None = None,
        *,
        durable: bool = False,
        seed: int = 0,
        time: SimTime | None = None,
        table: EmulatedTable | None = None,
        voice: Voice | None = None,
    ) -> None:
        """A voice that is given is a real one, and has a thread of its own."""
        self.folder = folder
        self.time = time or SimTime()
        self.table = table or EmulatedTable(_readers())
        self.decks = made_up_decks()
        self.hardware = Hardware(readers=self.table.specs)
        self.pins = SimPins(self.hardware.buttons)
        # Every caption so far, and those among them that were refusals.
        self.said: list[str] = []
        self.refusals: list[str] = []
        self._durable = durable
        self._closed = False
        self._rng = Random(seed)
        self._real_voice = voice
        self._parts = Parts(
            gpio=self.pins.gpio,
            readers=lambda specs, on_scan: BatchedScanner(self.table, on_scan),
            voice=lambda settings, time: voice or Voice(SimSpeaker(), SimSynthesiser(), time),
        )
        self._boot(house)
        self.station.dealer.table_is_empty()

    @property
    def view(self) -> View:
        return view(self.core.look())

    def send(self, command: Mapping[str, Any], sender: str = WALL) -> Reply:
        """A command in its JSON form. It takes no time."""
        reply = self.core.handle(read_order(command, sender))
        self._settle()
        return reply

    def press(self, button: str, hold: float = TAP) -> None:
        """It takes `hold` seconds in all, and a hold of exactly one second is a hold."""
        down = hold - DEBOUNCE if hold < 1 else hold + DEBOUNCE
        self.pins.press(button)
        self.wait(max(0.0, down))
        self.pins.release(button)
        self.wait(DEBOUNCE)

    def place(self, place: str, cards: Cards, deck: int = 1) -> None:
        """These cards, and no others, now lie there. It takes no time; reading them does."""
        self.table.lay(place, [self.decks[deck][card] for card in cards])

    def wait(self, seconds: float) -> None:
        end = self.time.now() + seconds
        stride = max(_STRIDE, seconds / _MOST_STRIDES)
        self._settle()
        while (now := self.time.now()) < end:
            times = [end, now + stride, self.core.next_announcement() if stride == _STRIDE else end]
            if end - now <= 2:
                times.append(self.core.deadline())
            elif end - now <= stride + 2:
                times.append(end - 2)
            times += (due for device in self._devices() if (due := device.deadline()) is not None)
            self.time.move_to(max(min(times), min(now + 1e-4, end)))
            self._settle()

    def restart(self, *, power_cut: bool, after: float = 0.0) -> None:
        """The process dies with no chance to save. Cards stay where they lie."""
        self.station.devices.close()
        self.core.storage.abandon()
        if power_cut:
            self.time.reboot(after)
        else:
            self.time.move_to(self.time.now() + after)
        self._boot(None)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.station.devices.close()
            self.core.close()

    def _boot(self, house: House | None) -> None:
        self.core = open_core(self.folder, self.time, house, self._rng, durable=self._durable)
        self.station = Station(
            LocalLink(self.core),
            Devices(self.hardware, self.time, self._parts, self.folder / FILE_NAME),
            self.time,
        )
        self.station.announcer.on_caption = self._heard
        self.station.dealer.lent_decks = self.decks
        self._settle()

    def _heard(self, text: str, refused: bool) -> None:
        self.said.append(text)
        if refused:
            self.refusals.append(text)

    def _devices(self) -> list[Device]:
        return [*(each for each in self.station.devices.each() if each is not self._real_voice), self.station]

    def _settle(self) -> None:
        """Step everything until nothing more is due at this instant."""
        now = self.time.now()
        everything = [*self._devices(), self.core]
        self.core.step(now)
        self.station.step(now)
        for _ in range(_MOST_STEPS_AT_ONE_INSTANT):
            due = [each for each in everything if (time := each.deadline()) is not None and time <= now]
            if not due:
                return
            for each in due:
                each.step(now)
