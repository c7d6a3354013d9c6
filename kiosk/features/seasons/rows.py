"""The shapes of the views of seasons, past nights and players. Money is in major units."""

from typing import Any

from typing_extensions import TypedDict


class SeasonRow(TypedDict):
    number: int
    name: str
    # Nights of this house count. Empty means every night.
    house: str
    nights: int
    ended: bool
    # As `edit_season` takes them.
    rules: dict[str, Any]


class SeasonsView(TypedDict):
    seasons: list[SeasonRow]
    presets: dict[str, str]


class NightRow(TypedDict):
    """`night` is what the commands and the `results` listing take. `date` is ISO, or empty."""

    night: str
    title: str
    date: str
    season: int | None
    entries: int
    winners: list[str]
    imported: bool
    corrected: bool


class ResultRow(TypedDict):
    member: int | None
    name: str
    place: int | None
    prize: float
    spent: float
    points: float | None
    knockouts: int
    reached_break: bool
    # A no-show, or someone disqualified.
    removed: bool
    # They were left out, and a correction gave them points.
    added: bool
    # Their points were typed in or imported, and do not follow the rules.
    fixed_points: bool
    # The prize is the director's figure, in place of what the night gave.
    prize_set: bool


class ResultsView(NightRow):
    buy_in: float
    prize_pool: float
    # Set when the formula had no answer.
    caution: str | None
    rows: list[ResultRow]


class StandingRow(TypedDict):
    rank: int
    member: int
    name: str
    points: float
    # One for each of the season's nights, None where it was missed. `dropped` indexes into it.
    scores: list[float | None]
    dropped: list[int]
    adjustment: float
    played: int
    wins: int
    knockouts: int
    winnings: float
    # The season's prize, if it ended now.
    prize: float


class StandingsView(TypedDict):
    season: SeasonRow | None
    nights: list[NightRow]
    # How many of each player's scores count so far.
    counted: int
    pot: float
    # How much more the fixed prizes come to than the pot.
    shortfall: float
    # Set when the formula had no answer on some night.
    caution: str | None
    rows: list[StandingRow]


class FeeRow(TypedDict):
    member: int
    name: str
    paid: bool


class AdjustmentRow(TypedDict):
    name: str
    points: float
    struck_off: bool
    reason: str


class FeesView(TypedDict):
    fee: float
    owed: float
    rows: list[FeeRow]
    adjustments: list[AdjustmentRow]


class PlayedRow(NightRow):
    """One night of a player's, with running totals for a chart. `net` is winnings less spend."""

    place: int | None
    prize: float
    spent: float
    points: float | None
    removed: bool
    net_so_far: float
    points_so_far: float


class SeasonPlace(TypedDict):
    season: int
    name: str
    rank: int
    points: float


class PlayerPage(TypedDict):
    member: int
    name: str
    played: int
    wins: int
    cashes: int
    knockouts: int
    best_place: int | None
    winnings: float
    spent: float
    net: float
    seasons: list[SeasonPlace]
    nights: list[PlayedRow]


class CorrectionRow(TypedDict):
    # What `undo_correction` takes.
    correction: int
    text: str
    # When it was made: ISO, or empty.
    date: str


class Figures(TypedDict):
    place: int | None
    prize: float
    points: float | None
    knockouts: int
    reached_break: bool
    removed: bool


class ResultChange(TypedDict):
    """A side is None where they are not in the night's results."""

    name: str
    before: Figures | None
    after: Figures | None


class SeasonFigures(TypedDict):
    rank: int
    points: float
    prize: float


class StandingChange(TypedDict):
    name: str
    before: SeasonFigures | None
    after: SeasonFigures | None


class Changes(TypedDict):
    """What a correction, or undoing one, changes. It lists only those who are affected."""

    summary: str
    changed: bool
    rows: list[ResultChange]
    standings: list[StandingChange]
    # Who will owe, or be owed, another sum.
    money: list[str]
    warnings: list[str]
