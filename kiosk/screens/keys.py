"""What the keys of a keyboard, a presenter's clicker and a number pad mean."""

from collections.abc import Callable
from typing import Literal

import pygame

from drivers.presses import Press, Presses

_BUTTONS = {
    pygame.K_SPACE: "pause",
    # A clicker's "blank screen" button sends one of these two.
    pygame.K_b: "pause",
    pygame.K_PERIOD: "pause",
    pygame.K_RIGHT: "next",
    pygame.K_DOWN: "next",
    pygame.K_PAGEDOWN: "next",
    pygame.K_LEFT: "back",
    pygame.K_UP: "back",
    pygame.K_PAGEUP: "back",
    pygame.K_o: "out",
    pygame.K_e: "entry",
    pygame.K_r: "rebuy",
    pygame.K_c: "clock",
    pygame.K_u: "undo",
    pygame.K_s: "showdown",
}
# A clicker's "start show" button sends F5 and Escape in turn, so Escape must never quit.
_MENU = (pygame.K_m, pygame.K_F5, pygame.K_ESCAPE)
_FULLSCREEN = (pygame.K_f, pygame.K_F11)
_PAD = {
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in "0123456789"},
    **{ord(digit): digit for digit in "0123456789"},
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_DIVIDE: "/",
    pygame.K_KP_PERIOD: ".",
    pygame.K_KP_ENTER: "enter",
    pygame.K_RETURN: "enter",
    pygame.K_BACKSPACE: "backspace",
}


class Keys:
    def __init__(self, on_press: Callable[[Press], None], on_pad_key: Callable[[str], None]) -> None:
        self.presses = Presses(on_press)
        self._on_press, self._on_pad_key = on_press, on_pad_key
        self._down: dict[int, str] = {}

    def down(self, event: pygame.Event, now: float, *, in_menu: bool) -> Literal["fullscreen", "quit"] | None:
        """Gives what the key asks of the display itself, if anything."""
        key = _latin(event)
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return "quit" if key == pygame.K_q else None
        if key in _FULLSCREEN:
            return "fullscreen"
        if button := "pause" if in_menu and key == pygame.K_RETURN else _BUTTONS.get(key):
            self._down[key] = button
            self.presses.down(button, now)
        elif key in _MENU:
            self._on_press(Press("pause", "down"))
            self._on_press(Press("pause", "hold"))
        elif key in _PAD:
            self._on_pad_key(_PAD[key])
        return None

    def up(self, event: pygame.Event, now: float) -> None:
        if button := self._down.pop(_latin(event), None):
            self.presses.up(button, now)

    def forget(self) -> None:
        self._down.clear()
        self.presses.forget()


def _latin(event: pygame.Event) -> int:
    """On a Greek or Russian layout, a letter key means the Latin letter in its place."""
    key, place = int(event.key), getattr(event, "scancode", 0)
    is_letter = pygame.KSCAN_A <= place <= pygame.KSCAN_Z
    return ord("a") + place - pygame.KSCAN_A if is_letter and key > 127 else key
