"""The whole report, from devices that are running."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from drivers.readers.families import FAMILIES
from drivers.readers.spec import Health
from drivers.time import SystemTime
from kiosk.hardware.devices import Devices, problem_of
from kiosk.hardware.doctor.finding import Finding
from kiosk.hardware.doctor.machine import check_database, check_disk, check_power
from kiosk.hardware.doctor.screen import check_screen
from kiosk.hardware.doctor.time_of_day import check_time
from kiosk.hardware.settings import PLACE_NAMES

_MANY_MISSES = 0.25
_MANY_FAILURES = 0.05
_FEW_SCANS = 1.0
_TROUBLE_NAMES = {"disk": "Saving", "link": "Main kiosk", "web": "Phones"}


def examine(devices: Devices, troubles: Mapping[str, str] = {}) -> list[Finding]:
    """`troubles` are the view's. This waits for the disk, so keep it off the drawing thread."""
    folder = devices.folder
    return [
        check_screen(devices.display_trouble),
        *check_devices(devices),
        *((check_disk(folder), check_database(folder), check_time(folder, SystemTime())) if folder else ()),
        *check_power(),
        *(
            Finding(_TROUBLE_NAMES.get(name, name.capitalize()), "fault", text)
            for name, text in troubles.items()
        ),
    ]


def check_devices(devices: Devices) -> Iterator[Finding]:
    """These only read what the drivers already know."""
    hardware = devices.hardware
    trouble = devices.voice.trouble
    yield Finding("Sound", "fault" if trouble else "ok", trouble or devices.voice.description)
    yield _pins(devices)
    yield from map(_reader, devices.readers.health())
    if not hardware.readers:
        yield Finding("Readers", "ok", "None is set up. To add some, choose Set up in the menu.")
    for fault in hardware.faults:
        yield Finding("hardware.toml", "fault", fault)


def _pins(devices: Devices) -> Finding:
    hardware, pins = devices.hardware, devices.pins
    if trouble := pins.trouble:
        # A laptop has no pins, and is none the worse for it.
        return Finding("GPIO", "warning" if "not a Raspberry Pi" in trouble else "fault", trouble)
    outputs = [name for name in ("buzzer", "lamp") if getattr(hardware, name).pin]
    if hardware.gpio.backend == "none" or not (hardware.buttons or outputs):
        return Finding("GPIO", "ok", "Not used.")
    return Finding("GPIO", "ok", f"On {pins.gpio.back_end.name}: {', '.join([*hardware.buttons, *outputs])}.")


def _reader(health: Health) -> Finding:
    spec = health.reader
    places = (PLACE_NAMES.get(place, place) for place in spec.places)
    name = f"Reader: {', '.join(places).replace(', seat', ',')}"
    if health.problem:
        return Finding(name, "fault", problem_of(health))
    if not health.online:
        return Finding(name, "warning", f"{spec.name} has not answered yet. Check again in a moment.")
    cures = []
    if health.misses > _MANY_MISSES:
        cures.append("Move metal away from its antennas, and give close neighbours one group.")
    if health.failures > max(2, _MANY_FAILURES * health.scans):
        cures.append(f"{health.failures} replies were lost: check its cable and its power.")
    if 0 < health.scans_per_second < _FEW_SCANS:
        cures.append("That is slow: put fewer antennas on this port.")
    figures = f"{health.scans_per_second:.1f} scans a second, {health.misses:.0%} missed."
    detail = " ".join([f"{FAMILIES[spec.protocol].title} on {Path(spec.name).name}:", figures, *cures])
    return Finding(name, "warning" if cures else "ok", detail)
