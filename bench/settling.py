"""Settling real hands, beside PokerKit; and how many taps they would take on the dealer's pad.

Method: CPU time from a hand's PHH text to its finishing stacks, over every tenth real hand, in five
interleaved turns. Taps are counted over all the hands: one for a fold, check or call; one for a run of
folds ("folds to seat 6"); and a bet's digits and one more, or one for all-in.
Give it PHH files, or it reads ../shared/data/hands.
"""

import statistics
import sys
import time
import warnings
from pathlib import Path

from pokerkit import HandHistory

from engine.hand.rules import HandRules
from kiosk.files import phh
from kiosk.files.phh_replay import settle

RULES = HandRules()


def ours(section):
    return settle(phh.read_hand(section), RULES)


def theirs(section):
    *_, last = HandHistory.loads(section.text)
    return last


def seconds(work, texts):
    start = time.process_time()
    for text in texts:
        work(text)
    return time.process_time() - start


def taps(hand):
    count, before = 0, None
    for action in hand.actions:
        if action.verb in ("bet", "raise"):
            count += 1 if action.all_in else len(str(action.to)) + 1
        elif action.verb == "fold":
            count += (action.verb, action.street) != before
        elif action.verb != "muck":
            count += 1
        before = (action.verb, action.street)
    return count


def main():
    print(__doc__)
    warnings.simplefilter("ignore")
    files = sys.argv[1:] or sorted((Path(__file__).resolve().parents[2] / "shared/data/hands").glob("*.phhs"))
    texts = [text for file in files for text in phh.split_hands(Path(file).read_text("utf-8"))]
    if not texts:
        sys.exit("No hands were found. Name a PHH file.")
    turns = [(seconds(ours, texts[n::50]), seconds(theirs, texts[n::50])) for n in range(0, 50, 10)]
    we, they = (sum(each) / len(texts[::10]) * 1000 for each in zip(*turns, strict=True))
    print(f"PokerKit {they:6.2f} ms a hand")
    print(f"ours     {we:6.2f} ms a hand   {they / we:.1f} times faster (target 2 or more)")
    counts = sorted(taps(ours(text)) for text in texts)
    print(
        f"betting taps over {len(counts):,} hands: mean {statistics.mean(counts):.1f} (target 12.4 or less), "
        f"median {statistics.median(counts):g}, most {counts[-1]}"
    )


if __name__ == "__main__":
    main()
