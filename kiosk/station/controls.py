"""What the nine buttons mean."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from drivers.presses import Press
from engine.night.busts import Bust
from engine.night.called_clock import CallClock, CancelClock
from engine.night.clock import AddTime, NextHand, NextLevel, Pause, PreviousHand, PreviousLevel, Start
from engine.night.entries import Register
from engine.night.rebuys import AddOn, Rebuy
from kiosk.core.errands.undo import Redo, Undo
from kiosk.station.link import Answer
from kiosk.station.main_menu import open_main_menu

if TYPE_CHECKING:
    from kiosk.station.station import Station

_SECOND_THOUGHTS = 10.0


@dataclass(frozen=True)
class _Skip:
    """A level change by button, which the opposite button may still take back."""

    forwards: bool
    at: float
    entry: int


class Controls:
    def __init__(self, station: "Station") -> None:
        self._station = station
        self._skip: _Skip | None = None

    def press(self, press: Press) -> None:
        """A button with no meaning for a hold takes one as a slow tap."""
        station = self._station
        match press.button, press.kind:
            case "pause", "tap":
                self.start_or_pause()
            case "pause", "hold":
                open_main_menu(station)
            case "next" | "back", "tap" | "hold" | "repeat":
                self._next_or_back(forwards=press.button == "next", kind=press.kind)
            case "out", "tap" | "hold":
                self.out()
            case "entry", "tap" | "hold":
                station.send(Register())
            case "rebuy", "tap":
                station.send(Rebuy())
            case "rebuy", "hold":
                station.send(AddOn())
            case "clock", "tap" | "hold":
                self.call_clock()
            case "undo", "tap":
                self.undo()
            case "undo", "hold":
                station.send(Redo())
            case "showdown", "tap" | "hold":
                station.dealer.showdown(held=press.kind == "hold")

    def start_or_pause(self) -> None:
        state = self._station.link.view()["clock"]["state"]
        if state == "finished":
            open_main_menu(self._station)
        else:
            self._station.send(Pause() if state == "running" else Start())

    def out(self) -> None:
        station = self._station
        station.send(Bust(table=None if station.is_wall else station.table))

    def undo(self) -> None:
        self._skip = None
        self._station.send(Undo())

    def clock_is_called(self) -> bool:
        calls = self._station.link.view()["called_clocks"]
        return any(call["table"] == (self._station.table or 1) for call in calls)

    def call_clock(self) -> None:
        table = self._station.table or 1
        self._station.send(CancelClock(table) if self.clock_is_called() else CallClock(table))

    def _next_or_back(self, *, forwards: bool, kind: str) -> None:
        by_hands = self._station.link.view()["clock"]["remaining"] is None
        if by_hands and kind == "tap":
            self._station.send(NextHand() if forwards else PreviousHand())
        elif kind == ("hold" if by_hands else "tap"):
            self._change_level(forwards=forwards)
        elif not by_hands:
            self._station.send(AddTime(-60 if forwards else 60))

    def _change_level(self, *, forwards: bool) -> None:
        station, skip = self._station, self._skip
        command = NextLevel() if forwards else PreviousLevel()
        pressed_at = station.now
        self._skip = None

        def remember(answer: Answer) -> None:
            if answer.entry is not None:
                self._skip = _Skip(forwards, pressed_at, answer.entry)

        def or_else_skip(answer: Answer) -> None:
            if answer.error:
                station.send(command, remember)

        if skip and skip.forwards != forwards and pressed_at - skip.at <= _SECOND_THOUGHTS:
            station.link.send(Undo(skip.entry), or_else_skip)
        else:
            station.send(command, remember)
