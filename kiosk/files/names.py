"""Reading a list of players: a column of a table, a pasted list, or a Tournament Director save."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from engine.frozen import Frozen
from engine.names import clean_name, name_key
from engine.refusal import Refusal
from kiosk.files import tdt
from kiosk.files.headers import Headed, find_headers, named, one_sheet
from kiosk.files.source import left_out, opened
from kiosk.files.table import WHOLE_LINES, Row, Table, is_blank, quoted, unheaded

MOST_PLAYERS = 5000

NAME_COLUMNS = {
    "name": r"(?:(?:full|display|players?|member) ?(?:s )?)?names?|players?|members?"
    r"|attendees?|participants?|who|spieler|nom|nombre|namn|joueur",
    "first": r"first ?name|name first|first|given ?name|forename|vorname|prenom",
    "last": r"last ?name|name last|last|surname|family ?name|nachname",
    # Not a bare Nick, who plays in most clubs.
    "nickname": r"nick ?name|alias|screen ?name|handle|user ?name",
}
_NUMBERING = re.compile(r"#|\b(?:id|no|number|count)\b", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:poker|league|club|season|tournament|roster|players|members|list"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"^(?:#?\d{1,4}(?:[.):] ?| - )(?=\D)|[-*•–] )")


class Names(Frozen):
    names: tuple[str, ...]
    notes: tuple[str, ...] = ()
    # Each time that one of them came again.
    repeats: tuple[str, ...] = ()


def read_names(data: bytes, *, name: str = "The text", sheet: str | None = None) -> Names:
    notes: list[str] = []
    repeats: list[str] = []
    people: dict[str, tuple[Row, str]] = {}
    with opened(data, name, sheet) as source:
        if isinstance(source, tdt.Thing):
            players = enumerate(tdt.find(source, "GamePlayer"), 1)
            listed = [(Row(number, ()), saved_name(player)) for number, player in players]
        else:
            listed = _from_tables(source, notes)
        for row, typed in listed:
            person = checked_name(row, typed)
            first, as_first = people.setdefault(name_key(person), (row, person))
            if first is not row:
                repeats.append(as_first)
                notes.append(
                    f"Rows {first.number} and {row.number} both say {quoted(person)}, and count as one."
                )
        if not people:
            raise Refusal("no names were found. List one on each line, or head their column Name.")
        if len(people) > MOST_PLAYERS:
            raise Refusal(f"it has more than the limit of {MOST_PLAYERS:,} players. Split it up.")
    return Names(tuple(person for _, person in people.values()), tuple(notes), tuple(repeats))


def checked_name(row: Row, typed: str) -> str:
    try:
        return clean_name(typed)
    except Refusal as refusal:
        raise row.fault(str(refusal)) from None


def saved_name(player: tdt.Thing) -> str:
    held = next(tdt.find(player.fields.get("name"), "PlayerName", ""), player)
    return (
        held.text("nickname")
        or f"{held.text('firstname')} {held.text('lastname')}".strip()
        or held.text("name")
    )


def name_column(heading: str) -> str | None:
    """`Player #` and `Player (ID)` hold numbers."""
    return None if _NUMBERING.search(heading) else named(heading, NAME_COLUMNS)


def has_names(columns: set[str]) -> bool:
    return bool(columns & {"name", "first", "nickname"})


def name_in(table: Headed, row: Row) -> str:
    whole, first, last, nickname = (table.cell(row, column) for column in NAME_COLUMNS)
    # Beside a surname, Name is the first name, and beside a first name it is the surname.
    if ("first" in table.columns) != ("last" in table.columns):
        whole = f"{first} {whole} {last}".strip()
    return whole or f"{first} {last}".strip() or nickname


def player_rows(table: Headed, notes: list[str], is_remark: Callable[[Row, str], bool]) -> list[Row]:
    """`is_remark` is asked of a row that has one cell filled, with the name that it would give."""
    rows = []
    for row in table.rows:
        person = name_in(table, row)
        if row.is_total or (len(row.filled) == 1 and is_remark(row, person)):
            notes.append(left_out(row))
            continue
        table.check_width(row)
        if not person:
            raise row.fault("the name is missing. Fill it in, or remove the row.")
        rows.append(row)
    return rows


def _from_tables(tables: list[Table], notes: list[str]) -> list[tuple[Row, str]]:
    found = find_headers(tables, name_column, has_names)
    if not found:
        return _unheaded(_without_titles(unheaded(tables), notes))
    table = one_sheet(found)
    if len(table.header.filled) == 1:
        below = next((each for each in tables if each.separator == WHOLE_LINES), unheaded(tables))
        rows = tuple(row for row in below.rows if row.number > table.header.number)
        # Under a lone heading, a comma is part of the name, as in "Smith, John".
        if table.separator in (",", WHOLE_LINES) and len(rows) > 1:
            return [
                (row, _LIST_MARK.sub("", row.text)) for row in rows if not (row.is_total or _is_a_dash(row))
            ]
        if below.separator == WHOLE_LINES and len(rows) == 1:
            return _unheaded(Table(rows, below.separator))
    return [(row, name_in(table, row)) for row in player_rows(table, notes, lambda row, person: not person)]


def _without_titles(table: Table, notes: list[str]) -> Table:
    """A title has a title's words, and an empty row between it and the names."""
    for count, (row, below) in enumerate(pairwise(table.rows[:4]), 1):
        if not _TITLE.search(row.text):
            break
        if below.number > row.number + 1:
            notes += map(left_out, table.rows[:count])
            return replace(table, rows=table.rows[count:])
    return table


def _is_a_dash(row: Row) -> bool:
    return not row.text.strip("-–— ")


def _unheaded(table: Table) -> list[tuple[Row, str]]:
    listed = []
    for row in table.rows:
        cells = list(row.cells)
        if table.separator == WHOLE_LINES and row.line.count('"') < 2:
            cells = [cell.strip() for cell in re.split("[,;]", row.text)]
        people = [_LIST_MARK.sub("", cell) for cell in cells if len(cells) == 1 or _could_be_a_name(cell)]
        if len(people) != 1 and len(table.rows) > 1:
            raise row.fault(
                f"there is no header to say which part of {quoted(row.line or row.text)} is the name. "
                "Add one, such as Name, or First Name and Last Name."
            )
        listed += [(Row(row.number, ()), person) for person in people]
    return listed


def _could_be_a_name(cell: str) -> bool:
    return not is_blank(cell) and not re.fullmatch(
        r"[\d\s.,+()/$€£#-]+|\S+@\S+\.\S+|(?i:yes|paid|true|false)", cell
    )
