"""Reading a blind structure from a table, pasted text or a Tournament Director save."""

import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from engine.refusal import Refusal
from engine.structure import Level
from kiosk.files import spellings, tdt
from kiosk.files.level_lines import Reading, read_lines, respaced
from kiosk.files.source import left_out, opened
from kiosk.files.spellings import CLOCK_TIME, LENGTH
from kiosk.files.table import (
    Headed,
    Row,
    Table,
    find_headers,
    is_blank,
    named,
    one_sheet,
    quoted,
    read_cell,
    unheaded,
    words,
)

_UNIT = r"(?: ?(?:in )?(?:m|mins?|minutes?|h|hrs?|hours?|s|secs?|seconds?|mm ss|h?h mm(?: ss)?))?"
_OF_LEVEL = r"(?:(?:level|round|blind) ?)?"
_COLUMNS = {
    "ante": r"(?:(?:bb|big ?blind|button|table) ?)?antes?(?: bb| amount)?|bba",
    "small_blind": r"(?:sb|s b|(?:small|sm|little|low) ?(?:blinds?|bl)?"
    r"|petite blinde?|ciega pequena)(?: amount)?",
    "big_blind": r"(?:bb|b b|(?:big|large|lg|high) ?(?:blinds?|bl)?"
    r"|grosse blinde?|ciega grande)(?: amount)?",
    "blinds": r"blinds?|blindes|ciegas|stakes"
    r"|(?:blinds )?(?:sb bb|small (?:blind )?big(?: blinds?)?)(?: ante)?|blinds ante",
    "minutes": rf"{_OF_LEVEL}(?:duration|length|dur|dauer|duree|duracion|minutes?|minuten|mins?){_UNIT}"
    rf"|(?:level|round) ?time{_UNIT}|time (?:in )?min\w*|seconds|hours",
    "time": rf"(?:time|zeit|temps|tiempo|tid){_UNIT}",
    "hands": r"(?:number of )?hands",
    "break": r"(?:is ?)?break(?: after)?(?: length| duration| mins?| minutes)?",
    "level": r"(?:blind )?(?:level|lvl|lv|round|rd|niveau|nivel|stufe|runde)(?: no| number)?",
    "type": r"type|kind",
}
_YES = {"yes", "y", "true", "x", "1", "break"}
_NO = {"n", "false", "0"}


@dataclass(frozen=True)
class Structure:
    """What was understood. `doubles`: the file says that the blinds double after its last level."""

    levels: tuple[Level, ...]
    doubles: bool = False
    big_blind_ante: bool | None = None
    notes: tuple[str, ...] = ()


def read_structure(data: bytes, *, name: str = "The text", sheet: str | None = None) -> Structure:
    with opened(data, name, sheet) as source:
        reading = _from_save(source) if isinstance(source, tdt.Thing) else _from_tables(source)
        if all(level.is_break for _, level in reading.levels):
            raise Refusal(
                "no blinds were found. Add a header such as Small, Big, Ante, Minutes, or write 25/50."
            )
        played = [(row, level) for row, level in reading.levels if not level.is_break]
        for row, level in played:
            _check(row, level)
    for (_, before), (row, level) in pairwise(played):
        if level.big_blind < before.big_blind:
            reading.notes.append(f"Row {row.number}: the blinds go down. Check the order.")
    antes = [level.ante * 2 >= level.big_blind for _, level in played if level.ante]
    levels = tuple(level for _, level in reading.levels)
    return Structure(levels, reading.doubles, all(antes) if antes else None, tuple(reading.notes))


def _check(row: Row, level: Level) -> None:
    both = f"{level.small_blind:,}/{level.big_blind:,}"
    if level.small_blind > level.big_blind:
        raise row.fault(
            f"in {both}, the small blind is above the big blind. Check the figures and their order."
        )
    if level.small_blind and level.big_blind > 20 * level.small_blind:
        raise row.fault(f"the blinds read as {both}, which is too far apart. Write both out in full.")
    if level.minutes and level.hands:
        raise row.fault("it has both minutes and hands. Keep one.")


def _from_save(save: tdt.Thing) -> Reading:
    reading = Reading()
    for number, thing in enumerate(tdt.find(save, "GameRound", "GameBreak"), 1):
        row = Row(number, ())
        length = thing.number("minutes")
        minutes = read_cell(row, f"{length:g}", spellings.minutes) if length else None
        figures = [f"{thing.number(field):.4f}" for field in ("smallblind", "bigblind", "ante")]
        if thing.kind.casefold() == "gamebreak":
            figures = ["0"] * 3
        reading.add(row, [read_cell(row, figure, spellings.chips) for figure in figures], minutes)
    return reading


def _column(heading: str) -> str | None:
    return named(heading, _COLUMNS)


def _has_blinds(columns: set[str]) -> bool:
    return "blinds" in columns or "big_blind" in columns


def _from_tables(tables: list[Table]) -> Reading:
    found = find_headers([*tables, *respaced(tables, _column)], _column, _has_blinds)
    # A lone "Blinds" over a list is a title as much as a header.
    if not found or (
        len(found) == 1 and set(found[0].columns) == {"blinds"} and len(found[0].header.filled) == 1
    ):
        return read_lines(unheaded(tables))
    reading = Reading()
    table = _with_lengths(one_sheet(found), reading)
    if "small_blind" not in table.columns and "blinds" not in table.columns:
        raise table.header.fault(
            "there is a big blind column and no small blind column. Add one, headed Small."
        )
    known = set(table.columns.values())
    for index, heading in enumerate(table.header.cells):
        if heading and index not in known:
            reading.notes.append(f"The column {quoted(heading)} was not used.")
    for row in table.rows:
        if row.is_total:
            reading.notes.append(left_out(row))
        else:
            _read_row(table, row, reading)
    return reading


def _with_lengths(table: Headed, reading: Reading) -> Headed:
    """A column headed Time holds lengths, unless it counts up like a clock."""
    columns = dict(table.columns)
    index = columns.pop("time", None)
    if index is not None and "minutes" not in columns:
        cells = [cell for row in table.rows if re.search(r"\d", cell := table.cell(row, "time"))]
        clocks = [CLOCK_TIME.fullmatch(cell) for cell in cells]
        figures = [[int(part) for part in re.findall(r"\d{1,6}", cell)] for cell in cells]
        steps = [after > before for before, after in pairwise(figures)]
        of_day = any(clock and (clock[4] or not clock[1]) for clock in clocks)
        # A clock goes back once at most, at one o'clock or midnight.
        ticking = len(steps) > 1 and (
            all(steps) or (all(clocks) and len(steps) > 3 and steps.count(False) == 1)
        )
        from_zero = figures and not any(figures[0])
        # 15:00, 20:00, 30:00 are more like lengths than a clock, and 20, 40, 60 could be either.
        a_clock = ticking and all(clocks) and any(any(parts[1:]) for parts in figures)
        if not (of_day or from_zero or a_clock):
            if ticking and not any(LENGTH.search(cell) for cell in cells):
                raise table.header.fault(
                    "Time rises on every row. Head it Minutes, or Start Time, to say which."
                )
            columns["minutes"] = index
    return replace(table, columns=columns)


def _read_row(table: Headed, row: Row, reading: Reading) -> None:
    cell = partial(table.cell, row)
    bets = [cell(column) for column in ("small_blind", "big_blind", "blinds") if not is_blank(cell(column))]
    has_blinds = any(re.search("[1-9]", bet) and not re.search(r"[^\W\d]{3}|\d ?['′]", bet) for bet in bets)
    timed = bool(LENGTH.search(row.text)) or bool(re.search("[1-9]", cell("minutes")))
    labels = [cell("level"), cell("type"), *bets] if has_blinds else [*row.filled, row.text]
    if has_blinds:
        labels = [
            label for label in labels if re.fullmatch(r"\W*(?:break|pause)\W*\d*|b\d*", label.casefold())
        ]
    flag = cell("break").casefold()

    if any(spellings.says_break(label, timed=timed) for label in labels) or (flag in _YES and not has_blinds):
        reading.add(row, [0, 0], _break_length(table, row, reading))
    elif not has_blinds and any(spellings.says_double(text) for text in row.filled):
        reading.double(row)
    elif not has_blinds and _is_remark(table, row):
        reading.notes.append(left_out(row))
    else:
        table.check_width(row)
        count = spellings.hands(cell("minutes")) or table.value(row, "hands", _hands)
        length = None if spellings.hands(cell("minutes")) else _length(table, row)
        reading.add(row, _bets(table, row), length, count)
        if has_blinds and not is_blank(flag) and flag not in _NO:
            if flag in _YES:
                raise row.fault("it has blinds and is marked as a break. Give the break a row of its own.")
            reading.add(row, [0, 0], table.value(row, "break", spellings.minutes))
        elif has_blinds and re.search(r"\bbreak\b", row.text, re.IGNORECASE):
            reading.notes.append(f"Row {row.number} mentions a break. To have one, give it a row of its own.")


def _is_remark(table: Headed, row: Row) -> bool:
    if row.text.startswith("# ") or not re.search(r"\d", row.text):
        return len(row.filled) == 1 or not table.cell(row, "big_blind")
    numbered = re.fullmatch(r"(?:level|round|lvl|l)?\W*\d+\W*", row.filled[0], re.IGNORECASE)
    paired = spellings.BETWEEN_BLINDS.search(spellings.DATE.sub("", row.text))
    return (
        not re.search(r"^\d", table.cell(row, "minutes"))
        and len(row.filled) <= 2
        and not numbered
        and not paired
        and bool(re.search(r"[^\W\d]{3}", row.filled[0]))
    )


def _hands(text: str) -> int | None:
    return spellings.hands(text) or spellings.hands(f"{spellings.chips(text)} hands")


def _length(table: Headed, row: Row) -> float | None:
    if "minutes" not in table.columns or table.cell(row, "minutes") == "0":
        return None
    heading = words(table.header.cells[table.columns["minutes"]])
    unit = (
        60
        if re.search(r"\b(?:h|hrs?|hours?)$", heading)
        else 1 / 60
        if re.search(r"\b(?:s|secs?|seconds?)$", heading)
        else 1
    )
    return table.value(row, "minutes", partial(spellings.minutes, unit=unit))


def _break_length(table: Headed, row: Row, reading: Reading) -> float | None:
    """From the length column, or from wherever else on the row it was typed."""
    own = table.cell(row, "minutes")
    if re.search(r"\d", own) and not re.search(r"(?i)break|pause", own):
        return _length(table, row)
    if stated := next(filter(None, map(LENGTH.search, row.filled)), None):
        return read_cell(row, stated[0], spellings.minutes)
    unused = set(range(len(table.header.cells))) - set(table.columns.values())
    elsewhere = {table.columns.get("level"), *(index for index in unused if table.header.cells[index])}
    figures = [
        text
        for index, text in enumerate(row.cells)
        if index not in elsewhere
        and re.fullmatch(r"[1-9]\d{0,2}", text)
        and (text, index) != ("1", table.columns.get("break"))
    ]
    if len(figures) == 1:
        return read_cell(row, figures[0], spellings.minutes)
    return reading.unnumbered_break(row)


def _bets(table: Headed, row: Row) -> list[int]:
    ante = table.value(row, "ante", spellings.chips)
    if "big_blind" in table.columns and "small_blind" in table.columns:
        small, big = (table.value(row, column, spellings.chips) for column in ("small_blind", "big_blind"))
        if big is None or not table.cell(row, "small_blind"):
            raise row.fault("a blind is missing. Fill in both, or write Break.")
        return [small or 0, big, ante or 0]
    bets = table.value(row, "blinds", spellings.blinds)
    if bets is None:
        raise row.fault("the blinds are missing. Fill them in, or write Break.")
    if ante is not None and bets[2:] not in ([], [ante]):
        raise row.fault("it gives two different antes. Keep one.")
    return bets if ante is None else [*bets[:2], ante]
