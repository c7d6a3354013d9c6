"""Random nights with undo, redo and restarts, checked after every command.

Three senders send commands of every kind, many of which are refused. Each night uses one of the houses, most with
bounties, re-entries, add-ons and deductions turned on. The target is no broken invariant and no logged fault.
"""

import logging
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.support.random_nights import (
    RandomNight,
)


class _Faults(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            raise record.exc_info[1]


def main(first: int = 0, seconds: int = 30) -> None:
    print(__doc__)
    logging.getLogger().addHandler(_Faults())
    accepted, seed, ends = Counter[str](), first, time.process_time() + seconds
    while time.process_time() < ends:
        with tempfile.TemporaryDirectory() as folder:
            night = RandomNight(Path(folder), seed)
            try:
                night.play(200)
            except Exception:
                print(*night.story[-14:], f"Seed {seed} failed.", sep="\n")
                raise
        accepted += night.accepted
        seed += 1
    print(f"{seed - first} nights and {accepted.total():,} accepted commands of {len(accepted)} kinds,")
    print(f"with {accepted['undo']:,} undos and {accepted['redo']:,} redos: nothing broke.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
