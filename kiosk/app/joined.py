"""`tableside --join`, in real time. The night lives on the main kiosk; this folder holds only the token."""

from contextlib import ExitStack, closing
from pathlib import Path

from drivers.time import SystemTime
from kiosk.app.live import MainLoop, power_off_if_asked
from kiosk.hardware.devices import Devices
from kiosk.hardware.settings import Hardware
from kiosk.join.client import Address
from kiosk.join.link import RemoteLink
from kiosk.join.waiting import WaitingPage
from kiosk.station.station import Station
from kiosk.store.folder import FolderLock


def run_joined(
    address: Address,
    table: int | None,
    folder: Path,
    hardware: Hardware,
    hardware_path: Path,
    *,
    windowed: bool,
    headless: bool,
) -> None:
    time = SystemTime()
    with ExitStack() as stack:
        stack.callback(FolderLock(folder).release)
        devices = stack.enter_context(closing(Devices(hardware, time, path=hardware_path, folder=folder)))
        link = RemoteLink(address, folder, table, time)
        stack.callback(link.follower.close)
        station = Station(link, devices, time, table, is_wall=table is None)
        WaitingPage(link, station.menu)
        MainLoop(station, time, windowed=windowed, headless=headless).run(
            link.follower.start, lambda now: True
        )
    power_off_if_asked(station)
