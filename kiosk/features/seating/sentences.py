"""What is said about seats and tables."""

from collections.abc import Iterator

from engine.night.players import field
from engine.night.players.naming import BustLocated
from engine.night.seating.hand_for_hand import HandForHandBegun, HandForHandEnded, RoundBegun
from engine.night.seating.moves import BigBlindNamed, Moved, MovesPutOff, SatDown
from engine.night.seating.no_draw import TablesCounted
from engine.night.seating.room import Room, has_begun, seated
from engine.night.seating.seats import Seated, SeatLocked, SeatsDrawn, TablesChosen
from engine.night.seating.table_breaks import TableRested, TableResumed
from engine.night.state import Night
from engine.units import SECOND
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.sentences import Sentences, Telling, Told
from kiosk.core.snapshot import Snapshot
from kiosk.features.seating.wording import heading, moves_text, plan_text, routes_text

SENTENCES = Sentences()
_NAMES_CALLED = 11
_NAMES_REPEATED = 4
_TABLES_NAMED = 6
_HAND_FOR_HAND = "Play is hand for hand. Finish this hand, then wait. All-ins stay face down."

SENTENCES[MovesPutOff] = lambda event, telling: Caption("The move was put off.", spoken=False)
SENTENCES[HandForHandBegun] = lambda event, telling: Caption(_HAND_FOR_HAND, chime="alert")
SENTENCES[RoundBegun] = lambda event, telling: Caption(
    "All tables: deal the next hand.", topic="hand for hand"
)
SENTENCES[HandForHandEnded] = lambda event, telling: Caption(
    "Hand-for-hand play is over.", topic="hand for hand"
)


@SENTENCES.of(SeatsDrawn)
def _drawn(event: SeatsDrawn, telling: Telling) -> Told:
    players, tables = field.still_in(telling.after), seated(telling.after.players)
    text = (
        f"Seats are drawn: {words.counted(len(players), 'player')} at {words.counted(len(tables), 'table')}."
    )
    sizes = [len(seats) for seats in tables.values()]
    # With no names to look up, the room still has to know which tables are the fuller ones.
    if min(sizes) < max(sizes) and not all(player.name for player in players):
        fuller = [str(table) for table, seats in tables.items() if len(seats) == max(sizes)]
        which = f"Table {fuller[0]} has" if len(fuller) == 1 else f"Tables {words.listed(fuller)} have"
        text += f" {which} {max(sizes)}." if len(fuller) <= _TABLES_NAMED else ""
    if not all(player.name for player in players):
        text += " With no name, find your entry's number on the wall, or count off for one."
    return Caption(text)


@SENTENCES.of(TablesChosen)
def _tables_chosen(event: TablesChosen, telling: Telling) -> Told:
    left = event.merge_at[len(seated(telling.after.players)) - 2]
    return Caption(f"A table breaks when {left:,} are left.", spoken=False)


@SENTENCES.of(Seated)
def _seated(event: Seated, telling: Telling) -> Told:
    if len(event.seats) > 2:
        return Caption(f"{len(event.seats):,} players are seated.", spoken=False)
    lines = []
    for each in event.seats:
        where = f"{telling.label(each.player)}: table {each.table}"
        known = telling.after.players[each.player].name or each.placed or not has_begun(telling.after)
        if known or telling.after.deals_at(each.table):
            lines.append(f"{where}, seat {each.seat}.")
        elif not each.from_table:
            # The kiosk does not know which chairs the unnamed really sit in.
            lines.append(f"{where}.")
    return Caption(" ".join(lines), spoken=False) if lines else None


@SENTENCES.of(SeatLocked)
def _locked(event: SeatLocked, telling: Telling) -> Told:
    return f"{telling.label(event.player)}'s seat is {'locked' if event.locked else 'unlocked'}."


@SENTENCES.of(BigBlindNamed)
def _big_blind(event: BigBlindNamed, telling: Telling) -> Told:
    return Caption(f"Seat {event.seat} is the big blind next at table {event.table}.", spoken=False)


@SENTENCES.of(Moved)
def _moved(event: Moved, telling: Telling) -> Told:
    text = moves_text(telling.after, event.walks(telling.before), _NAMES_CALLED)
    opening = heading(event.kind, [(each.from_table, each.table) for each in event.changes()])
    opening = opening or ("" if text.startswith("Move ") else "A move. ")
    wait = _clock_waits(telling.after) if event.kind == "final" else ""
    return Caption(opening + text + wait, chime="alert", topic="moves")


@SENTENCES.of(TablesCounted)
def _tables_counted(event: TablesCounted, telling: Telling) -> Told:
    night, tables = telling.after, event.tables
    if tables > telling.before.tables_by_count:
        return None
    text = f"Break table {tables + 1}, and play on at {tables} tables."
    if tables == 1:
        who = (
            "Everyone draws a card for a new seat"
            if night.rules.seats.final_redraw
            else "Draw for the empty seats"
        )
        text = f"Final table. {who}.{_clock_waits(night)}"
    return Caption(text, chime="alert", topic="moves")


def _clock_waits(night: Night) -> str:
    stops = night.rules.seats.stop_clock_for_final and night.clock.state == "running"
    return " The clock waits until everyone has sat down." if stops else ""


@SENTENCES.of(SatDown)
def _sat_down(event: SatDown, telling: Telling) -> Told:
    text = "The move is done." if len(event.players) == 1 else "The moves are done."
    # A move also ends when its player goes out or is dealt in, which has its own sentence.
    players = (telling.after.players[number] for number in event.players)
    by_hand = all(each.table and not telling.after.deals_at(each.table) for each in players)
    return Caption(text, spoken=False) if by_hand else text


@SENTENCES.of(BustLocated)
def _located(event: BustLocated, telling: Telling) -> Told:
    return Caption(f"The bust was at table {event.table}.", spoken=False)


@SENTENCES.of(TableRested)
def _rested(event: TableRested, telling: Telling) -> Told:
    length = words.duration((event.ends - telling.now) // SECOND)
    return Caption(f"Table {event.table} takes a break of {length}. The clock runs on.", spoken=False)


@SENTENCES.of(TableResumed)
def _resumed(event: TableResumed, telling: Telling) -> Told:
    return Caption(f"Table {event.table}'s break is over.", chime="alert")


def proposals(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    was, plan = before.night.plan, after.night.plan
    if plan and plan is not was and not plan.put_off:
        text = plan_text(plan)
        if was is None or was.put_off or not plan_text(was).startswith(text):
            under_way = after.night.clock.state != "ready"
            yield Caption(text, spoken=under_way, chime="alert" if under_way else None, topic="moves")


def reminders(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    night = after.night
    if night.walks and (every := night.rules.seats.remind_seconds * SECOND):
        walks = sorted(night.walks.values(), key=lambda walk: -walk.at)
        since = walks[0].at
        if (after.now - since) // every > max(0, before.now - since) // every:
            text = moves_text(night, walks, _NAMES_REPEATED)
            yield Caption(f"Still to move: {text}", topic="moves")


def a_bust_at_no_known_table(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    """The kiosk took it from the fullest table. If it was at a shorter one, someone has to move."""
    night = after.night
    if len(night.outs) <= len(before.night.outs) or not night.outs[-1].guessed or night.plan:
        return
    was = Room.of(before.night, before.now).counts()
    if not was or max(was.values()) - min(was.values()) + 1 < night.rules.seats.move_at_gap:
        return
    if any(out.guessed for out in before.night.outs):
        sizes = words.listed([str(size) for size in sorted(set(Room.of(night, after.now).counts().values()))])
        advice = (
            f"Tables should have {sizes} players. If not, move one player from the fullest to the shortest."
        )
    else:
        shortest = [table for table in was if was[table] == min(was.values())]
        route = routes_text([(night.outs[-1].table or 0, shortest[0])]).removeprefix("Move")
        advice = f"If it was at table {shortest[0]}, move{route}"
        if not route:
            return
        if len(shortest) > 1:
            advice = f"If it was at a short table, move one player there from table {night.outs[-1].table}."
    # Once the table is given the move is proposed, and a room that had already moved would move twice.
    yield Caption(f"{advice} Wait for the director's word.", topic="moves")
