"""When a night will end. It ends as the big blinds in play run short, whatever the head count."""

from collections.abc import Sequence
from math import log

from engine.frozen import Frozen
from engine.structure import Level

# On 26 real league nights, the game ended with this many big blinds in play: the most, the median, the least.
EARLIEST, LIKELY, LATEST = 50, 23, 6


class Finish(Frozen):
    """Minutes from the start of the levels given. None where the blinds stop rising too soon to say."""

    earliest: float | None
    likely: float | None
    latest: float | None


def finish(levels: Sequence[Level], chips: int) -> Finish:
    """Every level needs its minutes. `chips` is all the chips that will be in play."""
    return Finish(*(minutes_until(levels, chips / depth) for depth in (EARLIEST, LIKELY, LATEST)))


def minutes_until(levels: Sequence[Level], big_blind: float) -> float | None:
    """When the blinds pass this size, on a smooth curve through the middle of each level."""
    played = 0.0
    before: tuple[float, int] | None = None
    for level in levels:
        if level.is_break:
            continue
        middle = played + (level.minutes or 0) / 2
        if level.big_blind >= big_blind:
            if before:
                part = log(big_blind / before[1]) / log(level.big_blind / before[1])
                middle = before[0] + part * (middle - before[0])
            return _with_breaks(levels, middle)
        before = (middle, level.big_blind)
        played += level.minutes or 0
    return None


def _with_breaks(levels: Sequence[Level], play: float) -> float:
    total = play
    for level in levels:
        if level.is_break:
            total += level.minutes or 0
        elif (play := play - (level.minutes or 0)) <= 0:
            break
    return total
