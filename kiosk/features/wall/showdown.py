"""A showdown: what is lit, what each hand comes to, and what the dealer reads aloud."""

from engine.frozen import Frozen
from kiosk.common import words
from kiosk.features.tables.showdown import ShowdownView, ShownHandView
from kiosk.features.wall import figures
from kiosk.features.wall.figures import Wordings

_TURN = 5


class HandLine(Frozen):
    hand: ShownHandView
    won: bool
    beaten: bool
    lit: str
    # Chips, a word, a place or a chance, with a note above it. Empty while there is nothing to say.
    result: Wordings = ()
    note: Wordings = ("",)
    # Its chance, where that is the result.
    share: float | None = None


class ShowdownScreen(Frozen):
    board: str
    # The cards that win. Empty until it is decided.
    lit: str
    hands: list[HandLine]
    said: str
    # To be left out of a caption, since the showdown says it in its own way, and for as long as it stands.
    call: str


def showdown_screen(showdown: ShowdownView, second: int) -> ShowdownScreen:
    hands, winners = showdown["hands"], showdown["winners"]
    lit = "".join(hand["plays"] for hand in hands if hand["seat"] in winners)
    lines = [_line(hand, winners) for hand in hands]
    call = showdown["doubt"] or showdown["call"] or ""
    return ShowdownScreen(showdown["board"], lit, lines, _said(showdown, second), call)


def _line(hand: ShownHandView, winners: list[int]) -> HandLine:
    won = hand["seat"] in winners or bool(hand["won"])
    beaten = hand["dead"] or (bool(winners) and not won)
    start = hand, won, beaten, "" if beaten else hand["plays" if won else "cards"]
    if hand["won"]:
        pots = [" + ".join(hand["pots"]), words.counted(len(hand["pots"]), "pot")]
        return HandLine(*start, figures.chips(hand["won"]), pots)
    if won:
        return HandLine(*start, ["WINS" if len(winners) == 1 else "SPLITS"])
    if hand["out_in"]:
        return HandLine(*start, [words.ordinal(hand["out_in"])], ["Out in"])
    if hand["dead"]:
        return HandLine(*start, ["Mucked"])
    if hand["equity"] is not None and not winners:
        return HandLine(*start, [figures.percent(hand["equity"])], [_count_of_outs(hand)], hand["equity"])
    return HandLine(*start)


def _count_of_outs(hand: ShownHandView) -> str:
    to_lead, to_tie = len(hand["outs"]) // 2, len(hand["outs_to_tie"]) // 2
    return words.counted(to_lead, "out") if to_lead else f"{to_tie} to tie" if to_tie else ""


def _said(showdown: ShowdownView, second: int) -> str:
    """More than two pots take turns."""
    calls = [pot["call"] for pot in showdown["pots"] if pot["call"]]
    if showdown["doubt"]:
        return showdown["doubt"]
    if len(calls) > 2:
        return calls[second // _TURN % len(calls)]
    if showdown["call"]:
        return "\n".join(calls) or showdown["call"]
    if showdown["waiting"]:
        return f"{figures.seats(showdown['waiting'])} to show or muck."
    to_come = 5 - len(showdown["board"]) // 2
    return figures.pots(showdown["pots"][::-1]) or (
        f"{words.counted(to_come, 'card')} to come" if to_come else ""
    )
