"""The Independent Chip Model: what a stack is worth when each place goes by share of the chips left."""

from collections.abc import Sequence
from math import comb, log, sqrt

# Up to this many steps, visiting every set of finishers is quicker than starting numpy on the integral.
_FEW_STEPS = 1000
_NUMBERS_AT_ONCE = 1_000_000


def icm(stacks: Sequence[int], prizes: Sequence[float]) -> list[float]:
    """Each stack's equity, in order. Stacks are above zero, and there are no more prizes than stacks."""
    paid = list(prizes)
    while paid and not paid[-1]:
        paid.pop()
    players = len(stacks)
    if len(paid) < 10 and players * sum(comb(players, size) for size in range(len(paid))) <= _FEW_STEPS:
        return _by_finishers(stacks, paid)
    return _by_race(stacks, paid)


def _by_finishers(stacks: Sequence[int], prizes: Sequence[float]) -> list[float]:
    equity = [0.0] * len(stacks)
    # For each set of players who took the places so far, as bits: its chance, and the chips not theirs.
    placed = {0: (1.0, sum(stacks))}
    for prize in prizes:
        following: dict[int, tuple[float, int]] = {}
        for taken, (chance, chips) in placed.items():
            for player, stack in enumerate(stacks):
                if not taken >> player & 1:
                    wins = chance * stack / chips
                    equity[player] += wins * prize
                    then = taken | 1 << player
                    following[then] = (
                        wins + following[then][0] if then in following else wins,
                        chips - stack,
                    )
        placed = following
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
