"""`tableside deck`. Enrolling, checking and mending need the readers, so they are in the kiosk's menu."""

import json
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from engine.refusal import Refusal
from kiosk.cli._options import DataOption, JsonOption

_Decks = dict[int, Mapping[str, str]]
_Number = Annotated[int, typer.Argument(help="The deck's number.")]


def register(app: typer.Typer) -> None:
    deck = typer.Typer(help="List, import, export and forget tagged decks.", no_args_is_help=True)
    deck.command("list")(list_decks)
    deck.command("import")(import_decks)
    deck.command("export")(export_deck)
    deck.command("forget")(forget_deck)
    app.add_typer(deck, name="deck")


def list_decks(data: DataOption = None, as_json: JsonOption = False) -> None:
    """The enrolled decks."""
    kinds = {
        number: "ISO 15693" if len(deck["As"]) == 16 else "ISO 14443A" for number, deck in _read(data).items()
    }
    if as_json:
        print(json.dumps({"decks": [{"number": number, "kind": kind} for number, kind in kinds.items()]}))
        return
    lines = [f"Deck {number}: 52 cards, {kind}" for number, kind in kinds.items()]
    print("\n".join(lines) or "No deck is enrolled. Enrol one in the kiosk's menu, or import one.")


def import_decks(
    file: Annotated[Path, typer.Argument(help="YAML, with a tag and a card on each line under card_ids.")],
    first: Annotated[
        int | None,
        typer.Option("--as", metavar="N", help="Replace deck N. By default, the next free number."),
    ] = None,
    data: DataOption = None,
) -> None:
    """Enrol the decks in a file: one of ours, or the config.yaml of whywaita/rfid-poker."""
    from kiosk.files.decks import MOST_BYTES, read_decks
    from kiosk.files.text import read_text
    from kiosk.station.decks import with_deck

    found = read_decks(read_text(file, limit=MOST_BYTES), str(file))
    with _changing(data) as decks:
        free = (number for number in count(1) if number not in decks) if first is None else count(first)
        new = dict(zip(free, found, strict=False))
        for number in new:
            decks.pop(number, None)
        for number, deck in new.items():
            decks.update(with_deck(decks, number, deck))
    print("\n".join(f"Deck {number} is enrolled." for number in new))


def export_deck(number: _Number, data: DataOption = None) -> None:
    """Print a deck as YAML. Keep the file private: with it, any NFC phone can read the cards."""
    from kiosk.files.decks import write_deck

    decks = _read(data)
    _check_there(decks, number)
    print(write_deck(decks[number]), end="")


def forget_deck(number: _Number, data: DataOption = None) -> None:
    """Stop reading a deck."""
    with _changing(data) as decks:
        _check_there(decks, number)
        del decks[number]
    print(f"Deck {number} is forgotten.")


def _check_there(decks: _Decks, number: int) -> None:
    if number not in decks:
        raise Refusal(f"There is no deck {number}. `tableside deck list` shows those there are.")


def _read(data: Path | None) -> _Decks:
    from kiosk.store.database import FILE_NAME, Database
    from kiosk.store.decks import decks_of
    from kiosk.store.folder import data_folder
    from kiosk.store.shelves import Shelves

    folder = data_folder(data)
    if not (folder / FILE_NAME).exists():
        return {}
    with closing(Database(folder)) as database:
        decks = decks_of(Shelves.read(database))
        if database.trouble and not decks:
            raise Refusal(f"{database.path} cannot be read. Run `tableside doctor` to see why.")
        return decks


@contextmanager
def _changing(data: Path | None) -> Iterator[_Decks]:
    """Every change is saved, or none."""
    from kiosk.store.database import Database
    from kiosk.store.decks import DECKS, StoredDeck
    from kiosk.store.folder import FolderInUse, FolderLock, data_folder
    from kiosk.store.shelves import Shelves

    folder = data_folder(data)
    try:
        lock = FolderLock(folder)
    except FolderInUse:
        raise Refusal(f"The kiosk is running on {folder}. Stop it first, or use its menu.") from None
    try:
        before = _read(data)
        decks = dict(before)
        yield decks
        with closing(Database(folder)) as database:
            shelves = changed = Shelves.read(database)
            for number in sorted(before.keys() | decks.keys()):
                changed = changed.put(
                    DECKS, str(number), StoredDeck(number, decks[number]) if number in decks else None
                )
            changed.write_changes(shelves, database)
            if not database.commit():
                raise Refusal(f"{database.path} cannot be written. Check the disk, and the folder's owner.")
    finally:
        lock.release()
