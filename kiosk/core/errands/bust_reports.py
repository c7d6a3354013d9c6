"""A player says that they are out. Anyone can, so a report changes nothing and is neither shown nor spoken."""

from dataclasses import dataclass, replace

from engine.night import field
from engine.night.field import Who
from engine.refusal import Refusal
from kiosk.core.desk import Desk, Errand
from kiosk.store.settings import BUST_REPORTS, BustReport
from kiosk.views.people import live_reports

MOST_REPORTS = 10


@dataclass(frozen=True)
class ReportBust(Who, Errand):
    """Ask the director to record a bust. One report for each player stands for ten minutes, and ten wait at most."""

    role = "public"

    def run(self, desk: Desk) -> None:
        night, reports = desk.night, live_reports(desk.snapshot())
        if night.clock.state == "finished":
            raise Refusal("The night is finished.")
        # Without the usual search for a near spelling, whose cost would be a stranger's to spend.
        player = night.players.get(self.player or 0) or field.player_called(night, self.name or "")
        if player is None:
            raise Refusal("That is nobody who is playing tonight. Pick your name from the list.")
        if player.status != "in":
            raise Refusal(f"{player.label} is already out.")
        if any(report.player == player.number for report in reports):
            raise Refusal(f"The director has already been told about {player.label}. Speak to them.")
        if sum(not report.dismissed for report in reports) >= MOST_REPORTS:
            raise Refusal("The director has many reports to look at. Speak to them.")
        for key in desk.shelves.of(BUST_REPORTS).keys() - {str(report.player) for report in reports}:
            desk.put(BUST_REPORTS, key, None)
        report = BustReport(desk.ledger.number, player.number, player.entries + player.rebuys, desk.now)
        desk.put(BUST_REPORTS, str(player.number), report)


@dataclass(frozen=True)
class DismissReport(Who, Errand):
    """The player is not out; with no name, none of those reported is. They cannot be reported for ten minutes."""

    def run(self, desk: Desk) -> None:
        number = self.find(desk.night).number if self.given else None
        reports = (each for each in live_reports(desk.snapshot()) if not each.dismissed)
        if not (wrong := [each for each in reports if number in (None, each.player)]):
            raise Refusal("There is no such report.")
        for report in wrong:
            desk.put(BUST_REPORTS, str(report.player), replace(report, dismissed=True, at=desk.now))
