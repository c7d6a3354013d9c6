"""The doctor's report, in the menu."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kiosk.doctor.finding import Finding
from kiosk.station.menu import Item, ListPage

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 80

_WORST_FIRST = ("fault", "warning", "ok")
_LABELS = {"fault": "FAULT", "warning": "Warning", "ok": "OK"}


class _DoctorPage(ListPage):
    def __init__(self, station: "Station") -> None:
        super().__init__("Doctor", ())
        self._station = station
        self._examine()

    def _examine(self) -> None:
        station = self._station
        troubles = station.link.view()["troubles"]
        self.lines, self.items, self.selected = ("Checking…",), (Item("Close", station.menu.close),), 0

        def work() -> None:
            from kiosk.doctor.report import examine

            findings = examine(station.devices, troubles)
            station.call(lambda: self._show(findings))

        station.devices.in_background(work)

    def _show(self, findings: list[Finding]) -> None:
        ranked = sorted(findings, key=lambda each: _WORST_FIRST.index(each.state))
        self.lines, self.selected = (), 0
        self.items = (
            *(Item(f"{each.name}: {_LABELS[each.state]}", lambda: None, each.detail) for each in ranked),
            Item("Check again", self._examine),
            Item("Close", self._station.menu.close),
        )


def items(station: "Station") -> Iterator[Item]:
    yield Item("Doctor", lambda: station.menu.open(_DoctorPage(station)), "Checks the hardware.")
