"""Where a table meets the floor: what a hand needs to know of the night, and what the night takes from it."""

from collections.abc import Iterator
from itertools import groupby
from math import gcd

from engine.hand.state import Hand, Seat
from engine.night import field, purse
from engine.night.base import Event, Moment
from engine.night.busts import busted
from engine.night.clock import HandCounted
from engine.night.state import Night, Player
from engine.units import Instant


def smallest_chip(night: Night, now: Instant) -> int:
    return gcd(*(chip.value for chip in night.house.chips.colours)) or 1


def is_absent(player: Player) -> bool:
    return False


def is_sitting_out(night: Night, player: Player, now: Instant) -> bool:
    return False


def is_hand_for_hand(night: Night) -> bool:
    return False


def check_may_deal(night: Night, moment: Moment, table: int) -> None:
    pass


def hand_played(night: Night, moment: Moment, table: int) -> Iterator[Event]:
    """Where blinds rise by hands, the first table sets the pace."""
    if table == min((player.table for player in field.still_in(night) if player.table), default=table):
        yield HandCounted(moment.now)


def busts(night: Night, moment: Moment, hand: Hand) -> Iterator[Event]:
    """Worst place first: whoever began the hand with less."""
    broke = [seat for seat in hand.seats.values() if not seat.stack and not seat.forfeit]
    out = [seat for seat in broke if night.players[seat.player].status == "in"]
    out = [seat for seat in out if not night.players[seat.player].stack]
    rules = night.house.entries
    in_the_money = field.players_left(night) - len(out) < len(purse.prize_list(night))
    antes = {each.seat: each.dead for each in hand.deal.entrants if rules.stack_after_ante and in_the_money}

    def stack(seat: Seat) -> int:
        return seat.started - antes.get(seat.number, 0)

    for _, group in groupby(sorted(out, key=stack), key=stack):
        equals = list(group)
        if rules.equal_stacks == "draw":
            moment.rng.shuffle(equals)
        for index, seat in enumerate(equals):
            yield busted(
                night.players[seat.player], moment.now, tied=index > 0 and rules.equal_stacks == "share"
            )
