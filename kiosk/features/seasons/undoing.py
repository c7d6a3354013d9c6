"""Taking a correction back: from the night's own list of them, or by undoing its line in the log."""

from engine.club.corrections import Renames, in_the_way, renamed, returning, turned_over
from engine.club.results import Correction, Scoresheet
from engine.night.players.scoresheet import CorrectionNoted
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import Count, Text
from kiosk.common.captions import Caption
from kiosk.core.ledger import Ledger, touched_by
from kiosk.core.snapshot import Snapshot
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.log.commands import undone_or_redone
from kiosk.features.seasons.changes import shown
from kiosk.features.seasons.keeping import keep_results
from kiosk.features.seasons.members import enrol, release
from kiosk.features.seasons.rows import Changes
from kiosk.features.seasons.shelves import REOPENED, RESULTS, find_night, scored

_AGAIN = "Correct them as they now stand instead."


class UndoCorrection(KioskCommand):
    """Take back a night's last correction, or the one with this number, however long ago it was made.

    With `preview`, nothing changes, and the result says what would.
    """

    night: int | Text
    correction: Count | None = None
    preview: bool = False

    def made_from(self, snapshot: Snapshot) -> object:
        return None if self.preview else [snapshot.shelves.one(RESULTS, str(self.night))]

    def run(self, tx: Transaction) -> Changes:
        key, sheet = str(self.night), find_night(tx.shelves.of(RESULTS), self.night)
        if not sheet.in_force:
            raise Refusal("That night has no correction to undo.")
        wanted = [each for each in sheet.in_force if self.correction in (None, each.number)]
        if not wanted:
            raise Refusal(
                "That correction is already undone, or was never made. Pick one from the night's list."
            )
        correction = wanted[-1]

        def undo() -> str:
            summary = _turn_over(tx, key, correction)
            tx.say(Caption(summary, spoken=False))
            return summary

        return shown(tx, key, _own_ledger(tx, sheet, correction), undo, preview=self.preview)


def follow_the_log(tx: Transaction, before: Night, ledger: Ledger) -> None:
    """An undo or a redo of a correction's line in the log reaches all that the correction changed."""
    for number, event, redone in undone_or_redone(tx, ledger, CorrectionNoted):
        sheet = _kept(tx, event.night)
        made = sheet.corrections if sheet else ()
        correction = next((each for each in made if (ledger.number, number) in each.logged), None)
        if correction and correction.undone == redone:
            _turn_over(tx, event.night, correction)
        elif not correction and redone:
            raise Refusal(f"That night's results have changed since. {_AGAIN}")


def _kept(tx: Transaction, key: str) -> Scoresheet | None:
    return tx.shelves.one(RESULTS, key) or tx.shelves.one(REOPENED, key)


def _own_ledger(tx: Transaction, sheet: Scoresheet, correction: Correction) -> Ledger | None:
    """The corrected night's, if its journal has a part in the correction."""
    return next((tx.night_numbered(night) for night, _ in correction.logged if night == sheet.night), None)


def _turn_over(tx: Transaction, key: str, correction: Correction) -> str:
    """Undo it, or redo it if it is undone: exactly, or not at all."""
    redoing, summary = correction.undone, correction.summary
    verb = "redone" if redoing else "undone"
    shelf = RESULTS if tx.shelves.one(RESULTS, key) else REOPENED
    strangers = (line.name for line in returning(correction) if line.member is None)
    enrolled: Renames = {name: (enrol(tx, name).number, name) for name in strangers}
    sheet = renamed(tx.shelves.of(shelf)[key], enrolled)
    correction = next(each for each in sheet.corrections if each.number == correction.number)
    own, said = _own_ledger(tx, sheet, correction), f"{verb.capitalize()}: {summary}"
    other = in_the_way(sheet, correction)
    if later := other.summary if other else own and _changed_by_hand(own, correction):
        if redoing or (other and other.undone):
            raise Refusal(f"“{summary}” cannot be {verb}, because the results have changed since. {_AGAIN}")
        raise Refusal(f"“{summary}” cannot be undone, because of “{later}” since. Undo that first.")

    wanted = scored(turned_over(sheet, correction), sheet.rules)
    tx.put(shelf, key, wanted)
    # A line in the log of some third night is left as it is: it changes nothing there.
    for ledger in dict.fromkeys(filter(None, [own, tx.ledger])):
        entries = tuple(entry for night, entry in correction.logged if night == ledger.number)
        if entries and (entries[0] in ledger.history.voided) == redoing:
            voids, restores = ((), entries) if redoing else (entries, ())
            tx.rewrite(said, voids=voids, restores=restores, captioned=False, ledger=ledger)
    if own and own.night.finished:
        keep_results(tx, own.night, own)
    release(tx, {line.member for line in sheet.lines} - {line.member for line in wanted.lines})
    return said


def _changed_by_hand(ledger: Ledger, correction: Correction) -> str | None:
    """What was done to the night's places or prizes since, from anywhere but its list of corrections."""
    entry = next(ledger.history[number] for night, number in correction.logged if night == ledger.number)
    if "results" not in touched_by(entry):
        return None
    since = (each for each in ledger.history.standing(entry.number) if not each.automatic)
    return next((each.summary for each in since if "results" in touched_by(each)), None)
