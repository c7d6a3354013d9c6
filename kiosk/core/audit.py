"""Holding an undo or a redo up to the books, before it is stored.

Nothing is decided again in a replay, so the books balance only if every entry that stays does what it did before.
That needs no event to say what it relies on.
"""

from collections.abc import Iterator
from itertools import islice

from engine.night.base import Event, Moment, after
from engine.night.books import Effect, broken_by, effect
from engine.night.rules import consequences
from engine.night.state import Night
from engine.refusal import Refusal
from kiosk.core.history import History
from kiosk.core.ledger import Ledger
from kiosk.store.journal import Entry

# What an event raises when something that it names is no longer there.
_MISSING = (LookupError, ValueError, AttributeError, TypeError, AssertionError)


def audit(
    ledger: Ledger, voids: tuple[int, ...], restores: tuple[int, ...], moment: Moment
) -> tuple[Event, ...]:
    """What the rules make of the night that would be left; or a Refusal, with what to do instead."""
    history, first = ledger.history, min(voids + restores)
    target, redo = history[(restores or voids)[0]], bool(restores)
    night = ledger.night_before(first, history.voided)
    did = {entry.number: does for entry, does, _ in _replay(history, history.voided, night, first)}
    if redo:
        undo = next(entry for entry in reversed(history) if target.number in entry.voids)
        voided = history.voided_before(undo.number)
        then = _replay(history, voided, ledger.night_before(first, voided), first, max(restores))
        did |= {entry.number: does for entry, does, _ in then if entry.number in restores}
    for entry, does, left in _replay(history, history.voided.difference(restores).union(voids), night, first):
        if does is None or does != did[entry.number]:
            raise in_the_way(target, None if entry.number in restores else entry, redo=redo)
        night = left
    try:
        follows = consequences(night, moment)
    except _MISSING:
        raise in_the_way(target, None, redo=redo) from None
    if breach := broken_by(ledger.night, (), after(night, *follows)):
        cure = _instead(target, redo=redo) or breach.cure
        raise Refusal(f"{_cannot(target, redo=redo)}: that would leave {breach.what}. {cure}")
    return follows


def in_the_way(target: Entry, later: Entry | None, *, redo: bool, first: bool = False) -> Refusal:
    """With `first`, there is no way round `later` but to undo it."""
    cause = f"“{later.summary}” since" if later else "what has changed since"
    can_go = later is not None and not later.automatic
    otherwise = "Undo that first, from the log." if can_go else "Correct the night as it now stands instead."
    advice = otherwise if first and not redo else _instead(target, redo=redo) or otherwise
    return Refusal(f"{_cannot(target, redo=redo)}, because of {cause}. {advice}")


def _cannot(target: Entry, *, redo: bool) -> str:
    return f"“{target.summary}” cannot be {'redone' if redo else 'undone'}"


def _instead(target: Entry, *, redo: bool) -> str:
    if redo:
        return "Enter it again instead."
    return next((event.correction for event in target.events if event.correction), "")


def _replay(
    history: History, voided: frozenset[int], night: Night, first: int, last: int | None = None
) -> Iterator[tuple[Entry, Effect | None, Night]]:
    """Each entry that stands, what it does, and the night after it. One that fails does None."""
    for entry in islice(history.after(first - 1), last and last - first + 1):
        if entry.is_command and entry.number not in voided:
            try:
                before, night = night, after(night, *entry.events)
                does = effect(before, night)
            except _MISSING:
                does = None
            yield entry, does, night
