"""Learning the buttons: every spare pin is listened to, and each button is pressed in turn."""

from drivers.gpio import pin_name
from drivers.presses import BUTTONS, Press
from engine.frozen import replace
from kiosk.station.menu.menu import Item
from kiosk.station.menu.setup.guide import Guide, SetUp

# Claiming one of the others would take it away from I2C, SPI or the serial port.
_SPARE_PINS = (4, 5, 6, 12, 13, *range(16, 28))
_MENU_BUTTONS = ("pause", "next", "back")


class ButtonGuide(Guide):
    def __init__(self, setup: SetUp) -> None:
        super().__init__(setup)
        hardware = setup.devices.hardware
        pins = {*_SPARE_PINS, *hardware.buttons.values()} - {hardware.buzzer.pin, hardware.lamp.pin}
        self._pins = {f"GPIO {pin}": pin for pin in sorted(filter(None, pins))}
        self._wanted = list(BUTTONS)
        self._learnt: dict[int, str] = {}
        setup.devices.pins.buttons.rewire(self._pins)
        self._ask_next()

    def grabs(self, press: Press) -> bool:
        """Keys and phones work the menu throughout, and so does each menu button once it is learnt."""
        pin = self._pins.get(press.button)
        if pin is None:
            return False
        known = self._learnt.get(pin)
        if known in _MENU_BUTTONS:
            self.setup.menu.press(Press(known, press.kind))
        elif press.kind in ("tap", "hold"):
            if known:
                self.setup.announcer.refuse(f"That is already the {known} button.")
            elif self._wanted:
                self._learnt[pin] = name = self._wanted.pop(0)
                self._ask_next(f"The {name} button is on {pin_name(pin)}.")
        return True

    def closed(self) -> None:
        devices = self.setup.devices
        devices.pins.buttons.rewire(devices.hardware.buttons)

    def _ask_next(self, *news: str) -> None:
        names = ", ".join(self._learnt.values()) or "none"
        save = Item("Save", self._save, f"Buttons: {names}.")
        if not self._wanted:
            self.ask("That is all of them", news, [save])
            return
        name = self._wanted[0]
        items = [Item(f"Skip: there is no {name} button", self._skip)]
        if self._learnt:
            items.append(replace(save, label="Save: there are no more"))
        self.ask(f"Press the {name} button", news, items)

    def _skip(self) -> None:
        self._wanted.pop(0)
        self._ask_next()

    def _save(self) -> None:
        self.setup.menu.close()
        buttons = {name: pin for pin, name in self._learnt.items()}
        self.setup.adopt(replace(self.setup.devices.hardware, buttons=buttons), "The buttons are set up.")
