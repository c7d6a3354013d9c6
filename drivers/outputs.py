"""An optional buzzer and lamp, each on a pin of its own."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any, Literal

from drivers.gpio import RETRY, Gpio, GpioError
from drivers.presses import EPSILON

LampState = Literal["off", "on", "blink"]

_BLINK = 0.5
_SHOW_LAMP, _SHOWN_FOR = "lamp", 4.0
# Seconds on, off, on and so forth, for each chime.
_PATTERNS = {
    "level": (0.8,),
    "break": (0.8, 0.2, 0.8),
    "warning": (0.15, 0.15, 0.15),
    "showdown": (0.1,),
    "alert": (0.1, 0.1, 0.1, 0.1, 0.1),
    "tick": (0.02,),
}


class _Output:
    def __init__(self, gpio: Gpio, number: int | None, active_low: bool) -> None:
        self._gpio = gpio
        self._number = number
        self._active_low = active_low
        self._pin: Any = None
        self._on = False
        self.trouble: str | None = None
        self.retry_at: float | None = None if number is None else 0.0

    def set(self, on: bool, now: float) -> None:
        try:
            if self._number is not None and self.retry_at is not None and now >= self.retry_at:
                self._pin = self._gpio.output(self._number, high=self._active_low)
                self._on, self.trouble, self.retry_at = False, None, None
            if self._pin is not None and on != self._on:
                self._pin.state = on != self._active_low
                self._on = on
        except Exception as error:  # each library has error types of its own
            known = isinstance(error, GpioError)
            self.trouble = str(error) if known else f"GPIO {self._number} cannot be set ({error})."
            self._pin, self.retry_at = None, now + RETRY


class Outputs:
    """`buzz` and `light` are safe from any thread. Point `wake` at whatever steps this device."""

    def __init__(
        self,
        gpio: Gpio,
        *,
        buzzer: int | None = None,
        lamp: int | None = None,
        buzzer_active_low: bool = False,
        lamp_active_low: bool = False,
    ) -> None:
        self.wake: Callable[[], None] = lambda: None
        self._buzzer = _Output(gpio, buzzer, buzzer_active_low)
        self._lamp = _Output(gpio, lamp, lamp_active_low)
        self._has_buzzer, self._has_lamp = buzzer is not None, lamp is not None
        self._asked: list[str] = []
        self._flips: list[float] = []  # when the buzzer next changes; it sounds while their count is odd
        self._light: LampState = "off"
        self._lit: LampState = "off"
        self._shown_until = 0.0
        self._now = 0.0

    @property
    def trouble(self) -> str | None:
        return " ".join(dict.fromkeys(filter(None, [self._buzzer.trouble, self._lamp.trouble]))) or None

    def buzz(self, chime: str) -> None:
        if self._has_buzzer and chime in _PATTERNS:
            self._asked.append(chime)
            self.wake()

    def light(self, state: LampState) -> None:
        if self._has_lamp and state != self._light:
            self._light = state
            self.wake()

    def show(self, which: str) -> None:
        """Prove that the "buzzer" or the "lamp" is wired."""
        if which == "buzzer":
            self.buzz("warning")
        elif self._has_lamp:
            self._asked.append(_SHOW_LAMP)
            self.wake()

    def step(self, now: float) -> None:
        self._now, self._lit = now, self._light
        while self._asked:
            if (asked := self._asked.pop(0)) == _SHOW_LAMP:
                self._shown_until = now + _SHOWN_FOR
            else:
                self._flips = [now + seconds for seconds in accumulate(_PATTERNS[asked])]
        self._flips = [flip for flip in self._flips if flip > now + EPSILON]
        self._buzzer.set(len(self._flips) % 2 == 1, now)
        self._lamp.set(self._beat() % 2 == 0 if self._blinks() else self._lit == "on", now)

    def deadline(self) -> float | None:
        if self._asked or self._lit != self._light:
            return self._now
        times = [self._buzzer.retry_at, self._lamp.retry_at, *self._flips[:1]]
        if self._blinks():
            times.append((self._beat() + 1) * _BLINK)
        return min((time for time in times if time is not None), default=None)

    def close(self) -> None:
        """A buzzer must not be left sounding."""
        self._buzzer.set(False, self._now)
        self._lamp.set(False, self._now)

    def _blinks(self) -> bool:
        return self._lit == "blink" or self._now < self._shown_until

    def _beat(self) -> int:
        return int((self._now + EPSILON) / _BLINK)
