"""`tableside house list|show|copy|check`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.refusal import Refusal
from kiosk.app.cli.options import DataOption, JsonOption
from kiosk.files.text import read_text
from kiosk.store.folder import data_folder

if TYPE_CHECKING:
    from engine.house import House

Which = Annotated[str, typer.Argument(metavar="NAME|FILE")]

group = typer.Typer(name="house", help="List, show, copy and check houses.", no_args_is_help=True)


@group.command("list")
def list_houses(data: DataOption = None, as_json: JsonOption = False) -> None:
    """The houses that ship, and your own."""
    from kiosk.files.houses import house_files, read_house

    folder = data_folder(data)
    rows = []
    for name, path in house_files(folder).items():
        try:
            house = read_house(path, folder)
            rows.append({"name": name, "title": house.title, "about": house.about, "file": str(path)})
        except Refusal as refusal:
            rows.append({"name": name, "title": name, "about": f"Broken: {refusal}", "file": str(path)})
    if as_json:
        print(json.dumps({"houses": rows}))
        return
    width = max(len(row["name"]) for row in rows)
    for row in rows:
        print(f"{row['name']:{width}}  {row['about'] or row['title']}")


@group.command()
def show(
    house: Which,
    everything: Annotated[
        bool, typer.Option("--all", help="Every setting in force, not only the file's.")
    ] = False,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a house's file."""
    from kiosk.common import schema
    from kiosk.files.house_writer import house_as_toml

    path, found = _read(house, data)
    if as_json:
        print(json.dumps(schema.dump(found)))
    else:
        print(house_as_toml(found) if everything else read_text(path), end="")


@group.command()
def copy(
    house: Which,
    new: Annotated[str, typer.Argument(metavar="NEW_NAME|NEW_FILE")],
    data: DataOption = None,
) -> None:
    """Make a house of your own to edit, from another."""
    from kiosk.files.house_writer import new_house_path, write_new

    path, _ = _read(house, data)
    is_file = new.lower().endswith(".toml") or "/" in new
    target = Path(new).expanduser() if is_file else new_house_path(new, data_folder(data))
    write_new(target, read_text(path))
    print(f"Edit {target}, then run: tableside --house {new}")


@group.command()
def check(house: Which, data: DataOption = None) -> None:
    """Say whether a house can be played, and if not, what to mend."""
    path, found = _read(house, data)
    breaks = sum(level.is_break for level in found.levels)
    print(
        f"{path} is sound. Levels: {len(found.levels) - breaks}. Breaks: {breaks}. Stack: {found.chips.stack:,}."
    )


def _read(house: str, data: Path | None) -> tuple[Path, "House"]:
    from kiosk.files.houses import name_or_file, read_house

    folder = data_folder(data)
    path = name_or_file(house, folder)
    return path, read_house(path, folder)
