"""Killing busy kiosks, and cutting their logs short."""

import os
import shutil
import signal
import time
from collections import Counter
from contextlib import closing
from random import Random

from drivers.sim.time import SimTime
from kiosk.app.opening import open_core
from kiosk.common import schema
from kiosk.features.backups.service import Backups
from kiosk.features.catalogue import read_order
from kiosk.files.houses import find_house
from kiosk.store.database import FILE_NAME
from kiosk.store.settings import ROSTER
from tests.support.busy_night import next_command

PLAYERS = 14
SECONDS_A_COMMAND = 7


class Room:
    """The real core and journal. Command number N is the same in every room that has played those before it."""

    def __init__(self, folder, seed, played=0, *, durable):
        self.time, self.rng, self.seed, self.played = SimTime(), Random(), seed, played
        self.time.move_to((played + 1) * SECONDS_A_COMMAND)
        self.core = open_core(folder, self.time, find_house("bar", folder), self.rng, durable=durable)

    def let_time_pass(self):
        self.rng.seed(f"{self.seed} before {self.played}")
        self.time.move_to((self.played + 1) * SECONDS_A_COMMAND)
        self.core.step(self.time.now())

    def play_one(self):
        self.let_time_pass()
        self.rng.seed(f"{self.seed} command {self.played}")
        command = next_command(self.core.look(), self.rng, PLAYERS)
        reply = self.core.handle(read_order(command, "director"))
        self.played += 1
        assert reply.saved
        assert "Its log says why" not in (reply.error or ""), command

    def stored(self):
        """All that a command can change."""
        snapshot = self.core.look()
        roster = [schema.dump(member) for member in snapshot.shelves.of(ROSTER).values()]
        return snapshot.night_number, snapshot.history.count, snapshot.night, roster

    def close(self):
        self.core.services[Backups].close()
        self.core.storage.abandon()


def _play_until_killed(folder, seed, played, pipe):
    try:
        room = Room(folder, seed, played, durable=True)
        os.write(pipe, b"o")
        while True:
            room.play_one()
            os.write(pipe, b".")
    finally:
        os._exit(1)


def _kill_one(folder, seed, played, rng):
    """How many commands the child acknowledged before SIGKILL reached it."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        _play_until_killed(folder, seed, played, writing)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        assert pipe.read(1) == b"o", "the kiosk did not open"
        heard = b"".join(pipe.read(1) for _ in range(rng.randrange(25)))
        time.sleep(rng.uniform(0, 0.01))
        os.kill(child, signal.SIGKILL)
        status = os.waitpid(child, 0)[1]
        assert os.WIFSIGNALED(status), "the kiosk died by itself"
        return len(heard + pipe.readall())


def kills(count, scratch, seed=0):
    """After each kill the folder must equal a twin that was never killed, after a whole number of commands."""
    rng, tally = Random(seed), Counter()
    folder = scratch / "killed"
    with closing(Room(scratch / "twin", seed, durable=False)) as twin:
        for _ in range(count):
            acknowledged = _kill_one(folder, seed, twin.played, rng)
            for _ in range(acknowledged):
                twin.play_one()
            twin.let_time_pass()
            with closing(Room(folder, seed, twin.played, durable=False)) as found:
                found.let_time_pass()
                stored = found.stored()
            if stored != twin.stored():
                twin.play_one()
                assert stored == twin.stored(), f"command {twin.played} was lost or half applied"
                tally["written but not yet acknowledged"] += 1
            tally["acknowledged"] += acknowledged
        tally["nights"] = twin.stored()[0]
    return tally


def cuts(count, scratch, seed=0):
    """A log cut at any length must open as the night stood after some whole command. Gives how many differed."""
    with closing(Room(scratch / "whole", seed, durable=False)) as room:
        stood = [room.stored()]
        for _ in range(150):
            room.let_time_pass()
            stood.append(room.stored())
            room.play_one()
            stood.append(room.stored())
        shutil.copytree(scratch / "whole", scratch / "at the cut")
    log = (scratch / "at the cut" / f"{FILE_NAME}-wal").read_bytes()
    seen = set()
    for length in Random(seed).sample(range(len(log)), count):
        folder = scratch / "cut"
        folder.mkdir()
        shutil.copy(scratch / "at the cut" / FILE_NAME, folder)
        (folder / f"{FILE_NAME}-wal").write_bytes(log[:length])
        with closing(Room(folder, seed, durable=False)) as found:
            assert found.stored() in stood, f"a log of {length} bytes opened in mid-command"
            assert not found.core.look().troubles
            seen.add(found.stored()[:2])
        shutil.rmtree(folder)
    return len(seen)
