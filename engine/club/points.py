"""League points for a night, by table or by formula."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.club.results import Line
from engine.club.rules import SeasonRules

PRESETS = {
    "linear": "n - r + 1",
    "dr_neau": "sqrt(n * b^2 / e) / (r + 1)",
    "pokerstars": "10 * sqrt(n / r) * (1 + log10(b + 0.25))",
    "tournament_director": "round(10 * sqrt(n) / sqrt(r)) - 9",
}


class Facts(NamedTuple):
    """What a formula may use: entries, place, buy-in, the player's own spend, and their knockouts."""

    n: float
    r: float
    b: float
    e: float
    k: float


# Works a formula out. The kiosk supplies it, since parsing is not the engine's job.
Formula = Callable[[str, Facts], float]


def keeps_points(rules: SeasonRules) -> bool:
    return bool(rules.points or rules.formula or rules.turned_up or rules.reached_break or rules.knockout)


def points_for(
    line: Line, rules: SeasonRules, entries: int, buy_in: int, formula: Formula, sharing: int = 1
) -> float | None:
    """The best single line that was earned, plus knockouts. Those who share places share their points."""
    for fixed in (line.typed_points, line.given_points):
        if fixed is not None:
            return fixed
    if not keeps_points(rules) or (line.place is None and not line.removed):
        return None
    if line.removed or line.place is None:
        return 0
    least = max(rules.turned_up, rules.reached_break if line.reached_break else 0)
    total = 0.0
    for place in range(line.place, line.place + sharing):
        if rules.formula:
            facts = Facts(
                max(entries, place), place, buy_in / 100, (line.spent or buy_in) / 100, line.knockouts
            )
            total += max(least, formula(rules.formula, facts))
        else:
            total += rules.points[place - 1] if place <= len(rules.points) else least
    return tidy(total / sharing + rules.knockout * line.knockouts)


def score(
    lines: Sequence[Line], rules: SeasonRules, entries: int, buy_in: int, formula: Formula
) -> list[float | None]:
    sharing = Counter(line.place for line in lines)
    return [points_for(line, rules, entries, buy_in, formula, sharing[line.place]) for line in lines]


def tidy(points: float) -> float:
    """To three places, so that equal totals tie, and whole points print as whole numbers."""
    rounded = round(points, 3)
    return int(rounded) if rounded == int(rounded) else rounded
