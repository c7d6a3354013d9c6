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
        yield Item("Doctor", lambda: self.menu.open(_Report(self)), "Checks the hardware.")


class _Report(ListPage):
    def __init__(self, page: DoctorPage) -> None:
        super().__init__("Doctor", ())
        self._page = page
        self._examine()

    def _examine(self) -> None:
        page = self._page
        troubles = page.link.view()["troubles"]
        self.lines, self.items, self.selected = ("Checking…",), (Item("Close", page.menu.close),), 0

        def work() -> None:
            from kiosk.hardware.doctor.report import examine

            findings = examine(page.devices, troubles)
            page.thread.call(lambda: self._show(findings))

        page.devices.in_background(work)

    def _show(self, findings: list[Finding]) -> None:
        ranked = sorted(findings, key=lambda each: _WORST_FIRST.index(each.state))
        self.lines, self.selected = (), 0
        self.items = (
            *(Item(f"{each.name}: {_LABELS[each.state]}", lambda: None, each.detail) for each in ranked),
            Item("Check again", self._examine),
            Item("Close", self._page.menu.close),
        )
