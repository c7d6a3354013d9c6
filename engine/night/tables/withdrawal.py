"""Correcting a hand that has been paid. Its players may since have moved, gone out or bought back in."""

from collections.abc import Iterator, Sequence

from engine.frozen import Frozen
from engine.hand.state import Hand, Seat
from engine.night.base import Event, Moment, after
from engine.night.players import field
from engine.night.players.busts import Busted, Reordered
from engine.night.players.finish import Reopened
from engine.night.seating.room import Room, seated
from engine.night.seating.seats import has_played
from engine.night.state import Night, Player
from engine.night.tables.events import BustWithdrawn, LeftForThePot
from engine.night.tables.floor import losers
from engine.night.tables.lookup import in_a_hand, table_of
from engine.refusal import Refusal


class Withdrawal(Frozen):
    """What must happen before the hand is played again, and the players to whom that makes no difference."""

    events: tuple[Event, ...] = ()
    spared: tuple[int, ...] = ()


def withdraw(night: Night, moment: Moment, table: int, old: Hand, new: Hand) -> Withdrawal:
    """From the hand as it was paid to the hand as corrected. Refused where something was built on the difference."""
    was, now = losers(old), losers(new) if new.phase == "settled" else {}
    knockouts_stand = {seat for seat in was.keys() & now.keys() if was[seat].by == now[seat].by}
    order_stands = was == now or (len(was) == len(now) == len(knockouts_stand) == 1)
    back, spared = [], []
    for seat in old.seats.values():
        player, change = night.players[seat.player], new.seats[seat.number].stack - seat.stack
        if seat.forfeit:
            continue
        if not new.over and (elsewhere := in_a_hand(night, player.number)):
            raise Refusal(f"{player.label} is in a hand at table {elsewhere[0]}. Count the stacks instead.")
        if seat.number in was:
            still_out = _went_out_in(night, player, table)
            if seat.number in knockouts_stand and (order_stands or not still_out):
                spared.append(player.number)
            elif still_out:
                back.append(seat)
            else:
                raise _changed_since(player)
        elif change or (not new.over and (seat.live or _has_less(night, player, seat))):
            _check_chips_can_change(night, moment, table, seat, change)
        elif new.over:
            spared.append(player.number)
    reopens = night.finished and (back or not new.over or now.keys() - was.keys())
    seats = _seats_back(night, moment, table, back, going_again=set(now))
    unspent = () if new.phase == "settled" else _unspent(table, old)
    return Withdrawal((*([Reopened()] if reopens else []), *seats, *unspent), tuple(spared))


def _has_less(night: Night, player: Player, seat: Seat) -> bool:
    return player.status == "in" and night.stack_of(player) < seat.stack


def _unspent(table: int, hand: Hand) -> Iterator[Event]:
    """The chips that came into the hand from outside it are waiting to be won again."""
    if hand.deal.dead_money:
        yield LeftForThePot(table, hand.deal.dead_money)
    yield from (LeftForThePot(table, each.stack, each.player) for each in hand.deal.entrants if each.forfeit)


def _went_out_in(night: Night, player: Player, table: int) -> bool:
    out = field.out_of(night, player.number)
    return out is not None and (out.table, out.deals, out.stack) == (table, night.deals_at(table), 0)


def _check_chips_can_change(night: Night, moment: Moment, table: int, seat: Seat, change: int) -> None:
    player, played = night.players[seat.player], table_of(night, table).played
    if player.status != "in":
        # What someone who folded is given back joins the stack that they left with.
        if seat.live or change < 0:
            raise _changed_since(player)
        return
    restacked = player.counted_at is None or (played is not None and player.counted_at > played.at)
    untracked = table_of(night, player.table or 0).hand is None
    if player.table != table and (
        in_a_hand(night, player.number) or (has_played(night, player, moment.now) if untracked else restacked)
    ):
        raise Refusal(
            f"The pots were paid, and {player.label} has played on at table {player.table} since. "
            "Count the stacks instead."
        )
    stack = night.stack_of(player)
    if stack != seat.stack and (seat.live or restacked or stack + change < 0):
        raise _changed_since(player)


def _changed_since(player: Player) -> Refusal:
    return Refusal(
        f"The pots were paid, and {player.label}'s stack or seat has changed since. "
        "Undo that change first, or count the stacks instead."
    )


def _seats_back(
    night: Night, moment: Moment, table: int, back: Sequence[Seat], going_again: set[int]
) -> Iterator[Event]:
    """Their own seat, unless it has been taken or the table broken."""
    tables, room = seated(night.players), Room.of(night, moment.now)
    homeless = []
    for seat in back:
        if seat.number in going_again or (table in tables and seat.number not in tables[table]):
            yield BustWithdrawn(table, seat.player, seat.number)
            if seat.number not in going_again:
                room.take(table, seat.number)
        else:
            homeless.append(seat.player)
    for player in homeless:
        elsewhere, number = room.admit(moment.rng)
        yield BustWithdrawn(elsewhere, player, number)


def back_in_order(before: Night, night: Night, table: int, busts: Sequence[Event]) -> Iterator[Event]:
    """Whoever a corrected hand puts out went out when it was played, before those who have gone since."""
    played = table_of(before, table).played
    going = {bust.player for bust in busts if isinstance(bust, Busted)}
    if not (played and going) or any(isinstance(each, Reordered) for each in busts):
        return
    here = (table, played.number)
    since: set[int | None] = set()
    passed = False
    for out in before.outs:
        if (out.table, out.deals) == here and out.stack == 0:
            passed = True
        elif passed or out.at > played.at:
            since.add(out.player)
    outs = after(night, *busts).outs
    first, then = (
        [(out.player, out.tied) for out in outs if out.player and out.player in group]
        for group in (going, since - going)
    )
    if then:
        yield Reordered((*first, *then))
