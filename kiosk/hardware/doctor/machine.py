"""The computer itself: its disk, database and power. These checks wait for the disk."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from kiosk.hardware.doctor.finding import Finding
from kiosk.store.database import FILE_NAME
from kiosk.store.migrations import FORMAT, read_only
from kiosk.store.rescue import is_damage

_MEGABYTE = 1024 * 1024
_LITTLE_ROOM, _NO_ROOM = 200 * _MEGABYTE, 10 * _MEGABYTE
_SLOW_WRITE = 0.5
# The firmware's flags, as `vcgencmd get_throttled` gives them.
_LOW_NOW, _HOT_NOW, _LOW_BEFORE, _HOT_BEFORE = 0x1, 0x8, 0x1_0000, 0x8_0000
_BETTER_SUPPLY = "Use the official power supply, and put the readers on a powered hub."


def check_disk(folder: Path) -> Finding:
    try:
        existing = next(each for each in (folder, *folder.parents) if each.exists())
        free = shutil.disk_usage(existing).free
        room = f"{free // _MEGABYTE:,} MB free"
        if free < _NO_ROOM:
            return Finding("Disk", "fault", f"Only {room}. Delete something, or use a larger card.")
        began = time.perf_counter()
        with tempfile.TemporaryFile(dir=existing, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
        took = time.perf_counter() - began
    except OSError as error:
        cure = "Check who owns it. If the card has turned read-only, copy the data off and replace it."
        return Finding("Disk", "fault", f"{folder} cannot be written ({error.strerror}). {cure}")
    if free < _LITTLE_ROOM:
        return Finding("Disk", "warning", f"Only {room}. Delete something, or use a larger card.")
    if took > _SLOW_WRITE:
        return Finding("Disk", "warning", f"A write took {took:.1f} s. If that lasts, replace the card.")
    return Finding("Disk", "ok", f"{room}; a write takes {took * 1000:.0f} ms.")


def check_database(folder: Path) -> Finding:
    path = folder.absolute() / FILE_NAME
    restore = "Start the kiosk: it sets the file aside, saves what can be read, and offers the last backup."
    try:
        if not path.exists():
            return Finding("Database", "ok", f"None yet. The first start makes it, in {folder}.")
        with closing(read_only(path)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
        size = path.stat().st_size
    except (sqlite3.Error, OSError, UnicodeError) as error:
        if is_damage(error):
            return Finding("Database", "fault", f"{path} is damaged. {restore}")
        return Finding("Database", "fault", f"{path} cannot be read ({error}). Try: sudo tableside doctor")
    if verdict != "ok":
        return Finding("Database", "fault", f"{path} is damaged. {restore}")
    if version > FORMAT:
        return Finding("Database", "fault", "A newer Tableside saved it. Upgrade Tableside.")
    return Finding("Database", "ok", f"Sound; format {version}, {size // 1024:,} KB.")


def check_power(root: Path = Path("/")) -> Iterator[Finding]:
    flags = _firmware_flags(root)
    if flags is None:
        yield Finding("Power", "ok", "Not checked: this computer does not report on its supply.")
        return
    if flags & _LOW_NOW:
        yield Finding("Power", "fault", f"The voltage is too low. {_BETTER_SUPPLY}")
    elif flags & _LOW_BEFORE:
        yield Finding("Power", "warning", f"The voltage has dipped since the Pi started. {_BETTER_SUPPLY}")
    else:
        yield Finding("Power", "ok", "The voltage has held since the Pi started.")
    reading = _read(root / "sys/class/thermal/thermal_zone0/temp")
    if reading.isdecimal():
        degrees = int(reading) / 1000
        if degrees >= 80 or flags & (_HOT_NOW | _HOT_BEFORE):
            cure = "Give it air, a heat sink or a fan."
            yield Finding("Heat", "warning", f"{degrees:.0f} °C, and it has slowed down to keep cool. {cure}")
        else:
            yield Finding("Heat", "ok", f"{degrees:.0f} °C.")


def _firmware_flags(root: Path) -> int | None:
    """Which of these three a Pi has depends on its model, its kernel and this user's groups."""
    readings = [_read(path) for path in root.glob("sys/devices/platform/soc*/*firmware/get_throttled")]
    if not any(readings) and shutil.which("vcgencmd"):
        with suppress(OSError, subprocess.SubprocessError):
            asked = subprocess.run(["vcgencmd", "get_throttled"], capture_output=True, text=True, timeout=2)
            readings.append(asked.stdout.partition("throttled=")[2])
    for name in root.glob("sys/class/hwmon/*/name"):
        if _read(name) == "rpi_volt":
            readings.append(_read(name.with_name("in0_lcrit_alarm")))
    for reading in readings:
        with suppress(ValueError):
            return int(reading, 16)
    return None


def _read(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""
