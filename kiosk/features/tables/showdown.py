"""A showdown as the room sees it, whether or not the bets were tracked. It is built from shown cards only."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from typing_extensions import TypedDict

from engine.cards.card import Cards
from engine.cards.odds import Outs, odds, outs
from engine.hand.pots import pot_name, pots
from engine.hand.state import Award, Hand
from engine.night.players import field
from engine.night.state import Night
from engine.night.tables.lookup import table_of
from kiosk.features.tables.wording import Names, pot_line, ranked, untracked_call, who


class ShownHandView(TypedDict):
    seat: int
    player: str | None
    cards: str
    # As it is spoken: "a pair of fives, king kicker". The category is one of the ten ranks.
    name: str
    category: str
    # Among the hands shown, as they stand: 1 for the best. Equal hands share a place.
    place: int
    # The five cards that play.
    plays: str
    # Its share of the main pot over every board that can come. Null until every live hand is shown.
    equity: float | None
    # On the flop and the turn: the next cards that would put it ahead, and those that would bring it level.
    outs: str
    outs_to_tie: str
    # Where the bets were tracked: the chips that it won, from which pots, and its place if it went out.
    won: int
    pots: list[str]
    out_in: int | None
    # Shown on request after it was mucked, so it cannot win.
    dead: bool


class PotView(TypedDict):
    # What `name_winners` takes. The main pot is 0.
    number: int
    name: str
    chips: int | None
    seats: list[int]
    # Once it is paid.
    winners: list[int]
    shares: list[int]
    call: str | None


class ShowdownView(TypedDict):
    table: int
    board: str
    # Best first.
    hands: list[ShownHandView]
    # Of the main pot. Empty until it is decided.
    winners: list[int]
    # The last side pot first, as they are paid. Empty where nobody tracks the bets.
    pots: list[PotView]
    # Live seats that have still to show or muck.
    waiting: list[int]
    # Where nobody tracks the bets: seats that may be live, and whose hands were nowhere to be seen.
    not_shown: list[int]
    # As it is captioned. Each pot has a line.
    call: str | None
    # With no call, why there is none. With one, why it may be wrong: it stands until a person withdraws it.
    doubt: str | None


def showdown_view(night: Night, number: int) -> ShowdownView | None:
    table = table_of(night, number)
    tabled, hand = table.showdown, table.hand
    if tabled:
        names = {
            seat: night.players[player].name
            for seat, player in tabled.players.items()
            if player in night.players
        }
        view = _of_cards(number, tabled.hands, tabled.board, tabled.doubt, names, not_shown=tabled.not_shown)
    elif hand and table.on_show and hand.phase in ("showdown", "settled") and hand.shown:
        view = _of_hand(night, number, hand)
    else:
        return None
    if table.called:
        view["doubt"] = table.doubt
    return view


def pot_views(night: Night, hand: Hand) -> list[PotView]:
    """The main pot first."""
    every = pots(hand)
    paid: list[Award | None] = [*hand.awards] or [None] * len(every)
    return [
        {
            "number": index,
            "name": pot_name(index, len(every)),
            "chips": pot.chips,
            "seats": sorted(pot.contenders),
            "winners": list(award.winners) if award else [],
            "shares": list(award.shares) if award else [],
            "call": pot_call(night, hand, index) if award else None,
        }
        for index, (pot, award) in enumerate(zip(every, paid, strict=True))
    ]


def pot_call(night: Night, hand: Hand, index: int) -> str:
    return pot_line(index, len(hand.awards), hand.awards[index], hand.shown, hand.board, _names(night, hand))


def seat_name(night: Night, hand: Hand, seat: int) -> str:
    return who([seat], {seat: night.players[hand.seats[seat].player].name})


def _names(night: Night, hand: Hand) -> Names:
    return {number: night.players[seat.player].name for number, seat in hand.seats.items()}


def _of_cards(
    table: int,
    hands: Mapping[int, Cards],
    board: Cards,
    doubt: str | None,
    names: Names,
    *,
    not_shown: Sequence[int] = (),
    racing: list[int] | None = None,
) -> ShowdownView:
    """`racing` is the seats whose odds are given; by default, all."""
    call = ranked(hands, board)
    seats = [] if doubt else list(hands) if racing is None else racing
    chances = dict(zip(seats, _chances(tuple(hands[seat] for seat in seats), board), strict=True))
    rows: list[ShownHandView] = []
    for hand in call.hands:
        equity, draw = chances.get(hand.seat, (None, Outs()))
        rows.append(
            {
                "seat": hand.seat,
                "player": names.get(hand.seat),
                "cards": "".join(hand.cards),
                "name": hand.name,
                "category": hand.category,
                "place": hand.place,
                "plays": "".join(hand.plays),
                "equity": equity,
                "outs": "".join(draw.to_lead),
                "outs_to_tie": "".join(draw.to_tie),
                "won": 0,
                "pots": [],
                "out_in": None,
                "dead": False,
            }
        )
    decided = bool(call.winners) and not doubt
    return {
        "table": table,
        "board": "".join(board),
        "hands": rows,
        "winners": list(call.winners) if decided else [],
        "pots": [],
        "waiting": [],
        "not_shown": list(not_shown),
        "call": untracked_call(hands, board, not_shown, names) if decided else None,
        "doubt": doubt,
    }


def _of_hand(night: Night, table: int, hand: Hand) -> ShowdownView:
    shown, names = hand.shown, _names(night, hand)
    live = [seat.number for seat in hand.live()]
    waiting = sorted(seat for seat in live if seat not in shown)
    view = _of_cards(table, shown, hand.board, hand.doubt, names, racing=[] if waiting else live)
    every, places = pot_views(night, hand), field.places(night) if hand.over else {}
    for row in view["hands"]:
        seat = hand.seats[row["seat"]]
        won = [pot for pot in every if seat.number in pot["winners"]]
        row["won"] = sum(pot["shares"][pot["winners"].index(seat.number)] for pot in won)
        row["pots"] = [pot["name"] for pot in won]
        row["out_in"] = None if seat.stack else places.get(seat.player)
        row["dead"] = not seat.live
    view["hands"].sort(key=lambda row: row["dead"])
    view["winners"] = sorted(every[0]["winners"])
    view["pots"] = every[::-1]
    view["waiting"] = [] if hand.over else waiting
    view["call"] = "\n".join(pot["call"] for pot in view["pots"] if pot["call"]) or None
    return view


@lru_cache(maxsize=256)
def _chances(hands: tuple[Cards, ...], board: Cards) -> list[tuple[float, Outs]]:
    if len(hands) < 2:
        return [(1.0, Outs())] * len(hands)
    return [
        (chance.equity, draw) for chance, draw in zip(odds(hands, board), outs(hands, board), strict=True)
    ]
