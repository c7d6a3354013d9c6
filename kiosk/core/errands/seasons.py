"""Starting, changing and ending a season, and its fees and penalties."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any

from engine.club.points import keeps_points
from engine.club.roster import Member, find_member, resolve
from engine.club.rules import SeasonRules
from engine.club.seasons import Adjustment, Season
from engine.house import House
from engine.names import clean_name, clean_text, name_key
from engine.night.entries import new_member
from engine.refusal import Refusal
from engine.units import Between, Text
from kiosk.core.desk import Desk, Errand
from kiosk.files.houses import find_house
from kiosk.formula import check_scoring
from kiosk.store.club import RESULTS, SEASONS, find_season, has_ended, nights_of, open_season, scored
from kiosk.store.settings import ROSTER

Which = int | Text | None


def enrol(desk: Desk, name: str) -> int:
    """This person's number in the roster, which they join if they are new."""
    if member := find_member(desk.shelves.of(ROSTER), name):
        return member.number
    number = new_member(desk.night, desk.moment())
    desk.put(ROSTER, str(number), Member(number, name))
    return number


def new_season(
    desk: Desk, name: str | None, rules: SeasonRules, house: House | None, *, follows_house: bool
) -> Season:
    seasons = desk.shelves.of(SEASONS).values()
    if name is None:
        taken = {name_key(season.name) for season in seasons}
        name = next(each for number in count(1) if name_key(each := f"Season {number}") not in taken)
    number = max((season.number for season in seasons), default=0) + 1
    season = Season(number, _free_name(desk, name), rules, house.name if house else "", follows_house)
    desk.put(SEASONS, str(number), season)
    return season


def _free_name(desk: Desk, name: str, but: Season | None = None) -> str:
    name = clean_name(name)
    if any(
        name_key(each.name) == name_key(name) and each != but for each in desk.shelves.of(SEASONS).values()
    ):
        raise Refusal(f"There is already a season called {name}. Choose another name.")
    return name


def _checked(rules: SeasonRules) -> SeasonRules:
    check_scoring(rules)
    return rules


@dataclass(frozen=True)
class StartSeason(Errand):
    """Start a season, and end the one that it follows. Nights of `house` count; with none, every night does.

    Without `rules`, it scores as that house does, or as tonight's.
    """

    name: Text | None = None
    house: Text | None = None
    rules: SeasonRules | None = None

    def run(self, desk: Desk) -> dict[str, Any]:
        house = find_house(self.house, desk.folder, fallback=desk.night.rules) if self.house else None
        rules = _checked(self.rules or (house or desk.night.rules).season)
        if not keeps_points(rules):
            raise Refusal("The season has no way to score. Give it a table of points, a preset or a formula.")
        for old in list(desk.shelves.of(SEASONS).values()):
            if old.house == (house.name if house else "") and not has_ended(desk.shelves, old):
                if nights_of(desk.shelves, old):
                    desk.forbid(f"{old.name} is still under way. End it first.")
                desk.put(SEASONS, str(old.number), replace(old, ended=True))
        season = new_season(desk, self.name, rules, house, follows_house=bool(house) and self.rules is None)
        return {"season": season.number, "name": season.name}


@dataclass(frozen=True)
class EditSeason(Errand):
    """Rename a season, end or reopen it, or give it new rules, by which all its nights are scored again."""

    season: Which = None
    name: Text | None = None
    rules: SeasonRules | None = None
    ended: bool | None = None

    def run(self, desk: Desk) -> None:
        season = find_season(desk.shelves, self.season)
        if self.name is not None:
            season = replace(season, name=_free_name(desk, self.name, but=season))
        if self.ended is not None:
            season = replace(season, ended=self.ended)
        if self.rules is not None:
            season = replace(season, rules=_checked(self.rules), follows_house=False)
            for key, sheet in nights_of(desk.shelves, season).items():
                desk.put(RESULTS, key, scored(sheet, season.rules))
        desk.put(SEASONS, str(season.number), season)


@dataclass(frozen=True)
class PaySeasonFee(Errand):
    """Note that someone has paid the season's fee, which enrols them; or with `paid` false, a refund."""

    name: Text
    paid: bool = True
    season: Which = None

    def run(self, desk: Desk) -> None:
        house = desk.night.house
        if (
            self.season is None
            and keeps_points(house.season)
            and not open_season(desk.shelves, house)
            and not desk.night.finished
        ):
            # Fees are due before the first hand, and so before a finished night has started the season.
            new_season(desk, None, house.season, house, follows_house=True)
        season = find_season(desk.shelves, self.season)
        member = enrol(desk, clean_name(self.name)) if self.paid else _known(desk, self.name)
        if not self.paid and _has_played(desk, season, member):
            desk.forbid("The season's fee is not refunded after the first hand.")
        others = tuple(each for each in season.paid if not _same(desk, each, member))
        desk.put(
            SEASONS, str(season.number), replace(season, paid=(*others, member) if self.paid else others)
        )


def _has_played(desk: Desk, season: Season, member: int) -> bool:
    night = desk.night
    tonight = night.clock.state != "ready" and open_season(desk.shelves, night.house) == season
    if tonight and any(each.member and _same(desk, each.member, member) for each in night.players.values()):
        return True
    return bool(nights_of(desk.shelves, season))


@dataclass(frozen=True)
class AdjustStanding(Errand):
    """Give or take season points, or strike a player off. It replaces their last one; 0 points removes that."""

    name: Text
    points: Annotated[float, Between(-(10**9), 10**9)] = 0
    struck_off: bool = False
    reason: Text = ""
    season: Which = None

    def run(self, desk: Desk) -> None:
        season, member = find_season(desk.shelves, self.season), _known(desk, self.name)
        kept = [each for each in season.adjustments if not _same(desk, each.member, member)]
        if self.points or self.struck_off:
            kept.append(Adjustment(member, self.points, clean_text(self.reason, "reason"), self.struck_off))
        desk.put(SEASONS, str(season.number), replace(season, adjustments=tuple(kept)))


def _known(desk: Desk, name: str) -> int:
    roster = desk.shelves.of(ROSTER)
    if member := find_member(roster, clean_name(name)):
        return member.number
    raise Refusal(f"{clean_name(name)} is not in the roster. Check the name.")


def _same(desk: Desk, one: int, other: int) -> bool:
    roster = desk.shelves.of(ROSTER)
    return resolve(roster, one) == resolve(roster, other)
