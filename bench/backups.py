"""How long a backup and a restore take for a club's whole life, and how long a command waits meanwhile."""

import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from drivers.device import Worker
from drivers.time import SystemTime
from kiosk.app.opening import open_core
from kiosk.core.loop import Core
from kiosk.features.backups import copies
from kiosk.features.backups.service import Backups
from kiosk.features.catalogue import read_order
from kiosk.store.database import FILE_NAME

NIGHTS, PLAYERS = 500, 20
LONGEST_WAIT = 0.25


def fill(folder: Path) -> None:
    with closing(open_core(folder, SystemTime(), durable=False)) as core:
        names = [f"Player {number}" for number in range(PLAYERS)]
        commands = [{"type": "register", "name": name} for name in names]
        commands += [{"type": "draw_seats"}, {"type": "start"}]
        commands += [{"type": "bust", "name": name} for name in names[1:]]
        for command in commands:
            assert core.handle(read_order(command, "bench")).ok
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("CREATE TEMP TABLE one AS SELECT * FROM entries")
        for night in range(2, NIGHTS + 1):
            database.execute("UPDATE one SET night = ?", (night,))
            database.execute("INSERT INTO entries SELECT * FROM one")
            database.execute(
                "INSERT INTO shelves SELECT shelf, ?, body FROM shelves WHERE shelf = 'results' AND key = '1'",
                (night,),
            )


def ask(core: Core, command: dict[str, object]) -> float:
    answered, began = threading.Event(), time.perf_counter()
    core.submit(read_order(command, "bench"), lambda reply: answered.set())
    answered.wait()
    return time.perf_counter() - began


def waits_while(core: Core, busy: Callable[[], bool]) -> list[float]:
    waits = []
    while not waits or busy():
        waits.append(ask(core, {"type": "set_volume", "volume": len(waits) % 10}))
        time.sleep(0.01)
    return waits


def main() -> None:
    print(
        f"{NIGHTS} nights of {PLAYERS} players. A command that writes to the disk is sent every 10 ms throughout."
    )
    with tempfile.TemporaryDirectory() as scratch:
        fill(folder := Path(scratch))
        clock = SystemTime()
        with closing(open_core(folder, clock)) as core:
            worker = Worker("core", core, clock)
            core.wake = worker.wake
            worker.start()

            def measure(title: str, command: dict[str, object] | None) -> None:
                began = time.perf_counter()
                if command:
                    ask(core, command)
                    waits = waits_while(
                        core,
                        lambda: bool(
                            core.services[Backups].outcome and core.services[Backups].outcome.ok is None
                        ),
                    )
                    assert core.services[Backups].outcome
                    assert core.services[Backups].outcome.ok, core.services[Backups].outcome.text
                else:
                    waits = waits_while(core, lambda: time.perf_counter() < began + 1)
                print(
                    f"{title:10} {time.perf_counter() - began:5.2f} s; a command waits {median(waits) * 1000:5.1f} ms "
                    f"at the median, {max(waits) * 1000:5.1f} ms at worst (target {LONGEST_WAIT * 1000:.0f} ms)"
                )

            try:
                measure("Idle", None)
                measure("Backup", {"type": "back_up"})
                backup = copies.kept(folder)[0]
                sizes = [path.stat().st_size / 1e6 for path in (folder / FILE_NAME, backup.path)]
                measure("Restore", {"type": "restore_backup", "name": backup.name})
            finally:
                worker.stop()
    print(f"The database is {sizes[0]:.1f} MB, and its backup {sizes[1]:.1f} MB.")


if __name__ == "__main__":
    main()
