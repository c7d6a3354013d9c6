"""Backups from the buttons, and what is offered when the database was damaged."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from kiosk.features.backups.commands import BackUp, DismissDamage, ListBackups, Recover, RestoreBackup
from kiosk.station.link import Answer
from kiosk.station.menu.menu import Item
from kiosk.station.menu.section import Section

Listed = Mapping[str, Any]


@dataclass
class BackupPages(Section):
    is_wall: bool

    def items(self) -> Iterator[Item]:
        if not self.is_wall:
            return
        if "damage" in self.link.view()["troubles"]:
            about = "Brings back the earlier nights, and keeps tonight."
            yield Item(
                "Recover from backup", partial(self._with_the_list, self._offer_recovery), about, urgent=True
            )
        yield Item("Backups", partial(self._with_the_list, self._open))

    def _with_the_list(self, then: Callable[[Listed], None]) -> None:
        def listed(answer: Answer) -> None:
            if answer.result:
                then(answer.result)

        self.sender.send(ListBackups(), listed)

    def _open(self, listed: Listed) -> None:
        about = "A stick is plugged in." if listed["stick"] else "Plug a stick in first."
        choices = [
            Item("Back up to USB stick", self.sending(BackUp("stick")), about),
            Item("Back up here", self.sending(BackUp()), "The kiosk also does this after each night."),
            Item("Restore", partial(self._with_the_list, self._choose)),
        ]
        self.menu.descend("Backups", choices)

    def _choose(self, listed: Listed) -> None:
        menu = self.menu

        def confirm(backup: Listed) -> None:
            lines = [f"{backup['label']}.", "It replaces everything. What is here now is kept as a backup."]
            menu.confirm("Restore it?", "Restore", self.sending(RestoreBackup(backup["name"])), lines)

        choices = [Item(backup["label"], partial(confirm, backup)) for backup in listed["backups"]]
        lines = [] if choices else ["There is none here. Plug in a USB stick that has one."]
        if listed["reading_stick"] and not listed["stick"]:
            lines = ["A USB stick is still being read. Go back, and pick Restore again."]
        menu.descend("Which backup?", choices, lines)

    def _offer_recovery(self, listed: Listed) -> None:
        if (backup := listed["last_good"]) is None:
            self.close_and_send(Recover())
            return
        lines = [f"{backup['label']}.", "What has been played since is kept, and the clock runs on."]
        self.menu.confirm("Bring back the last good backup?", "Recover", self.sending(Recover()), lines)


class DamagePage(Section):
    def items(self) -> Iterator[Item]:
        if {"damage", "night"} & self.link.view()["troubles"].keys():
            about = "When you have checked that nothing is missing."
            yield Item("Dismiss the warning", self.sending(DismissDamage()), about)
