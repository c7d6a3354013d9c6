"""Kill busy kiosks at random moments, and cut their logs short. `python -m bench.faults [KILLS] [CUTS]`."""

import sys
import tempfile
from pathlib import Path

from tests.support.faults import cuts, kills


def main(kill_count=500, cut_count=500):
    print(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        tally = kills(kill_count, Path(scratch))
        print(
            f"{kill_count} SIGKILLs of the real core and journal (synchronous=FULL), over {tally['nights']} nights: "
            f"all {tally['acknowledged']:,} acknowledged commands were there, "
            f"{tally['written but not yet acknowledged']} more were whole but unacknowledged, none was half applied."
        )
        distinct = cuts(cut_count, Path(scratch))
        print(
            f"{cut_count} cuts of the write-ahead log: each opened at a whole command ({distinct} different ones)."
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
