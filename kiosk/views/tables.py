"""The summary's part on one table: its hand and its showdown."""

from collections.abc import Iterator

from typing_extensions import TypedDict

from engine.cards.call import call_showdown
from engine.night.tables.state import Table
from kiosk.core.captions import Caption
from kiosk.core.snapshot import Snapshot
from kiosk.views.telling import watcher


class ShownHandView(TypedDict):
    seat: int
    cards: str
    name: str
    # The five cards that play.
    plays: str
    equity: float | None


class ShowdownView(TypedDict):
    board: str
    # Best first.
    hands: list[ShownHandView]
    # Empty until it is decided.
    winners: list[int]
    call: str | None
    doubt: str | None


class TablePart(TypedDict):
    hand: None
    showdown: ShowdownView | None


def table_part(snapshot: Snapshot, table: int) -> TablePart:
    return {"hand": None, "showdown": showdown_view(snapshot.night.tables.get(table, Table()))}


def showdown_view(table: Table) -> ShowdownView | None:
    showdown = table.showdown
    if showdown is None:
        return None
    call = call_showdown(showdown.hands, showdown.board)
    winners = [] if showdown.doubt else list(call.winners)
    return {
        "board": "".join(showdown.board),
        "hands": [
            {
                "seat": hand.seat,
                "cards": "".join(hand.cards),
                "name": hand.name,
                "plays": "".join(hand.plays),
                "equity": (hand.seat in winners) / len(winners) if winners else None,
            }
            for hand in call.hands
        ],
        "winners": winners,
        "call": call.sentence if winners else None,
        "doubt": showdown.doubt,
    }


@watcher
def _calls(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    for number, table in after.night.tables.items():
        old = before.night.tables.get(number, Table())
        if table.showdown is not old.showdown and (view := showdown_view(table)):
            was = showdown_view(old)
            text = view["doubt"] or view["call"]
            if text and not (was and text == (was["doubt"] or was["call"])):
                yield Caption(text, chime="showdown", topic="showdown", table=number)
