"""The words of a call: who wins, who is next for a side pot, who is not shown, and what each pot pays."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.cards.call import Call, call_showdown
from engine.cards.card import Cards
from engine.hand.pots import pot_name
from engine.hand.state import Award
from kiosk.common import words

# By seat. One that is missing goes by its number alone.
Names = Mapping[int, str | None]


def ranked(hands: Mapping[int, Cards], board: Cards) -> Call:
    return _ranked(tuple(hands.items()), board)


def who(seats: Sequence[int], names: Names) -> str:
    """Seats 4 and 6; Di in seat 4 and seat 6. It begins in lower case, unless with a name."""
    if any(names.get(seat) for seat in seats):
        return words.listed([f"{names[at]} in seat {at}" if names.get(at) else f"seat {at}" for at in seats])
    return f"{'seat' if len(seats) == 1 else 'seats'} {words.listed([str(seat) for seat in seats])}"


def opening(text: str) -> str:
    """For a sentence that starts with "seat". A name keeps its own spelling."""
    return f"S{text[1:]}" if text.startswith(("seat ", "seats ")) else text


def untracked_call(hands: Mapping[int, Cards], board: Cards, not_shown: Sequence[int], names: Names) -> str:
    """Empty until the board is complete."""
    call = ranked(hands, board)
    if not call.winners:
        return ""
    winners = opening(who(call.winners, names)) + call.sentence.removeprefix(opening(who(call.winners, {})))
    return " ".join(filter(None, [winners, *_for_side_pots(call, names), left_out(not_shown, names)]))


def left_out(seats: Sequence[int], names: Names) -> str:
    return opening(f"{who(seats, names)} {'is' if len(seats) == 1 else 'are'} not shown.") if seats else ""


def pot_line(
    index: int, count: int, award: Award, shown: Mapping[int, Cards], board: Cards, names: Names
) -> str:
    """As in "Side pot, 1,800: Bob in seat 7 wins with three nines." With no board, no hand is named."""
    text = f"{who(award.winners, names)} {'wins' if len(award.winners) == 1 else 'split it'}"
    if not award.named and len(board) == 5 and award.winners[0] in shown:
        contending = {seat: shown[seat] for seat in award.contenders if seat in shown}
        text += f" with {ranked(contending, board).winning_hand}"
    if len(set(award.shares)) > 1:
        text += f". {_odd_shares(award, names)}"
    elif len(award.shares) > 1:
        text += f": {words.chips(award.shares[0])} each"
    # Where side pots are numbered, a word keeps the number from running into the amount.
    return f"{pot_name(index, count)}{' has' if count > 2 else ','} {words.chips(sum(award.shares))}: {text}."


def _for_side_pots(call: Call, names: Names) -> list[str]:
    """A side pot goes to the best hand that is in it, and any hands may be, so this is the whole order."""
    places = sorted({hand.place for hand in call.hands} - {1})
    if len(call.hands) < 3 or not places:
        return []
    second, *rest = ([hand.seat for hand in call.hands if hand.place == place] for place in places)
    # One of those who split the main pot is likely to be in the side pot too, and then it is theirs.
    split = len(call.winners) > 1
    if len(second) > 1:
        news = f"tie for any side pot{' without them' if split else ''}"
    else:
        news = "is next best" if split else "is next best for any side pot"
    # A hand that is last alone can win nothing.
    if rest and len(rest[-1]) == 1:
        rest.pop()
    further = ", then ".join(
        f"{'a tie between ' if len(seats) > 1 else ''}{who(seats, names)}" for seats in rest
    )
    return [opening(f"{who(second, names)} {news}."), f"Then {further}." if further else ""]


def _odd_shares(award: Award, names: Names) -> str:
    """Each amount has a sentence of its own, with those who get it."""
    told = []
    for share in dict.fromkeys(award.shares):
        seats = [seat for seat, each in zip(award.winners, award.shares, strict=True) if each == share]
        gets = f"gets {words.chips(share)}" if len(seats) == 1 else f"get {words.chips(share)} each"
        told.append(opening(f"{who(seats, names)} {gets}"))
    return ". ".join(told)


@lru_cache(maxsize=256)
def _ranked(hands: tuple[tuple[int, Cards], ...], board: Cards) -> Call:
    return call_showdown(dict(hands), board)
