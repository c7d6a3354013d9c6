"""Keeping each finished night's results, and correcting them later."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from engine.club.results import Line, Scoresheet, moved, with_places
from engine.club.roster import find_member, resolve
from engine.club.rules import Points
from engine.names import clean_name, name_key
from engine.night.base import NightCommand
from engine.night.players import field
from engine.night.players.scoresheet import CorrectPlace, scoresheet
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import Between, Count, Text
from kiosk.common.captions import Caption
from kiosk.common.words import counted
from kiosk.core.ledger import Ledger
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.seasons.commands import enrol, season_for
from kiosk.features.seasons.shelves import RESULTS, find_night, find_season, scored, scoring
from kiosk.store.settings import ROSTER


def keep_results(tx: Transaction, before: Night, ledger: Ledger) -> None:
    night, key = ledger.night, str(ledger.number)
    if not (night.finished or before.finished):
        return
    kept = tx.shelves.of(RESULTS).get(key)
    moved_someone = not field.places(before).items() <= field.places(night).items()
    if kept and moved_someone and isinstance(tx.order.command, NightCommand):
        _check_deadline(tx, kept)
    if not (night.finished and night.players):
        if kept:
            tx.put(RESULTS, key, None)
        return
    sheet = scoresheet(night, ledger.number)
    named = any(line.member for line in sheet.lines)
    # A night of unnamed entries counts towards no season, until somebody is named.
    if kept and (kept.season or any(line.member for line in kept.lines) or not named):
        lines = _with_amendments(sheet.lines, kept.lines)
        changed = [line.place for line in lines] != [line.place for line in kept.lines]
        sheet = replace(
            sheet, lines=lines, season=kept.season, posted=kept.posted, corrected=kept.corrected or changed
        )
        rules = kept.rules
    else:
        season = season_for(tx, night.house) if named else None
        sheet = replace(sheet, season=season.number if season else None, posted=tx.time.date(tx.now))
        rules = scoring(season, night.house)
    if (sheet := scored(sheet, rules)) != kept:
        tx.put(RESULTS, key, sheet)


def _with_amendments(fresh: tuple[Line, ...], kept: tuple[Line, ...]) -> tuple[Line, ...]:
    """A night's players keep their order, and anyone who was added by a correction comes after them."""
    amended = {old.member or old.name: old for old in kept if old.amended}
    lines = []
    for line in fresh:
        if old := amended.pop(line.member or line.name, None):
            line = replace(
                line,
                knockouts=old.knockouts,
                reached_break=old.reached_break,
                given_points=old.given_points,
                amended=True,
            )
        lines.append(line)
    return (*lines, *(old for old in amended.values() if old.member and old.place is None))


class CorrectResult(KioskCommand):
    """Put one player's result right, in any finished or imported night. The others move to make room.

    `points` stand in place of what the rules give, until `clear_points`. They also add someone who was left out.
    """

    night: int | Text
    name: Text
    place: Annotated[int, Between(1, 100_000)] | None = None
    tied: bool = False
    no_show: bool = False
    points: Points | None = None
    clear_points: bool = False
    knockouts: Count | None = None
    reached_break: bool | None = None

    def run(self, tx: Transaction) -> None:
        key, sheet = str(self.night), find_night(tx.shelves.of(RESULTS), self.night)
        moves = self.place is not None or self.no_show
        amends = self.clear_points or (self.points, self.knockouts, self.reached_break) != (None, None, None)
        if not (moves or amends):
            raise Refusal("Say what to correct: the place, the points, the knockouts or a no-show.")
        if self.no_show and self.place is not None:
            raise Refusal("A no-show has no place. Give one or the other.")
        _check_deadline(tx, sheet)
        sheet, index = self._find_line(tx, sheet)
        if moves and sheet.night is not None:
            ledger = tx.night_numbered(sheet.night)
            if index >= len(ledger.night.players):
                raise Refusal(
                    f"{self.name} was not entered that night, so has no place. Give points instead."
                )
            tx.play(CorrectPlace(list(ledger.night.players)[index], self.place, self.tied), ledger=ledger)
            sheet = tx.shelves.of(RESULTS)[key]
        elif moves:
            places = moved([line.place for line in sheet.lines], index, self.place, tied=self.tied)
            entries = sheet.entries + sheet.lines[index].removed - self.no_show
            sheet = replace(
                sheet,
                lines=with_places(sheet.lines, places),
                entries=max(entries, *(each or 0 for each in places)),
            )

        line = sheet.lines[index]
        if moves:
            line = replace(line, removed=self.no_show, given_points=None)
        if amends:
            points = line.given_points if self.points is None else self.points
            line = replace(
                line,
                given_points=None if self.clear_points else points,
                knockouts=line.knockouts if self.knockouts is None else self.knockouts,
                reached_break=line.reached_break if self.reached_break is None else self.reached_break,
                amended=True,
            )
        lines = (*sheet.lines[:index], line, *sheet.lines[index + 1 :])
        tx.put(RESULTS, key, scored(replace(sheet, lines=lines, corrected=True), sheet.rules))
        tx.say(Caption(f"{line.name}'s result was corrected.", spoken=False))

    def _find_line(self, tx: Transaction, sheet: Scoresheet) -> tuple[Scoresheet, int]:
        name, roster = clean_name(self.name), tx.shelves.of(ROSTER)
        member = find_member(roster, name)
        for index, line in enumerate(sheet.lines):
            if (member and line.member and resolve(roster, line.member) == member) or (
                not member and name_key(line.name) == name_key(name)
            ):
                return sheet, index
        if self.points is None and not (sheet.night is None and self.place):
            raise Refusal(
                f"{name} is not in that night's results. Check the name, or give points to add them."
            )
        added = Line(enrol(tx, name), name, None, amended=True)
        longer = replace(sheet, lines=(*sheet.lines, added), entries=sheet.entries + bool(self.place))
        return longer, len(sheet.lines)


def _check_deadline(tx: Transaction, sheet: Scoresheet) -> None:
    days = sheet.rules.dispute_days
    if not (days and sheet.posted and tx.time.known):
        return
    if (tx.time_of_day.date() - date.fromisoformat(sheet.posted)).days > days:
        tx.forbid(
            f"Scores could be disputed for {counted(days, 'day')} after they were posted, on {sheet.posted}."
        )


class CountNight(KioskCommand):
    """Make a night count towards a season (by default, the newest), or with `counts` false, towards none."""

    night: int | Text
    season: int | Text | None = None
    counts: bool = True

    def run(self, tx: Transaction) -> None:
        sheet = find_night(tx.shelves.of(RESULTS), self.night)
        if self.counts:
            season = find_season(tx.shelves, self.season)
            sheet = scored(replace(sheet, season=season.number), season.rules)
        tx.put(RESULTS, str(self.night), sheet if self.counts else replace(sheet, season=None))


class RemoveImportedNight(KioskCommand):
    """Forget a night that was brought in from a file."""

    night: Text

    def run(self, tx: Transaction) -> None:
        if find_night(tx.shelves.of(RESULTS), self.night).night is not None:
            raise Refusal(
                "That night was played here, and its record stays. Take it out of its season instead."
            )
        tx.put(RESULTS, self.night, None)
