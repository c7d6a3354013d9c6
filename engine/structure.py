"""Levels and breaks: one row of a blind structure."""

from dataclasses import dataclass, field

from engine.refusal import Refusal
from engine.units import Chips, Count, Minutes


@dataclass(frozen=True)
class Level:
    """A level, or a break. With neither minutes nor hands, it lasts as long as the house says."""

    small_blind: Chips = 0
    big_blind: Chips = 0
    ante: Chips = 0
    minutes: Minutes | None = None
    hands: Count | None = None
    is_break: bool = field(default=False, metadata={"alias": "break"})


def check_levels(levels: tuple[Level, ...]) -> None:
    """Refuse a structure that the clock could not run, naming the row."""
    if all(level.is_break for level in levels):
        raise Refusal("levels: there is no level with blinds. Add at least one.")
    for row, level in enumerate(levels, 1):
        if fault := _fault(level):
            raise Refusal(f"levels[{row}]: {fault}")


def _fault(level: Level) -> str | None:
    if level.minutes is not None and level.hands is not None:
        return "it has both minutes and hands. Keep one."
    if level.hands == 0 or (level.minutes is not None and level.minutes < 1 / 60):
        return "it has no length. Give it one, or remove it."
    if level.is_break:
        if level.small_blind or level.big_blind or level.ante:
            return "a break has no blinds. Remove them, or make it a level."
        return None if level.minutes else "a break needs its minutes."
    if not level.big_blind:
        return "it has no big blind. Give one, or mark it with break = true."
    if level.small_blind > level.big_blind:
        return "the small blind is above the big blind. Swap them."
    return None
