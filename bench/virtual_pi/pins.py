"""The buttons and the lamp, on the far side of the kernel's GPIO chip. Only the arm64 guest has one."""

import re
from contextlib import suppress

from bench.virtual_pi.host import Failed, say, until
from bench.virtual_pi.machine import Machine
from bench.virtual_pi.screen import Screen
from kiosk.hardware.settings import STANDARD_BUTTONS

LAMP = 24
_PINS = "/mnt/share/guest/pins.sh"
_LONGEST_MENU = 20


class Pins:
    def __init__(self, machine: Machine) -> None:
        self._machine, self._screen = machine, Screen(machine)

    def tap(self, button: str) -> None:
        self._machine.sh(f"{_PINS} press {STANDARD_BUTTONS[button]} 0.4")

    def hold(self, button: str) -> None:
        self._machine.sh(f"{_PINS} press {STANDARD_BUTTONS[button]} 1.8")

    def lamp(self) -> str:
        levels = set(self._machine.sh(f"{_PINS} watch {LAMP}").split())
        return "blinking" if len(levels) > 1 else "on" if levels == {"1"} else "off"

    def open_menu(self) -> None:
        self.hold("pause")
        self._screen.shows("next and back move", "the menu")

    def choose(self, *labels: str) -> None:
        """Step through the menu until each line is seen to be the chosen one, and pick it."""
        for label in labels:
            line = self._screen.highlighted()
            for _ in range(_LONGEST_MENU):
                if re.search(label, line):
                    break
                # What a host wants tonight is at the top, and these are all further down.
                line = self._answer("back", line)
            else:
                raise Failed(f"The menu has no line like {label!r}.")
            say(f"Picking: {line}")
            with suppress(Failed):  # the last pick may end the kiosk
                self._answer("pause", line)

    def _answer(self, button: str, line: str) -> str:
        self.tap(button)
        changed = until(lambda: [now] if (now := self._screen.highlighted()) != line else None, "", 30)
        return changed[0]
