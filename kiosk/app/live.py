"""The kiosk in real time: the main thread draws, and the core and each device have a thread of their own."""

import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from drivers.device import Worker
from drivers.notify import Notifier
from drivers.time import SystemTime, Time
from engine.house import House
from kiosk.app import tuning
from kiosk.app.opening import open_core
from kiosk.app.terminal import Terminal
from kiosk.features.backups.service import Backups
from kiosk.hardware.devices import Devices
from kiosk.hardware.doctor.doctor_socket import DoctorSocket
from kiosk.hardware.doctor.finding import Finding
from kiosk.hardware.settings import Hardware
from kiosk.network.client import Client
from kiosk.screens.display import Display
from kiosk.station.link import LocalLink
from kiosk.station.station import Station

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 0.25
# A card can stall for seconds. A core that is silent for longer than this has hung.
_CORE_HUNG_AFTER = 60.0


class MainLoop:
    """Steps a station and its display until it is told to stop."""

    def __init__(self, station: Station, time: Time, *, windowed: bool, headless: bool) -> None:
        self.station = station
        self._time = time
        self._windowed = windowed
        self._woken = threading.Event()
        self._stopping = False
        self._notifier = Notifier()
        self._troubles: dict[str, str] = {}
        self.display: Display | None = None
        if not headless:
            devices = station.devices
            self.display = Display(
                devices.hardware.display, devices.inbox.append, station.keypad.key, windowed=windowed
            )

    def wake(self) -> None:
        self._woken.set()

    def run(self, after_first_frame: Callable[[], None], alive: Callable[[float], bool]) -> None:
        """`alive` says whether the watchdog may be fed."""
        station = self.station
        station.link.wake = station.devices.wake = self.wake
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "_stopping", True))
        with ExitStack() as stack:
            terminal = stack.enter_context(closing(Terminal()))
            station.announcer.on_caption = lambda caption, refused: terminal.show(caption)
            stack.callback(self._stop)
            self._frame()
            tuning.after_imports()
            self._notifier.ready()
            station.devices.start()
            after_first_frame()
            if station.devices.folder:
                stack.enter_context(closing(DoctorSocket(station.devices.folder, self._examine)))
            while not (
                self._stopping or station.wants_to_stop or (self.display and self.display.closed_by_user)
            ):
                self._woken.clear()
                self._frame()
                if alive(now := self._time.now()):
                    self._notifier.step(now)
                self._sleep()

    def _stop(self) -> None:
        self._notifier.stopping()
        if self.display:
            self.display.close()

    def _examine(self) -> list[Finding]:
        from kiosk.hardware.doctor.report import examine

        return examine(self.station.devices, self._troubles)

    def _frame(self) -> None:
        now = self._time.now()
        try:
            if self.display:
                self.display.settings = self.station.devices.hardware.display
                self.display.step(now)
                self._say_if_no_display(self.display.trouble)
            self.station.step(now)
            self._troubles = self.station.link.view()["troubles"]
            if self.display:
                self.display.show(self.station.scene())
        except Exception:
            log.exception("A frame failed")
            self._woken.wait(1)

    def _sleep(self) -> None:
        times = [self.station.deadline(), self.display.deadline() if self.display else None]
        now = self._time.now()
        seconds = min([_LONGEST_SLEEP, *(time - now for time in times if time is not None)])
        if self.display:
            self.display.wait(self._woken, seconds)
        else:
            self._woken.wait(seconds)

    def _say_if_no_display(self, trouble: str | None) -> None:
        if trouble and trouble != self.station.devices.display_trouble:
            print(trouble, file=sys.stderr, flush=True)
        self.station.devices.display_trouble = trouble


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
        devices = stack.enter_context(closing(Devices(hardware, time, path=hardware_path, folder=folder)))

        def after_first_frame() -> None:
            from engine.cards.odds import warm_up
            from kiosk.web.server import WebServer

            server = stack.enter_context(closing(WebServer(core, core.services[Backups], port, station)))
            server.start(loaded=tuning.after_imports)
            if socket := os.environ.get("TABLESIDE_NETWORK"):
                station.wifi.connect(stack.enter_context(closing(Client(Path(socket)))), core.report)
            for work in (warm_up, core.check_database):
                threading.Thread(target=work, name=work.__name__, daemon=True).start()

        station = Station(LocalLink(core, calm=1), devices, time)
        loop = MainLoop(station, time, windowed=windowed, headless=headless)
        loop.run(after_first_frame, lambda now: now - core.stepped_at < _CORE_HUNG_AFTER)
    power_off_if_asked(station)


def power_off_if_asked(station: Station) -> None:
    """Only the installed service does. On a laptop, Shut down just ends the program."""
    if station.wants_to_stop and os.environ.get("TABLESIDE_POWER_OFF") == "1":
        subprocess.run(["systemctl", "--no-ask-password", "poweroff"], check=False)
