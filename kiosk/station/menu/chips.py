"""A number of chips from three buttons, a digit at a time, or typed on the number pad."""

from collections.abc import Callable

from engine.units import MOST_CHIPS
from kiosk.common import words
from kiosk.features.wall.summary import Summary
from kiosk.station.menu.menu import MenuView, Page


def smallest_chip(view: Summary) -> int:
    return view["chips"][0]["value"] if view["chips"] else 1


class ChipsPage(Page):
    """The first step is the highest digit of `start`, and the last is the `smallest` chip."""

    def __init__(self, title: str, start: int, smallest: int, chosen: Callable[[int], object]) -> None:
        self._title, self._chips, self._chosen = title, start, chosen
        powers = (10**power for power in reversed(range(len(str(start)))))
        self._steps = [*(power for power in powers if power > smallest), smallest]
        self._typed = ""

    def view(self) -> MenuView:
        step, *finer = self._steps
        then = f"Pause goes on to the {words.chips(finer[0])}s" if finer else "Pause accepts"
        hint = f"Next and Back change it by {words.chips(step)}. {then}."
        return MenuView(self._title, value=words.chips(self._chips), hint=hint)

    def move(self, by: int, *, held: bool) -> None:
        chips = self._chips + by * self._steps[0]
        self._chips, self._typed = chips if 0 <= chips <= MOST_CHIPS else self._chips, ""

    def pick(self) -> None:
        if len(self._steps) > 1 and not self._typed:
            del self._steps[0]
        else:
            self._chosen(self._chips)

    def key(self, key: str) -> bool:
        if key == "enter":
            self._chosen(self._chips)
        elif key.isdigit() or key == "backspace":
            self._typed = self._typed + key if key.isdigit() else self._typed[:-1]
            self._chips = min(MOST_CHIPS, int(self._typed or 0))
        return True
