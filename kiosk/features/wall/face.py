"""The words round the clock."""

from engine.frozen import Frozen
from kiosk.common import words
from kiosk.features.clock.views import ClockView, PeriodView
from kiosk.features.wall import figures
from kiosk.features.wall.figures import Wordings
from kiosk.features.wall.summary import Summary
from kiosk.features.wall.viewpoint import Buttons


class Face(Frozen):
    """A browser runs the time on by itself, from the summary's clock."""

    heading: Wordings
    # A state that is not play has a symbol, on a solid band.
    symbol: str | None
    # Once the night is finished, the winners stand in place of the blinds.
    blinds: Wordings
    ante: Wordings
    foot: Wordings
    # The foot says what to press.
    prompts: bool = False
    # The large figure, and how full the bar under it is. A count of hands is words, and any other is digits.
    time: str = ""
    played: float = 0
    # The level's game, or the note on a break.
    note: str = ""


def face(view: Summary, buttons: Buttons) -> Face:
    clock, winners = view["clock"], view["winners"]
    if clock["state"] == "finished":
        won = "wins the night" if len(winners) == 1 else "share first place"
        names = words.listed(winners) or "Good game"
        return Face(["FINISHED"], "trophy", [names], [], [won if winners else ""])
    prompts = clock["state"] == "ready" and buttons == "clock"
    foot = ["Press Space or Pause to start"] if prompts else _what_next(clock)
    ante = _ante(clock) if clock["ante"] else []
    return Face(*_heading(clock), _blinds(clock), ante, foot, prompts, *_time(clock))


def _time(clock: ClockView) -> tuple[str, float]:
    if clock["remaining"] is None:
        return f"{clock['hand']} of {clock['hands']}", ((clock["hand"] or 1) - 1) / (clock["hands"] or 1)
    return words.clock_face(clock["remaining"]), 1 - clock["remaining"] / (clock["length"] or 1)


def _heading(clock: ClockView) -> tuple[Wordings, str | None]:
    level = f"LEVEL {clock['level']}"
    if clock["state"] == "paused":
        return [f"PAUSED · {'BREAK' if clock['on_break'] else level}", "PAUSED"], "pause"
    if clock["state"] == "ready":
        return ["READY"], "play"
    if clock["on_break"]:
        return ["BREAK ENDING", "BREAK"] if clock["warning"] else ["BREAK"], "cup"
    if clock["warning"]:
        last = "LAST MINUTE" if (clock["remaining"] or 0) <= 60 else "ENDING SOON"
        return [f"{level} · {last}", last], None
    return [f"{level} · HAND", level] if clock["hand"] else [level], None


def _blinds(period: PeriodView) -> Wordings:
    return figures.blinds(period["small_blind"], period["big_blind"])


def _ante(clock: ClockView) -> list[str]:
    names = ("Big blind ante", "BB ante") if clock["big_blind_ante"] else ("Ante",)
    return [f"{name} {amount}" for amount in figures.chips(clock["ante"]) for name in names]


def _what_next(clock: ClockView) -> list[str]:
    if clock["on_break"]:
        return [f"Level {clock['level']} after the break", f"Next: level {clock['level']}"]
    if not clock["coming"]:
        return [""]
    coming = clock["coming"][0]
    start = "Next: break, then" if coming["on_break"] else "Next:"
    antes = [f" · ante {each}" if coming["ante"] else "" for each in figures.chips(coming["ante"])]
    return [f"{start} {blinds}{ante}" for blinds, ante in zip(_blinds(coming), antes, strict=True)] + [
        "Next: break" if coming["on_break"] else f"Next: {_blinds(coming)[-1]}"
    ]
