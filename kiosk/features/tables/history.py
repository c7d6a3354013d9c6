"""The night's finished hands, rebuilt from the journal: to settle a dispute, and to export."""

from collections.abc import Iterator
from itertools import islice

from typing_extensions import TypedDict

from engine.frozen import Frozen
from engine.hand.moves import AnyMove, opened
from engine.hand.state import STREETS, Hand, Note, WhyVoid
from engine.night.state import Night
from engine.night.tables.events import HandDealt, HandMoved
from kiosk.common import words
from kiosk.core.history import History
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.tables.showdown import pot_call, seat_name
from kiosk.features.tables.wording import opening

_MOST_HANDS = 200
_DID = {
    "fold": "folds",
    "check": "checks",
    "call": "calls {chips}",
    "bet": "bets {to}",
    "raise": "raises to {to}",
    "straddle": "raises blind to {to}",
    "put_in": "puts in {chips} more",
    "kill": "has a dead hand",
    "muck": "mucks",
}
VOID_BECAUSE: dict[WhyVoid, str] = {
    "misdeal": "Misdeal. The chips go back, and the same button deals again.",
    "fouled_deck": "The deck is fouled. Every bet goes back.",
    "wrong_button": "The button was wrong. The blinds go back.",
    "given_up": "The hand was not tracked to its end, so the stacks are estimates until they are counted.",
}


class LineView(TypedDict):
    # "pre-flop", "flop", "turn", "river" or "result".
    street: str
    text: str


class PastSeatView(TypedDict):
    seat: int
    name: str
    started: int
    finished: int
    # Empty unless shown.
    cards: str


class PastHandView(TypedDict):
    table: int
    number: int
    time: str
    time_known: bool
    button: int
    small_blind: int
    big_blind: int
    ante: int
    board: str
    seats: list[PastSeatView]
    record: list[LineView]
    result: str


class PastHand(Frozen):
    table: int
    time_of_day: str
    hand: Hand
    time_known: bool = True


def past_hands(history: History, table: int = 0) -> Iterator[PastHand]:
    """Newest first, reading no further back than is asked for. Table 0 is every table."""
    later: dict[int, list[AnyMove]] = {}
    for entry in reversed(history):
        if entry.number in history.voided:
            continue
        for event in reversed(entry.events):
            if isinstance(event, HandMoved):
                later.setdefault(event.table, []).append(event.move)
            elif isinstance(event, HandDealt) and table in (0, event.table):
                hand = opened(event.deal)
                for move in reversed(later.pop(event.table, [])):
                    hand = move.apply(hand)
                if hand.over:
                    yield PastHand(event.table, entry.time, hand, entry.time_known)


@listing("hands", "public", lambda snapshot: (snapshot.night_number, snapshot.history.count))
def hands(snapshot: Snapshot, *, table: int = 0, skip: int = 0, limit: int = 20) -> list[PastHandView]:
    """Newest first. Table 0 is every table."""
    skip = min(max(0, skip), snapshot.history.count)
    page = islice(past_hands(snapshot.history, table), skip, skip + min(max(0, limit), _MOST_HANDS))
    return [_past_hand(snapshot.night, past) for past in page]


def as_phh(night: Night, history: History, table: int = 0) -> str:
    """The settled hands as a `.phhs` file, oldest first."""
    from kiosk.files.phh_export import table_of, write_hands

    settled = [past for past in past_hands(history, table) if past.hand.phase == "settled"]
    return write_hands(
        table_of(past.hand, night.house.hand, _names(night, past.hand)) | {"table": past.table}
        for past in reversed(settled)
    )


def lines(night: Night, hand: Hand) -> list[LineView]:
    """The hand as a dealer would tell it."""
    # By street, and then by place among the actions. A note comes before the action that followed it.
    story = [(note.street, note.actions, _note_text(night, hand, note)) for note in hand.notes]
    story += [
        (each.street, index, action_text(night, hand, index))
        for index, each in enumerate(hand.actions)
        if each.verb != "muck" and (each.chips or each.verb != "put_in")
    ]
    story.sort(key=lambda line: line[:2])
    told = [(STREETS[0], text) for text in _posts(night, hand)]
    told += [(STREETS[street], text) for street, _, text in dict.fromkeys(story) if text]
    for seat in hand.seats.values():
        if seat.cards:
            told.append(("result", f"{seat_name(night, hand, seat.number)} shows {' '.join(seat.cards)}."))
    mucks = (index for index, each in enumerate(hand.actions) if each.verb == "muck")
    told += [("result", action_text(night, hand, index)) for index in mucks]
    told += [("result", text) for text in result(night, hand)]
    return [{"street": street, "text": opening(text)} for street, text in told]


def action_text(night: Night, hand: Hand, index: int) -> str:
    action = hand.actions[index]
    did = _DID[action.verb].format(chips=words.chips(action.chips), to=words.chips(action.to))
    if hand.timed_out(index):
        did = f"runs out of time, and {'the hand is dead' if action.verb == 'fold' else did}"
    return opening(f"{seat_name(night, hand, action.seat)} {did}{', all-in' if action.all_in else ''}.")


def _note_text(night: Night, hand: Hand, note: Note) -> str | None:
    who, chips = note.seat and seat_name(night, hand, note.seat), words.chips(note.chips)
    match note.what:
        case "returned" if any(action.chips for action in hand.actions):
            # Where it only folds to the big blind, there was no bet to give back.
            return f"{chips} that nobody called goes back to {who}."
        case "exposed":
            return f"{who} has a card exposed{f': {note.words}' if note.words else ''}."
        case "recounted":
            return f"A stack is corrected: {who} began with {chips}, not {words.chips(note.was)}."
        case "out_of_turn":
            return f"{who} says “{note.words}” out of turn."
        case "retracted":
            return f"The dealer takes {note.words} back off the board."
    return None


def result(night: Night, hand: Hand) -> list[str]:
    """Side pots first, the last pot first."""
    if hand.why_void:
        return [VOID_BECAUSE[hand.why_void]]
    return [pot_call(night, hand, index) for index in reversed(range(len(hand.awards)))]


def _posts(night: Night, hand: Hand) -> Iterator[str]:
    for each in hand.deal.entrants:
        dead = "the rest of a forfeited stack" if each.forfeit else "the ante"
        posts = ((each.blind, "the blind"), (each.ante, "the ante"), (each.dead, dead))
        if paid := [f"{what}, {words.chips(chips)}" for chips, what in posts if chips]:
            yield f"{seat_name(night, hand, each.seat)} posts {', and '.join(paid)}."
    if hand.deal.dead_money:
        yield f"The pot starts with {words.chips(hand.deal.dead_money)} of dead money."


def _names(night: Night, hand: Hand) -> dict[int, str]:
    return {number: night.players[seat.player].label for number, seat in hand.seats.items()}


def _past_hand(night: Night, past: PastHand) -> PastHandView:
    hand, names = past.hand, _names(night, past.hand)
    return {
        "table": past.table,
        "number": hand.deal.number,
        "time": past.time_of_day,
        "time_known": past.time_known,
        "button": hand.deal.positions.button,
        "small_blind": hand.deal.stakes.small_blind,
        "big_blind": hand.deal.stakes.big_blind,
        "ante": hand.deal.stakes.ante,
        "board": "".join(hand.board),
        "seats": [
            {
                "seat": n,
                "name": names[n],
                "started": seat.started,
                "finished": seat.stack,
                "cards": "".join(seat.cards),
            }
            for n, seat in sorted(hand.seats.items(), key=lambda item: item[0])
        ],
        "record": lines(night, hand),
        "result": " ".join(result(night, hand)),
    }
