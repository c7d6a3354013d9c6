"""Starting, changing and ending a season, and its fees and penalties."""

from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from engine.club.points import keeps_points
from engine.club.roster import Member, find_member, resolve
from engine.club.rules import SeasonRules
from engine.club.seasons import Adjustment, Season
from engine.house import House
from engine.names import clean_name, clean_text, name_key
from engine.night.players.entries import new_member
from engine.refusal import Refusal
from engine.units import Between, Text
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
)
from kiosk.files.formula import check_scoring
from kiosk.files.houses import find_house
from kiosk.store.settings import ROSTER

Which = int | Text | None


def enrol(tx: Transaction, name: str) -> int:
    """This person's number in the roster, which they join if they are new."""
    if member := find_member(tx.shelves.of(ROSTER), name):
        return member.number
    number = new_member(tx.night, tx.moment())
    tx.put(ROSTER, str(number), Member(number, name))
    return number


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


def season_for(tx: Transaction, house: House) -> Season | None:
    """A house that keeps points starts its own seasons, so that a league needs no setting up."""
    season = _open_or_start(tx, house)
    if season and (rules := scoring(season, house)) != season.rules:
        tx.put(SEASONS, str(season.number), replace(season, rules=rules))
    return season


def _open_or_start(tx: Transaction, house: House) -> Season | None:
    season = open_season(tx.shelves, house)
    if season is None and keeps_points(house.season):
        return _new_season(tx, None, house.season, house, follows_house=True)
    return season


def _free_name(tx: Transaction, name: str, but: Season | None = None) -> str:
    name = clean_name(name)
    if any(name_key(each.name) == name_key(name) and each != but for each in tx.shelves.of(SEASONS).values()):
        raise Refusal(f"There is already a season called {name}. Choose another name.")
    return name


def _checked(rules: SeasonRules) -> SeasonRules:
    check_scoring(rules)
    return rules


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
        for old in list(tx.shelves.of(SEASONS).values()):
            if old.house == (house.name if house else "") and not has_ended(tx.shelves, old):
                if nights_of(tx.shelves, old):
                    tx.forbid(f"{old.name} is still under way. End it first.")
                tx.put(SEASONS, str(old.number), replace(old, ended=True))
        season = _new_season(tx, self.name, rules, house, follows_house=bool(house) and self.rules is None)
        return {"season": season.number, "name": season.name}


class EditSeason(KioskCommand):
    """Rename a season, end or reopen it, or give it new rules, by which all its nights are scored again."""

    season: Which = None
    name: Text | None = None
    rules: SeasonRules | None = None
    ended: bool | None = None

    def run(self, tx: Transaction) -> None:
        season = find_season(tx.shelves, self.season)
        if self.name is not None:
            season = replace(season, name=_free_name(tx, self.name, but=season))
        if self.ended is not None:
            season = replace(season, ended=self.ended)
        if self.rules is not None:
            season = replace(season, rules=_checked(self.rules), follows_house=False)
            for key, sheet in nights_of(tx.shelves, season).items():
                tx.put(RESULTS, key, scored(sheet, season.rules))
        tx.put(SEASONS, str(season.number), season)


class PaySeasonFee(KioskCommand):
    """Note that someone has paid the season's fee, which enrols them; or with `paid` false, a refund."""

    name: Text
    paid: bool = True
    season: Which = None

    def run(self, tx: Transaction) -> None:
        if self.season is None and not tx.night.finished:
            # Fees are due before the first hand, and so before a finished night has started the season.
            _open_or_start(tx, tx.night.house)
        season = find_season(tx.shelves, self.season)
        member = enrol(tx, clean_name(self.name)) if self.paid else _known(tx, self.name)
        if not self.paid and _has_played(tx, season, member):
            tx.forbid("The season's fee is not refunded after the first hand.")
        others = tuple(each for each in season.paid if not _same(tx, each, member))
        tx.put(SEASONS, str(season.number), replace(season, paid=(*others, member) if self.paid else others))


def _has_played(tx: Transaction, season: Season, member: int) -> bool:
    night = tx.night
    tonight = night.clock.state != "ready" and open_season(tx.shelves, night.house) == season
    if tonight and any(each.member and _same(tx, each.member, member) for each in night.players.values()):
        return True
    return bool(nights_of(tx.shelves, season))


class AdjustStanding(KioskCommand):
    """Give or take season points, or strike a player off. It replaces their last one; 0 points removes that."""

    name: Text
    points: Annotated[float, Between(-(10**9), 10**9)] = 0
    struck_off: bool = False
    reason: Text = ""
    season: Which = None

    def run(self, tx: Transaction) -> None:
        season, member = find_season(tx.shelves, self.season), _known(tx, self.name)
        kept = [each for each in season.adjustments if not _same(tx, each.member, member)]
        if self.points or self.struck_off:
            kept.append(Adjustment(member, self.points, clean_text(self.reason, "reason"), self.struck_off))
        tx.put(SEASONS, str(season.number), replace(season, adjustments=tuple(kept)))


def _known(tx: Transaction, name: str) -> int:
    roster = tx.shelves.of(ROSTER)
    if member := find_member(roster, clean_name(name)):
        return member.number
    raise Refusal(f"{clean_name(name)} is not in the roster. Check the name.")


def _same(tx: Transaction, one: int, other: int) -> bool:
    roster = tx.shelves.of(ROSTER)
    return resolve(roster, one) == resolve(roster, other)
