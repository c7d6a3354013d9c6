"""Which season a night counts towards, and forgetting one that was imported."""

from dataclasses import replace
from typing import Any

from engine.refusal import Refusal
from engine.units import Text
from kiosk.core.snapshot import Snapshot
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.seasons.commands import outcome
from kiosk.features.seasons.members import release
from kiosk.features.seasons.shelves import RESULTS, SEASONS, find_night, find_season, has_ended, scored


class CountNight(KioskCommand):
    """Make a night count towards a season (by default, the newest), or with `counts` false, towards none."""

    night: int | Text
    season: int | Text | None = None
    counts: bool = True

    def run(self, tx: Transaction) -> dict[str, Any]:
        before, sheet = tx.shelves, find_night(tx.shelves.of(RESULTS), self.night)
        season = find_season(before, self.season) if self.counts else None
        counted = replace(sheet, season=season.number if season else None)
        towards = f"counts towards {season.name if season else 'no season'}"
        if counted == sheet:
            return outcome(f"It already {towards}.", changed=False)
        tx.put(RESULTS, str(self.night), scored(counted, season.rules) if season else counted)
        said = [f"It now {towards}."]
        for each in filter(None, [before.of(SEASONS).get(str(sheet.season)), season]):
            match has_ended(before, each), has_ended(tx.shelves, each):
                case True, True:
                    said.append(f"That changes the final standings of {each.name}.")
                case True, False:
                    said.append(f"{each.name} is now a night short, so it is open again.")
                case False, True:
                    said.append(f"{each.name} has now had all its nights, so it has ended.")
        return outcome(*said)

    def made_from(self, snapshot: Snapshot) -> object:
        sheet = snapshot.shelves.one(RESULTS, str(self.night))
        return [sheet and sheet.season]


class RemoveImportedNight(KioskCommand):
    """Forget a night that was brought in from a file, and any names that only it brought to the roster."""

    night: Text

    def run(self, tx: Transaction) -> None:
        sheet = find_night(tx.shelves.of(RESULTS), self.night)
        if sheet.night is not None:
            raise Refusal(
                "That night was played here, and its record stays. Take it out of its season instead."
            )
        tx.put(RESULTS, self.night, None)
        release(tx, (line.member for line in sheet.lines))

    def made_from(self, snapshot: Snapshot) -> object:
        return [snapshot.shelves.one(RESULTS, self.night)]
