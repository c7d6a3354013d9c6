"""Every text parser, fed seeded mutations of a sound file. It must answer or refuse, within a time limit."""

import sys

from tests.support.parser_fuzz import fuzz


def main(rounds=3000, seed=0):
    print(__doc__)
    tally, faults = fuzz(rounds, seed)
    print(
        f"{tally['read']:,} read, {tally['refused']:,} refused, {len(faults)} kinds of fault (target none)."
    )
    for fault, data in faults.items():
        print(f"{fault}\n    {data[:600]!r}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
