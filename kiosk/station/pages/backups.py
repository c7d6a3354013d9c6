"""Backups from the buttons, and the offer of the last good one when the database was damaged."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.night.base import Command
from kiosk.core.errands.backups import BackUp, ListBackups, Recover, RestoreBackup
from kiosk.station.link import Answer
from kiosk.station.menu import Item, ListPage

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 60

Listed = Mapping[str, Any]


def items(station: "Station") -> Iterator[Item]:
    if not station.is_wall:
        return
    if "damage" in station.link.view()["troubles"]:
        about = "Brings back the earlier nights, and keeps tonight."
        yield Item(
            "Recover from backup", partial(_with_the_list, station, _offer_recovery), about, urgent=True
        )
    yield Item("Backups", partial(_with_the_list, station, _open))


def _with_the_list(station: "Station", then: Callable[["Station", Listed], None]) -> None:
    def listed(answer: Answer) -> None:
        if answer.result:
            then(station, answer.result)

    station.send(ListBackups(), listed)


def _open(station: "Station", listed: Listed) -> None:
    menu = station.menu
    about = "A stick is plugged in." if listed["stick"] else "Plug a stick in first."
    choices = [
        Item("Back up to USB stick", partial(_send, station, BackUp("stick")), about),
        Item("Back up here", partial(_send, station, BackUp()), "The kiosk also does this after each night."),
        Item("Restore", partial(_with_the_list, station, _choose)),
        Item("Back", menu.back),
    ]
    menu.open(ListPage("Backups", choices))


def _choose(station: "Station", listed: Listed) -> None:
    menu = station.menu

    def confirm(backup: Listed) -> None:
        lines = [f"{backup['label']}.", "It replaces everything. What is here now is kept as a backup."]
        menu.confirm("Restore it?", "Restore", partial(_send, station, RestoreBackup(backup["name"])), lines)

    choices = [Item(backup["label"], partial(confirm, backup)) for backup in listed["backups"]]
    lines = [] if choices else ["There is none here. Plug in a USB stick that has one."]
    menu.open(ListPage("Which backup?", [*choices, Item("Back", menu.back)], lines))


def _offer_recovery(station: "Station", listed: Listed) -> None:
    if (backup := listed["last_good"]) is None:
        _send(station, Recover())
        return
    lines = [f"{backup['label']}.", "What has been played since is kept, and the clock runs on."]
    station.menu.confirm(
        "Bring back the last good backup?", "Recover", partial(_send, station, Recover()), lines
    )


def _send(station: "Station", command: Command) -> None:
    station.menu.close()
    station.send(command)
