"""Seeded hands with uneven stacks, 2 to 11 players, played through our engine and PokerKit side by side.

Method: before every action both must agree on whose turn it is, the call, whether a raise is open and its
range; after it, our chips must add up; at the end, the stacks must be equal. Every tenth hand, and each
with a short big blind, is then exported as PHH, which both must settle to the same stacks.
Where PokerKit is known to differ from live rules, the difference is checked to be that one, and counted.
Give it a number of hands. 25000 takes some minutes, and leaves over 20,000 compared action by action.
"""

import sys

from tests.support.differential import (
    run,
)


def main():
    print(__doc__)
    for what, count in run(range(int(sys.argv[1]) if sys.argv[1:] else 1500), export_every=10).most_common():
        print(f"{count:8,}  {what}")
    print("No other difference was found (target: none in 20,000 hands).")


if __name__ == "__main__":
    main()
