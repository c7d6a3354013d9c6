"""Switching the kiosk off."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kiosk.station.menu.menu import Item
from kiosk.station.menu.section import Section


@dataclass
class ShutDownPage(Section):
    stop: Callable[[], None]

    def items(self) -> Iterator[Item]:
        def shut_down() -> None:
            self.menu.close()
            self.announcer.say("Shutting down.", spoken=False)
            self.stop()

        saved = self.link.view()["saved"]
        warning = "Tonight is saved, and comes back at the next start." if saved else "Tonight is NOT saved."
        yield Item("Shut down", lambda: self.menu.confirm("Shut down?", "Shut down", shut_down, [warning]))
