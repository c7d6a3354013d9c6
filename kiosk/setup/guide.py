"""What the set-up's pages share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.frozen import replace
from engine.refusal import Refusal
from kiosk.hardware import Hardware, save_hardware
from kiosk.station.menu import Item, ListPage

if TYPE_CHECKING:
    from kiosk.station.station import Station

_ABANDONED_AFTER = 300.0


def adopt(station: "Station", hardware: Hardware, news: str) -> None:
    """Use it at once, and save it off this thread."""
    devices = station.devices
    hardware = replace(hardware, faults=())
    devices.apply(hardware)

    def save() -> None:
        try:
            if devices.path is not None:
                save_hardware(devices.path, hardware)
        except Refusal as refusal:
            why = f"Set up until the next start, but not saved. {refusal}"
            station.call(lambda: station.refuse(why))
        else:
            station.call(lambda: station.say(news, topic="set-up"))

    devices.in_background(save)


class Guide(ListPage):
    """It borrows the devices, so one that is abandoned closes by itself and gives them back."""

    guided = True

    def __init__(self, station: "Station") -> None:
        super().__init__("", ())
        self.station = station
        self._asked_at = station.now

    def ask(
        self, title: str, lines: Sequence[str], items: Sequence[Item] = (), *, aloud: bool = True
    ) -> None:
        self.title, self.lines, self.selected = title, tuple(lines), 0
        self.items = (*items, Item("Cancel", self.station.menu.close, "Nothing will be changed."))
        self._asked_at = self.station.now
        if aloud:
            self.station.say(f"{title}.", chime="tick", topic="set-up")

    def step(self, now: float) -> None:
        if now >= self._asked_at + _ABANDONED_AFTER:
            self.station.menu.close()
            self.station.say("The set-up was left unfinished. Nothing has changed.", spoken=False)

    def deadline(self) -> float | None:
        return self._asked_at + _ABANDONED_AFTER
