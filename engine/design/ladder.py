"""The blinds that a set of chips can pay, and the smoothest climb through them."""

from collections.abc import Sequence
from math import log

from engine.frozen import Frozen

# How odd an amount looks, by its first two or three digits. The climb will bend this much to avoid it.
_ODDNESS = {100: 0, 120: 0.02, 125: 0.03, 150: 0, 200: 0, 250: 0.01, 300: 0, 400: 0, 500: 0, 600: 0.004}
_ODDNESS |= {750: 0.012, 800: 0.004}
_ODD = 0.05


class Rung(Frozen):
    small_blind: int
    big_blind: int
    awkwardness: float


def pays(amount: int, values: Sequence[int]) -> bool:
    """Whether one colour alone makes the amount, so that nobody needs an exact mixture to post it."""
    return any(amount % value == 0 for value in values)


def awkwardness(amount: int, values: Sequence[int]) -> float:
    """Round amounts are best, and those that do not keep small chips on the table."""
    count = amount // max(value for value in values if amount % value == 0)
    digits = str(amount).rstrip("0")
    oddness = _ODDNESS.get(int(digits.ljust(3, "0")), _ODD)
    keeps_small_chips = amount % max(values) != 0 and count > 8
    return oddness + (0.06 * log(count / 8) if keeps_small_chips else 0)


def amounts(values: Sequence[int], most: int) -> list[int]:
    """Every amount worth posting, up to the first that is past `most`."""
    top = max(most, *values)
    round_ones = {digits * 10**power // 100 for digits in _ODDNESS for power in range(len(str(top)) + 2)}
    # Chips such as 3 or 70 make few round amounts, so their own multiples fill the gaps.
    own = {value * times for value in values for times in (1, 2, 3, 4, 6)}
    own |= {max(values) * times for times in round_ones}
    found = sorted(amount for amount in round_ones | own if amount and pays(amount, values))
    doubled = found[:1]
    for amount in found[1:]:
        while amount > 2 * doubled[-1]:
            doubled.append(2 * doubled[-1])
        doubled.append(amount)
        if amount > most:
            break
    return doubled


def ladder(values: Sequence[int], most: int) -> list[Rung]:
    """Rungs in rising order, none more than double the last, until the big blind is well past `most`."""
    least = min(values)
    rungs = [Rung(small, 2 * small, awkwardness(small, values)) for small in amounts(values, most)]
    return [Rung(least, least, 0.3), *rungs]


def follows(rung: Rung, before: Rung) -> bool:
    return before.big_blind < rung.big_blind <= 2 * before.big_blind


def climb(rungs: Sequence[Rung], count: int) -> list[Rung] | None:
    """`count` levels from the first rung to the last, rising as evenly as they can. None if none will do."""
    heights = [log(rung.big_blind) for rung in rungs]
    rise = (heights[-1] - heights[0]) / (count - 1)
    best: dict[int, tuple[float, list[Rung]]] = {0: (0, [rungs[0]])}
    for level in range(1, count):
        reached: dict[int, tuple[float, list[Rung]]] = {}
        for below, (cost, path) in best.items():
            for index in range(below + 1, len(rungs)):
                if not follows(rungs[index], rungs[below]):
                    break
                uneven = (heights[index] - heights[below] - rise) ** 2
                astray = (heights[index] - heights[0] - rise * level) ** 2
                total = cost + uneven + astray / 10 + rungs[index].awkwardness
                if index not in reached or total < reached[index][0]:
                    reached[index] = (total, [*path, rungs[index]])
        best = reached
    return best[len(rungs) - 1][1] if len(rungs) - 1 in best else None


def climb_on(rungs: Sequence[Rung], start: Rung, rise: float, most: float) -> list[Rung]:
    """Further levels at about this rate, until the big blind is `most` or more."""
    path = [start]
    while path[-1].big_blind < most:
        last = path[-1]
        costs = {
            rung: log(rung.big_blind / last.big_blind / rise) ** 2 + rung.awkwardness
            for rung in rungs
            if follows(rung, last)
        }
        path.append(min(costs, key=costs.__getitem__))
    return path[1:]
