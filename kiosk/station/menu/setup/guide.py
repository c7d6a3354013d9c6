"""What the set-up's pages share."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.frozen import replace
from engine.refusal import Refusal
from kiosk.hardware.devices import Devices
from kiosk.hardware.settings import Hardware, save_hardware
from kiosk.station.announcer import Announcer
from kiosk.station.menu.menu import Item, ListPage, Menu
from kiosk.station.thread import StationThread

_ABANDONED_AFTER = 300.0


@dataclass
class SetUp:
    menu: Menu
    announcer: Announcer
    thread: StationThread
    devices: Devices

    def adopt(self, hardware: Hardware, news: str) -> None:
        """Use it at once, and save it off this thread."""
        devices = self.devices
        hardware = replace(hardware, faults=())
        devices.apply(hardware)

        def save() -> None:
            try:
                if devices.path is not None:
                    save_hardware(devices.path, hardware)
            except Refusal as refusal:
                why = f"Set up until the next start, but not saved. {refusal}"
                self.thread.call(lambda: self.announcer.refuse(why))
            else:
                self.thread.call(lambda: self.announcer.say(news, topic="set-up"))

        devices.in_background(save)


class Guide(ListPage):
    """It borrows the devices, so one that is abandoned closes by itself and gives them back."""

    guided = True

    def __init__(self, setup: SetUp) -> None:
        super().__init__("", ())
        self.setup = setup
        self._asked_at = setup.thread.now

    def ask(self, title: str, lines: Sequence[str], items: Sequence[Item] = ()) -> None:
        self.title, self._asked_at = title, self.setup.thread.now
        self.show([*items, Item("Cancel", self.setup.menu.close, "Nothing will be changed.")], lines)
        self.setup.announcer.say(f"{title}.", chime="tick", topic="set-up")

    def step(self, now: float) -> None:
        if now >= self._asked_at + _ABANDONED_AFTER:
            self.setup.menu.close()
            self.setup.announcer.say("The set-up was left unfinished. Nothing has changed.", spoken=False)

    def deadline(self) -> float | None:
        return self._asked_at + _ABANDONED_AFTER
