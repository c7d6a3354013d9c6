"""What watching nine buttons costs, and how soon a press is known: python -m bench.buttons"""

import statistics
import threading
import time
from dataclasses import replace
from random import Random

from drivers.buttons import Buttons
from drivers.device import Worker
from drivers.gpio import BackEndName, Gpio, back_end
from drivers.presses import Press
from drivers.sim.pins import SimPins
from drivers.time import SystemTime
from kiosk.hardware.settings import STANDARD_BUTTONS

IDLE, PRESSES = 5.0, 50


def measure(name: BackEndName) -> None:
    pins, rng, known = SimPins(STANDARD_BUTTONS), Random(0), threading.Event()

    def on_press(press: Press) -> None:
        if press.kind == "down":
            known.set()

    buttons = Buttons(Gpio(replace(back_end(name), open=pins.gpio().back_end.open)), pins.wiring, on_press)
    buttons.step(SystemTime().now())
    worker = Worker("buttons", buttons, SystemTime())
    buttons.wake = worker.wake
    worker.start()
    before = time.process_time()
    time.sleep(IDLE)
    cpu = (time.process_time() - before) / IDLE
    delays = []
    for _ in range(PRESSES):
        known.clear()
        began = time.perf_counter()
        pins.press("pause")
        known.wait(1)
        delays.append(1000 * (time.perf_counter() - began))
        pins.release("pause")
        time.sleep(rng.uniform(0.06, 0.12))
    worker.stop()
    print(
        f"{name:9} idle {cpu:.2%} of a core; down after {statistics.median(delays):.0f} ms, worst {max(delays):.0f}"
    )


def main() -> None:
    print(
        f"Method: the real sampler and thread at each back end's pace, over mock pins: {IDLE:.0f} s idle, then"
    )
    print(f"{PRESSES} presses. These count towards the kiosk's targets: 2% of a core, and 50 ms to pixels.")
    measure("lgpio")
    measure("rpi-gpio")


if __name__ == "__main__":
    main()
