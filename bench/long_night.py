"""A night of 50,000 events: reopening it, undoing in it, and starting beside 500 past nights."""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from drivers.sim.time import SimTime
from engine.structure import Level
from kiosk.app import tuning
from kiosk.app.opening import open_core
from kiosk.features.catalogue import read_order
from kiosk.files.houses import find_house
from kiosk.store.database import FILE_NAME
from tests.support.busy_night import next_command

EVENTS = 50_000
PAST_NIGHTS = 500

_TIME_AN_OPENING = """
import sys, time
from pathlib import Path
from drivers.sim.time import SimTime
from kiosk.app.opening import open_core
from kiosk.features.wall.summary import summary
start = time.perf_counter()
core = open_core(Path(sys.argv[1]), SimTime())
summary(core.look())
print(time.perf_counter() - start)
"""


def play(core, clock, players, until, *, gentle):
    rng, events, counted = Random(0), 0, 0
    while not until(events):
        clock.move_to(clock.now() + 1)
        core.step(clock.now())
        core.handle(read_order(next_command(core.look(), rng, players, gentle=gentle), "director"))
        history = core.look().history
        events += sum(len(history[number].events) for number in range(counted + 1, history.count + 1))
        counted = history.count
    return events


def opening_time(folder):
    """In a new process each time, after its imports, up to the first view."""
    command = [sys.executable, "-c", _TIME_AN_OPENING, str(folder)]
    return median(float(subprocess.run(command, capture_output=True, check=True).stdout) for _ in range(5))


def slowest_undo(folder):
    """Each of the last 200 commands is picked in turn and put back; then all are undone, newest first."""
    times = []
    with closing(open_core(folder, SimTime())) as core:
        # As the kiosk does once it is up. Without it, one full collection of all that was imported is the worst.
        tuning.after_imports()

        def timed(command):
            start = time.perf_counter()
            reply = core.handle(read_order(command, "director"))
            times.append(time.perf_counter() - start)
            return reply.ok

        last = [entry.number for entry in core.look().history.standing() if not entry.automatic][-200:]
        picked = sum(timed({"type": "undo", "entry": number}) and timed({"type": "redo"}) for number in last)
        in_order = sum(timed({"type": "undo"}) for _ in last)
    return max(times), picked, in_order


def add_past_nights(folder):
    """Copies of the folder's finished night, with its results, in seasons of eleven weeks that have ended."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        columns = ", ".join(
            row[1] for row in database.execute("PRAGMA table_info(entries)") if row[1] != "night"
        )
        for number in range(3, PAST_NIGHTS + 2):
            database.execute(
                f"INSERT INTO entries SELECT ?, {columns} FROM entries WHERE night = 1", (number,)
            )
            season = str(2 + number // 11)
            database.execute(
                "INSERT INTO shelves SELECT shelf, ?, json_set(body, '$.season', 0 + ?) FROM shelves "
                "WHERE shelf = 'results' AND key = '1'",
                (str(number), season),
            )
            database.execute(
                "INSERT OR IGNORE INTO shelves SELECT shelf, ?1, json_set(body, '$.number', 0 + ?1, '$.ended', "
                "json('true')) FROM shelves WHERE shelf = 'seasons' AND key = '1'",
                (season,),
            )
        return database.execute("SELECT count(*) FROM shelves WHERE shelf = 'results'").fetchone()[0]


def main():
    print(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        long, young, old = (Path(scratch) / name for name in ("long", "young", "old"))
        clock = SimTime()
        slow = replace(find_house("bar", long), levels=(Level(25, 50),))
        with closing(open_core(long, clock, slow, Random(0), durable=False)) as core:
            events = play(core, clock, 200, lambda events: events >= EVENTS, gentle=True)
            commands = core.look().history.count
        print(f"200 players, every table tracked: {events:,} events from {commands:,} commands.")
        print(f"Reopening: {opening_time(long):.2f} s, the median of 5 (target 1 s or less).")
        slowest, picked, in_order = slowest_undo(long)
        print(
            f"Undo, with synchronous=FULL: {slowest * 1000:.0f} ms at worst (target 50 ms or less). "
            f"{picked} of the last 200 could be picked singly, and {in_order} went in order."
        )

        clock = SimTime()
        with closing(open_core(young, clock, find_house("league", young), Random(0), durable=False)) as core:
            play(core, clock, 20, lambda events: core.look().night.finished, gentle=False)
            core.handle(read_order({"type": "new_night", "players": 20}, "director"))
        shutil.copytree(young, old)
        results = add_past_nights(old)
        size = (old / FILE_NAME).stat().st_size / 1e6
        print(
            f"Opening with 1 past night: {opening_time(young) * 1000:.0f} ms. "
            f"With {results} ({size:.0f} MB): {opening_time(old) * 1000:.0f} ms."
        )


if __name__ == "__main__":
    main()
