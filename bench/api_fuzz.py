"""The HTTP API under schemathesis: the real server on an emulated kiosk, with a tracked hand in play.

Each route, and each command by itself, gets seeded requests that fit its schema and requests that break it.
A fault is a 5xx, a logged traceback, no answer in 20 s, or an answer that its own description does not allow.
"""

import argparse
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.api_fuzz import fuzz
from tests.support.evening import Evening
from tests.support.served import Served


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=2, help="of each kind, for each route and command")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    print(__doc__)
    began = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Evening(Path(folder))) as evening,
        closing(Served(evening)) as web,
    ):
        findings = fuzz(web, examples=given.examples, seed=given.seed)
    print(*findings.faults, sep="\n\n")
    print(f"{findings.statuses.total():,} requests in {time.monotonic() - began:.0f} s, by status:")
    print(" ", dict(sorted(findings.statuses.items())))
    print(f"{len(findings.faults)} faults (target 0)")
    raise SystemExit(bool(findings.faults))


if __name__ == "__main__":
    main()
