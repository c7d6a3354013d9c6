"""The actions of the player whose turn it is."""

from engine.hand.moves import TimedOut
from engine.hand.options import Options, full_raise, options
from engine.hand.play import Play
from engine.refusal import Refusal


def turn(play: Play) -> Options:
    may = options(play.hand, play.rules)
    if may is not None:
        return may
    if play.hand.over:
        raise Refusal("The hand is over. Start the next one, or undo.")
    raise Refusal("The betting is over. Show or muck the hands, or name the winner.")


def fold(play: Play) -> None:
    # The commonest action needs no options worked out.
    play.act(play.hand.to_act or turn(play).seat, "fold")


def check(play: Play) -> None:
    may = turn(play)
    if may.to_call:
        raise Refusal(f"Seat {may.seat} cannot check. {_choices(play, may)}")
    play.act(may.seat, "check")


def call(play: Play) -> None:
    """With nothing to call, "call" is a check."""
    may = turn(play)
    play.act(may.seat, "call" if may.to_call else "check", may.to_call)


def raise_to(play: Play, amount: int) -> None:
    """A bet or a raise. `amount` is the seat's total for the street."""
    may, hand = turn(play), play.hand
    if may.min_raise_to is None:
        raise Refusal(f"Seat {may.seat} cannot raise: {may.why_closed}. {_choices(play, may)}")
    if not may.min_raise_to <= amount <= may.all_in_to:
        fault = "too little" if amount < may.min_raise_to else "too much"
        raise Refusal(f"{amount:,} is {fault} for seat {may.seat}. {_choices(play, may)}")
    play.act(may.seat, "raise" if hand.bet else "bet", amount - hand.seats[may.seat].bet)


def all_in(play: Play) -> None:
    """Where raising is closed, it is a call."""
    may = turn(play)
    if may.min_raise_to is None:
        call(play)
    else:
        raise_to(play, may.all_in_to)


def fold_to(play: Play, seat: int) -> None:
    """Everyone folds until it is this seat's turn, or it has won."""
    if turn(play).seat == seat:
        raise Refusal(f"It is already seat {seat}'s turn.")
    play.live_seat(seat)
    street, actions = play.hand.street, len(play.hand.actions)
    while play.hand.to_act not in (seat, None) and play.hand.street == street:
        fold(play)
        if any(action.seat == seat for action in play.hand.actions[actions:]):
            return
    if play.hand.street != street or (play.hand.to_act is None and len(play.hand.live()) > 1):
        raise Refusal(f"Seat {seat} has no turn to come on this street. Enter the folds one by one.")


def may_straddle(play: Play) -> bool:
    hand = play.hand
    untouched = all(action.verb in ("straddle", "kill") for action in hand.actions)
    return hand.phase == "betting" and not hand.street and untouched


def straddle(play: Play, seat: int, amount: int | None = None) -> None:
    """A blind raise before the deal. It is live: the action starts on its left, and it keeps its option."""
    hand, player = play.hand, play.live_seat(seat)
    if not may_straddle(play):
        raise Refusal("A blind raise comes before any action. Enter it as a raise, in turn.")
    if play.rules.straddle == "none":
        play.forbid("This house has no blind raises.")
    least, most = hand.bet + full_raise(hand, play.rules), player.bet + player.stack
    if most < least:
        raise Refusal(f"A blind raise is at least {least:,}, and seat {seat} has only {most:,}.")
    amount = least if amount is None else amount
    if not least <= amount <= most:
        raise Refusal(f"Seat {seat} may raise blind to between {least:,} and {most:,}.")
    play.act(seat, "straddle", amount - player.bet)


def time_up(play: Play) -> None:
    """The clock that was called on the player has run out."""
    may = turn(play)
    play.make(TimedOut(may.seat))
    if play.rules.clock_expiry == "check_or_dead" and not may.to_call:
        play.act(may.seat, "check")
    else:
        play.act(may.seat, "fold")


def _choices(play: Play, may: Options) -> str:
    stay = f"call {may.to_call:,}" if may.to_call else "check"
    if may.min_raise_to is None:
        return f"They may fold or {stay}."
    if may.min_raise_to == may.all_in_to:
        return f"They may fold, {stay}, or go all-in for {may.all_in_to:,}."
    verb = "raise to" if play.hand.bet else "bet"
    return f"They may fold, {stay}, or {verb} between {may.min_raise_to:,} and {may.all_in_to:,}."
