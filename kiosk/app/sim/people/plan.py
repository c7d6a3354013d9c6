"""The truth of one hand, drawn before it is dealt: the cards, who folds when, and what goes wrong."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, get_args

from engine.cards.card import DECK, Card, Cards
from engine.frozen import Frozen
from engine.hand.state import RIVER

Slip = Literal[
    "burn on the board",
    "burn on a seat",
    "early card",
    "fold left on its seat",
    "fold on another seat",
    "fold on the board",
    "fold on the strip",
    "tabled forward",
    "tabled late",
    "misdeal",
    "restart",
]
SLIPS: tuple[Slip, ...] = get_args(Slip)


class Habits(Frozen):
    """Chances from 0 to 1."""

    peek: float = 0.5
    """Per player and street: the cards are lifted for up to 3 s."""
    hold: float = 0.15
    """Per player and street: they stay in the hand until the player's next turn."""
    all_peek: float = 0.3
    """Per hand: everyone looks at once, after the deal."""
    snatch: float = 0.1
    """Per player: the first card is picked up before the second comes."""
    slide: float = 0.4
    """Per fold: it slides over one or two other places, for up to 1.2 s each."""
    linger: float = 0.25
    """Per fold: it lies on its seat for up to 6 s before the dealer pulls it in."""
    carry: float = 0.3
    """Per burn card: it is carried over the board."""
    one_by_one: float = 0.4
    """Per flop: it is laid card by card, and not spread."""
    push_up: float = 0.6
    """Per showdown: board cards that play are pushed off their antenna, one time in five before the call."""
    drag: float = 0.7
    """Per sweep: heaps of cards are dragged over the antennas."""
    spare: float = 0.3
    """Per hand, with two decks: cards of the other one lie somewhere for up to 10 s."""
    left_over: float = 0.15
    """Per hand, with two decks: a hand is left on its seat throughout the next."""
    pace: float = 1.0
    """How long people think, where 1 is up to 3.5 s a turn."""


@dataclass(repr=False)
class Plan:
    deck: int
    hands: dict[int, Cards]
    """In the order of the deal."""
    board: Cards
    stub: list[Card]
    folds: dict[int, int]
    """The street on which each seat folds, from 0."""
    all_in: int | None = None
    """The street on which the betting ends with everyone all-in."""
    slip: Slip | None = None
    slip_street: int = 0
    slip_seat: int = 0
    # What has happened so far.
    folded: set[int] = field(default_factory=set)
    dealt: int = 0
    face_up: set[Card] = field(default_factory=set)
    """Every card that has been turned up on the board, an early one too."""
    betting_over: bool = False

    @property
    def live(self) -> list[int]:
        return [seat for seat in self.hands if seat not in self.folded]

    @property
    def staying(self) -> list[int]:
        return [seat for seat in self.hands if seat not in self.folds]

    def slips(self, slip: Slip, street: int) -> bool:
        return (self.slip, self.slip_street) == (slip, street)


def plan_hand(
    rng: Random, seats: list[int], deck: int, *, staying: int, all_in: int | None, slip: Slip | None = None
) -> Plan:
    """With one player `staying`, there is no showdown. A slip that such a hand has no room for is left out."""
    stub = rng.sample(DECK, len(DECK))
    hands: dict[int, Cards] = {seat: (stub.pop(), stub.pop()) for seat in seats}
    last = RIVER if all_in is None else all_in
    folding = rng.sample(seats, len(seats) - staying)
    folds = {seat: min(last, rng.choice((0, 0, 0, 0, 1, 1, 2, 3))) for seat in folding}
    plan = Plan(deck, hands, tuple(stub.pop() for _ in range(5)), stub, folds, all_in)
    if slip and slip.startswith("fold"):
        if folding:
            plan.slip, plan.slip_seat = slip, rng.choice(folding)
    elif slip == "early card":
        plan.slip, plan.slip_street = slip, rng.randint(0, min(last, RIVER - 1))
    elif slip:
        # A restart has two more moments to choose from: the deal, and the showdown.
        street = rng.randint(-1, RIVER + 1) if slip == "restart" else rng.randint(1, RIVER)
        plan.slip, plan.slip_street, plan.slip_seat = slip, street, rng.choice(plan.staying)
    return plan
