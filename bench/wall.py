"""The real kiosk on a virtual X screen: first frame, press to pixels, CPU and memory. Linux, with Xvfb."""

import argparse
import base64
import ctypes
import json
import math
import mmap
import os
import platform
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

WIDTH, HEIGHT = 1920, 1080
ROOT = Path(__file__).parent.parent
SPACE, E, RIGHT = 0x20, ord("e"), 0xFF53
SLIDE_EVERY = 20
METHOD = f"""\
`python -m kiosk` runs fullscreen on Xvfb at {WIDTH}x{HEIGHT}, with its web server and its journal on disk.
Keys go in through XTest, and pixels are read from the X server's own memory every 0.3 ms.
  first frame      from starting the process, on a new data folder, to the screen's last pixel being painted,
                   once an earlier start has compiled the bytecode
  press to pixels  from a key's release (a tap acts then) to its result on the screen, once start-up is over:
                   pause and resume, which repaint every pixel; an entry, which repaints a few figures
  CPU              of all the kiosk's threads while the clock runs, from the kernel's scheduler statistics
  memory           resident, at the end and at its peak
  with a look      the same, with 40 players, a background, a large logo and 20 slides as large as are kept, and no
                   voice: in play, and on a break, when a slide comes every 20 s"""


class Screen:
    """An X server of our own, with its pixels mapped and its keyboard in our hands."""

    def __init__(self, name: str, pixels: Path) -> None:
        self.name = name
        with pixels.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._memory[:100])
        self._start, self._stride = header[0] + 12 * header[19], header[12]
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(name.encode()))

    def row(self, y: int, left: int, right: int) -> bytes:
        at = self._start + y * self._stride
        return self._memory[at + 4 * left : at + 4 * right]

    def last_pixel(self) -> bytes:
        return self.row(HEIGHT - 1, WIDTH - 1, WIDTH)[:3]

    def figures(self) -> list[bytes]:
        """Rows through the first figure in the left column: the players."""
        return [self.row(y, 40, 370) for y in range(170, 270, 6)]

    def key(self, symbol: int, *, down: bool) -> None:
        code = self._x.XKeysymToKeycode(self._display, ctypes.c_ulong(symbol)) & 0xFF
        self._test.XTestFakeKeyEvent(self._display, code, down, ctypes.c_ulong(0))
        self._x.XFlush(self._display)

    def press(self, symbol: int) -> None:
        self.key(symbol, down=True)
        self.key(symbol, down=False)
        time.sleep(0.5)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    read, write = os.pipe()
    command = f"Xvfb -displayfd {write} -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -nocursor -fbdir"
    with subprocess.Popen([*command.split(), folder], pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(write)
            with os.fdopen(read) as told:
                screen = Screen(f":{told.readline().strip()}", folder / "Xvfb_screen0")
            try:
                yield screen
            finally:
                screen.close()
        finally:
            server.terminate()


@contextmanager
def kiosk(screen: Screen, data: Path, source: Path = ROOT) -> Iterator[tuple[int, float]]:
    """Gives its process id and the seconds to its first frame."""
    command = [sys.executable, "-m", "kiosk", "--data", data, "--port", "0"]
    environment = os.environ | {"DISPLAY": screen.name, "SDL_VIDEODRIVER": "x11"}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(data.parent / "bytecode")}
    seconds_until(lambda: not any(screen.last_pixel()))
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=source, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            seconds_until(lambda: any(screen.last_pixel()))
            yield process.pid, time.perf_counter() - started
        finally:
            process.kill()


def seconds_until(happened: Callable[[], bool]) -> float:
    started = time.perf_counter()
    while not happened():
        if time.perf_counter() - started > 20:
            raise SystemExit("The screen did not change within 20 s.")
        time.sleep(0.0003)
    return time.perf_counter() - started


def tap(screen: Screen, symbol: int, look: Callable[[], object], rng: random.Random) -> float:
    screen.key(symbol, down=True)
    time.sleep(rng.uniform(0.02, 0.06))
    before = look()
    screen.key(symbol, down=False)
    return seconds_until(lambda: look() != before)


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def settle(pid: int) -> None:
    """Until what loads after the first frame has loaded."""
    for _ in range(40):
        used = cpu_seconds(pid)
        time.sleep(0.5)
        if cpu_seconds(pid) - used < 0.02:
            return


def cpu_share(pid: int, seconds: float) -> float:
    time.sleep(1)
    used, started = cpu_seconds(pid), time.perf_counter()
    time.sleep(seconds)
    return (cpu_seconds(pid) - used) / (time.perf_counter() - started)


def megabytes(pid: int, field: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def report(name: str, figure: float, target: float, unit: str, detail: str) -> bool:
    verdict = "met" if figure <= target else "MISSED"
    print(f"{name:<28}{figure:7.2f} {unit:<2}  target {target:g} {unit}: {verdict}  ({detail})")
    return figure <= target


def report_presses(name: str, seconds: list[float]) -> bool:
    times = sorted(1000 * each for each in seconds)
    detail = f"median {median(times):.1f}, slowest of {len(times)}: {times[-1]:.1f}"
    return report(name, times[math.ceil(0.99 * len(times)) - 1], 50, "ms", detail)


def dress(data: Path, layout: str) -> None:
    """A night whose second period is a long break."""
    from tests.support.dressing import busy_photo, encoded

    def upload(command: str, size: tuple[int, int], seed: int) -> dict[str, str]:
        return {"type": command, "base64": base64.b64encode(encoded(busy_photo(size, seed), "jpg")).decode()}

    level = {"small_blind": 50, "big_blind": 100, "minutes": 60}
    script = [
        {"type": "edit_rules", "changes": {"levels": [level, {"break": True, "minutes": 60}, level]}},
        {"type": "register_list", "text": "\n".join(f"Player {number}" for number in range(40))},
        {"type": "set_look", "theme": "felt", "large_logo": True},
        upload("set_background", (WIDTH, HEIGHT), 0),
        upload("set_logo", (1024, 512), 1),
        *(upload("add_slide", (1600, 900), seed) for seed in range(2, 22)),
    ]
    command = [sys.executable, "-m", "kiosk", "play", "-", "--data", str(data)]
    played = subprocess.run(
        command,
        cwd=ROOT,
        input="\n".join(map(json.dumps, script)),
        text=True,
        capture_output=True,
        check=True,
    )
    if refusals := [line["error"] for line in map(json.loads, played.stdout.splitlines()) if not line["ok"]]:
        raise SystemExit(refusals[0])
    (data / "hardware.toml").write_text(f'[voice]\nengine = "none"\n[display]\nlayout = "{layout}"\n')


def with_a_look(screen: Screen, data: Path, options: argparse.Namespace, rng: random.Random) -> list[bool]:
    dress(data, options.layout)
    with kiosk(screen, data) as (pid, _):
        settle(pid)
        screen.press(SPACE)
        pauses = [tap(screen, SPACE, screen.last_pixel, rng) for _ in range(options.presses // 2 * 2)]
        settle(pid)
        in_play = cpu_share(pid, options.seconds)
        screen.press(RIGHT)
        before = megabytes(pid, "VmRSS")
        on_a_break = cpu_share(pid, SLIDE_EVERY * options.slides)
        resident, peak = megabytes(pid, "VmRSS"), megabytes(pid, "VmHWM")
    print(f"\nWith a look, in the {options.layout} layout:")
    return [
        report_presses("pause to pixels, p99", pauses),
        report("CPU in play", 100 * in_play, 2, "%", f"of one core, over {options.seconds:g} s"),
        report("CPU on a break", 100 * on_a_break, 2, "%", f"over {options.slides} slides"),
        report(
            "memory at its peak", peak, 170, "MB", f"{before:.0f} before the slides, {resident:.0f} after"
        ),
    ]


def compare(screen: Screen, folder: Path, commit: str, rounds: int, seconds: float) -> None:
    """This code and that commit's take turns, so that the machine's moods fall on both."""
    other = folder / "source"
    other.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE)
    subprocess.run(["tar", "x"], cwd=other, input=archive.stdout, check=True)
    sources = {"this code": ROOT, commit: other}
    runs: dict[str, list[tuple[float, float, float]]] = {name: [] for name in sources}
    for number in range(rounds + 1):
        for name, source in sources.items():
            with kiosk(screen, folder / f"{source.name} {number}", source) as (pid, first_frame):
                settle(pid)
                if number:  # The first round compiles the bytecode.
                    tap(screen, SPACE, screen.figures, random.Random(0))
                    runs[name].append((first_frame, 100 * cpu_share(pid, seconds), megabytes(pid, "VmRSS")))
    print(f"The median of {rounds} rounds, with the least and the most:")
    for name, figures in runs.items():
        first_frame, cpu, memory = (
            f"{median(each):.4g} ({min(each):.4g} to {max(each):.4g})" for each in zip(*figures, strict=True)
        )
        print(f"{name:<10} first frame {first_frame} s, CPU {cpu} %, memory {memory} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=3)
    parser.add_argument("--presses", type=int, default=100, help="of each kind")
    parser.add_argument("--seconds", type=float, default=10, help="over which CPU is measured")
    parser.add_argument("--beside", metavar="COMMIT", help="compare with that commit, over --starts rounds")
    parser.add_argument("--look", action="store_true", help="measure a wall with a background and slides")
    parser.add_argument("--layout", default="standard", help="with --look")
    parser.add_argument("--slides", type=int, default=6, help="with --look: how many to wait for")
    options = parser.parse_args()
    if not shutil.which("Xvfb"):
        raise SystemExit("This bench needs Xvfb. On Debian: apt install xvfb libxtst6.")
    print(METHOD)
    machine = f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"{machine}, Python {platform.python_version()}\n")
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as folder, virtual_screen(Path(folder)) as screen:
        if options.beside:
            compare(screen, Path(folder), options.beside, options.starts, options.seconds)
            return
        with kiosk(screen, Path(folder, "compiling")) as (pid, uncompiled):
            settle(pid)
        if options.look:
            sys.exit(not all(with_a_look(screen, Path(folder, "look"), options, rng)))
        starts, work = [], []
        for start in range(options.starts):
            with kiosk(screen, Path(folder, str(start))) as (pid, first_frame):
                starts.append(first_frame)
                work.append(cpu_seconds(pid))
        with kiosk(screen, Path(folder, "night")) as (pid, _):
            settle(pid)
            screen.press(SPACE)
            entries = [tap(screen, E, screen.figures, rng) for _ in range(options.presses)]
            pauses = [tap(screen, SPACE, screen.last_pixel, rng) for _ in range(options.presses // 2 * 2)]
            share = cpu_share(pid, options.seconds)
            resident, peak = megabytes(pid, "VmRSS"), megabytes(pid, "VmHWM")
    detail = f"slowest of {len(starts)}: {max(starts):.2f}; CPU {median(work):.2f}; with no bytecode: {uncompiled:.2f}"
    met = [report("first frame, median", median(starts), 1, "s", detail)]
    met += [report_presses("pause to pixels, p99", pauses), report_presses("entry to pixels, p99", entries)]
    met.append(
        report("CPU while the clock runs", 100 * share, 2, "%", f"of one core, over {options.seconds:g} s")
    )
    print(f"{'memory':<28}{resident:7.0f} MB  (peak {peak:.0f})")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
