"""A stack that was wrong: the hand is played again from the true count."""

from collections.abc import Sequence
from itertools import takewhile

from engine.frozen import replace
from engine.hand import betting, showdown
from engine.hand.mishaps import catch_up, kill
from engine.hand.moves import Named, Recounted, Shown, SpokeEarly, TimedOut
from engine.hand.play import Play
from engine.hand.positions import post
from engine.hand.pots import pots
from engine.hand.state import Action, Hand
from engine.refusal import Refusal


def recount(play: Play, number: int, started: int) -> bool:
    """The seat began the hand with `started`. All-ins stay all-ins, calls stay calls, and the pots follow.

    The true count may give someone a turn that nobody took, and the answer is whether it did. The hand waits
    there for the dealer. But once hands are face up or paid, nobody can bet, so a free turn is a check.
    """
    old = play.hand
    if old.phase == "void":
        raise Refusal("That hand is void. Count the stack instead.")
    if play.seat(number).forfeit:
        raise Refusal(f"Seat {number} gave that stack up for a rebuy. Undo the rebuy to change it.")
    if started < 1:
        raise Refusal("A player who was dealt in had at least one chip. Check the count.")
    deal = old.deal
    entrants = (replace(each, stack=started) if each.seat == number else each for each in deal.entrants)
    true_deal = post(deal.number, deal.positions, deal.stakes, entrants, play.rules, deal.dead_money)
    play.reopen()
    play.make(Recounted(number, true_deal))
    again = Play(play.hand, play.rules, forbid=lambda why: None, moves=play.moves)
    untaken = _retrace(again, old)
    _show_again(again, old)
    play.hand = again.hand
    showdown.let_the_cards_speak(play)
    play.carry_on()
    return untaken


def _retrace(play: Play, old: Hand) -> bool:
    """Whether a turn came up that nobody took."""
    dead = [action.seat for action in takewhile(lambda action: action.verb == "kill", old.actions)]
    play.open_betting(dead)
    untaken = False
    for index, action in enumerate(old.actions[len(dead) :], len(dead)):
        if action.verb == "put_in":
            _jump_again(play, old, old.actions[index:])
            break
        if action.verb == "muck" and old.seats[action.seat].live:
            continue  # the winner asked for it, and it came back to life
        if play.hand.over:
            return untaken
        if old.timed_out(index) and (play.hand.to_act, play.hand.street) == (action.seat, action.street):
            play.make(TimedOut(action.seat))
        while not _repeat(play, action):
            untaken = True
            if not _check_for_them(play, old):
                return True
    for seat in old.seats.values():
        if seat.early and play.hand.phase == "betting":
            play.make(SpokeEarly(seat.number, seat.early))
    untaken |= old.phase != "betting" and play.hand.phase == "betting"
    while _check_for_them(play, old):
        pass
    return untaken


def _check_for_them(play: Play, old: Hand) -> bool:
    """False where the turn is the dealer's to enter."""
    too_late_to_bet = showdown.went_to_showdown(old) and (old.over or bool(old.shown))
    if not too_late_to_bet or play.hand.to_act is None or betting.turn(play).to_call:
        return False
    betting.check(play)
    return True


def _show_again(play: Play, old: Hand) -> None:
    """What has been seen stays seen, wherever the hand now stands."""
    at_showdown = play.hand.phase == "showdown"
    for number, cards in old.shown.items():
        revived = at_showdown and old.seats[number].live and not play.hand.seats[number].live
        play.make(Shown(number, cards, revived))
    if not at_showdown:
        return
    # The pots may be cut differently now, so a winner carries over only against the same rivals or fewer.
    before = [(set(pot.contenders), old.named.get(index, ())) for index, pot in enumerate(pots(old))]
    for index, pot in enumerate(pots(play.hand)):
        for rivals, winners in before:
            if rivals >= set(pot.contenders) and set(winners) & set(pot.contenders):
                play.make(Named(index, winners))
                break


def _jump_again(play: Play, old: Hand, actions: Sequence[Action]) -> None:
    """Whoever was all-in is all-in for the true count, and whoever stayed to the end matches the most."""
    seats = play.hand.seats
    stakes = {
        action.seat: seats[action.seat].started if action.all_in else old.seats[action.seat].staked
        for action in actions
        if action.verb == "put_in" and seats[action.seat].live
    }
    if play.hand.phase == "betting" and stakes:
        top = max(*stakes.values(), *(seat.staked for seat in seats.values()))
        folded = {action.seat for action in actions if action.verb == "fold"}
        stayed = (number for number in seats if number not in folded and seats[number].live)
        catch_up(play, stakes | dict.fromkeys(stayed, top))
    for action in actions:
        left_later = action.verb in ("muck", "kill") and not old.seats[action.seat].live
        if left_later and play.hand.phase == "showdown":
            _repeat(play, action)


def _repeat(play: Play, action: Action) -> bool:
    """False where the hand has taken another course."""
    hand, seat = play.hand, play.hand.seats[action.seat]
    if not seat.live:
        return True
    if action.verb == "kill":
        kill(play, seat.number)
    elif action.verb == "muck":
        if hand.phase != "showdown":
            return False
        play.act(seat.number, "muck")
    elif action.verb == "straddle":
        if hand.phase == "betting" and seat.stack:
            play.act(seat.number, "straddle", min(action.to - seat.bet, seat.stack))
    elif hand.to_act != seat.number or hand.street != action.street:
        # No such turn now. That is fine if the seat is all-in or the street ended sooner.
        return not seat.stack or hand.to_act is None or hand.street > action.street
    elif action.verb == "fold":
        betting.fold(play)
    else:
        may = betting.turn(play)
        if action.verb == "check" and may.to_call:
            return False
        if action.verb in ("check", "call") or may.min_raise_to is None:
            betting.call(play)
        elif action.all_in:
            betting.all_in(play)
        else:
            betting.raise_to(play, min(max(action.to, may.min_raise_to), may.all_in_to))
    return True
