"""Which readers there are, and what they report."""

from dataclasses import dataclass, field
from typing import NamedTuple

Tag = str
"""A tag's id in lower-case hex. An ISO 15693 id always starts with e0, whichever way round it was sent."""


@dataclass(frozen=True)
class Antenna:
    place: str
    """What lies over it, such as "seat 3". Drivers only pass it on. A place may have several antennas."""
    channel: int = 1
    """Its socket on a reader that has several, from 1."""
    group: str = ""
    """Antennas of one group are close enough to jam each other, so they take turns."""


@dataclass(frozen=True)
class ReaderSpec:
    protocol: str
    port: str
    antennas: tuple[Antenna, ...]
    baud: int | None = None
    """None is the family's factory setting, as for `parity`."""
    address: int | None = None
    """On an RS-485 bus, where several readers share the port."""
    parity: str | None = None

    @property
    def name(self) -> str:
        return self.port if self.address is None else f"{self.port} address {self.address}"

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(antenna.place for antenna in self.antennas))


class Scan(NamedTuple):
    antenna: int
    """Counts from 0 through every reader's antennas, in the order of the specs."""
    place: str
    tags: tuple[Tag, ...] | None
    """None when the reader has stopped working, so that nothing is known."""
    at: float

    def __repr__(self) -> str:
        # A tag is a hole card, and a repr can end up in a log.
        read = "offline" if self.tags is None else f"{len(self.tags)} tags"
        return f"<Scan of {self.place}: {read}>"


@dataclass(frozen=True)
class Health:
    reader: ReaderSpec = field(repr=False)
    online: bool
    problem: str
    """What is wrong and what to do. Empty when online, and until the first attempt has failed."""
    scans: int
    failures: int
    """Scans that ended without a proper reply."""
    scans_per_second: float
    """Of each antenna, lately."""
    misses: float
    """The share of scans that overlooked a tag which was there before and after, from 0 to 1."""


def tag_of(uid: bytes) -> Tag:
    if len(uid) == 8 and uid[0] != 0xE0 and uid[-1] == 0xE0:
        uid = uid[::-1]
    return uid.hex()
