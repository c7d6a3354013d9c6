import subprocess
import sys

import pytest

from tests.support.needs import ROOT


@pytest.mark.long
def test_the_demo_deals_calls_and_finishes_a_night_with_no_file():
    command = [sys.executable, "-m", "kiosk", "demo", "--speed", "500", "--seed", "1", "--port", "0"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert done.stdout.count(" wins with ") >= 10
    assert "The night is finished." in done.stdout
