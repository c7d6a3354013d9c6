"""League scoring: the `[season]` table of a house file."""

from dataclasses import dataclass
from typing import Annotated, Literal

from engine.units import AtMost, Between, Count, Money, Percent, Text

Points = Annotated[float, Between(0, 10**9)]
TieBreak = Literal["wins", "best_night", "knockouts", "nights", "last_night"]


@dataclass(frozen=True)
class SeasonRules:
    """Points come from the table by place, or from a formula or preset. With neither, none are kept."""

    points: Annotated[tuple[Points, ...], AtMost(1000)] = ()
    reached_break: Points = 0
    turned_up: Points = 0
    formula: Text = ""
    knockout: Points = 0
    weeks: Count = 0
    drop_lowest: Count = 0
    best_of: Count = 0
    tie_breaks: Annotated[tuple[TieBreak, ...], AtMost(5)] = ()
    fee: Money = 0
    prizes: Annotated[tuple[Money, ...], AtMost(1000)] = ()
    remainder_split: Annotated[tuple[Percent, ...], AtMost(1000)] = ()
    dispute_days: Count = 0
