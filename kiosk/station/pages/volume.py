"""How loud the kiosk is."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kiosk.core.errands.room import SetVolume
from kiosk.station.menu import Item, NumberPage

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 10


class _VolumePage(NumberPage):
    """Each step is set at once, so that it can be heard."""

    def __init__(self, station: "Station") -> None:
        super().__init__("Volume", station.link.view()["volume"], 10, lambda volume: station.menu.close())
        self._station = station

    def move(self, by: int, *, held: bool) -> None:
        super().move(by, held=False)
        self._station.send(SetVolume(self.number))


def items(station: "Station") -> Iterator[Item]:
    yield Item("Volume", lambda: station.menu.open(_VolumePage(station)))
