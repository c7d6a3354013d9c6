"""The shelves of results and seasons, and the questions that are asked of them."""

from collections.abc import Mapping
from dataclasses import replace

from engine.club.points import score
from engine.club.results import Line, Scoresheet
from engine.club.roster import Roster, resolve
from engine.club.rules import SeasonRules
from engine.club.seasons import Season, Standings, is_over, standings
from engine.house import House
from engine.names import name_key
from engine.refusal import Refusal
from engine.remembered import remembered
from kiosk.common.words import written_date
from kiosk.files.formula import points_or_nothing
from kiosk.store.settings import ROSTER
from kiosk.store.shelves import Shelf, Shelves

# A night played here is keyed by its number, and an imported one as "past-1", "past-2", …
RESULTS = Shelf("results", Scoresheet)
# A night whose finish was taken back waits here, so that it is finished again with its corrections and season.
REOPENED = Shelf("reopened_results", Scoresheet)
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
    key = str(number)
    if shelves.of(SEASONS) and (sheet := shelves.one(RESULTS, key) or shelves.one(REOPENED, key)):
        return shelves.of(SEASONS).get(str(sheet.season))
    return open_season(shelves, house)


def scoring(season: Season | None, house: House) -> SeasonRules:
    if season is None or (season.follows_house and season.house == house.name):
        return house.season
    return season.rules


def season_called(shelves: Shelves, which: int | str | None) -> Season | None:
    """By number or by name. With neither, the newest."""
    seasons = shelves.of(SEASONS)
    if which in (None, ""):
        return next(reversed(list(seasons.values())), None)
    named = {name_key(season.name): season for season in seasons.values()}
    return named.get(name_key(str(which))) or seasons.get(str(which))


def find_season(shelves: Shelves, which: int | str | None) -> Season:
    if season := season_called(shelves, which):
        return season
    if not (seasons := list(shelves.of(SEASONS).values())):
        raise Refusal("There is no season yet. Start one, or finish a night in a house that keeps points.")
    known = ", ".join(season.name for season in seasons[-5:])
    raise Refusal(f"There is no season called “{str(which)[:40]}”. Pick from: {known}.")


def find_night(results: Mapping[str, Scoresheet], which: int | str) -> Scoresheet:
    if str(which) not in results:
        raise Refusal(
            f"There are no results for night {str(which)[:40]!r}. Pick one from the list of results."
        )
    return results[str(which)]


def night_called(sheet: Scoresheet) -> str:
    """To begin a sentence with."""
    return f"The night of {written_date(sheet.date)}" if sheet.date else sheet.title or "A past night"


def name_of(line: Line, roster: Roster) -> str:
    """As the roster has it today."""
    member = resolve(roster, line.member or 0)
    return member.name if member else line.name


def waits_for_names(sheet: Scoresheet) -> str | None:
    if not (waiting := len(sheet.waiting)):
        return None
    who = "1 player has" if waiting == 1 else f"{waiting:,} players have"
    return f"{who} no place or points yet. Say who went out in each place that has no name."


def scored(sheet: Scoresheet, rules: SeasonRules) -> Scoresheet:
    points = score(sheet.lines, rules, sheet.entries, sheet.buy_in, points_or_nothing)
    lines = tuple(replace(line, points=each) for line, each in zip(sheet.lines, points, strict=True))
    return replace(sheet, lines=lines, rules=rules)


def points_by_the_rules(sheet: Scoresheet) -> list[float | None]:
    lines = [replace(line, given_points=None, typed_points=None) for line in sheet.lines]
    return score(lines, sheet.rules, sheet.entries, sheet.buy_in, points_or_nothing)


def follows_the_rules(sheet: Scoresheet) -> bool:
    """Whatever points its file gave are just what the season's rules would."""
    pairs = zip(sheet.lines, points_by_the_rules(sheet), strict=True)
    return all(line.given_points in (None, points) for line, points in pairs)
