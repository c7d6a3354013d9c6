"""The board, showing and mucking, and naming winners where there are no cards to go by."""

from collections.abc import Collection, Mapping

from engine.cards.call import check_face_up
from engine.cards.card import Cards
from engine.hand.moves import BoardSet, Named, Shown
from engine.hand.play import Play
from engine.hand.pots import cards_disagree, pot_name, pots, winners_of
from engine.hand.rules import HandRules
from engine.hand.state import BOARD_BY_STREET, RIVER, Hand
from engine.refusal import Refusal


def board_due(hand: Hand) -> int:
    """How many board cards the betting has reached."""
    return BOARD_BY_STREET[hand.street] if hand.phase == "betting" or not went_to_showdown(hand) else 5


def went_to_showdown(hand: Hand) -> bool:
    left_in = sum(seat.live or seat.mucked for seat in hand.seats.values())
    return hand.phase in ("showdown", "settled") and left_in > 1


def all_in_showdown(hand: Hand) -> bool:
    """Someone is all-in and the betting is over, so every hand goes face up."""
    return hand.phase == "showdown" and any(seat.all_in for seat in hand.seats.values())


def must_table(hand: Hand, rules: HandRules) -> bool:
    return all_in_showdown(hand) or (hand.phase == "showdown" and rules.loser_may_muck == "no")


def river_bettor(hand: Hand) -> int | None:
    raises = (each for each in reversed(hand.actions) if each.verb in ("bet", "raise"))
    return next((each.seat for each in raises if each.street == RIVER), None)


def show_order(hand: Hand, rules: HandRules) -> list[int]:
    """The live hands, in the order that they are asked for. Those in a side pot come before the rest."""
    live = [seat.number for seat in hand.live()]
    first = river_bettor(hand)
    if first is not None and rules.callers_show == "from_button":
        order = sorted(live, key=lambda number: number != first)
    else:
        if first is None:
            right_of_button = [number for number in live if number != hand.deal.positions.button][-1:]
            first = (right_of_button if rules.show_first == "right_of_button" else live)[0]
        order = [first, *(seat.number for seat in hand.clockwise_from(first)[:-1])]
    return sorted((number for number in order if number in live), key=lambda n: -hand.seats[n].staked)


def why_no_muck(hand: Hand, rules: HandRules, number: int) -> str | None:
    """The house's reason, if it has one. Where all are asked to show, a muck is still accepted as a loss."""
    if all_in_showdown(hand):
        return "With a player all-in, every hand is turned face up."
    if rules.loser_may_muck == "except_called_bettor" and river_bettor(hand) == number:
        return f"Seat {number} bet and was called, so must show."
    return None


def set_board(play: Play, board: Cards, doubt: str | None = None, *, retracted: bool = False) -> None:
    """The whole board as it now lies. A change after the call withdraws it, and it is made again."""
    hand = play.hand
    _check_not_void(hand)
    check_face_up(hand.shown, board)
    if len(board) > board_due(hand):
        if not hand.over:
            raise Refusal("The betting has not reached that card. Finish this street first.")
        if not play.rules.rabbit_hunt:
            play.forbid("The hand is over, and this house does not deal the cards that would have come.")
    if (board, doubt) == (hand.board, hand.doubt):
        return
    play.make(BoardSet(board, doubt, retracted))
    let_the_cards_speak(play)


def check_may_show(play: Play, number: int) -> None:
    if play.hand.phase == "betting":
        raise Refusal("The betting is not over, so no hand is shown yet. Enter the rest of the action.")
    _check_not_void(play.hand)
    play.live_seat(number)


def show(play: Play, hands: Mapping[int, Cards]) -> None:
    """Turn these hands face up, all at once. Showing a seat again corrects its cards."""
    hand = play.hand
    for number in hands:
        check_may_show(play, number)
    check_face_up({**hand.shown, **hands}, hand.board)
    fresh = {number: cards for number, cards in hands.items() if set(cards) != set(hand.seats[number].cards)}
    for number, cards in fresh.items():
        play.make(Shown(number, cards))
    if fresh:
        let_the_cards_speak(play)


def swap(play: Play, one: int, other: int) -> None:
    """Two hands were entered the wrong way round, or one was put down to the wrong seat."""
    for number in (one, other):
        check_may_show(play, number)
    cards = {one: play.seat(other).cards, other: play.seat(one).cards}
    if cards[one] == cards[other]:
        raise Refusal("There is nothing to swap. Pick two players, of whom at least one has shown.")
    for number, theirs in cards.items():
        play.make(Shown(number, theirs))
    let_the_cards_speak(play)


def muck(play: Play, number: int) -> None:
    hand, seat = play.hand, play.live_seat(number)
    if hand.phase != "showdown":
        raise Refusal("A hand is mucked only at the showdown. During the betting, fold it or kill it.")
    if seat.cards:
        raise Refusal(f"Seat {number} has shown, and cards speak. Undo, if the cards were entered wrongly.")
    if why := why_no_muck(hand, play.rules, number):
        play.forbid(why)
    play.act(number, "muck")


def name_winners(play: Play, seats: Collection[int], pot: int | None = None) -> None:
    """Give a pot (0 is the main pot) to these seats. With no pot, every undecided one that they are in."""
    hand = play.hand
    if hand.phase != "showdown":
        raise Refusal(
            "The pots have been paid. Undo, to name someone else."
            if hand.over
            else "The betting is not over. Enter the rest, or jump to the end of the hand."
        )
    if not seats:
        raise Refusal("Name at least one seat.")
    for number in seats:
        play.live_seat(number)
    every = pots(hand)
    if pot is None:
        undecided = [index for index, each in enumerate(every) if not winners_of(hand, index, each)]
        chosen = [index for index in undecided if set(seats) & set(every[index].contenders)]
        if not chosen:
            raise Refusal(
                "Those seats are in no pot that is still to be decided. Name the side pot's winner."
            )
    elif pot >= len(every):
        raise Refusal("This hand has no such side pot. Pick one of the pots that it has.")
    elif outsiders := set(seats) - set(every[pot].contenders):
        raise Refusal(f"Seat {min(outsiders)} is not in the {pot_name(pot, len(every)).lower()}.")
    else:
        chosen = [pot]
    for index in chosen:
        winners = tuple(number for number in every[index].contenders if number in seats)
        if cards_disagree(hand, every[index], winners):
            play.forbid("Cards speak, and they give that pot to another hand.")
        play.make(Named(index, winners))
    play.carry_on()


def check_may_ask(play: Play, asker: int, number: int) -> None:
    """Whether the house lets this seat ask for that mucked hand."""
    hand, who, seat = play.hand, play.seat(asker), play.seat(number)
    if not seat.mucked or hand.phase == "void":
        raise Refusal(f"Seat {number} did not muck at the showdown, so there is no hand to ask for.")
    rule = play.rules.ask_to_see
    called = any(each.seat == asker and each.street == RIVER and each.verb == "call" for each in hand.actions)
    if rule in ("river_caller", "called_bettor") and number != river_bettor(hand):
        play.forbid("Only the hand that made the last bet on the river may be asked for.")
    elif rule == "river_caller" and not (called and who.live):
        play.forbid("Only someone who called on the river, and has kept their cards, may ask.")
    elif rule == "anyone_at_showdown" and not (who.live or who.mucked):
        play.forbid("Only someone who was in the showdown may ask.")


def show_mucked(play: Play, asker: int, number: int, cards: Cards) -> None:
    """It is dead, unless the house makes it live because the winner asked."""
    hand, rule = play.hand, play.rules.ask_to_see
    check_face_up({**hand.shown, number: cards}, hand.board)
    revived = rule == "anyone_dealt_in" and any(asker in award.winners for award in hand.awards)
    if revived:
        play.reopen()
    play.make(Shown(number, cards, revived))
    play.carry_on()


def let_the_cards_speak(play: Play) -> None:
    """New cards overrule a winner who was named without them, and withdraw a call that they contradict."""
    if play.hand.phase == "betting":
        return
    for index, pot in enumerate(pots(play.hand)):
        if cards_disagree(play.hand, pot, play.hand.named.get(index, ())):
            play.make(Named(index, ()))
    hand = play.hand
    paid = enumerate(zip(pots(hand), hand.awards, strict=False))
    if any(winners_of(hand, index, pot) != award.winners for index, (pot, award) in paid):
        play.reopen()
    play.carry_on()


def _check_not_void(hand: Hand) -> None:
    if hand.phase == "void":
        raise Refusal("That hand is void. Start the next one.")
