"""Each file is fitted by a process of its own, which runs this module.

So the memory that a photo takes is given back, no decoder is ever loaded beside the clock, and one that crashes
or hangs costs only the file.
"""

import logging
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from engine.refusal import Refusal
from kiosk.files.media.fitted import Fitted, Unfit

log = logging.getLogger(__name__)

_PATIENCE = 90


def fit(file: IO[bytes], name: str, side: int | None) -> Fitted:
    """A picture of at most `side` pixels, or with None a sound. The file is on a disk. It waits for seconds."""
    if not file.seek(0, os.SEEK_END):
        raise Refusal(f"{name} is empty. If it is kept in the cloud, download it first, and send it again.")
    file.seek(0)
    try:
        command = [sys.executable, "-P", "-m", __name__, str(side or 0)]
        done = subprocess.run(command, stdin=file, capture_output=True, timeout=_PATIENCE, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        log.error("%s %s", error, (error.stderr or b"").decode(errors="replace")[-2000:])
        raise Refusal(
            f"{name} is damaged, or too much for this kiosk to read. Send a smaller copy."
        ) from None
    outcome: Fitted | Unfit = pickle.loads(done.stdout)
    if isinstance(outcome, Unfit):
        raise Refusal(f"{name} {outcome}")
    return outcome


def _fit_here(file: IO[bytes], side: int) -> Fitted | Unfit:
    try:
        if side:
            from kiosk.files.media.pictures import fit_picture

            return fit_picture(file, side)
        from kiosk.files.media.sounds import fit_sound

        return fit_sound(file)
    except Unfit as why:
        return why


if __name__ == "__main__":
    os.nice(10)
    # Should the memory run out, this is the process to end.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    pickle.dump(_fit_here(sys.stdin.buffer, int(sys.argv[1])), sys.stdout.buffer)
