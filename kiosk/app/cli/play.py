"""`tableside play`."""

import json
import re
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from engine.refusal import Refusal
from kiosk.app.cli.options import DataOption, HouseOption, chosen_house
from kiosk.common.layouts import Layout
from kiosk.files.text import read_text
from kiosk.store.folder import data_folder

_LARGEST_SCRIPT = 200_000_000


def play(
    script: Annotated[str, typer.Argument(help="JSON Lines; - is standard input.")],
    house: HouseOption = None,
    data: DataOption = None,
    screenshot: Annotated[Path | None, typer.Option(metavar="PNG", help="Save the last screen.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="The screenshot's size.")] = "1920x1080",
    layout: Annotated[Layout, typer.Option(help="The screenshot's layout.")] = "standard",
    seed: Annotated[int, typer.Option(help="The same seed draws the same seats.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Run the whole kiosk from a script, with no screen and on simulated time. It prints JSON for each line."""
    from kiosk.app.sim.rig import Rig
    from kiosk.app.sim.script import play as play_script

    pixels = _size(size)
    chosen = chosen_house(house, data_folder(data))
    lines = _lines(script)
    with ExitStack() as stack:
        folder = data_folder(data) if data else Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # A second run on one folder finds the night as the first left it, since no time has passed between.
        rig = stack.enter_context(closing(Rig(folder, chosen, durable=data is not None, seed=seed)))
        for outcome in play_script(rig, lines):
            print(json.dumps(outcome), flush=script == "-")
        if screenshot:
            from kiosk.screens.picture import save_picture

            save_picture(rig.station.scene(), pixels, screenshot, layout)


def _lines(script: str) -> Iterable[str]:
    if script == "-":
        return (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
    return read_text(Path(script), limit=_LARGEST_SCRIPT).split("\n")


def _size(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", size, re.ASCII)
    if not match or not all(240 <= int(side) <= 7680 for side in match.groups()):
        raise Refusal("--size is a width and a height from 240 to 7680, such as 1920x1080.")
    return int(match[1]), int(match[2])
