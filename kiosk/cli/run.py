"""`tableside run`, which is also plain `tableside`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli._options import (
    DataOption,
    HeadlessOption,
    HouseOption,
    PortOption,
    WindowedOption,
    chosen_house,
)


def register(app: typer.Typer) -> None:
    app.command()(run)


def run(
    house: HouseOption = None,
    data: DataOption = None,
    hardware: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What is wired where. By default, in the data folder.")
    ] = None,
    windowed: WindowedOption = False,
    headless: HeadlessOption = False,
    port: PortOption = 8080,
) -> None:
    """Run the kiosk. A night that is under way carries on."""
    from kiosk.hardware import FILE_NAME, load_hardware
    from kiosk.live import run_kiosk
    from kiosk.store.folder import data_folder

    logging.basicConfig(format="%(levelname)s %(message)s")
    folder = data_folder(data)
    chosen = chosen_house(house, folder)
    path = hardware or folder / FILE_NAME
    wired = load_hardware(path, required=hardware is not None)
    run_kiosk(folder, chosen, wired, path, windowed=windowed, headless=headless, port=port)
