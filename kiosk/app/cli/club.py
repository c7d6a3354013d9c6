"""The club's records from the command line, whether or not a kiosk is running on the same folder."""

import sys
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from drivers.time import SystemTime
from engine.refusal import Refusal
from engine.units import SECOND
from kiosk.store.folder import FolderInUse, data_folder

if TYPE_CHECKING:
    from kiosk.core.snapshot import Snapshot

_PATIENCE = 30

Name = Annotated[str, typer.Argument(metavar="NAME")]
NightKey = Annotated[str, typer.Argument(metavar="NIGHT", help="As `tableside season nights` lists it.")]


def look(data: Path | None) -> "Snapshot":
    """What is on the disk. Reading takes no lock, so a running kiosk is not disturbed."""
    from kiosk.core.ledger import Ledger, read_ledger
    from kiosk.core.snapshot import Snapshot
    from kiosk.store.database import FILE_NAME, Database
    from kiosk.store.journal import Journal
    from kiosk.store.shelves import Shelves
    from kiosk.store.time_of_day import reckon, told_of

    folder = data_folder(data)
    shelves, ledger = Shelves({}), Ledger(0)
    if (folder / FILE_NAME).is_file():
        with closing(Database(folder)) as database:
            shelves, journal = Shelves.read(database), Journal(database)
            pulse = journal.pulse()
            ledger = read_ledger(journal, pulse.night if pulse else journal.last_night())
            if database.damaged:
                raise Refusal("The club's database is damaged. Restore a backup.")
    clock = SystemTime()
    time = reckon(clock, told_of(shelves), origin=-round(clock.now() * SECOND))
    return Snapshot(ledger.night, ledger.number, 0, ledger.history, shelves, time=time)


def send(data: Path | None, command: Mapping[str, Any], *, allow_anyway: bool = False) -> Mapping[str, Any]:
    """Carry out a command, and give its result. A running kiosk owns the folder, so it is asked to."""
    from kiosk.app.opening import open_core
    from kiosk.core.orders import COMMAND_LINE
    from kiosk.features.catalogue import read_order

    folder = data_folder(data)
    body = {name: value for name, value in command.items() if value is not None}
    body["allow_anyway"] = allow_anyway
    order = read_order(body, COMMAND_LINE)
    try:
        core = open_core(folder, SystemTime())
    except FolderInUse:
        outcome = _ask_the_kiosk(folder, body)
    else:
        with closing(core):
            outcome = core.handle(order).outcome()
        if outcome["ok"] and not core.storage.saved:
            raise Refusal("Nothing was stored, because the data folder cannot be written. Check the disk.")
    if not outcome.get("ok"):
        can_go_on = outcome.get("can_allow") or outcome.get("can_confirm")
        allow = " To do it all the same, add --allow-anyway." if can_go_on else ""
        raise Refusal(f"{outcome.get('as_written') or outcome.get('error', 'The kiosk refused it.')}{allow}")
    if outcome.get("saved") is False:
        print(
            "The kiosk has done it, but cannot save. Check its disk, and keep the power on.", file=sys.stderr
        )
    result: Mapping[str, Any] = outcome.get("result", {})
    return result


def _ask_the_kiosk(folder: Path, body: Mapping[str, Any]) -> dict[str, Any]:
    from kiosk.join.client import Address, Client, Unreachable
    from kiosk.web import keys

    port, token = keys.noted_port(folder), ""
    with suppress(OSError, ValueError):
        token = (folder / keys.TOKEN_FILE).read_text("ascii").strip()
    if not (port and token):
        raise Refusal(
            "A kiosk is running on this data folder, and cannot be reached from here. Use a phone, or stop it first."
        )
    try:
        with closing(Client(Address("127.0.0.1", port), token, patience=_PATIENCE)) as client:
            outcome: dict[str, Any] = client.request("POST", "/api/commands?view=summary", body)[1]
    except Unreachable:
        raise Refusal("The running kiosk did not answer. Check on a phone whether it was done.") from None
    return outcome
