"""Buttons between a pin and ground. Levels are sampled and debounced here; an edge only wakes the sampler."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from drivers.gpio import RETRY, Gpio, GpioError, pin_name
from drivers.presses import EPSILON, Press, Presses

DEBOUNCE = 0.012  # a level counts once it has stood this long
_SETTLING_POLL = 0.002
_DOWN_POLL = 0.02  # so that a lost edge cannot turn a tap into a hold
_STALL = 0.1
_NAMED_AFTER = 3.0  # a button that is found down may only be under a thumb


@dataclass
class _Line:
    pin: Any
    down: bool  # debounced
    level: bool  # as last sampled
    since: float  # when that level was first seen


class Buttons:
    """`wiring` maps names to BCM pins. Point `wake` at whatever steps this device."""

    def __init__(self, gpio: Gpio, wiring: Mapping[str, int], on_press: Callable[[Press], None]) -> None:
        self.wake: Callable[[], None] = lambda: None
        self._gpio = gpio
        self._wanted = self._wiring = dict(wiring)
        self._presses = Presses(on_press)
        self._lines: dict[str, _Line] = {}
        self._faults: dict[str, str] = {}
        self._named: set[str] = set()
        self._retry_at = 0.0
        self._sampled_at = 0.0
        self._edge_seen = False

    @property
    def trouble(self) -> str | None:
        wiring, named = self._wiring, self._named
        stuck = [
            f"The {name} button is stuck down, and ignored. Check it and its wire to {pin_name(pin)}."
            for name, pin in wiring.items()
            if name in named
        ]
        return " ".join(dict.fromkeys([*self._faults.values(), *stuck])) or None

    def rewire(self, wiring: Mapping[str, int]) -> None:
        """Safe from any thread."""
        self._wanted = dict(wiring)
        self.wake()

    def step(self, now: float) -> None:
        self._edge_seen = False
        if self._wanted is not self._wiring:
            self._wiring, self._lines, self._faults, self._retry_at = self._wanted, {}, {}, now
            self._presses.forget()
        if len(self._lines) < len(self._wiring) and now >= self._retry_at:
            self._claim(now)
        for name, line in list(self._lines.items()):
            try:
                level = not line.pin.state
            except Exception as error:  # each library has error types of its own
                self._lose(name, error, now)
            else:
                if level or line.level or line.down:
                    self._sample(name, line, level, now)
        self._named = {
            name for name in self._presses.stuck if name in self._named or now >= self._naming(name)
        }
        self._sampled_at = now

    def deadline(self) -> float | None:
        last = self._sampled_at
        if self._edge_seen or self._wanted is not self._wiring:
            return last
        times = [self._retry_at] if len(self._lines) < len(self._wiring) else []
        if self._lines and self._gpio.back_end.poll is not None:
            times.append(last + self._gpio.back_end.poll)
        times += map(self._naming, self._presses.stuck - self._named)
        settling = [line.since + DEBOUNCE for line in self._lines.values() if line.level != line.down]
        if settling:
            times += [last + _SETTLING_POLL, *settling]
        elif (hold := self._presses.deadline()) is not None:
            times += [last + _DOWN_POLL, hold]
        return min(times, default=None)

    def _naming(self, name: str) -> float:
        return self._lines[name].since + _NAMED_AFTER

    def _sample(self, name: str, line: _Line, level: bool, now: float) -> None:
        if level != line.level:
            line.level, line.since = level, now
            # After a stall nobody knows when it came up, and a tap must not become a hold.
            if line.down and not level:
                self._presses.held(name, now if now - self._sampled_at < _STALL else self._sampled_at)
        elif level != line.down and now - line.since >= DEBOUNCE - EPSILON:
            line.down = level
            if level:
                self._presses.down(name, line.since)
            else:
                self._presses.up(name, 0.0)  # its holds were counted when the level changed
        if line.down and level:
            self._presses.held(name, now)

    def _claim(self, now: float) -> None:
        self._retry_at = now + RETRY
        faults = {}
        for name, number in self._wiring.items():
            if name in self._lines:
                continue
            try:
                pin = self._gpio.input(number, self._edge)
                down = not pin.state
            except Exception as error:
                faults[name] = _explain(error)
                continue
            self._lines[name] = _Line(pin, down, down, now)
            if down:  # nobody was seen to press it, so it is a short or a switch of the wrong kind
                self._presses.ignore(name)
        self._faults = faults

    def _lose(self, name: str, error: Exception, now: float) -> None:
        del self._lines[name]
        self._presses.forget(name)
        self._faults = {**self._faults, name: _explain(error)}
        self._retry_at = now + RETRY

    def _edge(self, ticks: int, state: int) -> None:
        self._edge_seen = True
        self.wake()


def _explain(error: Exception) -> str:
    if isinstance(error, GpioError):
        return str(error)
    return f"The buttons cannot be read ({error}). If this lasts, restart the Pi."
