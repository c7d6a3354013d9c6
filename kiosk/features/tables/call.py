"""The call that is coming, so that a slow voice can render it during the countdown.

It is worked out inside the station, from cards that nobody has seen yet. It must go to nothing but the voice.
"""

from collections.abc import Mapping, Sequence

from engine.cards.card import Cards, parse_cards
from engine.hand.pots import split
from engine.hand.state import Award
from engine.refusal import Refusal
from kiosk.features.tables.views import TablePart, TrackedView, names_of
from kiosk.features.tables.wording import Names, pot_line, ranked, untracked_call


def foreseen_call(
    view: TablePart, hands: Mapping[int, Cards], board: Cards, not_shown: Sequence[int] = ()
) -> str:
    """The caption that tabling these hands on this board will bring, or "" if it will bring no call."""
    names = names_of(view)
    try:
        if view["hand"] and view["tracked"]:
            return _tracked_call(view["tracked"], hands, board, names)
        if len(hands) < 2:
            return ""
        return untracked_call(hands, board, sorted(set(not_shown) - hands.keys()), names)
    except Refusal:
        return ""


def _tracked_call(table: TrackedView, hands: Mapping[int, Cards], board: Cards, names: Names) -> str:
    """It cannot know of a winner whom the dealer has named, and takes a pot that the house hides to be empty."""
    shown = {seat["seat"]: parse_cards(seat["cards"]) for seat in table["seats"] if seat["cards"]} | dict(
        hands
    )
    board = max(parse_cards(table["board"]), board, key=len)
    if table["phase"] != "showdown" or len(board) < 5:
        return ""
    lines = []
    for pot in reversed(table["pots"]):
        # From the left of the button, as odd chips are given.
        seats = winners = tuple(sorted(pot["seats"], key=lambda seat: (seat <= table["button"], seat)))
        if len(seats) > 1:
            if not shown.keys() >= set(seats):
                return ""
            best = ranked({seat: shown[seat] for seat in seats}, board).winners
            winners = tuple(seat for seat in seats if seat in best)
        award = Award(seats, winners, split(pot["chips"] or 0, winners, table["odd_chip"]))
        lines.append(pot_line(pot["number"], len(table["pots"]), award, shown, board, names))
    return "\n".join(lines)
