"""Twelve hours on simulated time: 200 players, tracked tables, card readers, phones, and the wall at 1080p.

The phones listen to the real server from a second process, so the memory measured is the kiosk's alone.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame

from engine.cards.card import DECK
from engine.cards.odds import warm_up
from engine.structure import Level
from kiosk.app.sim.rig import Rig
from kiosk.features.backups.service import Backups
from kiosk.features.wall.summary import summary
from kiosk.files.houses import find_house
from kiosk.screens.display import Display
from kiosk.web.server import WebServer
from tests.support.busy_night import next_command

HOURS = 12
PLAYERS = 200
PHONES = 50
SECONDS_A_COMMAND = 4
COMMANDS_A_SHOWDOWN = 75
LEVEL_SECONDS = 17 * 60

_PHONES = """
import selectors, socket, sys
waiting, heard = selectors.DefaultSelector(), 0
for _ in range(int(sys.argv[2])):
    phone = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
    phone.sendall(b"GET /api/events HTTP/1.1\\r\\nHost: localhost\\r\\n\\r\\n")
    waiting.register(phone, selectors.EVENT_READ)
while waiting.get_map() and (ready := waiting.select(60)):
    for key, _ in ready:
        data = key.fileobj.recv(65536)
        heard += data.count(b"data: ")
        if not data:
            waiting.unregister(key.fileobj)
print(heard)
"""


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def a_showdown(rig, rng, deck, draw):
    """Table 1 is not tracked: its dealer has only the readers. Whether it was called."""
    cards = rng.sample(DECK, 9)
    for place, these in (("seat 2", cards[:2]), ("seat 5", cards[2:4]), ("board", cards[4:])):
        rig.place(place, tuple(these), deck)
    rig.wait(2)
    rig.press("showdown")
    rig.wait(4)
    draw()
    called = bool((rig.view["showdown"] or {}).get("winners"))
    rig.table.clear()
    return called


def soak(rig, draw, hours):
    rng, shown, called, drift, memory = Random(0), 0, 0, 0, []
    while rig.core.look().night.clock.state == "ready":
        rig.send(next_command(rig.core.look(), rng, PLAYERS))
    started = rig.time.now()
    for count in range(1, hours * 3600 // SECONDS_A_COMMAND + 1):
        command = next_command(rig.core.look(), rng, PLAYERS, gentle=True)
        if command.get("table") != 1 and command["type"] not in ("add_time", "undo", "redo"):
            rig.send(command, "phone")
        if count % COMMANDS_A_SHOWDOWN == 0:
            shown += 1
            called += a_showdown(rig, rng, shown % 2 + 1, draw)
        rig.wait(max(0, started + count * SECONDS_A_COMMAND - rig.time.now()))
        draw()
        rig.said.clear()
        clock = summary(rig.core.look())["clock"]
        played = clock["level"] * LEVEL_SECONDS - clock["remaining_ms"] / 1000
        drift = max(drift, abs(played - (rig.time.now() - started)))
        if count * SECONDS_A_COMMAND % 3600 == 0:
            memory.append(megabytes())
    return shown, called, drift, memory


def main(hours=HOURS):
    print(__doc__)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    warm_up()
    with tempfile.TemporaryDirectory() as scratch:
        house = replace(find_house("bar", Path(scratch)), levels=(Level(25, 50, minutes=LEVEL_SECONDS / 60),))
        with closing(Rig(Path(scratch), house)) as rig:
            server = WebServer(rig.core, rig.core.services[Backups], 0, rig.station, host="127.0.0.1")
            server.start()
            server.listening.wait()
            listen = [sys.executable, "-c", _PHONES, str(server.port), str(PHONES)]
            with subprocess.Popen(listen, stdout=subprocess.PIPE) as phones, closing(server):
                display = Display(rig.hardware.display, print, print, windowed=False)
                display.step(0)
                pygame.display.set_mode((1920, 1080))

                def draw():
                    display.step(rig.time.now())
                    display.show(rig.station.scene())

                shown, called, drift, memory = soak(rig, draw, hours)
                server.close()
                heard = int(phones.communicate()[0])
            commands = rig.core.look().history.count
    print(
        f"{commands:,} commands; {called} of {shown} showdowns called; {PHONES} phones heard {heard:,} updates."
    )
    print(
        f"Greatest drift from elapsed time: {drift * 1000:.0f} ms (target none; the clock counts milliseconds)."
    )
    print(
        f"Resident MB, hour by hour (target flat, and 150 or less): {', '.join(f'{mb:.0f}' for mb in memory)}."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
