"""Exact odds before the flop, beside a Python loop over phevaluator.

Method: CPU time. Ours is the median of 200 fresh counts over seeded deals, after the tables are built;
the loop visits every board once, for AsKs against QhQd. Then seeded deals of 2 to 9 hands are checked
against the loop, with boards of 0 to 4 cards (`--all` checks every size before the flop too).
"""

import random
import statistics
import sys
import time
from itertools import combinations

from engine.cards.card import DECK
from engine.cards.odds import count_odds, warm_up
from tests.support.odds import enumerated, number


def lean_loop():
    """The least that Python can do for two hands, so that the peer is timed at its best."""
    from phevaluator._pheval import evaluate_7cards

    w, x, y, z = held = [number(card) for card in ("As", "Ks", "Qh", "Qd")]
    lead = 0
    for a, b, c, d, e in combinations(set(range(52)).difference(held), 5):
        lead += evaluate_7cards(w, x, a, b, c, d, e) < evaluate_7cards(y, z, a, b, c, d, e)
    return lead


def deal(rng, players, dealt=0):
    cards = rng.sample(DECK, 2 * players + dealt)
    return list(zip(cards[dealt::2], cards[dealt + 1 :: 2], strict=True)), cards[:dealt]


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def main():
    print(__doc__)
    rng = random.Random(4)
    print(f"first use (numpy and tables)  {timed(warm_up):8.1f} ms")
    rounds = [[timed(count_odds, *deal(rng, players)) for players in (2, 9)] for _ in range(200)]
    two, nine = map(statistics.median, zip(*rounds, strict=True))
    loop = timed(lean_loop)
    print(f"phevaluator loop, two hands   {loop:8.1f} ms")
    print(f"ours, two hands               {two:8.2f} ms   {loop / two:.0f} times faster (target 300 or more)")
    print(f"ours, nine hands              {nine:8.2f} ms   {nine / two:.2f} times two (target 2 or less)")
    worst = checked = 0
    for players in range(2, 10):
        for dealt in range(0 if players in (2, 9) or "--all" in sys.argv else 1, 5):
            hands, board = deal(rng, players, dealt)
            pairs = zip(count_odds(hands, board), enumerated(hands, board), strict=True)
            worst = max(worst, *(abs(ours.equity - theirs) for ours, theirs in pairs))
            checked += 1
    print(f"largest difference in {checked} deals {worst:8.1e}      (target 1e-12 or less)")


if __name__ == "__main__":
    main()
