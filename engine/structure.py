"""Levels and breaks: one row of a blind structure."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from engine.names import clean_text
from engine.refusal import Refusal, bad_setting
from engine.units import AtMost, Chips, Count, Minutes

LONGEST_GAME = 30
Game = Annotated[str, AtMost(LONGEST_GAME)]
BreakNote = Annotated[str, AtMost(60)]


@dataclass(frozen=True)
class Level:
    """A level, or a break. With neither minutes nor hands, it lasts as long as the house says."""

    small_blind: Chips = 0
    big_blind: Chips = 0
    ante: Chips = 0
    minutes: Minutes | None = None
    hands: Count | None = None
    is_break: bool = field(default=False, metadata={"alias": "break"})
    # Only a name for the room, such as "Pot-limit Omaha".
    game: Game = ""
    note: BreakNote = ""
    # A last level that runs until the night ends.
    untimed: bool = False


def row_name(breaks: Sequence[bool], row: int) -> str:
    """Breaks have no number, so the eighth row may be level 7."""
    level = breaks[: row + 1].count(False)
    if not breaks[row]:
        return f"Level {level}"
    return f"The break after level {level}" if level else "The break before level 1"


def check_levels(levels: tuple[Level, ...]) -> None:
    """Refuse a structure that the clock could not run, naming the row."""
    breaks = [level.is_break for level in levels]
    if all(breaks):
        raise bad_setting("levels", "There is no level with blinds. Add at least one.")
    for row, level in enumerate(levels):
        if fault := _fault(level) or _fault_in_the_extras(level, is_last=row == len(levels) - 1):
            raise bad_setting(f"levels[{row + 1}]", f"{row_name(breaks, row)} {fault}")


def _fault_in_the_extras(level: Level, *, is_last: bool) -> str | None:
    if level.untimed and (level.minutes or level.hands):
        return "has a length, and is also to have no time. Keep one."
    if level.untimed and not is_last:
        return "has no time, so nothing after it would be reached. Give it a length, or make it the last."
    if level.is_break and level.game:
        return "names a game. Give the game to a level, or make it the break's note."
    if level.note and not level.is_break:
        return "has a note, which only a break shows. Move it to a break, or remove it."
    try:
        clean_text(level.game + level.note)
    except Refusal:
        return f"has a {'note' if level.is_break else 'game'} that the wall cannot show. Type it again."
    return None


def _fault(level: Level) -> str | None:
    if level.minutes is not None and level.hands is not None:
        return "has both minutes and hands. Keep one."
    if level.hands == 0 or (level.minutes is not None and level.minutes < 1 / 60):
        return "has no length. Give it one, or remove it."
    if level.is_break:
        if level.small_blind or level.big_blind or level.ante:
            return "has blinds. Remove them, or make it a level."
        return None if level.minutes else "has no minutes. Give it some, or remove it."
    if not level.big_blind:
        return "has no big blind. Give it one, or put a break in its place."
    if level.small_blind > level.big_blind:
        return "has a small blind above its big blind. Swap them."
    return None
