"""Pins that exist only in memory: gpiozero's mock factory, under the real drivers."""

from collections.abc import Mapping
from typing import Any

from drivers.gpio import BackEnd, Gpio


class SimPins:
    """The switches outlive the kiosk: after a restart, a new `gpio()` finds them as they were."""

    def __init__(self, wiring: Mapping[str, int]) -> None:
        self.wiring = dict(wiring)
        self._factory: Any = None
        self._closed: set[int] = set()

    def gpio(self) -> Gpio:
        return Gpio(BackEnd("simulated", self._open, edges=True, poll=None))

    def press(self, button: str) -> None:
        self.set_switch(self.wiring[button], closed=True)

    def release(self, button: str) -> None:
        self.set_switch(self.wiring[button], closed=False)

    def set_switch(self, pin: int, *, closed: bool) -> None:
        (self._closed.add if closed else self._closed.discard)(pin)
        if self._factory is not None:
            mock = self._factory.pin(pin)
            if mock.function == "input":
                mock.drive_low() if closed else mock.drive_high()

    def is_high(self, pin: int) -> bool:
        return self._factory is not None and bool(self._factory.pin(pin).state)

    def _open(self) -> Any:
        from gpiozero.pins.mock import MockFactory, MockPin

        closed = self._closed

        class Switched(MockPin):  # type: ignore[misc]
            def _set_pull(self, value: str) -> None:
                super()._set_pull(value)
                if self._number in closed:  # a pull-up cannot lift a closed switch
                    self.drive_low()

        self._factory = MockFactory(pin_class=Switched)
        return self._factory
