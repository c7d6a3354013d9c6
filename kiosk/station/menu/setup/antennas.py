"""Which antenna is a card lying on? Scans miss, and neighbours overhear, so no single scan is believed."""

from collections import Counter, deque
from collections.abc import Set

from drivers.readers.spec import Scan, Tag

_SCANS = 6  # judged at a time, on each antenna
_STEADY = 5
_OVERHEARD = 2


class Spotter:
    def __init__(self) -> None:
        self._scans: dict[str, deque[tuple[Tag, ...]]] = {}

    def see(self, scan: Scan) -> None:
        self._scans.setdefault(scan.place, deque(maxlen=_SCANS)).append(scan.tags or ())

    def forget(self) -> None:
        self._scans.clear()

    def is_clear(self, antennas: int) -> bool:
        """Every antenna has been asked a few times, and none saw a tag."""
        empty = [list(scans) == [()] * _SCANS for scans in self._scans.values()]
        return len(empty) == antennas and all(empty)

    def claims(self, known: Set[str]) -> set[str]:
        """The antennas that keep seeing a tag, but for any tag that only `known` antennas see."""
        counts = {antenna: self._counts(antenna) for antenna in self._scans}
        tags = {tag for seen in counts.values() for tag in seen}
        claims = [{antenna for antenna, seen in counts.items() if seen[tag] > _OVERHEARD} for tag in tags]
        return {antenna for claim in claims if not claim <= known for antenna in claim}

    def is_steady(self, antenna: str) -> bool:
        return max(self._counts(antenna).values(), default=0) >= _STEADY

    def _counts(self, antenna: str) -> Counter[Tag]:
        return Counter(tag for tags in self._scans[antenna] for tag in tags)
