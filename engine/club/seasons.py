"""A season: its standings, its fees and its prizes."""

from collections.abc import Sequence
from itertools import groupby

from engine.club.points import tidy
from engine.club.results import Line, Scoresheet
from engine.club.roster import Roster, resolve
from engine.club.rules import SeasonRules
from engine.frozen import Frozen
from engine.money.payouts import prizes, shared_prizes
from engine.money.rounding import apportion, as_weights
from engine.money.rules import MoneyRules


class Adjustment(Frozen):
    """Points given or taken outside any night. One who is `struck_off` loses their standing."""

    member: int
    points: float = 0
    reason: str = ""
    struck_off: bool = False


class Season(Frozen):
    """Nights of `house` count towards it, or every night where that is empty."""

    number: int
    name: str
    rules: SeasonRules
    house: str = ""
    # Its rules are the house's, as of the latest night, and not ones set for the season itself.
    follows_house: bool = False
    ended: bool = False
    paid: tuple[int, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    # It was reopened after its last week, and so goes on until it is ended.
    runs_on: bool = False


class Standing(Frozen):
    """`lines` has a place for every night, None where it was missed, and `dropped` indexes into it."""

    rank: int
    member: int
    name: str
    points: float
    lines: tuple[Line | None, ...]
    dropped: frozenset[int]
    adjustment: float
    paid: bool
    prize: int

    @property
    def played(self) -> list[Line]:
        return _played(self.lines)


class Standings(Frozen):
    """`shortfall` is how much more the fixed prizes come to than the pot."""

    rows: tuple[Standing, ...]
    counted: int
    pot: int
    shortfall: int


def is_over(season: Season, nights: int) -> bool:
    return season.ended or (not season.runs_on and 0 < season.rules.weeks <= nights)


def counted_nights(season: Season, nights: int) -> int:
    """How many of each player's scores count. A season of known length drops none until it must."""
    rules = season.rules
    length = nights if season.ended else max(nights, rules.weeks)
    return min(nights, max(1, length - rules.drop_lowest), rules.best_of or nights)


def standings(season: Season, sheets: Sequence[Scoresheet], roster: Roster) -> Standings:
    """`sheets` are the season's nights, in order. Players are as the roster has them today."""

    def today(number: int) -> int:
        member = resolve(roster, number)
        return member.number if member else number

    paid = {today(number) for number in season.paid}
    adjusted = dict.fromkeys((today(each.member) for each in season.adjustments), 0.0)
    for each in season.adjustments:
        adjusted[today(each.member)] += each.points
    lines: dict[int, list[Line | None]] = {member: [None] * len(sheets) for member in (*paid, *adjusted)}
    for week, sheet in enumerate(sheets):
        # Where two who played the same night have been merged, the better score is written last.
        for line in sorted(sheet.lines, key=_points):
            if line.member is not None:
                lines.setdefault(today(line.member), [None] * len(sheets))[week] = line
    pot = season.rules.fee * len(lines) + sum(sheet.to_season for sheet in sheets)
    for each in season.adjustments:
        if each.struck_off:
            lines.pop(today(each.member), None)

    counted = counted_nights(season, len(sheets))
    dropped, totals, merit, names = {}, {}, {}, {}
    for member, weeks in lines.items():
        best_first = sorted(
            range(len(weeks)), key=[_points(line) for line in weeks].__getitem__, reverse=True
        )
        dropped[member] = frozenset(best_first[counted:])
        totals[member] = tidy(
            sum(_points(weeks[week]) for week in best_first[:counted]) + adjusted.get(member, 0)
        )
        merit[member] = (totals[member], *(_tie_break(name, weeks) for name in season.rules.tie_breaks))
        known = resolve(roster, member)
        names[member] = (
            known.name if known else next((line.name for line in weeks if line), f"Player {member}")
        )

    amounts = season_prizes(season.rules, pot, len(lines))
    by_name = sorted(lines, key=lambda member: names[member].casefold())
    rows: list[Standing] = []
    for _, group in groupby(sorted(by_name, key=merit.__getitem__, reverse=True), key=merit.__getitem__):
        level, rank = list(group), len(rows) + 1
        for member, prize in zip(level, shared_prizes(amounts, rank, len(level)), strict=True):
            rows.append(
                Standing(
                    rank=rank,
                    member=member,
                    name=names[member],
                    points=totals[member],
                    lines=tuple(lines[member]),
                    dropped=dropped[member],
                    adjustment=tidy(adjusted.get(member, 0)),
                    paid=member in paid,
                    prize=prize,
                )
            )
    return Standings(tuple(rows), counted, pot, max(0, sum(amounts) - pot))


def season_prizes(rules: SeasonRules, pot: int, players: int) -> tuple[int, ...]:
    """The fixed prizes as typed, then the rest of the pot by the organiser's split.

    With no split, all the other places share the rest in even steps, so that everyone gets something.
    With no fixed prizes either, the pot is paid like a night's pool.
    """
    if not players:
        return ()
    if not rules.prizes and not rules.remainder_split:
        return prizes(pot, players, MoneyRules())
    fixed = list(rules.prizes[:players])
    rest, others = max(0, pot - sum(fixed)), players - len(fixed)
    if not others:
        return (fixed[0] + rest, *fixed[1:])
    weights = as_weights(rules.remainder_split[:others]) or list(range(others, 0, -1))
    shares = apportion(rest, weights, 100)
    return (*fixed, *(shares if all(shares) else apportion(rest, weights)))


def _points(line: Line | None) -> float:
    return line.points or 0 if line else 0


def _played(lines: Sequence[Line | None]) -> list[Line]:
    return [line for line in lines if line and not line.removed]


def _tie_break(name: str, weeks: Sequence[Line | None]) -> tuple[float, ...]:
    """More is better. The best night counts back to the second best, and the last night to the one before."""
    match name:
        case "wins":
            return (sum(line.place == 1 for line in _played(weeks)),)
        case "knockouts":
            return (sum(line.knockouts for line in _played(weeks)),)
        case "nights":
            return (len(_played(weeks)),)
        case "best_night":
            return tuple(sorted(map(_points, weeks), reverse=True))
    return tuple(map(_points, reversed(weeks)))
