"""Showdowns at a table of people: `python -m bench.showdowns [--full] [SET-UP...]`.

The people peek, slide their folds, push cards up and sweep, and in every other hand one of them slips. Every card
goes as bytes through the real drivers and the whole kiosk, on a bad night for radio and on simulated time.
What the room saw and heard is scored against the cards that were dealt, as phevaluator ranks them.
"""

import argparse
import logging
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial

from tests.support.showdowns import HABITS, SET_UPS, Result, a_night, faults_of

A_NIGHT = 20
FAULTS = ("folded card", "wrong call", "call taken back", "burn card", "no call")
ONE_PRESS, NO_PRESS, MOST_FURTHER = 0.95, 0.90, 2


def further(result: Result) -> int:
    """Presses and entries beyond the one press, which a tracked all-in does not get."""
    return max(0, len(result.actions) - (not result.shows_itself))


def share(results: list[Result], most_actions: int) -> float:
    return sum(len(each.actions) <= most_actions and not each.faults for each in results) / max(
        1, len(results)
    )


def report(set_up: str, hands: list[Result]) -> bool:
    """Whether every target was met."""
    showdowns = [each for each in hands if each.showdown]
    habits, slips = [each for each in showdowns if not each.slip], [each for each in showdowns if each.slip]
    faults, costs = faults_of(hands), Counter(min(further(each), MOST_FURTHER + 1) for each in slips)
    one_press, no_press = share(habits, 1), share([each for each in habits if not each.all_in], 0)
    print(f"\n{set_up}: {len(showdowns)} showdowns, and {len(hands) - len(showdowns)} hands with none")
    print("  " + ", ".join(f"{fault} {faults[fault]}" for fault in FAULTS))
    print(f"  {len(habits)} with habits only: one press or none in {one_press:.1%}", end="")
    print(f"; none in {no_press:.1%} of those that were bet to the river" if set_up == "strip" else "")
    print(f"  a doubt over a right call in {sum(each.doubted for each in habits) / len(habits):.1%} of those")
    print(f"  {len(slips)} with a slip, by further actions: " + _counts(costs))
    for slip, count in sorted(Counter(each.slip for each in slips).items()):
        print(
            f"    {slip}, {count}: " + _counts(Counter(further(each) for each in slips if each.slip == slip))
        )
    for each in hands:
        if each.faults or further(each) > MOST_FURTHER:
            print(f"  ! {each.where}, {each.slip or 'habits'}: {sorted(each.faults)} {each.actions}")
    met = one_press >= ONE_PRESS and (set_up != "strip" or no_press >= NO_PRESS)
    return met and not faults and not costs[MOST_FURTHER + 1]


def _counts(costs: Counter[int]) -> str:
    return ", ".join(f"{cost} in {count}" for cost, count in sorted(costs.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "set_ups", nargs="*", default=list(SET_UPS), metavar="SET-UP", help=", ".join(SET_UPS)
    )
    parser.add_argument("--full", action="store_const", dest="showdowns", const=2000, help="2,000 each")
    parser.add_argument("--showdowns", type=int, default=80, help="for each set-up")
    parser.add_argument("--seed", type=int, default=1000, help="of the first night")
    parser.set_defaults(showdowns=80)
    arguments = parser.parse_args()
    if unknown := set(arguments.set_ups) - set(SET_UPS):
        parser.error(f"there is no set-up {min(unknown)!r}. Choose from: {', '.join(SET_UPS)}")
    print(__doc__)
    print("Habits:", ", ".join(f"{name} {chance:g}" for name, chance in asdict(HABITS).items()))
    print(
        f"Targets: no fault; one press in {ONE_PRESS:.0%}, and with a strip none in {NO_PRESS:.0%};", end=" "
    )
    print(f"at most {MOST_FURTHER} further actions for a slip.")
    seeds, met = range(arguments.seed, arguments.seed + max(1, arguments.showdowns // A_NIGHT)), True
    with ProcessPoolExecutor(initializer=logging.disable, initargs=(logging.WARNING,)) as pool:
        for set_up in arguments.set_ups:
            nights = pool.map(partial(a_night, set_up, showdowns=A_NIGHT), seeds)
            met &= report(set_up, [hand for night in nights for hand in night])
            sys.stdout.flush()
    sys.exit(not met)


if __name__ == "__main__":
    main()
