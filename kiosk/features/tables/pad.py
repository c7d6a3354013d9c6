"""The dealer's pad. Each thing is offered only if the rules, tried on a copy of the hand, allow it."""

from collections.abc import Callable
from functools import partial

from typing_extensions import TypedDict

from engine.hand import betting, mishaps, showdown, unclear
from engine.hand.options import half_raise_to, options
from engine.hand.play import Play
from engine.hand.pots import pots, winners_of
from engine.hand.rules import HandRules
from engine.hand.state import Hand, Stakes
from engine.night.state import Night
from engine.night.tables.lookup import revision, seated_at, table_of
from engine.refusal import Refusal
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.tables.history import LineView, lines
from kiosk.features.tables.showdown import ShowdownView, showdown_view
from kiosk.features.tables.views import TrackedView, tracked_view


class TurnView(TypedDict):
    seat: int
    to_call: int
    min_raise_to: int | None
    all_in_to: int
    # A short raise of this much or more is made up, unless the house or the dealer says otherwise.
    half_raise_to: int
    # Where the house goes by intent, ask the dealer what a short raise meant.
    ask_intent: bool


class SitterView(TypedDict):
    seat: int
    player: int
    name: str
    stack: int
    estimated: bool


class DealtInView(TypedDict):
    """Someone in the hand, with the seat that they had in it. Once it is over, that may be another's."""

    seat: int
    player: int
    name: str
    # Empty unless shown.
    cards: str
    started: int
    # They were all-in, or stayed to the showdown, so the pots may rest on what they started with.
    contested: bool


class StakesView(TypedDict):
    small_blind: int
    big_blind: int
    ante: int


class PadView(TypedDict):
    table: int
    revision: int
    # Who sits there now, for picking a first button and checking the stacks before tracking starts.
    seated: list[SitterView]
    tracked: TrackedView | None
    showdown: ShowdownView | None
    turn: TurnView | None
    dealt: list[DealtInView]
    # Of the hand in play, which keeps them through a change of level.
    stakes: StakesView | None
    # The commands that are legal now. Those that take a seat list the seats that they are legal for.
    commands: list[str]
    seat_commands: dict[str, list[int]]
    # Pots that have no winner yet, as `name_winners` numbers them: the last side pot first.
    undecided: list[int]
    # How many board cards are still to be entered, and every card that a picker should grey out.
    board_wanted: int
    face_up: str
    # What each seat began the hand with, and has bet in it: for `correct_stack` and `jump_to_end`.
    started: dict[int, int]
    put_in: dict[int, int]
    record: list[LineView]


_TRIALS: dict[str, Callable[[Play], None]] = {
    "fold": betting.fold,
    "check": betting.check,
    "retract_board": mishaps.retract,
    "misdeal": partial(mishaps.void, why="misdeal"),
    "move_button": partial(mishaps.void, why="wrong_button"),
    "fouled_deck": partial(mishaps.void, why="fouled_deck"),
    "give_up_hand": partial(mishaps.void, why="given_up"),
}
_SEAT_TRIALS: dict[str, Callable[[Play, int], None]] = {
    "fold_to": betting.fold_to,
    "straddle": betting.straddle,
    "out_of_turn": lambda play, seat: unclear.out_of_turn(play, seat, "fold"),
    "show": showdown.check_may_show,
    "muck": showdown.muck,
    "name_winners": lambda play, seat: showdown.name_winners(play, [seat]),
    "kill_hand": mishaps.kill,
    "expose_card": mishaps.expose,
}


@listing("pad", "dealer")
def pad(snapshot: Snapshot, *, table: int = 1) -> PadView:
    night = snapshot.night
    state, rules, seated = table_of(night, table), night.house.hand, seated_at(night, table)
    hand = state.hand
    view: PadView = {
        "table": table,
        "revision": revision(state),
        "seated": [
            {
                "seat": seat,
                "player": player.number,
                "name": player.label,
                "stack": night.stack_of(player),
                "estimated": player.estimated,
            }
            for seat, player in seated.items()
        ],
        "tracked": tracked_view(night, table),
        "showdown": showdown_view(night, table),
        "turn": None,
        "dealt": _dealt_in(night, hand) if hand and hand.phase != "void" else [],
        "stakes": _stakes(state.in_play.deal.stakes) if state.in_play else None,
        "commands": [],
        "seat_commands": {},
        "undecided": [],
        "board_wanted": 0,
        "face_up": "",
        "started": {},
        "put_in": {},
        "record": lines(night, hand) if hand else [],
    }
    if not state.in_play and not night.finished:
        if len(seated) > 1:
            view["commands"].append("start_hand")
        if seated:
            view["commands"].append("count_table")
        if hand is not None:
            view["commands"].append("stop_tracking")
    if view["showdown"] and not state.in_play:
        view["commands"].append("close_showdown")
    if hand and hand.phase != "void" and not (night.finished and state.in_play):
        _offer(view, hand, rules)
    return view


def _dealt_in(night: Night, hand: Hand) -> list[DealtInView]:
    all_in = {action.seat for action in hand.actions if action.all_in}
    to_the_end = showdown.went_to_showdown(hand)
    return [
        {
            "seat": number,
            "player": seat.player,
            "name": night.players[seat.player].label,
            "cards": "".join(seat.cards),
            "started": seat.started,
            "contested": number in all_in or not seat.stack or (to_the_end and (seat.live or seat.mucked)),
        }
        for number, seat in sorted(hand.seats.items(), key=lambda item: item[0])
        if not seat.forfeit
    ]


def _stakes(stakes: Stakes) -> StakesView:
    return {"small_blind": stakes.small_blind, "big_blind": stakes.big_blind, "ante": stakes.ante}


def _offer(view: PadView, hand: Hand, rules: HandRules) -> None:
    commands = view["commands"]
    if may := options(hand, rules):
        view["turn"] = {
            "seat": may.seat,
            "to_call": may.to_call,
            "min_raise_to": may.min_raise_to,
            "all_in_to": may.all_in_to,
            "half_raise_to": half_raise_to(hand, rules),
            "ask_intent": rules.short_raise == "ask",
        }
        if may.to_call:
            commands.append("call")
        commands += ["push_chips", "jump_to_end"]
        if may.min_raise_to is not None:
            commands += ["raise_to", "all_in", "short_raise", "say_number"]
    view["board_wanted"] = max(0, showdown.board_due(hand) - len(hand.board))
    if view["board_wanted"] and not hand.over:
        commands.append("deal_board")
    if showdown.board_due(hand):
        commands.append("set_board")
    commands += [name for name, trial in _TRIALS.items() if _allowed(hand, rules, trial)]

    seats = sorted(hand.seats)
    offered = {
        name: [seat for seat in seats if _allowed(hand, rules, trial, seat)]
        for name, trial in _SEAT_TRIALS.items()
    }
    offered["correct_stack"] = [seat for seat in seats if not hand.seats[seat].forfeit]
    offered["swap_hands"] = offered["show"] if hand.shown and len(offered["show"]) > 1 else []
    offered["ask_to_see"] = [
        seat
        for seat in seats
        if hand.seats[seat].mucked
        and any(_allowed(hand, rules, showdown.check_may_ask, asker, seat) for asker in seats)
    ]
    view["seat_commands"] = {name: legal for name, legal in offered.items() if legal}
    if hand.phase == "showdown":
        open_pots = [index for index, pot in enumerate(pots(hand)) if not winners_of(hand, index, pot)]
        view["undecided"] = open_pots[::-1]
    view["face_up"] = "".join(hand.board + tuple(card for seat in hand.seats.values() for card in seat.cards))
    view["started"] = {each.seat: each.stack for each in hand.deal.entrants}
    view["put_in"] = {
        each.seat: max(0, hand.seats[each.seat].staked - each.ante) for each in hand.deal.entrants
    }


def _allowed(hand: Hand, rules: HandRules, trial: Callable[..., None], *arguments: int) -> bool:
    try:
        trial(Play(hand, rules), *arguments)
    except Refusal:
        return False
    return True
