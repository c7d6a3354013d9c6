"""Which colours are in play, and when each is coloured up."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import gcd

from engine.house import Chip
from engine.night.state import Night
from engine.structure import Level
from engine.units import Instant


@lru_cache(maxsize=8)
def leaving_rows(levels: tuple[Level, ...], colours: tuple[Chip, ...]) -> Mapping[int, int]:
    """By value, the row at which a colour goes: a break, or with no breaks, the first level without it."""
    breaks = [row for row, level in enumerate(levels) if level.is_break and row]
    chances = breaks or list(range(1, len(levels)))
    playing = [row for row, level in enumerate(levels) if not level.is_break]
    chips = sorted(colours, key=lambda chip: chip.value)
    rows, earliest = {}, 0
    for index, chip in enumerate(chips[:-1]):
        if chip.last_level:
            row = playing[chip.last_level - 1] + 1 if chip.last_level <= len(playing) else None
        else:
            unit = gcd(*(larger.value for larger in chips[index + 1 :]))
            last_needed = max((row for row in playing if _needs_less(levels[row], unit)), default=0)
            row = next((row for row in chances if earliest <= row and last_needed < row <= playing[-1]), None)
        # A colour never goes by itself before a smaller one.
        earliest = len(levels) if row is None else max(earliest, row)
        if row is not None:
            rows[chip.value] = row
    return rows


def _needs_less(level: Level, unit: int) -> bool:
    return any(amount % unit for amount in (level.small_blind, level.big_blind, level.ante))


def in_play(night: Night, now: Instant) -> list[Chip]:
    """Smallest first. A colour is gone once its break is over, whether or not anyone said so."""
    house, current = night.house, night.period_at(now)
    rows = leaving_rows(house.levels, house.chips.colours)
    past = current.row - current.is_break
    kept = (chip for chip in house.chips.colours if rows.get(chip.value, past + 1) > past)
    return sorted((chip for chip in kept if chip.value not in night.coloured_up), key=lambda chip: chip.value)


def smallest_chip(night: Night, now: Instant) -> int:
    """The unit that pots are split in: the greatest common divisor of the colours in play."""
    return gcd(*(chip.value for chip in in_play(night, now))) or 1


def due(night: Night, now: Instant) -> list[Chip]:
    """The colours to take off during this break or level, unless that has been done."""
    house, row = night.house, night.clock_at(now).row
    rows = leaving_rows(house.levels, house.chips.colours)
    going = (chip for chip in house.chips.colours if rows.get(chip.value) == row)
    return sorted(
        (chip for chip in going if chip.value not in night.coloured_up), key=lambda chip: chip.value
    )


def unit_without(night: Night, now: Instant, values: Collection[int]) -> int:
    """The smallest amount that can be made once these go; 0 if no chip would be left."""
    return gcd(*(chip.value for chip in in_play(night, now) if chip.value not in values))
