"""Reports of busts, and who is new to the club, as they are kept."""

from engine.frozen import Frozen
from engine.units import MINUTE
from kiosk.core.snapshot import Snapshot
from kiosk.store.shelves import Shelf


class BustReport(Frozen):
    """A player's word that they are out. It is kept off the night's log, so that no stranger can fill that."""

    night: int
    player: int
    # Entries and rebuys so far: a report from before a rebuy is spent.
    stacks_bought: int
    at: int
    dismissed: bool = False


BUST_REPORTS = Shelf("bust_reports", BustReport)


REPORT_LASTS = 10 * MINUTE


def live_reports(snapshot: Snapshot) -> list[BustReport]:
    """Tonight's reports that are recent, and of someone who still plays the stack that they reported."""
    night = snapshot.night
    return [
        report
        for report in snapshot.shelves.of(BUST_REPORTS).values()
        if report.night == snapshot.night_number and 0 <= snapshot.now - report.at < REPORT_LASTS
        if (player := night.players.get(report.player)) and player.status == "in" and not night.finished
        if player.entries + player.rebuys == report.stacks_bought
    ]


class NewFace(Frozen):
    """Someone who joined the roster by entering this night."""

    night: int


# By member, and only the latest night's.
NEW_FACES = Shelf("new_faces", NewFace)
