"""The summary's part on seats, chip counts, penalties and the director's message."""

from itertools import islice
from typing import Literal

from typing_extensions import TypedDict

from engine.night.money.prizes import money_stage
from engine.night.seating.room import seated
from engine.units import whole_seconds
from kiosk.core.snapshot import Snapshot
from kiosk.features.chips.views import ColourUpView, CountsView, colour_up_view, counts_view
from kiosk.features.money.views import OutView, outs
from kiosk.features.players.views import CountdownView, PenaltyView, countdowns, penalties
from kiosk.features.prompts.views import prompts
from kiosk.features.seating.views import MoveView, ProposalView, TableBreakView, moves, proposal_view

_FIRST_FEW = 3


class FloorPart(TypedDict):
    """Each list holds its first few. The listing of the same name holds them all."""

    # How many tables are in play; 0 before anyone has a seat.
    tables_open: int
    proposal: ProposalView | None
    moves: list[MoveView]
    moves_count: int
    countdowns: list[CountdownView]
    penalties: list[PenaltyView]
    table_breaks: list[TableBreakView]
    colour_up: ColourUpView | None
    counts: CountsView | None
    last_out: OutView | None
    money_stage: Literal["bubble", "money"] | None
    hand_for_hand: bool
    message: str
    # How many things wait for the director, in the `prompts` listing.
    prompts: int


def floor_part(snapshot: Snapshot) -> FloorPart:
    night, now = snapshot.night, snapshot.now
    return {
        "tables_open": len(seated(night.players)),
        "proposal": proposal_view(night),
        "moves": moves(snapshot, limit=_FIRST_FEW),
        "moves_count": len(night.walks),
        "countdowns": countdowns(snapshot, limit=_FIRST_FEW),
        "penalties": penalties(snapshot)[:_FIRST_FEW],
        "table_breaks": [
            {"table": table, "remaining": whole_seconds(ends - now)}
            for table, ends in islice(night.table_breaks.items(), _FIRST_FEW)
        ],
        "colour_up": colour_up_view(night, now),
        "counts": counts_view(night, now),
        "last_out": next(iter(outs(snapshot, limit=1)), None),
        "money_stage": money_stage(night, now),
        "hand_for_hand": night.hand_for_hand is not None,
        "message": night.message,
        "prompts": len(prompts(snapshot)),
    }
