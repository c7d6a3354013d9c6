"""The Independent Chip Model: what a stack is worth when each place goes by share of the chips left."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb, log, sqrt
from typing import Any

# Up to this many players times sets of finishers, visiting every set is quicker than the integral.
_FEW_STEPS = 10_000
_NUMBERS_AT_ONCE = 1_000_000


def icm(stacks: Sequence[int], prizes: Sequence[float]) -> list[float]:
    """Each stack's equity, in order. Stacks are above zero, and there are no more prizes than stacks."""
    paid = list(prizes)
    while paid and not paid[-1]:
        paid.pop()
    if len(paid) < 2:
        chips = sum(stacks)
        return [sum(paid) * stack / chips for stack in stacks]
    sets = _finishers(len(stacks), len(paid))
    return _by_finishers(stacks, paid, sets) if sets else _by_race(stacks, paid)


@lru_cache(maxsize=64)
def _finishers(players: int, places: int) -> list[tuple[Any, Any]]:
    """For each place, the sets of players who could have taken those above it. Empty if they are too many.

    `behind[set, player]` is 1 for those not in the set. `leads_to` numbers the set that each of them makes by
    taking the place, flattened in the same order.
    """
    import numpy as np

    if places > 10 or players * sum(comb(players, size) for size in range(places)) > _FEW_STEPS:
        return []
    sets = [[frozenset(each) for each in combinations(range(players), size)] for size in range(places)]
    numbers = {each: number for same_size in sets for number, each in enumerate(same_size)}
    steps = []
    for same_size in sets:
        behind = np.array([[player not in each for player in range(players)] for each in same_size], float)
        leads_to = [
            0 if player in each else numbers.get(each | {player}, 0)
            for each in same_size
            for player in range(players)
        ]
        steps.append((behind, np.array(leads_to)))
    return steps


def _by_finishers(stacks: Sequence[int], prizes: Sequence[float], sets: list[tuple[Any, Any]]) -> list[float]:
    """Nothing is ever subtracted, so the most uneven stacks lose no precision."""
    import numpy as np

    chips = np.array(stacks, dtype=float)
    chance: Any = 1.0
    takes = []
    for place, (behind, leads_to) in enumerate(sets, 1):
        per_chip = chance / behind.dot(chips)
        takes.append(per_chip.dot(behind))
        if place < len(sets):
            chance = np.bincount(leads_to, (per_chip[:, None] * behind * chips).ravel())
    equity: list[float] = (np.dot(prizes, takes) * chips).tolist()
    return equity


def _by_race(stacks: Sequence[int], prizes: Sequence[float]) -> list[float]:
    """The finishing order is that of a race of exponential clocks, whose rates x are the chip shares. So

        equity(i) = ∫ x_i exp(-x_i t) · Σ_m prize[m] · P(exactly m others have finished by t) dt.

    The integrand is smooth in log t, where the trapezoid rule converges geometrically.
    """
    import numpy as np

    players, places, chips = len(stacks), len(prizes), sum(stacks)
    rates = np.array([stack / chips for stack in stacks])
    # The count of finishers passes place m within about 1/sqrt(m) of log t, and the step must resolve that.
    step = min(0.2, 0.5 / sqrt(places))
    # Once as many of the largest stacks as there are prizes have finished, nothing is left to win.
    end = log((32 + log(players)) / np.sort(rates)[-places]) + 0.5
    # t = exp(u - exp(-u)) is log t on the right, and folds the long tail on the left into a few nodes.
    u = -3.5 + step * np.arange(int((end + 3.5) / step) + 1)
    times = np.exp(u - np.exp(-u))
    widths = step * times * (1 + np.exp(-u))

    equity = np.zeros(players)
    batch = max(16, _NUMBERS_AT_ONCE // (players * places))
    for first in range(0, len(times), batch):
        pace = np.outer(rates, times[first : first + batch])
        running, finished = np.exp(-pace), -np.expm1(-pace)
        # worth[i, m]: the prize that i expects, given that m of the players listed before i have finished.
        worth = np.empty((players, places, pace.shape[1]))
        worth[-1] = np.array(prizes, dtype=float)[:, None]
        for player in range(players - 1, 0, -1):
            np.multiply(worth[player], running[player], out=worth[player - 1])
            worth[player - 1, :-1] += worth[player, 1:] * finished[player]
        # ahead[m]: the chance that they have.
        ahead = np.zeros(worth.shape[1:])
        ahead[0] = 1
        expected = np.empty_like(pace)
        for player in range(players):
            np.einsum("mt,mt->t", ahead, worth[player], out=expected[player])
            moved = ahead[:-1] * finished[player]
            ahead *= running[player]
            ahead[1:] += moved
        equity += rates * ((running * expected) @ widths[first : first + batch])
    return [float(share) for share in equity]
