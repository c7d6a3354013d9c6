"""The way into the guided set-up."""

from collections.abc import Iterator
from dataclasses import dataclass

from kiosk.hardware.devices import Devices
from kiosk.station.felt.dealer import Dealer
from kiosk.station.menu.menu import Item
from kiosk.station.menu.section import Section
from kiosk.station.thread import StationThread


@dataclass
class SetUpPages(Section):
    thread: StationThread
    devices: Devices
    dealer: Dealer

    def items(self) -> Iterator[Item]:
        yield Item("Set up", self._open, "Buttons, card readers, sound and the picture.")

    def _open(self) -> None:
        from kiosk.station.menu.setup import choices
        from kiosk.station.menu.setup.buttons import ButtonGuide
        from kiosk.station.menu.setup.guide import SetUp
        from kiosk.station.menu.setup.readers import ReaderGuide

        menu = self.menu
        setup = SetUp(menu, self.announcer, self.thread, self.devices)

        def buttons() -> None:
            pins = self.devices.pins
            if self.devices.hardware.gpio.backend == "none":
                self.announcer.refuse(
                    'The pins are switched off. Remove backend = "none" from hardware.toml.'
                )
            elif pins.buttons.trouble and not pins.gpio.is_open:
                self.announcer.refuse(pins.buttons.trouble)
            else:
                menu.open(ButtonGuide(setup))

        def readers() -> None:
            if self.dealer.hand_in_play:
                self.announcer.refuse(
                    "A hand is in play. Finish it, and clear the table, before setting up the readers."
                )
            else:
                menu.open(ReaderGuide(setup))

        pages = [
            Item("Buttons", buttons, "You press each in turn."),
            Item("Card readers", readers, "You put a card on each seat in turn."),
            Item("Speaker", lambda: choices.choose_speaker(setup)),
            Item("Voice", lambda: choices.choose_voice(setup)),
            Item("Buzzer", lambda: choices.choose_output(setup, "buzzer")),
            Item("Lamp", lambda: choices.choose_output(setup, "lamp")),
            Item("Turn the picture", lambda: choices.choose_rotation(setup)),
            Item("Margin", lambda: choices.choose_margin(setup), "For a TV that cuts off the edges."),
            Item("Layout", lambda: choices.choose_layout(setup), "Standard, for far away, or for a lobby."),
        ]
        menu.ask("Set up", pages)
