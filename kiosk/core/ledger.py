"""One night in memory: its entries, which of them are undone, and the state that the rest add up to."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from engine.night.base import after
from engine.night.state import Night
from kiosk.store.journal import Entry

_CHECKPOINT_EVERY = 64
_CHECKPOINTS_KEPT = 64


@dataclass(frozen=True)
class History:
    """The entries up to one moment. It shares the ledger's list, which only grows, so any thread may read it."""

    _entries: list[Entry]
    count: int
    voided: frozenset[int]

    def __getitem__(self, number: int) -> Entry:
        return self._entries[number - 1]

    def __iter__(self) -> Iterator[Entry]:
        return islice(self._entries, self.count)

    def __reversed__(self) -> Iterator[Entry]:
        return (self._entries[index] for index in reversed(range(self.count)))

    def standing(self, after_number: int = 0) -> Iterator[Entry]:
        """The commands that are in force, oldest first."""
        later = self._entries[after_number : self.count]
        return (entry for entry in later if entry.events and entry.number not in self.voided)


class Ledger:
    def __init__(self, number: int, entries: Iterable[Entry] = ()) -> None:
        self.number = number
        self.night = Night()
        self._entries = list(entries)
        self._voided: frozenset[int] = frozenset()
        # The state after so many entries.
        self._checkpoints: dict[int, Night] = {}
        voided: set[int] = set()
        for entry in self._entries:
            if entry.voids or entry.restores:
                voided.difference_update(entry.restores)
                voided.update(entry.voids)
        self._voided = frozenset(voided)
        self._requests = {(each.sender, each.request): each for each in self._entries if each.request}
        self._replay(from_number=1)

    @property
    def history(self) -> History:
        return History(self._entries, len(self._entries), self._voided)

    @property
    def next_number(self) -> int:
        return len(self._entries) + 1

    def answered(self, sender: str, request: str) -> Entry | None:
        return self._requests.get((sender, request))

    def append(self, entry: Entry) -> None:
        self._entries.append(entry)
        if entry.request:
            self._requests[entry.sender, entry.request] = entry
        if entry.voids or entry.restores:
            self._voided = self._voided.difference(entry.restores).union(entry.voids)
            self._replay(from_number=min(entry.voids + entry.restores))
        else:
            self._advance(entry)

    def cut_back(self, count: int) -> None:
        """Forget entries that were never committed, after a command failed half way."""
        if count < len(self._entries):
            Ledger.__init__(self, self.number, self._entries[:count])

    def _replay(self, from_number: int) -> None:
        self._checkpoints = {
            count: night for count, night in self._checkpoints.items() if count < from_number
        }
        start = max(self._checkpoints, default=0)
        self.night = self._checkpoints.get(start, Night())
        for entry in self._entries[start:]:
            self._advance(entry)

    def _advance(self, entry: Entry) -> None:
        if entry.number not in self._voided:
            self.night = after(self.night, *entry.events)
        if entry.number % _CHECKPOINT_EVERY == 0:
            self._checkpoints[entry.number] = self.night
            self._checkpoints.pop(entry.number - _CHECKPOINT_EVERY * _CHECKPOINTS_KEPT, None)


def touched_by(entry: Entry) -> set[Hashable]:
    return {thing for event in entry.events for thing in event.touches()}
