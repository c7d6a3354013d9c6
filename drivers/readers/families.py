"""The reader families by name, and what makes a set of readers impossible."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from drivers.readers.eccel import Eccel
from drivers.readers.feig import Feig
from drivers.readers.jsonl import JsonLines
from drivers.readers.pn532 import Pn532
from drivers.readers.spec import ReaderSpec
from drivers.readers.talk import Driver

FAMILIES: dict[str, type[Driver]] = {"pn532": Pn532, "eccel": Eccel, "feig": Feig, "jsonl": JsonLines}


def line_settings(spec: ReaderSpec) -> tuple[int, str]:
    family = FAMILIES[spec.protocol]
    return spec.baud or family.baud, spec.parity or family.parity


def mistakes(specs: Sequence[ReaderSpec]) -> dict[int, str]:
    """Why readers cannot work as described, by their index. The scanner runs only the rest."""
    found = {index: mistake for index, spec in enumerate(specs) if (mistake := next(_alone(spec), ""))}
    sound = [(index, spec) for index, spec in enumerate(specs) if index not in found]
    for (first, one), (second, other) in combinations(sound, 2):
        if mistake := _together(one, other):
            found[first] = found[second] = mistake
    return found


def _alone(spec: ReaderSpec) -> Iterator[str]:
    family = FAMILIES.get(spec.protocol)
    if family is None:
        yield f"{spec.name}: there is no protocol {spec.protocol!r}. Choose from {', '.join(FAMILIES)}."
        return
    if not spec.antennas:
        yield f"{spec.name} has no antenna. Give it a place, or leave it out."
    if spec.baud is not None and not 300 <= spec.baud <= 4_000_000:
        yield f"{spec.name}: {spec.baud} is not a baud rate. A {family.title} reader starts at {family.baud}."
    if spec.parity not in (None, "N", "E", "O"):
        yield f"{spec.name}: parity is N, E or O."
    if spec.address is not None and spec.address not in family.addresses:
        takes = f"an address from 0 to {family.addresses[-1]}" if family.addresses else "no address"
        yield f"{spec.name}: this kind of reader takes {takes}."
    for antenna in spec.antennas:
        if not 1 <= antenna.channel <= family.channels:
            has = f"channels 1 to {family.channels}" if family.channels > 1 else "only channel 1"
            yield f"{spec.name}: {antenna.place} has channel {antenna.channel}; the reader has {has}."
    for one, other in combinations(spec.antennas, 2):
        if one.channel == other.channel:
            yield f"{spec.name}: {one.place} and {other.place} share antenna {one.channel}. Rewire one."


def _together(one: ReaderSpec, other: ReaderSpec) -> str:
    if one.port != other.port:
        return ""
    both = f"{one.antennas[0].place} and {other.antennas[0].place}"
    if (one.protocol, line_settings(one)) != (other.protocol, line_settings(other)):
        return f"{one.port}: {both} share this port with different settings. Make them the same."
    if one.address is None or other.address is None or one.address == other.address:
        cure = "port or address" if FAMILIES[one.protocol].addresses else "port"
        return f"{one.port}: {both} share one reader. Give each reader its own {cure}."
    return ""
