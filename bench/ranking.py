"""Seven-card ranking, beside PokerKit's.

Method: CPU time per hand, the best of five turns each, over seeded deals. Both start from cards already
parsed into their own form. Ours keeps no table and no cache, so the first hand costs the same as the rest.
"""

import random
import time

from pokerkit import Card, StandardHighHand

from engine.cards.card import DECK
from engine.cards.ranking import strength


def microseconds(rank, deals):
    start = time.process_time()
    for cards in deals:
        rank(cards)
    return (time.process_time() - start) / len(deals) * 1e6


def main():
    print(__doc__)
    rng = random.Random(2)
    deals = [rng.sample(DECK, 7) for _ in range(50_000)]
    parsed = [tuple(Card.parse("".join(cards))) for cards in deals[:1000]]
    turns = [
        (microseconds(strength, deals), microseconds(StandardHighHand.from_game, parsed)) for _ in range(5)
    ]
    ours, theirs = map(min, zip(*turns, strict=True))
    print(f"PokerKit {theirs:8.2f} µs")
    print(f"ours     {ours:8.2f} µs   {theirs / ours:.0f} times faster (target 30 or more)")


if __name__ == "__main__":
    main()
