"""What an emulated antenna can hear: the tags that lie on it, and all that goes wrong between the two."""

from dataclasses import dataclass, field
from random import Random

from drivers.readers.spec import Antenna, Tag


@dataclass(frozen=True)
class Faults:
    """Chances from 0 to 1."""

    missed: float = 0.0
    """Per scan: no tag answers."""
    hidden: float = 0.0
    """Per tag and scan: it is hidden by one stacked on it. In a pile, the chance grows with each tag."""
    crosstalk: float = 0.0
    """Per scan and neighbouring antenna: one of the neighbour's tags answers too."""
    blended: float = 0.0
    """Per scan of two or more tags: two of them answer as one, with an id made of both."""
    restless: float = 0.0
    """Per halt: the tag does not stay halted."""
    noise: float = 0.0
    """Per reply: a bit is flipped, or stray bytes come first."""
    lost: float = 0.0
    """Per request: the reply never comes."""
    late: float = 0.0
    """Per request: the reply comes after the host has given up."""
    brown_out: float = 0.0
    """Per request: the reader restarts, and forgets its settings."""


CALM = Faults()
AWKWARD = Faults(
    missed=0.2,
    hidden=0.1,
    crosstalk=0.05,
    blended=0.03,
    restless=0.01,
    noise=0.005,
    lost=0.005,
    late=0.001,
    brown_out=0.0005,
)
"""A bad table on a bad night."""


@dataclass(eq=False)
class Weather:
    """The faults in force and their dice, shared by all of a table. No throw ever depends on a tag's id."""

    faults: Faults = CALM
    dice: Random = field(default_factory=lambda: Random(0))

    def strikes(self, chance: float) -> bool:
        return chance > 0 and self.dice.random() < chance


@dataclass(eq=False)
class Coil:
    antenna: Antenna
    weather: Weather
    tags: tuple[Tag, ...] = field(default=(), repr=False)
    stacked: bool = True
    neighbours: "list[Coil]" = field(default_factory=list, repr=False)
    live_until: float = 0.0
    """When its field goes off, or went off."""
    jammed: int = 0
    """How many scans were spoilt because a neighbour of its group had its field on too."""

    def answers(self, now: float) -> list[Tag]:
        """The tags that wake when the field comes on."""
        faults, strikes, dice = self.weather.faults, self.weather.strikes, self.weather.dice
        group = self.antenna.group
        if group and any(
            other.live_until > now and other.antenna.group == group for other in self.neighbours
        ):
            self.jammed += 1
            return []
        if strikes(faults.missed):
            return []
        tags = list(self.tags)
        if faults.hidden and self.stacked and len(tags) > 1:
            chance = 1 - (1 - faults.hidden) ** (len(tags) - 1)
            tags = [tag for tag in tags if not strikes(chance)]
        if len(tags) > 1 and strikes(faults.blended):
            dice.shuffle(tags)
            tags.append(_blend(tags.pop(), tags.pop()))
        if faults.crosstalk:
            tags += [
                dice.choice(near.tags) for near in self.neighbours if near.tags and strikes(faults.crosstalk)
            ]
        return list(dict.fromkeys(tags))


def _blend(one: Tag, other: Tag) -> Tag:
    """Where two tags talk at once, a reader hears the ones of both."""
    if len(one) != len(other):
        return one
    return f"{int(one, 16) | int(other, 16):0{len(one)}x}"
