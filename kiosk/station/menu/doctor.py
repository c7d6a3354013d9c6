"""The doctor's report, in the menu."""

from collections.abc import Iterator
from dataclasses import dataclass

from kiosk.hardware.devices import Devices
from kiosk.hardware.doctor.finding import Finding
from kiosk.station.menu.menu import Item, ListPage
from kiosk.station.menu.section import Section
from kiosk.station.thread import StationThread

_WORST_FIRST = ("fault", "warning", "ok")
_LABELS = {"fault": "FAULT", "warning": "Warning", "ok": "OK"}


@dataclass
class DoctorPage(Section):
    thread: StationThread
    devices: Devices

    def items(self) -> Iterator[Item]:
        yield Item("Doctor", self._open, "Checks the hardware.")

    def _open(self) -> None:
        report = ListPage("Doctor", ())
        self._examine(report)
        self.menu.open(report)

    def _examine(self, report: ListPage) -> None:
        troubles = self.link.view()["troubles"]
        report.show([Item("Close", self.menu.close)], ["Checking…"])

        def work() -> None:
            from kiosk.hardware.doctor.report import examine

            findings = examine(self.devices, troubles)
            self.thread.call(lambda: self._show(report, findings))

        self.devices.in_background(work)

    def _show(self, report: ListPage, findings: list[Finding]) -> None:
        ranked = sorted(findings, key=lambda each: _WORST_FIRST.index(each.state))
        rows = [Item(f"{each.name}: {_LABELS[each.state]}", lambda: None, each.detail) for each in ranked]
        again = Item("Check again", lambda: self._examine(report))
        report.show([*rows, again, Item("Close", self.menu.close)])
