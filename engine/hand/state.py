"""One hand at one table. Every card here has been shown to the room."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from engine.cards.card import Cards
from engine.frozen import Frozen, replace

STREETS = ("pre-flop", "flop", "turn", "river")
BOARD_BY_STREET = (0, 3, 4, 5)
RIVER = 3

# "showdown" is from the end of the betting until the pots are paid. A void hand gave every chip back.
Phase = Literal["betting", "showdown", "settled", "void"]
# "put_in" is the dealer's word for bets that nobody entered one by one.
Verb = Literal["fold", "check", "call", "bet", "raise", "straddle", "put_in", "kill", "muck"]
Word = Literal["fold", "check", "call", "raise"]
ExposureRuling = Literal["stays", "burn", "owner_chooses", "misdeal"]
Noted = Literal["returned", "exposed", "recounted", "timed_out", "out_of_turn", "retracted"]
WhyVoid = Literal["misdeal", "fouled_deck", "wrong_button", "given_up"]


class Positions(Frozen):
    """Seat numbers. The button and the small blind are dead where nobody is dealt in."""

    button: int
    small_blind: int
    big_blind: int


class Stakes(Frozen):
    small_blind: int
    big_blind: int
    ante: int = 0
    ante_by: Literal["big_blind", "each"] = "big_blind"
    # The smallest chip in play.
    unit: int = 1
    # Only a hand history sets this apart from the big blind.
    least_bet: int = 0

    @property
    def opening_bet(self) -> int:
        return self.least_bet or self.big_blind


class Entrant(Frozen):
    """Someone dealt in, and what they post. An `ante` must be matched to be won; `dead` chips need not be."""

    seat: int
    player: int
    stack: int
    ante: int = 0
    dead: int = 0
    blind: int = 0
    # The stack was given up for a rebuy, so none of it goes back to the player.
    forfeit: bool = False


class Deal(Frozen):
    """How a hand begins. Entrants run from the left of the button."""

    number: int
    positions: Positions
    stakes: Stakes
    entrants: tuple[Entrant, ...]
    # Chips from outside the hand, which any live player can win.
    dead_money: int = 0

    @property
    def players(self) -> dict[int, int]:
        """By seat."""
        return {entrant.seat: entrant.player for entrant in self.entrants}


class Early(Frozen):
    """Words spoken out of turn, while the bet stood at `facing`."""

    word: Word
    amount: int
    facing: int


class Exposure(Frozen):
    """A hole card that everyone saw by accident. `card` is empty if the dealer did not enter it."""

    seat: int
    card: str
    ruling: ExposureRuling


class Seat(Frozen):
    number: int
    player: int
    started: int
    stack: int
    # On this street; and in the whole hand, this street included.
    bet: int
    staked: int
    forfeit: bool = False
    # The bet as they left it when they last acted on this street.
    faced: int | None = None
    # 0 while the hand is live. After that, a greater number left later.
    left: int = 0
    mucked: bool = False
    cards: Cards = ()
    early: Early | None = None

    @property
    def live(self) -> bool:
        return not self.left

    @property
    def all_in(self) -> bool:
        return not self.left and not self.stack


class Action(NamedTuple):
    """A line of the hand's record. `to` is the seat's total for the street afterwards."""

    street: int
    seat: int
    verb: Verb
    chips: int
    to: int
    all_in: bool


class Note(NamedTuple):
    """A line of the record that is nobody's action. It came after so many `actions`."""

    street: int
    actions: int
    what: Noted
    seat: int = 0
    # What went back; or the stack as corrected, and as it `was`.
    chips: int = 0
    was: int = 0
    # The cards that were seen, or the word that was spoken.
    words: str = ""


class Award(Frozen):
    """One pot, paid. `shares` follows `winners`, from the left of the button."""

    contenders: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    # The dealer named the winners, so no cards stand behind this.
    named: bool = False


class Hand(Frozen):
    deal: Deal
    # From the left of the button, which is the order of action after the flop.
    seats: Mapping[int, Seat]
    # The bet to match on this street, and the largest full bet or raise so far.
    bet: int
    step: int
    phase: Phase = "betting"
    street: int = 0
    to_act: int | None = None
    actions: tuple[Action, ...] = ()
    board: Cards = ()
    # Why the cards cannot be called just now, such as a sixth on the board.
    doubt: str | None = None
    exposed: tuple[Exposure, ...] = ()
    # Winners that the dealer has named, by pot. The main pot is 0.
    named: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    # The main pot first.
    awards: tuple[Award, ...] = ()
    why_void: WhyVoid | None = None
    notes: tuple[Note, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase in ("settled", "void")

    @property
    def least_bet(self) -> int:
        return self.deal.stakes.opening_bet

    @property
    def dead_money(self) -> int:
        return self.deal.dead_money + sum(entrant.dead for entrant in self.deal.entrants)

    @property
    def pot(self) -> int:
        """Every chip that has left a stack and not yet gone to one."""
        return 0 if self.over else self.dead_money + sum(seat.staked for seat in self.seats.values())

    @property
    def shown(self) -> dict[int, Cards]:
        return {number: seat.cards for number, seat in self.seats.items() if seat.cards}

    def live(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.left]

    def seat_of(self, player: int) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.player == player), None)

    def clockwise_from(self, number: int) -> list[Seat]:
        """Everyone dealt in, starting left of this seat and ending with it."""
        seats = list(self.seats.values())
        split = list(self.seats).index(number) + 1
        return seats[split:] + seats[:split]

    def noting(self, what: Noted, seat: int = 0, chips: int = 0, was: int = 0, words: str = "") -> "Hand":
        note = Note(self.street, len(self.actions), what, seat, chips, was, words)
        return replace(self, notes=(*self.notes, note))

    def timed_out(self, action: int) -> bool:
        """Whether the action with this index was the clock's."""
        return any(note.what == "timed_out" and note.actions == action for note in self.notes)

    def with_seat(self, seat: Seat) -> "Hand":
        return replace(self, seats={**self.seats, seat.number: seat})
