"""Taking a warning of damage off the wall."""

from collections.abc import Iterator

from kiosk.features.backups.commands import DismissDamage
from kiosk.station.menu.menu import Item
from kiosk.station.menu.section import Section


class DamagePage(Section):
    def items(self) -> Iterator[Item]:
        if {"damage", "night"} & self.link.view()["troubles"].keys():
            yield Item(
                "Dismiss the warning",
                self.sending(DismissDamage()),
                "When you have checked that nothing is missing.",
            )
