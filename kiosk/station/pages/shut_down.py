"""Switching the kiosk off."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kiosk.station.menu import Item

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 90


def items(station: "Station") -> Iterator[Item]:
    def shut_down() -> None:
        station.menu.close()
        station.say("Shutting down.", spoken=False)
        station.wants_to_stop = True

    saved = station.link.view()["saved"]
    warning = "Tonight is saved, and comes back at the next start." if saved else "Tonight is NOT saved."
    yield Item("Shut down", lambda: station.menu.confirm("Shut down?", "Shut down", shut_down, [warning]))
