"""In the guest: what nine idle buttons cost on the real lgpio, and how soon a press is known."""

import json
import resource
import statistics
import sys
import threading
import time
from pathlib import Path
from random import Random

from drivers.buttons import Buttons
from drivers.device import Worker
from drivers.gpio import Gpio, back_end
from drivers.presses import Press
from drivers.time import SystemTime
from kiosk.hardware.settings import STANDARD_BUTTONS

IDLE, PRESSES = 20, 100
PULL = next(Path("/sys/devices/platform/gpio-sim").glob("gpiochip*/sim_gpio17/pull"))


def on_press(press: Press) -> None:
    if press.kind == "down":
        known.set()


known, rng, delays = threading.Event(), Random(0), []
buttons = Buttons(Gpio(back_end("lgpio", edges=sys.argv[1] == "edges")), STANDARD_BUTTONS, on_press)
buttons.step(SystemTime().now())
if buttons.trouble:
    sys.exit(buttons.trouble)
worker = Worker("buttons", buttons, SystemTime())
buttons.wake = worker.wake
worker.start()
time.sleep(2)
sleeps, used = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw, time.process_time()
time.sleep(IDLE)
sleeps, used = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw - sleeps, time.process_time() - used
for _ in range(PRESSES):
    known.clear()
    PULL.write_text("pull-down")
    began = time.perf_counter()
    known.wait(1)
    delays.append(1000 * (time.perf_counter() - began))
    PULL.write_text("pull-up")
    time.sleep(rng.uniform(0.1, 0.2))
worker.stop()
figures = {
    "cpu": used / IDLE,
    "wakes": sleeps / IDLE,
    "median": statistics.median(delays),
    "worst": max(delays),
}
print(json.dumps(figures))
