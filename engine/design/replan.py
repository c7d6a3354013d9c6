"""Making the rest of a night fit the time that is left, with the blinds that it already has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, inf

from engine.design.finish import LATEST, minutes_until
from engine.refusal import Refusal
from engine.structure import Level

# Levels are shortened this far, then some are skipped, and only then are they shortened further.
_BRISK, _SHORTEST = 10, 3
_SHORT_BREAK = 5


def out_within(levels: Sequence[Level], played: float, chips: int, minutes: float) -> list[Level]:
    """The gentlest change under which even a long night ends in time.

    `levels` run from the one in play, of which `played` minutes are gone, and all have their minutes.
    """
    quickest = inf
    for plan in _plans(_until_the_end(levels, chips), played):
        quickest = (minutes_until(plan, chips / LATEST) or 0) - played
        if quickest <= minutes:
            return plan
    raise Refusal(
        f"Even with {_SHORTEST}-minute levels, the night could take {ceil(quickest)} more minutes. "
        "Allow that long, or offer a deal."
    )


def _until_the_end(levels: Sequence[Level], chips: int) -> list[Level]:
    """The levels, carried on by doubling where they stop too soon."""
    longer = list(levels)
    last = next(level for level in reversed(levels) if not level.is_break)
    while last.big_blind * LATEST < 2 * chips:
        last = replace(
            last, small_blind=2 * last.small_blind, big_blind=2 * last.big_blind, ante=2 * last.ante
        )
        longer.append(last)
    return longer


def _plans(levels: list[Level], played: float) -> Iterator[list[Level]]:
    longest = ceil(max(level.minutes or 0 for level in levels if not level.is_break))
    yield levels
    for length in range(longest, _BRISK, -1):
        yield _shortened(levels, played, length)
    while True:
        yield _shortened(levels, played, _BRISK)
        if (skipped := _least_missed(levels)) is None:
            break
        levels = levels[:skipped] + levels[skipped + 1 :]
    for length in range(_BRISK - 1, _SHORTEST - 1, -1):
        yield _shortened(levels, played, length)


def _shortened(levels: Sequence[Level], played: float, length: int) -> list[Level]:
    """Breaks stay, since chips are coloured up in them. The level in play keeps at least a minute."""
    plan: list[Level] = []
    for level in levels:
        most = min(length, _SHORT_BREAK) if level.is_break else length
        if not plan:
            most = max(most, ceil(played) + 1)
        elif level.is_break and plan[-1].is_break:
            continue
        plan.append(replace(level, minutes=min(level.minutes or most, most)))
    return plan


def _least_missed(levels: Sequence[Level]) -> int | None:
    """The row whose loss leaves the smallest step, if any leaves a step of no more than double."""
    rows = [row for row, level in enumerate(levels) if not level.is_break]
    steps = {
        row: levels[after].big_blind / levels[before].big_blind
        for before, row, after in zip(rows, rows[1:], rows[2:], strict=False)
    }
    return min((row for row in steps if steps[row] <= 2), key=steps.__getitem__, default=None)
