"""The buttons, buzzer and lamp that hardware.toml describes, as one device on one thread."""

from collections.abc import Callable

from drivers.buttons import Buttons
from drivers.gpio import Gpio, back_end
from drivers.outputs import Outputs
from drivers.presses import Press
from kiosk.hardware.settings import Hardware


class Pins:
    """Pass `gpio` to run on simulated pins. Point `wake` at whatever steps this device."""

    def __init__(
        self, hardware: Hardware, on_press: Callable[[Press], None], gpio: Gpio | None = None
    ) -> None:
        self.wake: Callable[[], None] = lambda: None
        backend = hardware.gpio.backend
        if backend == "none":
            backend, hardware = "lgpio", Hardware(buttons={})  # with no pin to claim, it never opens
        self.gpio = gpio or Gpio(back_end(backend, hardware.gpio.chip, edges=hardware.gpio.edges))
        self.buttons = Buttons(self.gpio, hardware.buttons, on_press)
        self.outputs = Outputs(
            self.gpio,
            buzzer=hardware.buzzer.pin,
            lamp=hardware.lamp.pin,
            buzzer_active_low=hardware.buzzer.active_low,
            lamp_active_low=hardware.lamp.active_low,
        )
        self.buttons.wake = self.outputs.wake = lambda: self.wake()

    @property
    def trouble(self) -> str | None:
        return " ".join(dict.fromkeys(filter(None, [self.buttons.trouble, self.outputs.trouble]))) or None

    def step(self, now: float) -> None:
        self.buttons.step(now)
        self.outputs.step(now)

    def deadline(self) -> float | None:
        times = (self.buttons.deadline(), self.outputs.deadline())
        return min((time for time in times if time is not None), default=None)

    def close(self) -> None:
        self.outputs.close()
        self.gpio.close()
