"""What the player to act may do. The pad's buttons and the refusals both come from here."""

from engine.frozen import Frozen
from engine.hand.rules import HandRules
from engine.hand.state import Hand, Seat


class Options(Frozen):
    """Folding is always open. With nothing to call, the player may check."""

    seat: int
    to_call: int
    # The least and the most that a bet or raise may come to. The least is None where raising is closed.
    min_raise_to: int | None
    all_in_to: int
    why_closed: str = ""


def options(hand: Hand, rules: HandRules) -> Options | None:
    return None if hand.to_act is None else options_of(hand, hand.seats[hand.to_act], rules)


def options_of(hand: Hand, seat: Seat, rules: HandRules) -> Options:
    rivals = _rivals(hand, seat)
    all_in_to = seat.bet + seat.stack
    step = full_raise(hand, rules)
    if all_in_to <= hand.bet:
        why = "a call takes all their chips"
    elif all(rival.bet + rival.stack <= hand.bet for rival in rivals):
        why = "nobody has chips to call a raise"
    elif seat.faced is not None and hand.bet - seat.faced < step:
        why = "they have acted, and have not faced a full raise since"
    else:
        why = ""
    least = None if why else min(hand.bet + step, all_in_to)
    return Options(seat.number, min(_owed(hand, seat, rivals), seat.stack), least, all_in_to, why)


def full_raise(hand: Hand, rules: HandRules) -> int:
    return hand.least_bet if rules.min_raise == "big_blind" else hand.step


def half_raise_to(hand: Hand, rules: HandRules) -> int:
    """From here up, a short raise is completed; below it, it is a call."""
    return hand.bet + (full_raise(hand, rules) + 1) // 2


def next_to_act(hand: Hand, after: int) -> int | None:
    """The first seat left of `after` with a decision to make, or None if the street is over."""
    with_chips = [seat for seat in hand.clockwise_from(after) if seat.stack and not seat.left]
    for seat in with_chips:
        if (seat.faced is None or seat.bet < hand.bet) and (
            len(with_chips) > 1 or _owed(hand, seat, _rivals(hand, seat))
        ):
            return seat.number
    return None


def substantial_action(hand: Hand) -> bool:
    """Two actions with chips in one of them, or any three. Blinds do not count."""
    acts = [action for action in hand.actions if action.verb not in ("straddle", "kill")]
    return len(acts) >= 3 or (len(acts) == 2 and any(action.chips for action in acts))


def _rivals(hand: Hand, seat: Seat) -> list[Seat]:
    return [other for other in hand.seats.values() if not other.left and other is not seat]


def _owed(hand: Hand, seat: Seat, rivals: list[Seat]) -> int:
    """A short big blind does not lower the call, until there is nobody left to play for the difference."""
    if any(rival.stack for rival in rivals):
        return hand.bet - seat.bet
    return max(0, max((rival.bet for rival in rivals), default=0) - seat.bet)
