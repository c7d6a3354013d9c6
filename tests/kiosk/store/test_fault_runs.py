"""A quick share of `python -m bench.faults`, in a process of its own because it forks."""

import subprocess
import sys

from tests.support.needs import ROOT

RUN = """
import sys
from pathlib import Path
from tests.support.faults import cuts, kills
print(kills(15, Path(sys.argv[1]))["acknowledged"], cuts(10, Path(sys.argv[1])))
"""


def test_kills_and_cut_logs_lose_nothing_and_half_apply_nothing(tmp_path):
    command = [sys.executable, "-c", RUN, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    acknowledged, cut_at = map(int, done.stdout.split())
    assert acknowledged >= 15
    assert cut_at > 1
