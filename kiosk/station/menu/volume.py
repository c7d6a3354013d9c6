"""How loud the kiosk is."""

from collections.abc import Callable, Iterator

from kiosk.features.wall.commands import SetVolume
from kiosk.station.menu.menu import Item, NumberPage
from kiosk.station.menu.section import Section
from kiosk.station.sender import Sender


class _Dial(NumberPage):
    """Each step is set at once, so that it can be heard."""

    def __init__(self, volume: int, sender: Sender, close: Callable[[], None]) -> None:
        super().__init__("Volume", volume, 10, lambda volume: close())
        self._sender = sender

    def move(self, by: int, *, held: bool) -> None:
        super().move(by, held=False)
        self._sender.send(SetVolume(self.number))


class VolumePage(Section):
    def items(self) -> Iterator[Item]:
        def open_page() -> None:
            self.menu.open(_Dial(self.link.view()["volume"], self.sender, self.menu.close))

        yield Item("Volume", open_page)
