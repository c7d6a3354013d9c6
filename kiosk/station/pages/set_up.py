"""The way into the guided set-up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kiosk.station.menu import Item, ListPage

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 70


def items(station: "Station") -> Iterator[Item]:
    yield Item("Set up", lambda: _open(station), "Buttons, card readers, sound and the picture.")


def _open(station: "Station") -> None:
    from kiosk.setup import choices
    from kiosk.setup.buttons import ButtonGuide
    from kiosk.setup.readers import ReaderGuide

    menu = station.menu

    def buttons() -> None:
        pins = station.devices.pins
        if station.devices.hardware.gpio.backend == "none":
            station.refuse('The pins are switched off. Remove backend = "none" from hardware.toml.')
        elif pins.buttons.trouble and not pins.gpio.is_open:
            station.refuse(pins.buttons.trouble)
        else:
            menu.open(ButtonGuide(station))

    def readers() -> None:
        if station.dealer.hand_in_play:
            station.refuse(
                "A hand is in play. Finish it, and clear the table, before setting up the readers."
            )
        else:
            menu.open(ReaderGuide(station))

    pages = [
        Item("Buttons", buttons, "You press each in turn."),
        Item("Card readers", readers, "You put a card on each seat in turn."),
        Item("Speaker", lambda: choices.choose_speaker(station)),
        Item("Voice", lambda: choices.choose_voice(station)),
        Item("Buzzer", lambda: choices.choose_output(station, "buzzer")),
        Item("Lamp", lambda: choices.choose_output(station, "lamp")),
        Item("Turn the picture", lambda: choices.choose_rotation(station)),
        Item("Margin", lambda: choices.choose_margin(station), "For a TV that cuts off the edges."),
        Item("Close", menu.close),
    ]
    menu.open(ListPage("Set up", pages))
