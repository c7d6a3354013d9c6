"""`tableside doctor`."""

import json
import logging
import os
import shutil
import textwrap
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from kiosk.app.cli.options import DataOption, HardwareOption, JsonOption
from kiosk.store.folder import data_folder

if TYPE_CHECKING:
    from kiosk.hardware.doctor.finding import Finding

_WATCH = 4.0


def doctor(
    data: DataOption = None,
    hardware: HardwareOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check the hardware, and give each fault's cure. Exits 1 if there is a fault."""
    from kiosk.hardware.doctor.doctor_socket import ask_the_kiosk

    folder = data_folder(data)
    asked = None if hardware else ask_the_kiosk(folder)
    findings = asked or _try_the_devices(folder, hardware)
    if as_json:
        print(json.dumps({"running": bool(asked), "findings": [asdict(each) for each in findings]}))
    else:
        print("From the running kiosk:" if asked else "From a trial of each device:")
        for each in findings:
            state = each.state if each.state == "ok" else each.state.upper()
            line, width = f"{state:8} {each.name + ':':10} {each.detail}", shutil.get_terminal_size().columns
            print(
                textwrap.fill(
                    line, width, subsequent_indent=" " * 20, break_long_words=False, break_on_hyphens=False
                )
            )
    raise typer.Exit(int(any(each.state == "fault" for each in findings)))


def _try_the_devices(folder: Path, given: Path | None) -> "list[Finding]":
    from drivers.time import SystemTime
    from kiosk.hardware.devices import Devices
    from kiosk.hardware.doctor.report import examine
    from kiosk.hardware.settings import FILE_NAME, load_hardware

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.getLogger("drivers").addHandler(logging.NullHandler())  # the report says it all
    hardware = load_hardware(given or folder / FILE_NAME, required=given is not None)
    with closing(Devices(hardware, SystemTime(), folder=folder)) as devices:
        began = time.monotonic()
        devices.voice.step(0.0)
        devices.pins.step(0.0)
        devices.start()

        def is_known() -> bool:
            return all(
                each.problem or each.scans >= 5 * len(each.reader.antennas)
                for each in devices.readers.health()
            )

        while not is_known() and time.monotonic() - began < _WATCH:
            time.sleep(0.05)
        return examine(devices)
