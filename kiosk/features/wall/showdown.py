"""A showdown: what is lit, what each hand comes to, and what the dealer reads aloud."""

from engine.cards.card import parse_cards
from engine.frozen import Frozen
from engine.hand.state import Award
from kiosk.common import words
from kiosk.features.tables.showdown import ShowdownView, ShownHandView
from kiosk.features.tables.wording import Names, left_out, opening, pot_line, untracked_call, who
from kiosk.features.wall import figures
from kiosk.features.wall.figures import Wordings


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
    # Each pot has a line.
    said: str
    # To be left out of a caption, since the showdown says it in its own way, and for as long as it stands.
    call: str
    # Other wordings of `said`, for a screen that it does not fit. They drop only what the hands show.
    shorter: Wordings = ()
    # Why the call may be wrong. It is left out of a caption too.
    doubt: str = ""


def showdown_screen(showdown: ShowdownView, names: Names) -> ShowdownScreen:
    hands, winners, call, doubt = showdown["hands"], showdown["winners"], showdown["call"], showdown["doubt"]
    lit = "".join(hand["plays"] for hand in hands if hand["seat"] in winners)
    lines = [_line(hand, showdown) for hand in hands]
    if call:
        # A hand that is left out must not be lost at the end of a paragraph.
        missing = left_out(showdown["not_shown"], names)
        said = call.replace(f" {missing}", f"\n{missing}") if missing else call
        return ShowdownScreen(
            showdown["board"], lit, lines, said, call, _shorter(showdown, names), doubt or ""
        )
    said, briefly = (_uncalled(showdown, each) for each in (names, {}))
    return ShowdownScreen(showdown["board"], lit, lines, said, doubt or "", [briefly])


def _line(hand: ShownHandView, showdown: ShowdownView) -> HandLine:
    winners, hands = showdown["winners"], showdown["hands"]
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
    if winners and len(hands) > 2 and not showdown["pots"]:
        # Nobody knows who is in a side pot, so the dealer pays it from the order.
        place, tied = words.ordinal(hand["place"]), sum(each["place"] == hand["place"] for each in hands) > 1
        return HandLine(*start, [f"TIE {place}"] if tied else [f"{place} best", place])
    return HandLine(*start)


def _count_of_outs(hand: ShownHandView) -> str:
    to_lead, to_tie = len(hand["outs"]) // 2, len(hand["outs_to_tie"]) // 2
    return words.counted(to_lead, "out") if to_lead else f"{to_tie} to tie" if to_tie else ""


def _shorter(showdown: ShowdownView, names: Names) -> list[str]:
    pots, board = showdown["pots"], parse_cards(showdown["board"])
    if not pots:
        hands = {hand["seat"]: parse_cards(hand["cards"]) for hand in showdown["hands"]}
        return [untracked_call(hands, board, showdown["not_shown"], {})]
    awards = {pot["number"]: Award((), tuple(pot["winners"]), tuple(pot["shares"])) for pot in pots}
    return [
        "\n".join(pot_line(number, len(pots), award, {}, (), each) for number, award in awards.items())
        for each in (names, {})
    ]


def _uncalled(showdown: ShowdownView, names: Names) -> str:
    to_come = 5 - len(showdown["board"]) // 2
    if showdown["doubt"]:
        lines = [showdown["doubt"]]
    elif showdown["waiting"]:
        lines = [opening(f"{who(showdown['waiting'], names)} to show or muck.")]
    else:
        lines = figures.pots(showdown["pots"][::-1])
    if to_come and not lines:
        lines = [f"{words.counted(to_come, 'card')} to come"]
    return "\n".join(filter(None, [*lines, left_out(showdown["not_shown"], names)]))
