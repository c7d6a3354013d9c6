"""What the rest of the night may ask about tracked tables."""

from zlib import crc32

from engine.hand.positions import following
from engine.hand.state import Hand, Positions, Seat
from engine.night.state import Night, Player
from engine.night.tables.state import NO_TABLE, Table


def table_of(night: Night, table: int) -> Table:
    return night.tables.get(table, NO_TABLE)


def seated_at(night: Night, table: int) -> dict[int, Player]:
    """By seat, in order."""
    here = (each for each in night.players.values() if each.table == table and each.status == "in")
    return dict(sorted(((each.seat, each) for each in here if each.seat), key=lambda item: item[0]))


def in_a_hand(night: Night, player: int) -> tuple[int, Seat] | None:
    """Their table and seat, if their chips are in a hand that is being played. They may have folded."""
    for number, table in night.tables.items():
        for seat in table.in_play.seats.values() if table.in_play else ():
            if seat.player == player and not seat.forfeit:
                return number, seat
    return None


def hidden_stacks(night: Night) -> set[int]:
    """The players whose stacks the house keeps from the room, because they are in a hand."""
    hands = [] if night.rules.hand.show_stacks else [table.in_play for table in night.tables.values()]
    return {seat.player for hand in hands if hand for seat in hand.seats.values()}


def chips_in_pots(night: Night) -> int:
    """Chips that are in play and in nobody's stack."""
    total = 0
    for table in night.tables.values():
        total += table.dead_money + sum(table.forfeits.values())
        if hand := table.in_play:
            waiting = hand.deal.dead_money + sum(each.stack for each in hand.deal.entrants if each.forfeit)
            total += hand.pot - waiting
    return total


def coming_positions(night: Night, table: int) -> tuple[Positions, list[int]] | None:
    """The next hand's button and blinds, and the seats that must wait; None if there is no hand to go by."""
    state, seated = table_of(night, table), seated_at(night, table)
    if hand := state.in_play:
        last, dealt = hand.deal.positions, hand.deal.players
    elif void := to_deal_again(night, table):
        return void.deal.positions, [seat for seat in seated if seat not in void.seats]
    elif state.played:
        last, dealt = state.played.positions, dict(state.played.players)
    else:
        return None
    arrivals = [seat for seat, player in seated.items() if dealt.get(seat) != player.number]
    if len(seated) < 2 or len(arrivals) == len(seated):
        return None
    return following(last, seated, arrivals, night.house.hand)


def to_deal_again(night: Night, table: int) -> Hand | None:
    """A misdeal is dealt again to the same players, if they are all still there."""
    hand = table_of(night, table).hand
    if hand is None or hand.why_void not in ("misdeal", "fouled_deck"):
        return None
    players = ((seat, night.players[seat.player]) for seat in hand.seats.values())
    return hand if all((each.table, each.seat) == (table, seat.number) for seat, each in players) else None


def revision(table: Table) -> int:
    """Stands for the decision in front of the dealer.

    It is a digest and not a count, so a tap from before an undo cannot pass for one from after it.
    Cards are left out: a flop that lands while a thumb is on its way must not spoil the tap.
    """
    hand = table.hand
    if hand is None:
        return 0
    acts = [(each.seat, each.verb, each.chips) for each in hand.actions]
    stacks = [each.stack for each in hand.deal.entrants]
    return crc32(repr((hand.deal.number, hand.phase, hand.to_act, stacks, acts, dict(hand.named))).encode())
