"""A player says that they are out. Anyone can, so a report changes nothing and is neither shown nor spoken."""

from dataclasses import replace

from engine.night.players import field
from engine.night.players.field import Who
from engine.refusal import Refusal
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.players.shelves import BUST_REPORTS, BustReport, live_reports

MOST_REPORTS = 10


class ReportBust(Who, KioskCommand):
    """Ask the director to record a bust. One report for each player stands for ten minutes, and ten wait at most."""

    role = "public"

    def run(self, tx: Transaction) -> None:
        night, reports = tx.night, live_reports(tx.snapshot())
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
        for key in tx.shelves.of(BUST_REPORTS).keys() - {str(report.player) for report in reports}:
            tx.put(BUST_REPORTS, key, None)
        report = BustReport(tx.ledger.number, player.number, player.entries + player.rebuys, tx.now)
        tx.put(BUST_REPORTS, str(player.number), report)


class DismissReport(Who, KioskCommand):
    """The player is not out; with no name, none of those reported is. They cannot be reported for ten minutes."""

    def run(self, tx: Transaction) -> None:
        number = self.find(tx.night).number if self.given else None
        reports = (each for each in live_reports(tx.snapshot()) if not each.dismissed)
        if not (wrong := [each for each in reports if number in (None, each.player)]):
            raise Refusal("There is no such report.")
        for report in wrong:
            tx.put(BUST_REPORTS, str(report.player), replace(report, dismissed=True, at=tx.now))
