"""The kiosk in real time: the main thread draws, and the core and each device have a thread of their own."""

import logging
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from drivers.device import Worker
from drivers.notify import Notifier
from drivers.time import SystemTime, Time
from engine.house import House
from kiosk.core.opening import open_core
from kiosk.devices import Devices
from kiosk.hardware import Hardware
from kiosk.screens.display import Display
from kiosk.station.link import LocalLink
from kiosk.station.station import Station

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 0.25
# A card can stall for seconds. A core that is silent for longer than this has hung.
_CORE_HUNG_AFTER = 60.0


class MainLoop:
    """Steps a station and its display until it is told to stop."""

    def __init__(self, time: Time, *, windowed: bool, headless: bool, hardware: Hardware) -> None:
        self._time = time
        self._woken = threading.Event()
        self._stopping = False
        self._station: Station | None = None
        self._notifier = Notifier()
        self._display_trouble: str | None = None
        self.display: Display | None = None
        if not headless:
            self.display = Display(
                hardware.display,
                lambda press: self.station.devices.inbox.append(press),
                lambda key: self.station.keypad.key(key),
                windowed=windowed,
            )

    @property
    def station(self) -> Station:
        assert self._station
        return self._station

    def wake(self) -> None:
        self._woken.set()

    def run(
        self, station: Station, after_first_frame: Callable[[], None], alive: Callable[[float], bool]
    ) -> None:
        """`alive` says whether the watchdog may be fed."""
        self._station = station
        station.link.wake = station.devices.wake = self.wake
        station.on_caption = self._print
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "_stopping", True))
        try:
            self._frame()
            self._notifier.ready()
            after_first_frame()
            while not (
                self._stopping or station.wants_to_stop or (self.display and self.display.closed_by_user)
            ):
                self._woken.clear()
                now = self._frame()
                if alive(now):
                    self._notifier.step(now)
                self._sleep()
        finally:
            self._notifier.stopping()
            if self.display:
                self.display.close()

    def _frame(self) -> float:
        now = self._time.now()
        try:
            if self.display:
                self.display.step(now)
                self._say_if_no_display(self.display.trouble)
            self.station.step(now)
            if self.display:
                self.display.show(self.station.scene())
        except Exception:
            log.exception("A frame failed")
            self._woken.wait(1)
        return now

    def _sleep(self) -> None:
        times = [self.station.deadline(), self.display.deadline() if self.display else None]
        now = self._time.now()
        self._woken.wait(min([_LONGEST_SLEEP, *(time - now for time in times if time is not None)]))

    def _say_if_no_display(self, trouble: str | None) -> None:
        if trouble and trouble != self._display_trouble:
            print(trouble, file=sys.stderr, flush=True)
        self._display_trouble = trouble

    def _print(self, caption: str, refused: bool) -> None:
        print(caption, flush=True)


def run_kiosk(
    folder: Path,
    house: House | None,
    hardware: Hardware,
    hardware_path: Path,
    *,
    windowed: bool,
    headless: bool,
    port: int,
) -> None:
    time = SystemTime()
    with ExitStack() as stack:
        core = stack.enter_context(closing(open_core(folder, time, house)))
        worker = Worker("core", core, time)
        core.wake = worker.wake
        worker.start()
        stack.callback(worker.stop)
        devices = stack.enter_context(closing(Devices(hardware, time, path=hardware_path)))

        def after_first_frame() -> None:
            from engine.cards.odds import warm_up
            from kiosk.web.server import WebServer

            devices.start()
            stack.enter_context(closing(WebServer(core, port))).start()
            threading.Thread(target=warm_up, name="warm up", daemon=True).start()

        loop = MainLoop(time, windowed=windowed, headless=headless, hardware=hardware)
        station = Station(LocalLink(core), devices, time)
        loop.run(station, after_first_frame, lambda now: now - core.stepped_at < _CORE_HUNG_AFTER)
