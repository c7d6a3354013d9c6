"""The summary's part on seats, chip counts, penalties and the director's message."""

from typing import Literal

from typing_extensions import TypedDict

from engine.night.seating.room import seated
from kiosk.core.snapshot import Snapshot
from kiosk.views.floor_rows import (
    ColourUpView,
    CountdownView,
    CountsView,
    MoveView,
    OutView,
    PenaltyView,
    ProposalView,
)


class ManagedPart(TypedDict):
    """Each list holds its first few. The listing of the same name holds them all."""

    # How many tables are in play; 0 before anyone has a seat.
    tables_open: int
    proposal: ProposalView | None
    moves: list[MoveView]
    moves_count: int
    countdowns: list[CountdownView]
    penalties: list[PenaltyView]
    colour_up: ColourUpView | None
    counts: CountsView | None
    last_out: OutView | None
    money_stage: Literal["bubble", "money"] | None
    hand_for_hand: bool
    message: str
    # It changes with the logo, which is in the `logo` listing; null with none.
    logo: str | None
    # How many things wait for the director, in the `prompts` listing.
    prompts: int


def managed_part(snapshot: Snapshot) -> ManagedPart:
    night = snapshot.night
    return {
        "tables_open": len(seated(night.players)),
        "proposal": None,
        "moves": [],
        "moves_count": 0,
        "countdowns": [],
        "penalties": [],
        "colour_up": None,
        "counts": None,
        "last_out": None,
        "money_stage": None,
        "hand_for_hand": night.hand_for_hand is not None,
        "message": night.message,
        "logo": None,
        "prompts": 0,
    }
