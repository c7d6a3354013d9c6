"""A break that is in no schedule. It adds no row, so no level is renumbered and nothing closes early."""

from collections.abc import Iterator
from typing import Annotated

from engine.frozen import replace
from engine.names import clean_text
from engine.night.base import Event, Moment, NightCommand
from engine.night.clock.running import ClockPaused, ClockResumed
from engine.night.clock.schedule import ExtraBreak, on_show
from engine.night.state import Night
from engine.refusal import Refusal
from engine.structure import BreakNote
from engine.units import MINUTE, Between, Instant


class BreakTaken(Event):
    at: Instant
    minutes: int
    note: str = ""
    # Hand-for-hand play had stopped the clock, and goes on afterwards.
    then_pause: bool = False

    def apply(self, night: Night) -> Night:
        length = self.minutes * MINUTE
        taken = ExtraBreak(length, length, self.note)
        clock = replace(night.clock_at(self.at), extra_break=taken, pause_after_break=self.then_pause)
        return replace(night, clock=clock)


class TakeBreak(NightCommand):
    """A break for the whole room, now. The level then goes on with the time that it had."""

    minutes: Annotated[int, Between(1, 180)] = 10
    note: BreakNote = ""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if night.clock.state == "ready":
            raise Refusal("The clock has not started yet. To begin later, set a start time.")
        if on_show(night.clock_at(moment.now), night.house).is_break:
            raise Refusal("This is a break already. Add time to make it longer.")
        paused = night.clock.state == "paused"
        then_pause = bool(paused and night.hand_for_hand and night.hand_for_hand.stopped_clock)
        if paused:
            yield ClockResumed(moment.now)
        yield BreakTaken(moment.now, self.minutes, clean_text(self.note, "note"), then_pause)


class PauseSettled(Event):
    """The pause that was to follow an extra break has been seen to."""

    def apply(self, night: Night) -> Night:
        return replace(night, clock=replace(night.clock, pause_after_break=False))


class PauseAfterBreak(NightCommand):
    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield PauseSettled()
        if night.hand_for_hand and night.clock.state == "running":
            yield ClockPaused(moment.now)


def hand_for_hand_goes_on(night: Night, now: Instant) -> Iterator[NightCommand]:
    if night.clock.pause_after_break and not night.clock_at(now).extra_break:
        yield PauseAfterBreak()
