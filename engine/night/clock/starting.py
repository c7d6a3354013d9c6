"""The start that the room has been told of, and the clock starting by itself when it comes."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Literal

from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.clock.running import Start
from engine.night.clock.schedule import PlannedStart
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import SECOND, Instant

FEWEST_PLAYERS = 2
# Neither a kiosk that was not running at the time, nor an undo, may spring a start on the room later.
_STILL_ON_TIME = 5 * SECOND


class _AboutTheStart(Event):
    def touches(self) -> Iterable[Hashable]:
        return ["planned start"]


class StartPlanned(_AboutTheStart):
    start: PlannedStart | None

    def apply(self, night: Night) -> Night:
        return replace(night, clock=replace(night.clock, start=self.start))


class StartRetimed(StartPlanned):
    """The time of day was set, or the power was off."""


class StartCame(_AboutTheStart):
    """An automatic start is tried once, so that an undo cannot set it off again."""

    held_up: Literal["too_few", "missed"] | None

    def apply(self, night: Night) -> Night:
        start = night.clock.start
        return replace(night, clock=replace(night.clock, start=start and replace(start, by_itself=False)))


class PlanStart(NightCommand):
    start: PlannedStart

    role = None

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if night.clock.state != "ready":
            raise Refusal("The clock has started already. To hold play up, pause it or take a break.")
        yield StartPlanned(self.start)


class CancelStart(NightCommand):
    """Take the start time off the wall. The clock waits to be started by hand."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if not night.clock.awaited_start:
            raise Refusal("No start time is set, so there is none to cancel.")
        yield StartPlanned(None)


class ReachStart(NightCommand):
    held_up: Literal["too_few", "missed"] | None

    role = None
    automatic = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield StartCame(self.held_up)


def start_comes(night: Night, now: Instant) -> Iterator[NightCommand]:
    start = night.clock.awaited_start
    if not (start and start.by_itself) or start.due is None or now < start.due:
        return
    if now - start.due > _STILL_ON_TIME:
        yield ReachStart("missed")
    elif len(night.players) < FEWEST_PLAYERS:
        yield ReachStart("too_few")
    else:
        yield ReachStart(None)
        # An entry like a person's, so that undoing something earlier never takes the start along.
        yield Start()
