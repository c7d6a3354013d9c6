"""The summary's part on one table: its hand, its seats and its showdown."""

from typing import Literal

from typing_extensions import TypedDict

from engine.hand.options import options
from engine.hand.positions import who_deals
from engine.hand.pots import odd_chip
from engine.hand.showdown import board_due, must_table, show_order
from engine.hand.state import STREETS, Hand, Phase, Seat, Verb
from engine.night.state import Night, Player
from engine.night.tables.lookup import coming_positions, revision, seated_at, table_of
from kiosk.core.snapshot import Snapshot
from kiosk.features.tables.showdown import PotView, ShowdownView, pot_views, showdown_view

# "waiting" is seated and not dealt in; "out" went out in this hand.
SeatState = Literal["live", "all_in", "folded", "mucked", "dead", "waiting", "out"]


class HandView(TypedDict):
    button: int
    # All three are null once the betting is over; the last also where raising is closed.
    to_act: int | None
    to_call: int | None
    min_raise_to: int | None


class SeatView(TypedDict):
    seat: int
    player: int
    name: str
    state: SeatState
    # Null where the house hides stacks during a hand.
    stack: int | None
    estimated: bool
    # In front of them on this street, and what they last did on it.
    bet: int
    did: Verb | None
    # Empty unless shown.
    cards: str
    won: int


class TrackedView(TypedDict):
    """The hand in play at a tracked table, or the last one until the next is dealt."""

    table: int
    number: int
    # Send it back with a command, and a stale tap is refused.
    revision: int
    phase: Phase
    street: str
    # Seats. Any but the big blind may be empty. Where players deal, `dealer` is who does.
    button: int
    small_blind: int
    big_blind: int
    dealer: int | None
    next_button: int | None
    next_big_blind: int | None
    seats: list[SeatView]
    # The bet to match on this street. Above 0, the next one is a raise.
    bet: int
    # Everything put in, bets included; and the part that is swept in, pot by pot. Null where it is hidden.
    pot: int | None
    pots: list[PotView]
    # The smallest chip that a pot is split into.
    odd_chip: int
    board: str
    # How many board cards the betting has reached.
    board_due: int
    doubt: str | None
    # The live seats, in the order that they should show. Empty during the betting.
    show_order: list[int]
    # The countdown should start by itself.
    auto_showdown: bool
    # Seats that the dealer has shown without typing their cards: the station reads them from the felt.
    asked_to_show: list[int]


class NameView(TypedDict):
    seat: int
    name: str | None


class TablePart(TypedDict):
    # Who sits at this table now. It is empty before the draw, and once the table is broken.
    seated: list[NameView]
    # Null between hands.
    hand: HandView | None
    # Null where nobody tracks the bets.
    tracked: TrackedView | None
    showdown: ShowdownView | None
    # The house's `missing_hand`, for the station that reads this table.
    missing_hand: Literal["name", "wait"]


def table_part(snapshot: Snapshot, table: int) -> TablePart:
    night = snapshot.night
    hand, rules = table_of(night, table).in_play, night.house.hand
    tracked, showdown = tracked_view(night, table), showdown_view(night, table)
    if tracked and hand and not rules.show_stacks:
        for seat in tracked["seats"]:
            seat["stack"] = None
    if tracked and hand and not rules.show_pot:
        tracked["pot"] = None
        for pot in (*tracked["pots"], *(showdown["pots"] if showdown else ())):
            pot["chips"] = None
    return {
        "seated": [{"seat": seat, "name": each.name} for seat, each in seated_at(night, table).items()],
        "hand": hand_view(night, table),
        "tracked": tracked,
        "showdown": showdown,
        "missing_hand": rules.missing_hand,
    }


def names_of(view: TablePart) -> dict[int, str | None]:
    """By seat. Someone who has just gone out is known by the hand that they showed."""
    shown = view["showdown"]["hands"] if view["showdown"] else []
    seated = {each["seat"]: each["name"] for each in view["seated"]}
    return seated | {hand["seat"]: hand["player"] for hand in shown}


def hand_view(night: Night, table: int) -> HandView | None:
    hand = table_of(night, table).in_play
    if hand is None or night.finished:
        return None
    may = options(hand, night.house.hand)
    return {
        "button": hand.deal.positions.button,
        "to_act": hand.to_act,
        "to_call": may.to_call if may else None,
        "min_raise_to": may.min_raise_to if may else None,
    }


def tracked_view(night: Night, number: int) -> TrackedView | None:
    """With nothing hidden, as the dealer's pad has it."""
    table, rules = table_of(night, number), night.house.hand
    hand = table.hand
    if hand is None:
        return None
    positions, coming = hand.deal.positions, coming_positions(night, number)
    unshown = any(not seat.cards for seat in hand.live())
    by_itself = rules.auto_showdown and not night.hand_for_hand
    unread = (hand.seats[seat] for seat in table.to_read if not hand.seats[seat].cards)
    return {
        "table": number,
        "number": hand.deal.number,
        "revision": revision(table),
        "phase": hand.phase,
        "street": STREETS[hand.street],
        "button": positions.button,
        "small_blind": positions.small_blind,
        "big_blind": positions.big_blind,
        "dealer": who_deals(hand.deal) if rules.dealer == "players" else None,
        "next_button": coming[0].button if coming else None,
        "next_big_blind": coming[0].big_blind if coming else None,
        "seats": _seats(night, number, hand),
        "bet": hand.bet if hand.phase == "betting" else 0,
        "pot": hand.pot,
        "pots": pot_views(night, hand),
        "odd_chip": odd_chip(hand),
        "board": "".join(hand.board),
        "board_due": board_due(hand),
        "doubt": hand.doubt,
        "show_order": show_order(hand, rules) if hand.phase == "showdown" else [],
        "auto_showdown": by_itself and unshown and must_table(hand, rules),
        "asked_to_show": [seat.number for seat in unread if seat.live or table.to_read[seat.number]],
    }


def _seats(night: Night, table: int, hand: Hand) -> list[SeatView]:
    """Everyone who sits there now; and those dealt in who have since gone out or, in mid-hand, moved."""
    players = {number: night.players[seat.player] for number, seat in hand.seats.items()}
    seated = seated_at(night, table)
    if hand.over:
        players = {number: each for number, each in players.items() if each.status != "in"} | seated
    else:
        players = seated | players
    views = []
    for number, player in sorted(players.items(), key=lambda item: item[0]):
        seat = hand.seats.get(number)
        views.append(
            _seat(night, hand, number, player, seat if seat and seat.player == player.number else None)
        )
    return views


def _seat(night: Night, hand: Hand, number: int, player: Player, seat: Seat | None) -> SeatView:
    actions = [action for action in hand.actions if seat and action.seat == number]
    this_street = actions and hand.phase == "betting" and actions[-1].street == hand.street
    shares = (dict(zip(award.winners, award.shares, strict=True)) for award in hand.awards)
    state: SeatState
    if player.status != "in":
        state = "out"
    elif seat is None:
        state = "waiting"
    elif seat.live:
        state = "all_in" if seat.all_in and not hand.over else "live"
    else:
        state = "mucked" if seat.mucked else "dead" if actions[-1].verb == "kill" else "folded"
    return {
        "seat": number,
        "player": player.number,
        "name": player.label,
        "state": state,
        "stack": seat.stack if seat and not hand.over else night.stack_of(player),
        "estimated": player.estimated,
        "bet": seat.bet if seat else 0,
        "did": actions[-1].verb if this_street else None,
        "cards": "".join(seat.cards) if seat else "",
        "won": sum(each.get(number, 0) for each in shares) if seat else 0,
    }
