"""Main pot, side pots, and who is paid what."""

from collections.abc import Sequence
from math import gcd

from engine.cards.ranking import strength
from engine.frozen import Frozen
from engine.hand.state import Award, Hand, Seat


class Pot(Frozen):
    chips: int
    # From the left of the button.
    contenders: tuple[int, ...]


def pots(hand: Hand) -> list[Pot]:
    """The main pot first. Bets still in front of the players are in none of them."""
    if hand.over:
        return [Pot(sum(award.shares), award.contenders) for award in hand.awards]
    seats = list(hand.seats.values())
    swept = [seat.staked - seat.bet for seat in seats]
    # A hand mucked at the showdown still marks where a pot ends, since each pot has its own odd chip.
    caps = {seat.staked for seat in seats if not seat.stack and not seat.bet and (seat.live or seat.mucked)}
    found: list[Pot] = []
    below, dead = 0, hand.dead_money
    for cap in sorted({*caps, max(swept)}):
        chips = dead + sum(min(staked, cap) - below for staked in swept if staked > below)
        contenders = _contenders(seats, cap)
        if found and not contenders:
            found[-1] = Pot(found[-1].chips + chips, found[-1].contenders)
        elif chips:
            found.append(Pot(chips, contenders or tuple(seat.number for seat in hand.live())))
        below, dead = cap, 0
    return found


def _contenders(seats: list[Seat], cap: int) -> tuple[int, ...]:
    if live := tuple(seat.number for seat in seats if seat.live and (seat.stack or seat.staked >= cap)):
        return live
    # All who could win it have gone, so it already belonged to the last of them.
    paid_in = [seat for seat in seats if seat.staked >= cap and not seat.forfeit]
    return (max(paid_in, key=lambda seat: seat.left).number,) if paid_in else ()


def uncalled(hand: Hand) -> tuple[int, int] | None:
    """The seat that has put in more than anyone matched, and by how much."""
    *_, second, top = sorted(hand.seats.values(), key=lambda seat: seat.staked)
    if top.staked == second.staked or top.forfeit:
        return None
    # The blind of a dead hand stays in the pot, if anyone has the chips to win it.
    if not top.live and any(seat.stack for seat in hand.live()):
        return None
    return top.number, top.staked - second.staked


def winners_of(hand: Hand, index: int, pot: Pot) -> tuple[int, ...]:
    """Empty until it is decided: by the dealer's word, by being the last hand in, or by the cards."""
    if len(pot.contenders) == 1:
        return pot.contenders
    if named := tuple(seat for seat in pot.contenders if seat in hand.named.get(index, ())):
        return named
    return best_shown(hand, pot)


def best_shown(hand: Hand, pot: Pot) -> tuple[int, ...]:
    """Empty unless the board is complete and every contender has shown."""
    if len(hand.board) < 5 or hand.doubt or not all(hand.seats[seat].cards for seat in pot.contenders):
        return ()
    values = {seat: strength(hand.seats[seat].cards + hand.board) for seat in pot.contenders}
    best = max(values.values())
    return tuple(seat for seat, value in values.items() if value == best)


def cards_disagree(hand: Hand, pot: Pot, named: Sequence[int]) -> bool:
    """Whether the hands that have been shown rule these winners out. An unshown hand could be anything."""
    shown = tuple(seat for seat in pot.contenders if hand.seats[seat].cards)
    claimed = tuple(seat for seat in shown if seat in named)
    return bool(claimed) and best_shown(hand, Pot(pot.chips, shown)) not in ((), claimed)


def awards(hand: Hand) -> tuple[Award, ...] | None:
    """None while any pot is undecided."""
    unit = odd_chip(hand)
    paid = []
    for index, pot in enumerate(pots(hand)):
        winners = winners_of(hand, index, pot)
        if not winners:
            return None
        named = len(pot.contenders) > 1 and winners != best_shown(hand, pot)
        paid.append(Award(pot.contenders, winners, split(pot.chips, winners, unit), named))
    return tuple(paid)


def odd_chip(hand: Hand) -> int:
    """Bets that are no multiple of the smallest chip show that a smaller one is on the table."""
    return gcd(hand.deal.stakes.unit, hand.dead_money, *(seat.staked for seat in hand.seats.values()))


def split(chips: int, winners: Sequence[int], unit: int) -> tuple[int, ...]:
    """Odd chips go one each, from the left of the button."""
    each, odd = divmod(chips // unit, len(winners))
    return tuple((each + (index < odd)) * unit for index in range(len(winners)))


def pot_name(index: int, count: int) -> str:
    if index == 0:
        return "Main pot" if count > 1 else "Pot"
    return f"Side pot {index}" if count > 2 else "Side pot"
