"""Starting, changing and ending a season."""

from dataclasses import replace
from itertools import count
from typing import Any

from engine.club.points import keeps_points
from engine.club.rules import SeasonRules
from engine.club.seasons import Season
from engine.house import House
from engine.names import clean_name, name_key
from engine.refusal import Refusal
from engine.units import Text
from kiosk.common.words import counted
from kiosk.core.snapshot import Snapshot
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.seasons.shelves import (
    RESULTS,
    SEASONS,
    find_season,
    has_ended,
    nights_of,
    open_season,
    scored,
    scoring,
    season_called,
)
from kiosk.files.formula import check_scoring
from kiosk.files.houses import find_house
from kiosk.store.shelves import Shelves

Which = int | Text | None


def outcome(*said: str, changed: bool = True) -> dict[str, Any]:
    """A season's business is not the room's, so it is told in the result and in no caption."""
    return {"summary": " ".join(said), "changed": changed}


def _new_season(
    tx: Transaction, name: str | None, rules: SeasonRules, house: House | None, *, follows_house: bool
) -> Season:
    seasons = tx.shelves.of(SEASONS).values()
    if name is None:
        taken = {name_key(season.name) for season in seasons}
        name = next(each for number in count(1) if name_key(each := f"Season {number}") not in taken)
    number = max((season.number for season in seasons), default=0) + 1
    season = Season(number, _free_name(tx, name), rules, house.name if house else "", follows_house)
    tx.put(SEASONS, str(number), season)
    return season


def open_or_start(tx: Transaction, house: House) -> Season | None:
    """A house that keeps points starts its own seasons, so that a league needs no setting up."""
    season = open_season(tx.shelves, house)
    if season is None and keeps_points(house.season):
        return _new_season(tx, None, house.season, house, follows_house=True)
    return season


def rules_tonight(tx: Transaction, season: Season | None, house: House) -> SeasonRules:
    """A season that follows its house takes up the rules of each night that is finished."""
    rules = scoring(season, house)
    if season and rules != season.rules:
        tx.put(SEASONS, str(season.number), replace(season, rules=rules))
    return rules


def _free_name(tx: Transaction, name: str, but: int | None = None) -> str:
    name = clean_name(name)
    others = (each for each in tx.shelves.of(SEASONS).values() if each.number != but)
    if any(name_key(each.name) == name_key(name) for each in others):
        raise Refusal(f"There is already a season called {name}. Choose another name.")
    return name


def _checked(rules: SeasonRules) -> SeasonRules:
    check_scoring(rules)
    return rules


def _rivals(shelves: Shelves, season: Season) -> list[Season]:
    """The open seasons that the same night could count towards. The newest gets it."""
    return [
        each
        for each in shelves.of(SEASONS).values()
        if each.number != season.number and not has_ended(shelves, each)
        if each.house == season.house or not (each.house and season.house)
    ]


class StartSeason(KioskCommand):
    """Start a season, and end the one that it follows. Nights of `house` count; with none, every night does.

    Without `rules`, it scores as that house does, or as tonight's.
    """

    name: Text | None = None
    house: Text | None = None
    rules: SeasonRules | None = None

    def run(self, tx: Transaction) -> dict[str, Any]:
        house = find_house(self.house, tx.folder, fallback=tx.night.rules) if self.house else None
        rules = _checked(self.rules or (house or tx.night.rules).season)
        if not keeps_points(rules):
            raise Refusal("The season has no way to score. Give it a table of points, a preset or a formula.")
        season = _new_season(tx, self.name, rules, house, follows_house=bool(house) and self.rules is None)
        said = [f"{season.name} has started."]
        for old in _rivals(tx.shelves, season):
            played = nights_of(tx.shelves, old)
            if old.house == season.house and played:
                tx.forbid(f"{old.name} is still under way. End it first.")
            # Fees that were paid before the first night are for whichever season that night falls in.
            if not played and old.paid and season.house in ("", old.house):
                said.append(f"It takes over {counted(len(old.paid), 'fee')} paid for {old.name}.")
                season = replace(season, paid=tuple(dict.fromkeys(season.paid + old.paid)))
                old = replace(old, paid=())
            if old.house == season.house:
                old = replace(old, ended=True)
            elif played:
                said.append(f"New nights count towards it, and not towards {old.name}.")
            tx.put(SEASONS, str(old.number), old)
        tx.put(SEASONS, str(season.number), season)
        return {"season": season.number, "name": season.name, **outcome(*said)}

    def made_from(self, snapshot: Snapshot) -> object:
        return list(snapshot.shelves.of(SEASONS))


class EditSeason(KioskCommand):
    """Rename a season, end or reopen it, or give it new rules, by which all its nights are scored again.

    One that is reopened after its last week goes on until it is ended.
    """

    season: Which = None
    name: Text | None = None
    rules: SeasonRules | None = None
    ended: bool | None = None

    def run(self, tx: Transaction) -> dict[str, Any]:
        season = was = find_season(tx.shelves, self.season)
        had_ended, said = has_ended(tx.shelves, season), []
        if self.name is not None and (name := _free_name(tx, self.name, but=season.number)) != season.name:
            said.append(f"{season.name} is now called {name}.")
            season = replace(season, name=name)
        if self.rules is not None:
            runs_on = season.runs_on and self.rules.weeks == season.rules.weeks
            season = replace(season, rules=_checked(self.rules), follows_house=False, runs_on=runs_on)
            if _score_again(tx, season):
                said.append("Its nights were scored again by the new rules.")
            elif season.rules != was.rules:
                said.append("The new rules are saved.")
        if self.ended is not None:
            season = replace(season, ended=self.ended, runs_on=False)
            season = replace(season, runs_on=not self.ended and has_ended(tx.shelves, season))
        if season != was:
            tx.put(SEASONS, str(season.number), season)
        if has_ended(tx.shelves, season) != had_ended:
            said += _reopened(tx.shelves, season) if had_ended else [f"{season.name} has ended."]
        if said:
            return outcome(*said)
        state = {True: "had already ended", False: "is already open", None: "is as it was"}[self.ended]
        return outcome(f"{season.name} {state}.", changed=False)

    def made_from(self, snapshot: Snapshot) -> object:
        season = season_called(snapshot.shelves, self.season)
        return season and (
            season.number,
            self.name is not None and season.name,
            self.rules and season.rules,
            self.ended is not None and (season.ended, season.runs_on),
        )


def _score_again(tx: Transaction, season: Season) -> bool:
    """Whether anyone's points changed."""
    nights = nights_of(tx.shelves, season)
    again = {key: scored(sheet, season.rules) for key, sheet in nights.items()}
    changed = any(again[key].lines != sheet.lines for key, sheet in nights.items())
    if changed and not keeps_points(season.rules):
        tx.ask(f"These rules give no points, so the scores of {season.name} will all be wiped.")
    for key, sheet in again.items():
        if sheet != nights[key]:
            tx.put(RESULTS, key, sheet)
    return changed


def _reopened(shelves: Shelves, season: Season) -> list[str]:
    said = [f"{season.name} is open again."]
    if season.runs_on:
        said.append(f"It has had its {counted(season.rules.weeks, 'night')}, so it goes on until you end it.")
    if newer := [each for each in _rivals(shelves, season) if each.number > season.number]:
        said.append(f"New nights count towards {newer[-1].name}, unless you end that or move them.")
    return said
