"""Taps and holds, from anything that goes down and comes up: a debounced pin or a key."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

BUTTONS = ("pause", "next", "back", "out", "entry", "rebuy", "clock", "undo", "showdown")

HOLD = 1.0
STUCK = 30.0
EPSILON = 1e-6  # sums of floats fall just short of the instant that they mean


@dataclass(frozen=True)
class Press:
    """Every press starts with "down". Then comes one "tap", or a "hold" and a "repeat" each second."""

    button: str
    kind: Literal["down", "tap", "hold", "repeat"]


@dataclass
class _Down:
    since: float
    fired: int = 0

    @property
    def next(self) -> float:
        return self.since + (self.fired + 1) * HOLD


class Presses:
    def __init__(self, on_press: Callable[[Press], None]) -> None:
        self._on_press = on_press
        self._down: dict[str, _Down] = {}
        self.stuck: frozenset[str] = frozenset()

    def down(self, button: str, now: float) -> None:
        """A keyboard's own repeats change nothing."""
        if button not in self._down and button not in self.stuck:
            self._down[button] = _Down(now)
            self._on_press(Press(button, "down"))

    def up(self, button: str, now: float) -> None:
        self.held(button, now)
        down = self._down.get(button)
        self.forget(button)
        if down is not None and not down.fired:
            self._on_press(Press(button, "tap"))

    def held(self, button: str, now: float) -> None:
        """The button is known to have been down until `now`."""
        while (down := self._down.get(button)) is not None and now >= down.next - EPSILON:
            down.fired += 1
            if down.fired * HOLD > STUCK:
                self.ignore(button)
            else:
                self._on_press(Press(button, "hold" if down.fired == 1 else "repeat"))

    def ignore(self, button: str) -> None:
        """Treat it as stuck, until it comes up."""
        self._down.pop(button, None)
        self.stuck |= {button}

    def forget(self, button: str | None = None) -> None:
        """Drop a press, or all of them, with no tap: the window lost the keyboard, or the pin went away."""
        for name in [*self._down, *self.stuck] if button is None else [button]:
            self._down.pop(name, None)
            self.stuck -= {name}

    def step(self, now: float) -> None:
        for button in list(self._down):
            self.held(button, now)

    def deadline(self) -> float | None:
        return min((down.next for down in self._down.values()), default=None)
