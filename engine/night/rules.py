"""The night's one way in: `decide`, `apply` and `due`. Importing this module brings every rule with it."""

import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass

import engine.night
from engine.night.base import FOLLOW_UPS, TIMERS, Event, Moment, NightCommand, after
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import Instant

for _module in pkgutil.walk_packages(engine.night.__path__, "engine.night."):
    importlib.import_module(_module.name)

_MOST_ROUNDS = 50


@dataclass(frozen=True)
class Overruled(Event):
    """The director allowed what a house rule forbade."""

    rule: str

    def apply(self, night: Night) -> Night:
        return night


def decide(night: Night, command: NightCommand, moment: Moment) -> tuple[Event, ...]:
    """A command's events, with all that follows from them; or a Refusal."""
    if night.finished and not command.after_finish:
        raise Refusal("The night is finished. Undo to reopen it, or start a new night.")
    events = tuple(command.decide(night, moment))
    overruled = tuple(Overruled(rule) for rule in dict.fromkeys(moment.overruled))
    return events + overruled + consequences(after(night, *events), moment)


def consequences(night: Night, moment: Moment) -> tuple[Event, ...]:
    """What the rules add by themselves, such as the finish when one player is left."""
    events: tuple[Event, ...] = ()
    for _ in range(_MOST_ROUNDS):
        settled = len(events)
        for rule in FOLLOW_UPS:
            added = tuple(rule(night, moment))
            night = after(night, *added)
            events += added
        if len(events) == settled:
            return events
    raise RuntimeError(f"the follow-up rules do not settle: {events[-1].type} keeps coming")


def apply(night: Night, event: Event) -> Night:
    return event.apply(night)


def due(night: Night, now: Instant) -> Iterator[NightCommand]:
    if not night.finished:
        for rule in TIMERS:
            yield from rule(night, now)
