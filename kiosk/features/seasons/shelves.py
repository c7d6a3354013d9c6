"""The shelves of results and seasons, and the questions that are asked of them."""

from collections.abc import Mapping
from dataclasses import replace

from engine.club.points import score
from engine.club.results import Scoresheet
from engine.club.rules import SeasonRules
from engine.club.seasons import Season, Standings, is_over, standings
from engine.house import House
from engine.names import name_key
from engine.refusal import Refusal
from engine.remembered import remembered
from kiosk.files.formula import points_or_nothing
from kiosk.store.settings import ROSTER
from kiosk.store.shelves import Shelf, Shelves

# A night played here is keyed by its number, and an imported one as "past-1", "past-2", …
RESULTS = Shelf("results", Scoresheet)
SEASONS = Shelf("seasons", Season)


def nights_in_order(shelves: Shelves) -> dict[str, Scoresheet]:
    return _by_date(shelves.of(RESULTS))


def nights_of(shelves: Shelves, season: Season) -> dict[str, Scoresheet]:
    """The first frame asks, so it must not wait for every season that the club has played."""
    keys = shelves.keys_by(RESULTS, "season").get(season.number, ())
    return _by_date({key: sheet for key in keys if (sheet := shelves.one(RESULTS, key))})


def _by_date(sheets: Mapping[str, Scoresheet]) -> dict[str, Scoresheet]:
    """A night that was played here with no date comes after all that were stored before it."""
    dates, latest = {}, ""
    for key, sheet in sheets.items():
        latest = max(latest, sheet.date)
        dates[key] = sheet.date or ("" if sheet.night is None else latest)
    return dict(sorted(sheets.items(), key=lambda item: dates[item[0]]))


@remembered
def _standings(shelves: Shelves) -> dict[int, Standings]:
    """By season, filled as they are asked for. Every summary asks, and the shelves seldom change."""
    return {}


def standings_of(shelves: Shelves, season: Season) -> Standings:
    known = _standings(shelves)
    if season.number not in known:
        nights = list(nights_of(shelves, season).values())
        known[season.number] = standings(season, nights, shelves.of(ROSTER))
    return known[season.number]


def has_ended(shelves: Shelves, season: Season) -> bool:
    return is_over(season, len(shelves.keys_by(RESULTS, "season").get(season.number, ())))


def open_season(shelves: Shelves, house: House) -> Season | None:
    """The newest season that a night of this house would count towards."""
    for season in reversed(list(shelves.of(SEASONS).values())):
        if season.house in ("", house.name) and not has_ended(shelves, season):
            return season
    return None


def season_of_night(shelves: Shelves, number: int, house: House) -> Season | None:
    if shelves.of(SEASONS) and (sheet := shelves.one(RESULTS, str(number))):
        return shelves.of(SEASONS).get(str(sheet.season))
    return open_season(shelves, house)


def scoring(season: Season | None, house: House) -> SeasonRules:
    if season is None or (season.follows_house and season.house == house.name):
        return house.season
    return season.rules


def find_season(shelves: Shelves, which: int | str | None) -> Season:
    """By number or by name. With neither, the newest."""
    seasons = shelves.of(SEASONS)
    if not seasons:
        raise Refusal("There is no season yet. Start one, or finish a night in a house that keeps points.")
    if which in (None, ""):
        return list(seasons.values())[-1]
    named = {name_key(season.name): season for season in seasons.values()}
    if season := named.get(name_key(str(which))) or seasons.get(str(which)):
        return season
    known = ", ".join(f"{season.number} ({season.name})" for season in list(seasons.values())[-5:])
    raise Refusal(f"There is no season {str(which)[:40]!r}. Pick from: {known}.")


def find_night(results: Mapping[str, Scoresheet], which: int | str) -> Scoresheet:
    if str(which) not in results:
        raise Refusal(
            f"There are no results for night {str(which)[:40]!r}. Pick one from the list of results."
        )
    return results[str(which)]


def scored(sheet: Scoresheet, rules: SeasonRules) -> Scoresheet:
    points = score(sheet.lines, rules, sheet.entries, sheet.buy_in, points_or_nothing)
    lines = tuple(replace(line, points=each) for line, each in zip(sheet.lines, points, strict=True))
    return replace(sheet, lines=lines, rules=rules)
