"""The dealer's USB number pad."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kiosk.station.station import Station


@dataclass(frozen=True)
class KeypadView:
    typed: str = ""


class Keypad:
    def __init__(self, station: "Station") -> None:
        self._station = station

    def key(self, key: str) -> None:
        """One of the digits, or of + - * / . enter backspace."""

    def view(self) -> KeypadView | None:
        return None
