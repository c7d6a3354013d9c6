"""What tonight means for the season: its points, and the summary's part."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from engine.club.points import keeps_points, points_for, score, tidy
from engine.club.results import Line
from engine.club.rules import SeasonRules
from engine.night.clock.schedule import next_break
from engine.night.players import field, scoresheet
from kiosk.core.snapshot import Snapshot
from kiosk.features.seasons.shelves import (
    RESULTS,
    nights_of,
    scoring,
    season_of_night,
    standings_of,
    waits_for_names,
)
from kiosk.files.formula import formula_fault, points_or_nothing

_IN_THE_SUMMARY = 10


class PlaceWorth(TypedDict):
    place: int
    points: float


class Leader(TypedDict):
    rank: int
    name: str
    points: float


class SeasonSummary(TypedDict):
    """`number` is None until the first night or fee has started the season."""

    number: int | None
    name: str
    # Tonight's, counting from 1, and the season's length or 0.
    week: int
    weeks: int
    # The first ten, which include tonight once it is finished.
    leaders: list[Leader]
    # What the next one out scores, then the next better score, then first place.
    worth: list[PlaceWorth]
    # Set while tonight's points wait for names, or the formula has no answer for its winner.
    caution: str | None


def points_tonight(snapshot: Snapshot) -> Mapping[int, float]:
    """By player, for those whose points are known. Until the finish, they move with the places."""
    night = snapshot.night
    if night.finished and (sheet := snapshot.shelves.of(RESULTS).get(str(snapshot.night_number))):
        scores = zip(night.players, (line.points for line in sheet.lines), strict=False)
    else:
        house = night.house
        rules = scoring(season_of_night(snapshot.shelves, snapshot.night_number, house), house)
        if not keeps_points(rules):
            return {}
        lines = scoresheet.lines(
            night, (player for player in night.players.values() if player.status != "in")
        )
        entries = scoresheet.scored_entries(night)
        points = score(list(lines.values()), rules, entries, house.money.buy_in, points_or_nothing)
        scores = zip(lines, points, strict=True)
    return {player: tidy(each) for player, each in scores if each is not None}


def season_summary(snapshot: Snapshot) -> SeasonSummary | None:
    night, shelves = snapshot.night, snapshot.shelves
    season = season_of_night(shelves, snapshot.night_number, night.house)
    rules = scoring(season, night.house)
    if season is None and (night.finished or not keeps_points(rules)):
        return None
    played = len(nights_of(shelves, season)) if season else 0
    rows = standings_of(shelves, season).rows[:_IN_THE_SUMMARY] if season and played else ()
    entries = max(2, scoresheet.scored_entries(night))
    sheet = shelves.one(RESULTS, str(snapshot.night_number))
    fault = formula_fault([Line(None, "", 1)], rules, entries, night.house.money.buy_in)
    return {
        "number": season.number if season else None,
        "name": season.name if season else "New season",
        "week": played + (not night.finished),
        "weeks": rules.weeks,
        "leaders": [{"rank": row.rank, "name": row.name, "points": row.points} for row in rows],
        "worth": [] if night.finished else _worth(snapshot, rules),
        "caution": (waits_for_names(sheet) if sheet else None) or fault,
    }


def _worth(snapshot: Snapshot, rules: SeasonRules) -> list[PlaceWorth]:
    night = snapshot.night
    house, entries = night.house, scoresheet.scored_entries(night)
    first_break = next_break(house, 0)
    reached = first_break is not None and night.clock_at(snapshot.now).row >= first_break

    def worth(place: int) -> PlaceWorth:
        line = Line(None, "", place, reached_break=reached)
        return {
            "place": place,
            "points": points_for(line, rules, entries, house.money.buy_in, points_or_nothing) or 0,
        }

    if not (left := field.players_left(night)):
        return []
    steps = [worth(left)]
    above = left - 1 if rules.formula else min(left - 1, len(rules.points))
    better = (each for each in map(worth, range(above, 1, -1)) if each["points"] > steps[0]["points"])
    if step := next(better, None):
        steps.append(step)
    return steps if left == 1 else [*steps, worth(1)]
