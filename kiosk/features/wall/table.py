"""A tracked table: what each seat has and is doing, and what stands in the middle."""

from engine.frozen import Frozen
from kiosk.common import words
from kiosk.features.tables.views import HandView, SeatView, TrackedView
from kiosk.features.wall import figures
from kiosk.features.wall.figures import Wordings

_STATES = {"folded": "Folded", "mucked": "Mucked", "dead": "Dead hand", "waiting": "Waiting", "out": "Out"}
_PHASES = {"showdown": "showdown", "settled": "over", "void": "void"}
_VERBS = {"check": "Check", "call": "Call", "bet": "Bet", "raise": "Raise", "straddle": "Straddle"}


class SeatLine(Frozen):
    seat: int
    name: str = "Empty"
    stack: Wordings = ()
    doing: Wordings = ()
    live: bool = False
    to_act: bool = False
    won: bool = False


class TableScreen(Frozen):
    # Clockwise. The button's seat is among them even if it is empty.
    seats: list[SeatLine]
    button: int
    heading: str
    pot: Wordings
    # Empty with only one pot.
    side_pots: Wordings
    board: str
    prompt: str


def table_screen(table: TrackedView, hand: HandView | None) -> TableScreen:
    seats = {table["button"]: SeatLine(table["button"])}
    for seat in table["seats"]:
        to_act = bool(hand and hand["to_act"] == seat["seat"])
        stack = [] if seat["stack"] is None else figures.stack(seat["stack"], estimated=seat["estimated"])
        doing, live = _doing(seat, table, to_act=to_act), seat["state"] in ("live", "all_in")
        seats[seat["seat"]] = SeatLine(
            seat["seat"], seat["name"], stack, doing, live, to_act, seat["won"] > 0
        )
    pots = " · ".join(figures.pots(table["pots"])) if len(table["pots"]) > 1 else ""
    return TableScreen(
        seats=[seats[number] for number in sorted(seats)],
        button=table["button"],
        heading=f"HAND {table['number']} · {_PHASES.get(table['phase'], table['street']).upper()}",
        pot=[] if table["pot"] is None else [f"Pot {each}" for each in figures.chips(table["pot"])],
        side_pots=[pots, f"in {len(table['pots'])} pots"] if pots else [],
        board=table["board"],
        prompt=_prompt(table, hand),
    )


def _doing(seat: SeatView, table: TrackedView, *, to_act: bool) -> list[str]:
    amount = seat["won"] or seat["bet"]
    if seat["won"]:
        word = "Wins"
    elif seat["state"] in _STATES:
        return [_STATES[seat["state"]]]
    elif to_act:
        return [*(f"To act · {each} in" for each in figures.chips(amount) if amount), "To act"]
    elif seat["state"] == "all_in":
        word = "All-in"
    elif seat["did"]:
        word = _VERBS.get(seat["did"], "In")
    else:
        word = (
            {table["small_blind"]: "SB", table["big_blind"]: "BB"}.get(seat["seat"], "In") if amount else ""
        )
    if not amount:
        return [word]
    return [*(f"{word} {each}" for each in figures.chips(amount)), figures.short(amount)]


def _prompt(table: TrackedView, hand: HandView | None) -> str:
    if table["doubt"]:
        return table["doubt"]
    if hand and hand["to_act"] is not None:
        stay = f"{words.chips(hand['to_call'])} to call" if hand["to_call"] else "may check"
        least = hand["min_raise_to"]
        more = (
            f"{'Raise to' if table['bet'] else 'Bet'} {words.chips(least)} or more" if least else "No raise"
        )
        return f"Seat {hand['to_act']}: {stay}\n{more}"
    if table["show_order"]:
        return f"Showdown\nSeat {table['show_order'][0]} shows first"
    if table["next_button"] is not None:
        return f"Next button: seat {table['next_button']}\nBig blind: seat {table['next_big_blind']}"
    return ""
