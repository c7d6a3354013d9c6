"""`tableside demo`."""

from pathlib import Path
from typing import Annotated

import typer

from engine.refusal import Refusal
from kiosk.app.cli.options import HeadlessOption, HouseOption, PortOption, chosen_house
from kiosk.store.folder import data_folder


def demo(
    hands: Annotated[Path | None, typer.Option(metavar="FILE", help="Play these PHH hands instead.")] = None,
    speed: Annotated[float, typer.Option(metavar="N", help="So many times faster than life.")] = 1.0,
    house: HouseOption = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    windowed: Annotated[bool, typer.Option("--windowed/--fullscreen")] = True,
    headless: HeadlessOption = False,
    port: PortOption = 8080,
) -> None:
    """Watch a night on emulated buttons and card readers. Nothing is kept."""
    from kiosk.app.sim.demo import run_demo
    from kiosk.app.sim.recorded import recorded_hands

    if not 0 < speed < float("inf"):
        raise Refusal("--speed is a number above 0, such as 2 for twice as fast.")
    cues = None if hands is None else recorded_hands(hands)
    chosen = chosen_house(house, data_folder())
    run_demo(chosen, cues, speed=speed, seed=seed, windowed=windowed, headless=headless, port=port)
