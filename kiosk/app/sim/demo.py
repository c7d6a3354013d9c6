"""The demo: the rig on the real screen and speaker, with simulated time kept in step with the real one."""

import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from random import Random

from drivers.device import Worker
from drivers.sim.time import SimTime
from drivers.time import SystemTime
from engine.house import House
from kiosk.app.sim.recorded import Cue
from kiosk.app.sim.rig import Rig
from kiosk.app.sim.story import a_night
from kiosk.core.orders import Order
from kiosk.features.backups.service import Backups
from kiosk.hardware.settings import Hardware
from kiosk.hardware.voice.build import build_voice
from kiosk.screens.display import Display
from kiosk.web.server import WebServer

_FRAME = 0.02
# A frame that took longer is not made up for, so a high speed cannot run away from a slow machine.
_LONGEST_FRAME = 0.1
_LAST_LOOK = 15.0


def run_demo(
    house: House | None,
    cues: Iterator[Cue] | None,
    *,
    speed: float,
    seed: int | None,
    windowed: bool,
    headless: bool,
    port: int,
) -> None:
    """It ends with its night, or when it is stopped."""
    real, hardware = SystemTime(), Hardware()
    stopped = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopped.set())
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tableside-demo-")))
        voice = build_voice(hardware.voice, real)
        rng = Random(seed)
        time = SimTime(real.time_of_day())
        rig = stack.enter_context(
            closing(Rig(folder, house, seed=rng.getrandbits(32), time=time, voice=voice))
        )
        speaker = Worker("voice", voice, real)
        voice.wake = speaker.wake
        speaker.start()
        stack.callback(speaker.stop)
        stack.enter_context(
            closing(WebServer(rig.core, rig.core.services[Backups], port, rig.station))
        ).start()
        station = rig.station
        station.announcer.on_caption = lambda caption, refused: print(caption, flush=True)
        display = None
        if not headless:
            display = Display(
                hardware.display, station.devices.inbox.append, station.keypad.key, windowed=windowed
            )
            stack.callback(display.close)

        last, told = real.now(), None
        for left in chain(a_night(rig, rng) if cues is None else _following(rig, cues), [_LAST_LOOK]):
            while left > 0:
                if display:
                    display.settings = station.devices.hardware.display
                    display.step(real.now())
                    if display.trouble and display.trouble != told:
                        print(told := display.trouble, file=sys.stderr)
                    display.show(station.scene())
                if stopped.wait(min(_FRAME, left / speed)) or station.wants_to_stop:
                    return
                if display and display.closed_by_user:
                    return
                passed = min(left, min(_LONGEST_FRAME, real.now() - last) * speed)
                last, left = real.now(), left - passed
                rig.wait(passed)


def _following(rig: Rig, cues: Iterator[Cue]) -> Iterator[float]:
    for cue in cues:
        if isinstance(cue, int | float):
            yield cue
        else:
            rig.core.handle(Order(cue, allow_anyway=True))
