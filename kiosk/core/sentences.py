"""Where sentences come from: an event tells what it did, and a watcher tells what has become true.

Use a watcher for anything that time or an undo can also bring about, such as a new level.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from engine.frozen import Frozen
from engine.night.base import Event
from engine.night.state import Night
from engine.units import Instant
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.snapshot import Snapshot
from kiosk.store.settings import settings_of
from kiosk.store.shelves import Shelves

log = logging.getLogger(__name__)

E = TypeVar("E", bound=Event)

_SENTENCES_IN_A_SUMMARY = 4


class Telling(Frozen):
    """The night just before and just after the event."""

    before: Night
    after: Night
    now: Instant
    shelves: Shelves

    def label(self, player: int) -> str:
        return self.after.players[player].label

    def money(self, minor: int) -> str:
        return words.money(minor, settings_of(self.shelves).currency)


# A plain string goes only into the log; a Caption goes to the room as well. A pair is a line for the log
# and a fuller caption: an undo repeats the line, so it must hold no count that the undo makes untrue.
Told = Caption | str | tuple[str, Caption] | None
# Shown the same night before and after each command and each tick, however much time lay between.
Watcher = Callable[[Snapshot, Snapshot], Iterable[Caption]]


class Sentences(dict[type[Event], Callable[[Any, Telling], Told]]):
    """What each kind of event says. A module fills one of its own, and its feature lists that."""

    def of(self, kind: type[E]) -> Callable[[Callable[[E, Telling], Told]], None]:
        return partial(self.__setitem__, kind)


def tell(
    sentences: Sentences, events: Sequence[Event], night: Night, now: Instant, shelves: Shelves
) -> tuple[str, list[Caption]]:
    """One command's line in the log, and its captions."""
    lines, captions = [], []
    for event in events:
        before, night = night, event.apply(night)
        if teller := sentences.get(type(event)):
            try:
                told = teller(event, Telling(before, night, now, shelves))
            except Exception:
                log.exception("No sentence for %s", event.type)
                continue
            match told:
                case (line, caption):
                    lines.append(line)
                    captions.append(caption)
                case Caption():
                    lines.append(told.text)
                    captions.append(told)
                case str() if told:
                    lines.append(told)
    if len(lines) > _SENTENCES_IN_A_SUMMARY:
        kept = _SENTENCES_IN_A_SUMMARY - 1
        lines = [*lines[: kept - 1], f"(And {len(lines) - kept} more.)", lines[-1]]
    return " ".join(lines) or f"{events[0].type.replace('_', ' ').capitalize()}.", captions


def watch(watchers: Iterable[Watcher], before: Snapshot, after: Snapshot) -> list[Caption]:
    captions: list[Caption] = []
    if before.night_number == after.night_number:
        for each in watchers:
            try:
                captions += each(before, after)
            except Exception:
                log.exception("%s failed", each.__name__)
    return captions
