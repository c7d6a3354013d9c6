"""A stack that was wrong: the hand is played again from the true count."""

from engine.frozen import replace
from engine.hand import betting, showdown
from engine.hand.mishaps import catch_up, kill
from engine.hand.moves import Named, Recounted, Shown, SpokeEarly
from engine.hand.play import Play
from engine.hand.positions import post
from engine.hand.pots import pots
from engine.hand.state import Action, Hand
from engine.refusal import Refusal


def recount(play: Play, number: int, started: int) -> None:
    """The seat began the hand with `started`. All-ins stay all-ins, calls stay calls, and the pots follow.

    If the true count leaves a decision that nobody made, the hand waits there for the dealer.
    """
    old = play.hand
    if old.phase == "void":
        raise Refusal("That hand is void. Set the stack instead.")
    if play.seat(number).forfeit:
        raise Refusal(f"Seat {number} gave that stack up. Undo the forfeit to change it.")
    if started < 1:
        raise Refusal("A player who was dealt in had at least one chip. Check the count.")
    deal = old.deal
    entrants = (replace(each, stack=started) if each.seat == number else each for each in deal.entrants)
    true_deal = post(deal.number, deal.positions, deal.stakes, entrants, play.rules, deal.dead_money)
    play.reopen()
    play.make(Recounted(number, true_deal))
    again = Play(play.hand, play.rules, forbid=lambda why: None, moves=play.moves)
    _retrace(again, old)
    play.hand = again.hand
    showdown.let_the_cards_speak(play)
    play.carry_on()


def _retrace(play: Play, old: Hand) -> None:
    actions = list(old.actions)
    dead = []
    while actions and actions[0].verb == "kill":
        dead.append(actions.pop(0).seat)
    play.open_betting(dead)
    for index, action in enumerate(actions):
        if action.verb == "put_in":
            _jump_again(play, old, actions[index:])
            break
        if action.verb == "muck" and old.seats[action.seat].live:
            continue  # the winner asked for it, and it came back to life
        if play.hand.over or not _repeat(play, action):
            return
    for seat in old.seats.values():
        if seat.early and play.hand.phase == "betting":
            play.make(SpokeEarly(seat.number, seat.early))
    if play.hand.phase == "showdown":
        _show_down_again(play, old)


def _show_down_again(play: Play, old: Hand) -> None:
    for number, cards in old.shown.items():
        play.make(Shown(number, cards, revived=old.seats[number].live and not play.hand.seats[number].live))
    # The pots may be cut differently now, so a winner carries over only against the same rivals or fewer.
    before = [(set(pot.contenders), old.named.get(index, ())) for index, pot in enumerate(pots(old))]
    for index, pot in enumerate(pots(play.hand)):
        for rivals, winners in before:
            if rivals >= set(pot.contenders) and set(winners) & set(pot.contenders):
                play.make(Named(index, winners))
                break


def _jump_again(play: Play, old: Hand, actions: list[Action]) -> None:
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
