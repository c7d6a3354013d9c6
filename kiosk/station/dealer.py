"""The dealer's side of a station: the felt, the countdown and the showdown."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from drivers.presses import Press
from drivers.readers.spec import Scan

if TYPE_CHECKING:
    from kiosk.station.station import Station


@dataclass(frozen=True)
class FeltView:
    """A countdown names seats, and never a card."""

    countdown: int | None = None
    seats: tuple[int, ...] = ()
    emptied: tuple[int, ...] = ()
    message: str | None = None


class Dealer:
    def __init__(self, station: "Station") -> None:
        self._station = station
        self.lent_decks: object = None

    def scanned(self, scan: Scan) -> None:
        pass

    def cancels(self, press: Press) -> bool:
        """Asked first, as any button goes down. If it cancelled a countdown, the press does nothing else."""
        return False

    def showdown(self, *, held: bool) -> None:
        self._station.refuse("No card readers are set up.")

    def step(self, now: float) -> None:
        pass

    def deadline(self) -> float | None:
        return None

    def view(self) -> FeltView | None:
        return None
