"""A quick share of `python -m bench.faults`, in a process of its own because it forks."""

import subprocess
import sys

from tests.needs import ROOT


def test_kills_and_cut_logs_lose_nothing_and_half_apply_nothing():
    command = [sys.executable, "-m", "bench.faults", "15", "10"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "15 SIGKILLs" in done.stdout
    assert "10 cuts" in done.stdout
