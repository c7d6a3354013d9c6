"""One night in memory: its history, and the state that the entries in force add up to."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import islice

from engine.night.base import after
from engine.night.state import Night
from engine.refusal import Refusal
from kiosk.core.history import History
from kiosk.store.journal import Entry, Journal

_CHECKPOINT_EVERY = 32
_CHECKPOINTS_KEPT = 40
_RETRIES_WITHIN = 1000

# The state after so many entries, from which an undo replays.
Checkpoints = Mapping[int, Night]


class Ledger:
    """Each field holds an immutable value, so a shallow copy is all that it takes to go back."""

    def __init__(
        self,
        number: int,
        entries: Iterable[Entry] = (),
        stored: Callable[[History], Checkpoints] = lambda history: {},
    ) -> None:
        self.number = number
        self.history = History().plus(entries)
        self.night, self.checkpoints = _replay(self.history, stored(self.history))

    @property
    def next_number(self) -> int:
        return self.history.count + 1

    def answered(self, sender: str, request: str) -> Entry | None:
        recent = islice(reversed(self.history), _RETRIES_WITHIN)
        return next((each for each in recent if each.request == request and each.sender == sender), None)

    def night_before(self, number: int, voided: frozenset[int]) -> Night:
        """As it would be just before this entry, with those others void."""
        sound = min({number} | voided ^ self.history.voided)
        start = max((count for count in self.checkpoints if count < sound), default=0)
        night = self.checkpoints.get(start, Night())
        for entry in islice(self.history.after(start), number - 1 - start):
            if entry.number not in voided:
                night = after(night, *entry.events)
        return night

    def append(self, entry: Entry) -> None:
        """If it fails, nothing has changed."""
        history = self.history.plus([entry])
        if entry.is_command:
            night, checkpoints = _advance(self.night, self.checkpoints, entry, history)
        else:
            first = min(entry.voids + entry.restores)
            sound = {count: night for count, night in self.checkpoints.items() if count < first}
            night, checkpoints = _replay(history, sound)
        self.history, self.night, self.checkpoints = history, night, checkpoints


def read_ledger(journal: Journal, number: int) -> Ledger:
    """A night from the disk, to look at. It is empty if there is no such night."""
    try:
        return Ledger(number, journal.stream(number))
    except (ValueError, LookupError, TypeError):
        raise Refusal(f"Night {number} is damaged. Restore a backup that holds it.") from None


def _replay(history: History, checkpoints: Checkpoints) -> tuple[Night, Checkpoints]:
    start = max(checkpoints, default=0)
    night = checkpoints.get(start, Night())
    for entry in history.after(start):
        night, checkpoints = _advance(night, checkpoints, entry, history)
    return night, checkpoints


def _advance(
    night: Night, checkpoints: Checkpoints, entry: Entry, history: History
) -> tuple[Night, Checkpoints]:
    if entry.number not in history.voided:
        night = after(night, *entry.events)
    if entry.number % _CHECKPOINT_EVERY == 0:
        checkpoints = dict([*checkpoints.items(), (entry.number, night)][-_CHECKPOINTS_KEPT:])
    return night, checkpoints


def touched_by(entry: Entry) -> set[Hashable]:
    return {thing for event in entry.events for thing in event.touches()}
