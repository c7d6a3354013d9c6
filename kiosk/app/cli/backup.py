"""`tableside backup` and `tableside restore`."""

import json
from contextlib import ExitStack
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from engine.refusal import Refusal
from kiosk.app.cli.options import DataOption, JsonOption
from kiosk.store.folder import FolderInUse, FolderLock, data_folder


def _now(folder: Path) -> tuple[datetime, bool]:
    """The kiosk's time of day, and whether it is known."""
    from drivers.time import SystemTime
    from kiosk.store.time_of_day import time_in

    now, time = time_in(folder, SystemTime())
    return now.replace(tzinfo=None), time.known


def backup(
    target: Annotated[
        Path, typer.Argument(metavar="[FILE|FOLDER]", help="By default, a dated file in this folder.")
    ] = Path(),
    stick: Annotated[bool, typer.Option("--stick", help="To the USB stick that is plugged in.")] = False,
    listing: Annotated[
        bool, typer.Option("--list", help="List the backups that the kiosk has made.")
    ] = False,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Save the nights, roster, houses and decks in one file. The kiosk may be running."""
    from kiosk.features.backups import copies
    from kiosk.features.backups.archive import Capture

    folder = data_folder(data)
    now, dated = _now(folder)
    if listing:
        rows = [{"file": str(each.path), "label": each.label} for each in copies.kept(folder)]
        text = "\n".join(f"{row['file']}  {row['label']}" for row in rows) or "There are no backups yet."
        print(json.dumps({"backups": rows}) if as_json else text)
        return
    target = copies.stick_to_write() if stick else target.expanduser()
    if stick or target.is_dir():
        target = copies.next_carried_path(target, now, dated=dated)
    if target.exists():
        raise Refusal(f"{target} already exists. Choose another name.")
    contents = Capture(folder).pack(target, now, dated=dated)
    print(
        json.dumps({"file": str(target), **asdict(contents)})
        if as_json
        else f"Backed up {contents} to {target}"
    )


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    only_check: Annotated[
        bool, typer.Option("--check", help="Say what it holds, and change nothing.")
    ] = False,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replace the data folder's nights, roster, houses and decks with a backup's. The old ones are kept."""
    from kiosk.features.backups import archive, copies
    from kiosk.store import restoring

    folder, file = data_folder(data), file.expanduser()
    if only_check:
        contents = archive.check(file, folder)
        print(json.dumps(asdict(contents)) if as_json else f"{file} is sound. It holds {contents}.")
        return
    with ExitStack() as stack:
        try:
            stack.callback(FolderLock(folder).release)
            stack.callback(restoring.unstage, folder)
            restoring.finish_restore(folder)
            contents = archive.unpack(file, restoring.stage(folder))
            restoring.swap_in(folder)
        except FolderInUse:
            raise Refusal(
                f"A kiosk is running on {folder}. Stop it first, or restore from its menu or a phone."
            ) from None
        except OSError as error:
            raise Refusal(
                f"{folder} cannot be written: {error.strerror}. Check the disk and its owner."
            ) from None
        now, dated = _now(folder)
        kept = copies.pack_what_was_replaced(folder, now, dated=dated)
    if as_json:
        print(json.dumps({**asdict(contents), "replaced": str(kept[-1]) if kept else None}))
    else:
        print(f"Restored {contents}." + (f" What it replaced is kept in {kept[-1]}" if kept else ""))
