"""A night's entries in memory. The older ones are kept compressed, so that a long night stays small."""

import marshal
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from engine.frozen import Frozen, replace
from kiosk.store.journal import Entry

_PAGE = 128


class History(Frozen):
    """Immutable, so any thread may read it. Entries count from 1."""

    count: int = 0
    voided: frozenset[int] = frozenset()
    _pages: tuple[bytes, ...] = ()
    _latest: tuple[Entry, ...] = ()

    def __getitem__(self, number: int) -> Entry:
        page, place = divmod(number - 1, _PAGE)
        return self._page(page)[place]

    def __iter__(self) -> Iterator[Entry]:
        return self.after(0)

    def __reversed__(self) -> Iterator[Entry]:
        for page in reversed(range(len(self._pages) + 1)):
            yield from reversed(self._page(page))

    def after(self, number: int) -> Iterator[Entry]:
        first, place = divmod(number, _PAGE)
        for page in range(first, len(self._pages) + 1):
            yield from self._page(page)[place if page == first else 0 :]

    def standing(self, after_number: int = 0) -> Iterator[Entry]:
        """The commands that are in force, oldest first."""
        return (
            each for each in self.after(after_number) if each.is_command and each.number not in self.voided
        )

    def voided_before(self, number: int) -> frozenset[int]:
        """Those that were void just before this entry was made."""
        voided = self.voided
        for entry in islice(reversed(self), self.count - number + 1):
            if not entry.is_command:
                voided = voided.difference(entry.voids).union(entry.restores)
        return voided

    def plus(self, entries: Iterable[Entry]) -> "History":
        pages, latest, voided = self._pages, self._latest, self.voided
        coming = iter(entries)
        while more := tuple(islice(coming, _PAGE - len(latest))):
            for entry in more:
                if entry.voids or entry.restores:
                    voided = voided.difference(entry.restores).union(entry.voids)
            latest += more
            if len(latest) == _PAGE:
                pages, latest = (*pages, zlib.compress(marshal.dumps(list(map(tuple, latest))), 1)), ()
        return replace(
            self, count=len(pages) * _PAGE + len(latest), voided=voided, _pages=pages, _latest=latest
        )

    def _page(self, page: int) -> tuple[Entry, ...]:
        return self._latest if page == len(self._pages) else _unpack(self._pages[page])


@lru_cache(maxsize=8)
def _unpack(page: bytes) -> tuple[Entry, ...]:
    return tuple(map(Entry._make, marshal.loads(zlib.decompress(page))))
