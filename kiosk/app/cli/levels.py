"""Structures as text for a terminal."""

from collections.abc import Sequence
from itertools import count
from math import log

from kiosk.app.cli.typed import columns
from kiosk.features.planning.views import DesignView, FinishMinutes, LevelRow

_HEADINGS = ("Small", "Big", "Ante", "Minutes")
_PLOT_WIDTH = 24


def levels_table(levels: Sequence[LevelRow], first: int = 1) -> str:
    numbers = count(first)
    rows = [
        (
            "Break" if level["break"] else next(numbers),
            *_cells(level),
            level.get("game") or level.get("note", ""),
        )
        for level in levels
    ]
    return columns([("Level", *_HEADINGS, ""), *rows], left=(5,))


def design_sheet(design: DesignView) -> str:
    """With the curve of the big blind drawn on its side, on a scale where doubling is always one length."""
    levels = design["levels"]
    least, most = levels[0]["big_blind"], levels[-1]["big_blind"]
    rows = []
    for level in levels:
        height = log(level["big_blind"] / least, most / least) if level["big_blind"] else None
        bar = "" if height is None else "#" * (1 + round(height * (_PLOT_WIDTH - 1)))
        going = " and ".join(f"{value:,}s" for value in level["colour_up"])
        starts = _clock(level["starts"])
        rows.append((level["level"] or "Break", starts, *_cells(level), bar, going and f"colour up {going}"))
    lines = [
        columns([("Level", "Starts", *_HEADINGS, "", ""), *rows], left=(6, 7)),
        f"Stacks of {design['stack']:,} start {design['depth']} big blinds deep.",
        finish_line(design["finish"]),
    ]
    if design["rebuys_until_level"]:
        lines.append(f"Rebuys and add-ons end with level {design['rebuys_until_level']}.")
    return "\n".join([*lines, *design["notes"]])


def finish_line(finish: FinishMinutes, *, from_now: bool = False) -> str:
    earliest, likely, latest = map(_clock, (finish["earliest"], finish["likely"], finish["latest"]))
    if from_now:
        return f"It should end about {likely} hours from now, and between {earliest} and {latest}."
    return f"It should end after about {likely}, and between {earliest} and {latest}."


def _cells(level: LevelRow) -> list[str]:
    bets = (level["small_blind"], level["big_blind"], level["ante"])
    minutes = f"{level['minutes']:g}" if level["minutes"] else "to the end" if "untimed" in level else "-"
    return [
        *(f"{bet:,}" if bet else "" for bet in bets),
        f"{level['hands']} hands" if "hands" in level else minutes,
    ]


def _clock(minutes: float) -> str:
    return f"{int(minutes // 60)}:{int(minutes % 60):02}"
