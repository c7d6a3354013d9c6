"""How quickly a command is answered while a room full of phones listens, and whether the wall keeps time.

Three processes: the real kiosk (a durable journal, and the wall drawn on SDL's dummy display), the phones, and
this one, which directs. One phone in five has the list of players open, and fetches it as the page does.
Five more have stopped reading. Each answer holds the whole view, with every player.

With --strangers it is a night of 1,000 tracked hands, and the phones have no token and ask as fast as they can.
"""

import argparse
import asyncio
import http.client
import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path

HOST = "127.0.0.1"
COMMANDS_A_SECOND = 25
DEAF_PHONES = 5
LISTEN = b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n"
FETCH = b"GET /api/listings/players HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n"
STRANGERS = {
    "nobody else": [],
    "840 idle connections, made again when closed": [""] * 840,
    "8 ask for every hand as PHH": ["/api/hands.phhs"] * 8,
    "20 page through the hands": ["/api/listings/hands?limit=100&skip={}"] * 20,
    "20 ask for reports and schemas": ["/api/reports/seats", "/api/house/schema", "/openapi.json", "/"] * 5,
    "50 ask for the view": ["/api/view?table={}"] * 50,
}


def be_the_kiosk(folder: Path) -> None:
    """`tableside run`, noting each second that the wall is drawn with."""
    from kiosk.app.cli.main import main
    from kiosk.screens.display import Display

    drawn: dict[int, float] = {}
    show = Display.show

    def show_and_note(display, scene):
        show(display, scene)
        drawn.setdefault(scene.view["clock"]["remaining"], time.monotonic())

    Display.show = show_and_note
    try:
        main(["run", "--data", str(folder), "--port", "0", "--windowed"])
    finally:
        (folder / "drawn.json").write_text(json.dumps(list(drawn.items())))


async def be_the_phones(port: int, count: int) -> None:
    heard = [0] * count
    writers = []

    async def listen(number: int, reader: asyncio.StreamReader) -> None:
        while await reader.read(65536):
            heard[number] += 1

    async def keep_the_list_fresh() -> None:
        while True:
            await asyncio.sleep(random.uniform(0.5, 2))
            reader, writer = await asyncio.open_connection(HOST, port)
            writer.write(FETCH)
            await reader.read()
            writer.close()

    tasks = [asyncio.create_task(keep_the_list_fresh()) for _ in range(count // 5)]
    for number in range(count):
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(LISTEN)
        await reader.readuntil(b"data: ")
        writers.append(writer)
        tasks.append(asyncio.create_task(listen(number, reader)))
    print("listening", flush=True)
    await asyncio.to_thread(sys.stdin.readline)
    print(min(heard, default=0), flush=True)


async def be_the_strangers(port: int, paths: list[str]) -> None:
    async def ask_for_ever(path: str) -> None:
        request = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n" if path else ""
        while True:
            with suppress(OSError):
                reader, writer = await asyncio.open_connection(HOST, port)
                with closing(writer):
                    writer.write(request.format(random.randrange(1, 900)).encode())
                    await reader.read()
            await asyncio.sleep(0 if path else 0.5)

    tasks = [asyncio.create_task(ask_for_ever(path)) for path in paths]
    await asyncio.sleep(2)
    print(len(tasks), flush=True)
    await asyncio.to_thread(sys.stdin.readline)


def part(*words: object, **options) -> subprocess.Popen:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return subprocess.Popen(
        [sys.executable, "-m", "bench.phones", *map(str, words)], env=environment, **options
    )


@contextmanager
def running_kiosk(folder: Path) -> Iterator[tuple[subprocess.Popen, int]]:
    kiosk = part("--be-the-kiosk", folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while not (folder / "web.port").exists():
            assert kiosk.poll() is None, "the kiosk did not start"
            time.sleep(0.05)
        yield kiosk, int((folder / "web.port").read_text())
    finally:
        kiosk.kill()
        kiosk.wait()


class Director:
    def __init__(self, folder: Path, port: int) -> None:
        self._headers = {"Authorization": f"Bearer {(folder / 'director.token').read_text()}"}
        self._connection = http.client.HTTPConnection(HOST, port, timeout=60)

    def send(self, kind: str, **fields: object) -> float:
        """Milliseconds to the answer's last byte."""
        body = json.dumps({"type": kind, **fields}).encode()
        started = time.perf_counter()
        self._connection.request("POST", "/api/commands", body, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        took = (time.perf_counter() - started) * 1000
        self.answer = json.loads(answer)
        assert response.status == 200, f"{kind}: {self.answer['error']}"
        return took


def a_busy_night(players: int) -> Iterator[tuple[str, dict]]:
    """Each round leaves as many players in as it found."""
    rng = random.Random(1)
    while True:
        one, other = (f"Player {number}" for number in rng.sample(range(players), 2))
        yield "bust", {"name": one}
        yield "set_stack", {"name": other, "stack": rng.randrange(1, 400) * 100}
        yield "rebuy", {"name": one}
        yield "bust", {"name": other}
        yield "undo", {}


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def measure(players: int, listeners: int, commands: int, idle: float) -> float:
    with tempfile.TemporaryDirectory() as name, running_kiosk(folder := Path(name)) as (kiosk, port):
        director = Director(folder, port)
        director.send("edit_rules", changes={"rebuys": {"until_level": 4}})
        director.send("register_list", text="\n".join(f"Player {number}" for number in range(players)))
        director.send("draw_seats")
        director.send("start")
        deaf = [socket.socket() for _ in range(DEAF_PHONES)]
        for phone in deaf:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            phone.connect((HOST, port))
            phone.sendall(LISTEN)
        piped = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with part("--be-the-phones", port, "--listeners", listeners, **piped) as phones:
            phones.stdout.readline()
            night, times = a_busy_night(players), []
            began = time.monotonic()
            for kind, fields in (next(night) for _ in range(commands)):
                time.sleep(random.uniform(0, 2 / COMMANDS_A_SECOND))
                times.append(director.send(kind, **fields))
            ended = time.monotonic()
            fewest_updates = int(phones.communicate("\n")[0])
        time.sleep(1)  # While the phones hang up.
        before = cpu_seconds(kiosk.pid)
        time.sleep(idle)
        idle_cpu, megabytes = cpu_seconds(kiosk.pid) - before, peak_megabytes(kiosk.pid)
        stopping = time.monotonic()
        kiosk.terminate()
        kiosk.wait(30)
        stopped_in = time.monotonic() - stopping
        drawn = [
            each for each in json.loads((folder / "drawn.json").read_text()) if began <= each[1] <= ended
        ]
    missed = sum(first - second - 1 for (first, _), (second, _) in pairwise(drawn))
    longest = max(later - earlier for (_, earlier), (_, later) in pairwise(drawn))
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"{players:,} players, {listeners} phones, {commands} commands in {ended - began:.0f} s")
    print(
        f"  answered in {median:.1f} ms at the median, {p99:.1f} at p99 (target 20), {max(times):.1f} at worst"
    )
    print(
        f"  the wall missed {missed} of {len(drawn)} seconds (target 0); the longest lasted {longest:.2f} s"
    )
    print(f"  every phone heard at least {fewest_updates} updates")
    print(
        f"  peak memory {megabytes:.0f} MB (target 150); stopped in {stopped_in:.2f} s with deaf phones attached"
    )
    if idle:
        print(f"  afterwards, the whole kiosk idled at {idle_cpu / idle:.1%} of a core (target 2%)")
    return statistics.mean(times)


def measure_strangers(seconds: float = 10) -> None:
    with tempfile.TemporaryDirectory() as name, running_kiosk(folder := Path(name)) as (kiosk, port):
        director = Director(folder, port)
        director.send("register_names", names=[f"Player {number}" for number in range(9)])
        director.send("draw_seats")
        for _ in range(1000):
            director.send("start_hand")
            director.send("fold_to", seat=director.answer["view"]["tracked"]["big_blind"])
        for title in STRANGERS:
            piped = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            with part("--be-the-phones", port, "--strangers", title, **piped) as strangers:
                strangers.stdout.readline()
                times, lost, began, before = [], 0, time.monotonic(), cpu_seconds(kiosk.pid)
                while time.monotonic() < began + seconds:
                    time.sleep(random.uniform(0, 0.2))
                    try:
                        # On a new connection, as a phone that has just been woken.
                        times.append(Director(folder, port).send("set_message", text=str(time.monotonic())))
                    except OSError:
                        lost += 1
                busy = (cpu_seconds(kiosk.pid) - before) / (time.monotonic() - began)
                strangers.communicate("\n")
            took = (
                f"{statistics.median(times):.0f} ms at the median, {max(times):.0f} at worst"
                if times
                else "none"
            )
            print(
                f"{title}: {len(times)} answered, {took}; {lost} shut out; {busy:.0%} of a core", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--listeners", type=int, default=200)
    parser.add_argument("--players", type=int, help="one field of this size, in place of 100 and then 1,000")
    parser.add_argument("--commands", type=int, default=400)
    parser.add_argument("--strangers", nargs="?", const="all", help="measure the director among strangers")
    parser.add_argument("--be-the-kiosk", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--be-the-phones", type=int, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.be_the_kiosk:
        be_the_kiosk(given.be_the_kiosk)
    elif given.be_the_phones and given.strangers:
        asyncio.run(be_the_strangers(given.be_the_phones, STRANGERS[given.strangers]))
    elif given.strangers:
        measure_strangers()
    elif given.be_the_phones:
        asyncio.run(be_the_phones(given.be_the_phones, given.listeners))
    elif given.players:
        measure(given.players, given.listeners, given.commands, idle=0)
    else:
        print(__doc__)
        small = measure(100, given.listeners, given.commands // 3, idle=0)
        large = measure(1000, given.listeners, given.commands, idle=5)
        print(f"The mean time at 1,000 players is {large / small:.1f} times that at 100 (target 10 or less).")


if __name__ == "__main__":
    main()
