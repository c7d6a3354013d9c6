"""Real kiosk processes, and a way to wait for them."""

import os
import subprocess
import sys
import threading
import time

from tests.support import needs


def until(found, seconds=40):
    give_up = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.02)
    return result


class Kiosk:
    """Headless, so that its captions come out as lines."""

    def __init__(self, folder, *options, program=("-m", "kiosk"), **environment):
        folder.mkdir(exist_ok=True)
        if not (folder / "hardware.toml").exists():
            (folder / "hardware.toml").write_text('[gpio]\nbackend = "none"\n[voice]\nengine = "none"\n')
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("NOTIFY_", "WATCHDOG_"))
        }
        self.folder, self.lines = folder, []
        self.process = subprocess.Popen(
            [sys.executable, *program, "--headless", "--data", folder, *map(str, options)],
            cwd=needs.ROOT,
            env=inherited | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._reader = threading.Thread(target=lambda: self.lines.extend(self.process.stdout), daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def said(self, words):
        return [line.strip() for line in list(self.lines) if words in line]

    def says(self, words):
        try:
            return until(lambda: self.said(words))[-1]
        except AssertionError:
            raise AssertionError(f"{words!r} is not among: {''.join(self.lines)}") from None

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdin.close()
        self.process.stdout.close()
