"""`tableside run`, which is also plain `tableside`."""

import logging
from typing import Annotated

import typer

from engine.refusal import Refusal
from engine.units import MOST_TABLES
from kiosk.app.cli.options import (
    DataOption,
    HardwareOption,
    HeadlessOption,
    HouseOption,
    PortOption,
    WindowedOption,
    chosen_house,
)
from kiosk.store.folder import data_folder


def run(
    house: HouseOption = None,
    data: DataOption = None,
    hardware: HardwareOption = None,
    windowed: WindowedOption = False,
    headless: HeadlessOption = False,
    port: PortOption = 8080,
    join: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Be a second wall, or a table, of the kiosk at this address."),
    ] = None,
    table: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_TABLES, help="With --join: the table that this is."),
    ] = None,
) -> None:
    """Run the kiosk. A night that is under way carries on."""
    from kiosk.app.live import run_kiosk
    from kiosk.hardware.settings import FILE_NAME, load_hardware

    logging.basicConfig(format="%(levelname)s %(message)s")
    if table is not None and join is None:
        raise Refusal("--table goes with --join URL. The main kiosk is always at table 1.")
    if house is not None and join is not None:
        raise Refusal("A kiosk that joins another plays that one's night. Leave --house out.")
    folder = data_folder(data)
    chosen = chosen_house(house, folder)
    path = hardware or folder / FILE_NAME
    wired = load_hardware(path, required=hardware is not None)
    if join is None:
        run_kiosk(folder, chosen, wired, path, windowed=windowed, headless=headless, port=port)
    else:
        from kiosk.app.joined import run_joined
        from kiosk.join.client import Address

        run_joined(Address.read(join), table, folder, wired, path, windowed=windowed, headless=headless)
