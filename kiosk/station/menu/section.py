"""Some lines of the menu, with the pages behind them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.night.base import Command
from kiosk.station.announcer import Announcer
from kiosk.station.link import Link
from kiosk.station.menu.menu import Item, Menu
from kiosk.station.sender import Sender


@dataclass
class Section:
    menu: Menu
    link: Link
    sender: Sender
    announcer: Announcer

    def items(self) -> Iterator[Item]:
        raise NotImplementedError

    def close_and_send(self, command: Command) -> None:
        self.menu.close()
        self.sender.send(command)

    def sending(self, command: Command) -> Callable[[], None]:
        return partial(self.close_and_send, command)
