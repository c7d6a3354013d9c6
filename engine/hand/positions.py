"""Where the button and the blinds fall, and what each player posts."""

from collections.abc import Collection, Iterable
from random import Random

from engine.frozen import replace
from engine.hand.rules import HandRules
from engine.hand.state import Deal, Entrant, Positions, Stakes


def clockwise(seats: Iterable[int], after: int) -> list[int]:
    """These seats, starting left of `after`, which comes last if it is one of them."""
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def first_button(occupied: Collection[int], rules: HandRules, rng: Random) -> int:
    return fixed_button(occupied, rules) or rng.choice(sorted(occupied))


def fixed_button(occupied: Collection[int], rules: HandRules) -> int | None:
    """Where the house starts the button; None if it is drawn for."""
    if rules.first_button == "draw":
        return None
    return min(occupied) if rules.first_button == "seat_1" else max(occupied)


def from_button(button: int, occupied: Collection[int], *, dead_small_blind: bool = False) -> Positions:
    """With no last hand to go by, the next two players post."""
    order = clockwise(occupied, button)
    if len(order) == 2:
        return Positions(order[1], order[1], order[0])
    return Positions(button, 0, order[0]) if dead_small_blind else Positions(button, order[0], order[1])


def following(
    last: Positions, occupied: Collection[int], arrivals: Collection[int], rules: HandRules
) -> tuple[Positions, list[int]]:
    """The next hand's positions, and the seats that must wait. `arrivals` were not dealt the last hand."""
    big_blind = clockwise(occupied, last.big_blind)[0]
    if len(occupied) == 2:
        button = clockwise(occupied, big_blind)[0]
        return Positions(button, button, big_blind), []
    if rules.button == "moving":
        return _moving(last, occupied, arrivals)
    # The big blind moves on one player, and the others follow it, onto empty seats if need be.
    small_blind, button = last.big_blind, last.small_blind
    if button not in occupied or not _between(big_blind, button, small_blind):
        # A dead button moves up to the small blind, so that as few as possible have to wait.
        button = small_blind - 1 or max(*occupied, last.button, last.small_blind)
    waiting = [seat for seat in occupied if _between(button, seat, small_blind)]
    if rules.arrival_waits == "on_button_too":
        waiting += [seat for seat in (button, small_blind) if seat in arrivals and seat != big_blind]
    if len(occupied) - len(waiting) < 3:
        # Waiting would leave three players with a game for two.
        button, waiting = [seat for seat in clockwise(occupied, small_blind) if seat != small_blind][-1], []
    return Positions(button, small_blind, big_blind), waiting


def _moving(
    last: Positions, occupied: Collection[int], arrivals: Collection[int]
) -> tuple[Positions, list[int]]:
    stayers = [seat for seat in clockwise(occupied, last.button) if seat not in arrivals]
    if len(stayers) >= 2:
        button, small_blind = stayers[:2]
        big_blind = clockwise(occupied, small_blind)[0]
        if big_blind != button:
            waiting = [seat for seat in occupied if _between(button, seat, small_blind)]
            return Positions(button, small_blind, big_blind), waiting
    return from_button(clockwise(occupied, last.button)[0], occupied), []


def _between(first: int, seat: int, last: int) -> bool:
    """Whether `seat` comes strictly after `first` and before `last`, going clockwise."""
    return first < seat < last if first < last else seat > first or seat < last


def who_deals(deal: Deal) -> int:
    """Where players deal: the button, or behind a dead one, the same player as before."""
    return deal.entrants[-1].seat


def post(
    number: int,
    positions: Positions,
    stakes: Stakes,
    entrants: Iterable[Entrant],
    rules: HandRules,
    dead_money: int = 0,
) -> Deal:
    """Take the blinds and antes, as far as each stack goes."""
    by_seat = {entrant.seat: entrant for entrant in entrants}
    posted = (
        _posted(by_seat[seat], positions, stakes, rules) for seat in clockwise(by_seat, positions.button)
    )
    return Deal(number, positions, stakes, tuple(posted), dead_money)


def _posted(entrant: Entrant, positions: Positions, stakes: Stakes, rules: HandRules) -> Entrant:
    owed = {positions.small_blind: stakes.small_blind, positions.big_blind: stakes.big_blind}.get(
        entrant.seat, 0
    )
    ante = min(stakes.ante, entrant.stack) if stakes.ante_by == "each" else 0
    # A big blind ante is paid for the whole table, so nobody has to match it.
    table_ante = stakes.ante if stakes.ante_by == "big_blind" and entrant.seat == positions.big_blind else 0
    left = entrant.stack - ante
    blind = min(owed, max(0, left - table_ante) if rules.ante_first else left)
    dead = left - blind if entrant.forfeit else min(table_ante, left - blind)
    return replace(entrant, ante=ante, dead=dead, blind=blind)
