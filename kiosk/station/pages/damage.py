"""Taking a warning of damage off the wall."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kiosk.core.errands.damage import DismissDamage
from kiosk.station.menu import Item

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 80


def items(station: "Station") -> Iterator[Item]:
    def dismiss() -> None:
        station.menu.close()
        station.send(DismissDamage())

    if {"damage", "night"} & station.link.view()["troubles"].keys():
        yield Item("Dismiss the warning", dismiss, "When you have checked that nothing is missing.")
