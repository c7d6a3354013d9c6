"""Everything that can happen in a hand. A move is an outcome: applying it checks nothing.

Moves are stored, tagged by `kind`. Add a field only with a default, and never remove one.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, get_args

from engine.cards.card import Cards
from engine.frozen import Frozen, replace
from engine.hand.state import Action, Award, Deal, Early, Exposure, Hand, Seat, Verb, WhyVoid


def opened(deal: Deal) -> Hand:
    """The hand with its blinds and antes posted."""
    seats = {
        each.seat: Seat(
            number=each.seat,
            player=each.player,
            started=each.stack,
            stack=each.stack - each.ante - each.dead - each.blind,
            bet=each.blind,
            staked=each.ante + each.blind,
            forfeit=each.forfeit,
        )
        for each in deal.entrants
    }
    return Hand(deal, seats, bet=deal.stakes.big_blind, step=deal.stakes.opening_bet)


class Acted(Frozen):
    """`chips` leave the stack, and the turn passes to `to_act`."""

    seat: int
    verb: Verb
    chips: int = 0
    to_act: int | None = None
    kind: Literal["acted"] = "acted"

    def apply(self, hand: Hand) -> Hand:
        old, verb, chips = hand.seats[self.seat], self.verb, self.chips
        to = old.bet + chips
        bet = max(hand.bet, to)
        if verb in ("fold", "kill", "muck"):
            seat = replace(old, left=len(hand.actions) + 1, mucked=verb == "muck", early=None)
        else:
            faced = None if verb == "straddle" else bet
            stack, staked = old.stack - chips, old.staked + chips
            seat = replace(old, stack=stack, bet=to, staked=staked, faced=faced, early=None)
        action = Action(hand.street, self.seat, verb, chips, to, bool(chips) and not seat.stack)
        return replace(
            hand,
            seats={**hand.seats, self.seat: seat},
            bet=bet,
            step=max(hand.step, bet - hand.bet),
            to_act=self.to_act,
            actions=(*hand.actions, action),
        )


class Turn(Frozen):
    """The first turn of a hand. Later ones pass with each action."""

    to_act: int
    kind: Literal["turn"] = "turn"

    def apply(self, hand: Hand) -> Hand:
        return replace(hand, to_act=self.to_act)


class Returned(Frozen):
    """The part of a bet that nobody called. If the street goes on, it does so from `bet` and `step`."""

    seat: int
    chips: int
    bet: int = 0
    step: int | None = None
    kind: Literal["returned"] = "returned"

    def apply(self, hand: Hand) -> Hand:
        old = hand.seats[self.seat]
        bet = max(0, old.bet - self.chips)
        hand = hand.noting("returned", self.seat, self.chips).with_seat(
            replace(old, stack=old.stack + self.chips, bet=bet, staked=old.staked - self.chips)
        )
        return hand if self.step is None else replace(hand, bet=self.bet, step=self.step)


class StreetBegun(Frozen):
    to_act: int
    kind: Literal["street_begun"] = "street_begun"

    def apply(self, hand: Hand) -> Hand:
        seats, step = _swept(hand), hand.least_bet
        return replace(hand, seats=seats, bet=0, step=step, street=hand.street + 1, to_act=self.to_act)


class BettingOver(Frozen):
    kind: Literal["betting_over"] = "betting_over"

    def apply(self, hand: Hand) -> Hand:
        return replace(hand, seats=_swept(hand), bet=0, phase="showdown", to_act=None)


def _swept(hand: Hand) -> dict[int, Seat]:
    return {
        number: replace(seat, bet=0, faced=None, early=None)
        if seat.bet or seat.faced is not None or seat.early
        else seat
        for number, seat in hand.seats.items()
    }


class SpokeEarly(Frozen):
    """With no words, the seat is released from what it said."""

    seat: int
    words: Early | None
    kind: Literal["spoke_early"] = "spoke_early"

    def apply(self, hand: Hand) -> Hand:
        if self.words:
            hand = hand.noting("out_of_turn", self.seat, words=self.words.word)
        return hand.with_seat(replace(hand.seats[self.seat], early=self.words))


class TimedOut(Frozen):
    """The clock ran out on this seat. What that does to its hand follows."""

    seat: int
    kind: Literal["timed_out"] = "timed_out"

    def apply(self, hand: Hand) -> Hand:
        return hand.noting("timed_out", self.seat)


class BoardSet(Frozen):
    board: Cards
    doubt: str | None = None
    # The dealer took cards back, where otherwise the felt only read differently.
    retracted: bool = False
    kind: Literal["board_set"] = "board_set"

    def apply(self, hand: Hand) -> Hand:
        if self.retracted:
            hand = hand.noting("retracted", words=" ".join(hand.board[len(self.board) :]))
        return replace(hand, board=self.board, doubt=self.doubt)


class Shown(Frozen):
    """`revived` brings a mucked hand back to life."""

    seat: int
    cards: Cards
    revived: bool = False
    kind: Literal["shown"] = "shown"

    def apply(self, hand: Hand) -> Hand:
        seat = replace(hand.seats[self.seat], cards=self.cards)
        return hand.with_seat(replace(seat, left=0, mucked=False) if self.revived else seat)


class Exposed(Frozen):
    exposure: Exposure
    kind: Literal["exposed"] = "exposed"

    def apply(self, hand: Hand) -> Hand:
        hand = hand.noting("exposed", self.exposure.seat, words=self.exposure.card)
        return replace(hand, exposed=(*hand.exposed, self.exposure))


class Named(Frozen):
    pot: int
    winners: tuple[int, ...]
    kind: Literal["named"] = "named"

    def apply(self, hand: Hand) -> Hand:
        return replace(hand, named={**hand.named, self.pot: self.winners})


class Settled(Frozen):
    awards: tuple[Award, ...]
    kind: Literal["settled"] = "settled"

    def apply(self, hand: Hand) -> Hand:
        return replace(hand, seats=_paid(hand, self.awards, 1), phase="settled", awards=self.awards)


class Withdrawn(Frozen):
    """The call was wrong, and the pots go back to the middle."""

    kind: Literal["withdrawn"] = "withdrawn"

    def apply(self, hand: Hand) -> Hand:
        return replace(hand, seats=_paid(hand, hand.awards, -1), phase="showdown", awards=())


def _paid(hand: Hand, awards: tuple[Award, ...], sign: int) -> dict[int, Seat]:
    seats = dict(hand.seats)
    for award in awards:
        for number, share in zip(award.winners, award.shares, strict=True):
            seats[number] = replace(seats[number], stack=seats[number].stack + sign * share)
    return seats


class Voided(Frozen):
    why: WhyVoid
    kind: Literal["voided"] = "voided"

    def apply(self, hand: Hand) -> Hand:
        seats = {n: replace(seat, stack=seat.started, bet=0, staked=0) for n, seat in hand.seats.items()}
        return replace(hand, seats=seats, phase="void", to_act=None, why_void=self.why)


class Recounted(Frozen):
    """A stack was wrong. The hand starts over from the right one, and the moves that follow retrace it."""

    seat: int
    deal: Deal
    kind: Literal["recounted"] = "recounted"

    def apply(self, hand: Hand) -> Hand:
        kept = tuple(note for note in hand.notes if note.what not in ("returned", "timed_out"))
        fresh = replace(
            opened(self.deal), board=hand.board, doubt=hand.doubt, exposed=hand.exposed, notes=kept
        )
        started, was = fresh.seats[self.seat].started, hand.seats[self.seat].started
        return fresh.noting("recounted", self.seat, started, was)


AnyMove = (
    Acted | Turn | Returned | StreetBegun | BettingOver | SpokeEarly | BoardSet | Shown | Exposed | Named
    | Settled | Withdrawn | Voided | Recounted | TimedOut
)  # fmt: skip


class _ByKind:
    """Tells the validator that reads a journal to pick a move's class by its `kind`."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Any]) -> dict[str, Any]:
        choices = {move.kind: handler(move) for move in get_args(source)}
        return {"type": "tagged-union", "discriminator": "kind", "choices": choices}


Move = Annotated[AnyMove, _ByKind()]
