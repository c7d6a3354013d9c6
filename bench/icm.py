"""ICM beside PokerKit's, and at 200 players. Run as `python -m bench.icm`."""

import random
import sys
from functools import partial
from statistics import median
from timeit import repeat, timeit

from pokerkit import calculate_icm

from engine.money.icm import icm


def milliseconds(work, runs):
    work()
    return median(repeat(work, number=1, repeat=runs)) * 1000


def table(players, paid):
    rng = random.Random(players)
    return [rng.randint(1000, 100_000) for _ in range(players)], [1000 / n for n in range(1, paid + 1)]


def main():
    print("Median wall time of repeated calls after one warm-up. Seeded stacks from 1,000 to 100,000.")
    print("The first call for a shape of table also lays out its sets of finishers, and is shown apart.\n")
    print("Players  Prizes  First ms   Ours ms  PokerKit ms  Times faster  Largest difference, of the pool")
    icm([2, 1], [2, 1])  # loads numpy
    faster = {}
    for paid in range(2, 10):
        stacks, prizes = table(9, paid)
        first = timeit(partial(icm, stacks, prizes), number=1) * 1000
        ours = milliseconds(partial(icm, stacks, prizes), 500)
        theirs = milliseconds(partial(calculate_icm, prizes, stacks), 3 if paid > 5 else 30)
        pairs = zip(icm(stacks, prizes), calculate_icm(prizes, stacks), strict=True)
        gap = max(abs(one - other) for one, other in pairs) / sum(prizes)
        faster[paid] = theirs / ours
        print(f"{9:7}  {paid:6}  {first:8.2f}  {ours:8.3f}  {theirs:11.2f}  {faster[paid]:12.0f}  {gap:.1e}")
    large = milliseconds(partial(icm, *table(200, 30)), 20)
    print(f"{200:7}  {30:6}  {'':8}  {large:8.3f}")
    print(f"{1000:7}  {125:6}  {'':8}  {milliseconds(partial(icm, *table(1000, 125)), 3):8.3f}\n")
    targets = {
        f"9 players, all paid, at least 100 times faster: {faster[9]:.0f}": faster[9] >= 100,
        f"200 players with 30 prizes in 50 ms: {large:.1f}": large <= 50,
    }
    for target, met in targets.items():
        print("met   " if met else "MISSED", target)
    for paid, times in faster.items():
        if times < 100:
            print(f"short  9 players with only {paid} prizes: {times:.0f} times faster, not 100")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
