"""A kiosk fresh out of its box: the table is wired, and hardware.toml does not know it yet."""

from drivers.readers.scanner import Scanner
from drivers.sim.table import EmulatedTable
from engine.frozen import replace
from kiosk.app.opening import open_core
from kiosk.hardware.devices import Devices
from kiosk.hardware.settings import load_hardware
from kiosk.station.link import LocalLink
from kiosk.station.station import Station
from tests.support.evening import Evening


class Batched(Scanner):
    """Catches up on its exchanges ten times a second, as stepping the whole kiosk for each is dear."""

    _now = None

    def deadline(self):
        return None if super().deadline() is None else (self._now or 0) + 0.1

    def step(self, now):
        at = now if self._now is None else max(self._now, now - 0.2)
        while (due := super().deadline()) is not None and (at := max(at, due)) <= now:
            super().step(at)
        self._now = now


class Venue(Evening):
    def __init__(self, folder, specs=(), **options):
        super().__init__(folder, table=EmulatedTable(specs, **options))

    def _boot(self, house):
        table, path = self.table, self.folder / "hardware.toml"
        parts = replace(
            self._parts,
            readers=lambda specs, on_scan: Batched(specs, on_scan, table.open_port),
            ports=lambda: list(table.wires),
            open_port=table.open_port,
        )
        self.core = open_core(self.folder, self.time, house, durable=False)
        devices = Devices(load_hardware(path), self.time, parts, path, self.folder)
        self.station = Station(LocalLink(self.core), devices, self.time)
        self.station.announcer.on_caption = self._heard
        self._settle()

    @property
    def saved(self):
        return load_hardware(self.folder / "hardware.toml")

    def go_to(self, *labels):
        self.hold("pause")
        for label in ("More", *labels):
            self.pick(label)

    def wait_for(self, title, seconds=30):
        for _ in range(seconds * 4):
            if self.menu.title == title:
                return
            self.wait(0.25)
        raise AssertionError(f"waited for {title!r}, and the menu shows {self.menu}")
