"""Views as text for a terminal."""

from collections.abc import Sequence
from itertools import count

from kiosk.cli._typed import columns
from kiosk.views.structures import LevelRow


def levels_table(levels: Sequence[LevelRow]) -> str:
    numbers = count(1)
    rows: list[tuple[object, ...]] = [("Level", "Small", "Big", "Ante", "Minutes")]
    for level in levels:
        length = (
            f"{level['hands']} hands"
            if "hands" in level
            else f"{level['minutes']:g}"
            if level["minutes"]
            else "-"
        )
        bets = (level["small_blind"], level["big_blind"], level["ante"])
        rows.append(
            (
                "Break" if level["break"] else next(numbers),
                *(f"{bet:,}" if bet else "" for bet in bets),
                length,
            )
        )
    return columns(rows)
