"""Who sits where, and who is to move."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from engine.night.players.windows import deciding
from engine.night.seating.moves import proposal_number
from engine.night.seating.needs import asks
from engine.night.seating.room import seated
from engine.night.state import Night, Plan, Player, SeatChange
from engine.night.tables.lookup import table_of
from kiosk.common import words
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot

_ROUTES_SPELT_OUT = 3


class MoveView(TypedDict):
    # In a proposal, the player and seat are null until the next big blind is known. An unnamed entry has no name.
    player: int | None
    name: str | None
    from_table: int
    # Null where any player from that table may go.
    from_seat: int | None
    table: int
    seat: int | None
    text: str


class ProposalView(TypedDict):
    # What `confirm_moves` takes, so that a proposal that has changed is not confirmed unseen.
    proposal: int
    kind: Literal["balance", "break", "final"]
    text: str
    moves: int
    required: bool
    # The tables whose next big blind is asked for. With none, it can be confirmed.
    asks: list[int]


class TableBreakView(TypedDict):
    table: int
    remaining: int


class SeatedView(TypedDict):
    seat: int
    player: int
    name: str | None
    presence: str
    locked: bool
    # They are out, and the seat is kept while they may rebuy.
    kept: bool
    # They have been moved here, and have not sat down yet.
    moving: bool


class TableSeatsView(TypedDict):
    table: int
    chairs: int
    seats: list[SeatedView]


def _kept(snapshot: Snapshot) -> list[tuple[int, int, int]]:
    """(table, seat, player) for each seat that waits for a rebuy."""
    outs = deciding(snapshot.night, snapshot.now)
    return [(out.table, out.seat, out.player) for out in outs if out.table and out.seat and out.player]


def _seats_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return night.players, night.walks, night.rules.seats, _kept(snapshot)


@listing("seats", source=_seats_source)
def seats(snapshot: Snapshot, *, table: int = 0) -> list[TableSeatsView]:
    """Every table in play, or one."""
    night = snapshot.night
    tables = {number: dict(there) for number, there in seated(night.players).items() if table in (0, number)}
    for number, seat, player in _kept(snapshot):
        if number in tables:
            tables[number].setdefault(seat, night.players[player])
    return [
        {
            "table": number,
            "chairs": max(night.rules.seats.table_size, *there),
            "seats": [_seat(night, seat, there[seat]) for seat in sorted(there)],
        }
        for number, there in tables.items()
    ]


def _seat(night: Night, seat: int, player: Player) -> SeatedView:
    return {
        "seat": seat,
        "player": player.number,
        "name": player.name,
        "presence": player.presence,
        "locked": player.locked,
        "kept": player.status == "out",
        "moving": player.number in night.walks,
    }


def _moves_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return night.walks and (night.walks, night.players, [each.hand is None for each in night.tables.values()])


@listing("moves", source=_moves_source)
def moves(snapshot: Snapshot, *, limit: int = 5000) -> list[MoveView]:
    """Confirmed, and not yet done. The newest come first."""
    walks = sorted(snapshot.night.walks.values(), key=lambda walk: -walk.at)
    return [move_view(snapshot.night, walk.change) for walk in walks[: max(0, limit)]]


@listing("proposal", "director")
def proposal(snapshot: Snapshot) -> list[MoveView]:
    """The moves that wait for the director, even if they were put off."""
    night = snapshot.night
    return [move_view(night, change) for change in night.plan.changes] if night.plan else []


def move_view(night: Night, change: SeatChange) -> MoveView:
    mover = _mover(night, change)
    route = routes_text([(change.from_table, change.table)])
    return {
        "player": change.player,
        "name": night.players[change.player].name if change.player else None,
        "from_table": change.from_table,
        "from_seat": change.from_seat if mover else None,
        "table": change.table,
        "seat": change.seat,
        "text": f"{mover} to table {change.table}, seat {change.seat}." if mover else route,
    }


def _mover(night: Night, change: SeatChange) -> str | None:
    """An unnamed entry's seat is real only at a tracked table. Anywhere else, the room picks who goes."""
    if change.player is None:
        return None
    tracked = table_of(night, change.from_table).hand is not None
    by_seat = f"Seat {change.from_seat} at table {change.from_table}" if tracked else None
    return night.players[change.player].name or by_seat


def changes_text(night: Night, changes: Sequence[SeatChange], most: int) -> str:
    """Each player by name, up to `most` of them, and then the unnamed by number."""
    named = [change for change in changes if _mover(night, change)]
    sentences = [move_view(night, change)["text"] for change in named[:most]]
    if len(named) > most:
        sentences.append(f"And {len(named) - most:,} more: see the wall.")
    if routes := [(change.from_table, change.table) for change in changes if not _mover(night, change)]:
        sentences.append(routes_text(routes))
    return " ".join(filter(None, sentences))


def routes_text(routes: Sequence[tuple[int, int]]) -> str:
    """Move one player from table 2 to table 1."""
    counts = Counter(route for route in routes if route[0] != route[1])
    if len(counts) > _ROUTES_SPELT_OUT:
        sources = sorted({source for source, _ in counts})
        where = f"table {sources[0]}" if len(sources) == 1 else f"{len(sources)} tables"
        return f"Move {counts.total():,} players from {where} to the shortest tables."
    parts = [
        f"{'one player' if count == 1 else f'{count} players'} from table {source} to table {to}"
        for (source, to), count in counts.items()
    ]
    return f"Move {words.listed(parts)}." if parts else ""


def heading(kind: str, routes: Sequence[tuple[int, int]]) -> str:
    if kind == "balance":
        return ""
    closing = [str(table) for table in sorted(dict(routes))]
    if kind == "final":
        return "Final table. "
    if len(closing) > _ROUTES_SPELT_OUT:
        return f"Break {len(closing)} tables. "
    return f"Break {'table' if len(closing) == 1 else 'tables'} {words.listed(closing)}. "


def plan_text(plan: Plan) -> str:
    """For the room, so it names nobody: no one should stand up before the director has confirmed."""
    need = plan.need
    halt = " A short table waits until then." if need.kind == "balance" and need.required else ""
    question = f" Who is the big blind next at table {asks(need)[0]}?" if asks(need) else ""
    return f"{heading(need.kind, need.routes)}{routes_text(need.routes)}{halt}{question}"


def proposal_view(night: Night) -> ProposalView | None:
    plan = night.plan
    if plan is None or plan.put_off:
        return None
    return {
        "proposal": proposal_number(plan),
        "kind": plan.need.kind,
        "text": plan_text(plan),
        "moves": len(plan.changes),
        "required": plan.need.required,
        "asks": asks(plan.need),
    }
