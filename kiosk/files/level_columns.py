"""Finding a structure's header, however it is laid out, and what its columns of times mean."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, zip_longest

from engine.refusal import Refusal
from kiosk.files import spellings
from kiosk.files.headers import Headed, find_headers, named, one_sheet, words
from kiosk.files.level_lines import MOST_LEVELS, respaced
from kiosk.files.spellings import CLOCK_TIME, DATE, LENGTH
from kiosk.files.table import ALIGNED, MOST_COLUMNS, Row, Table, quoted

_UNIT = r"(?: ?(?:in )?(?:m|mins?|minutes?|h|hrs?|hours?|s|secs?|seconds?|mm? ss|h?h mm(?: ss)?))?"
_OF_LEVEL = r"(?:(?:level|round|blinds?) ?)?"
_COLUMNS = {
    "ante": r"(?:(?:b ?b|big ?blind|button|table|running|player) ?)?(?:antes?|anti|анте)"
    r"(?: bb| amount| each| per player)?|bba",
    "small_blind": r"(?:sb|s b|(?:small|sm|little|low|kleiner) ?(?:blinds?|bl)?|blind small"
    r"|petite blinde?|ciega pequena|piccolo buio)(?: amount)?",
    "big_blind": r"(?:bb|b b|(?:big|large|lg|high|grosser) ?(?:blinds?|bl)?|blind big"
    r"|grosse blinde?|ciega grande|grande buio)(?: amount)?",
    "blinds": r"blinds?|blindes|ciegas|stakes"
    r"|(?:blinds )?(?:sb bb|small (?:blind )?big(?: blinds?)?)(?: ante)?|blinds ante",
    "minutes": rf"{_OF_LEVEL}(?:duration|length|dur|dauer|duree|duracion|duracao|durata|duur"
    rf"|minutes?|minuten|minutos|mins?){_UNIT}|(?:level|round|blinds?) ?time{_UNIT}|time (?:in )?min\w*"
    rf"|(?:time|minutes|mins?) per (?:level|round){_UNIT}|time limit{_UNIT}|seconds|hours",
    "time": rf"(?:timer?|clock|zeit|temps|tiempo|tempo|tijd|tid|время){_UNIT}",
    "hands": r"(?:number of )?hands",
    "break": r"(?:is ?)?break(?: after)?(?: length| duration| mins?| minutes)?",
    "level": r"(?:blind )?(?:level|lvl|lv|round|rd|niveau|nivel|stufe|runde)(?: no| number)?",
    "type": r"type|kind",
    "game": r"game(?: name)?|variant",
}
_RUNNING = re.compile(r"[(\[].*\b(?:start|end|elapsed|total|cumulative)", re.IGNORECASE)
_IN_THOUSANDS = re.compile(
    r"[(\[] ?(?:(?:in )?(?:k|thousands|'?000s?)|[x×] ?1[,.]?000) ?[)\]]", re.IGNORECASE
)


def find_levels(tables: Sequence[Table]) -> Headed | None:
    """The table of levels, or None where it has no header."""
    ways = [*map(_with_one_header, tables), *respaced(tables, _column)]
    turned = [each for table in tables if (each := _turned(table))]
    found = find_headers(turned or ways, _column, lambda columns: bool(columns & {"blinds", "big_blind"}))
    # A lone "Blinds" over a list is a title as much as a header.
    if not found or (len(found) == 1 and len(found[0].header.filled) == 1 and "blinds" in found[0].columns):
        return None
    table = _with_lengths(_with_both_blinds(one_sheet(found)))
    if "small_blind" not in table.columns and "blinds" not in table.columns:
        raise table.header.fault(
            "there is a big blind column and no small blind column. Add one, headed Small."
        )
    for column in table.columns:
        if _IN_THOUSANDS.search(heading := table.heading(column)):
            raise table.header.fault(f"{quoted(heading)} counts in thousands. Write each figure like 25k.")
    return table


def length_reader(table: Headed) -> Callable[[str], float]:
    """The heading gives the unit. Failing that, beside 15:00 a 2:00 is two minutes."""
    heading = words(table.heading("minutes"))
    unit: float = 1
    if re.search(r"\b(?:h|hrs?|hours?)$", heading):
        unit = 60
    elif re.search(r"\b(?:s|secs?|seconds?)$", heading):
        unit = 1 / 60
    cells = [table.cell(row, "minutes") for row in table.rows[:MOST_LEVELS]]
    firsts = {int(cell[:-3]) for cell in cells if re.fullmatch(r"\d\d?:\d\d", cell)}
    hours_first = None
    if re.search(r"\bh?h mm$", heading) and max(firsts, default=0) < 5:
        hours_first = True
    elif re.search(r"(?<!h) mm? ss$", heading) or (min(firsts, default=0) > 1 and max(firsts) >= 5):
        hours_first = False
    return partial(spellings.minutes, unit=unit, hours_first=hours_first)


def _column(heading: str) -> str | None:
    return None if _RUNNING.search(heading[:80]) else named(heading, _COLUMNS)


def _with_one_header(table: Table) -> Table:
    """A header in two rows, as Blinds over Small and Big, or Small over Blind, joined into one."""
    for at, (upper, lower) in enumerate(pairwise(table.rows[:50])):
        worded = len(upper.filled) > 1 and not re.search(r"\d", lower.text)
        if table.separator != ALIGNED and worded and _named(upper.cells):
            cells = tuple(_joined(upper, lower))
            most = max(len(_named(upper.cells)), len(_named(lower.cells)))
            if {"small_blind", "big_blind"} <= _named(cells) and len(_named(cells)) > most:
                return replace(
                    table, rows=(*table.rows[:at], Row(lower.number, cells), *table.rows[at + 2 :])
                )
    return table


def _joined(upper: Row, lower: Row) -> Iterator[str]:
    for above, below in zip_longest(upper.cells[:MOST_COLUMNS], lower.cells[:MOST_COLUMNS], fillvalue=""):
        both = f"{above} {below}".strip()
        yield next((each for each in (both, below, above) if _column(each)), both)


def _named(cells: Sequence[str]) -> set[str]:
    return {column for cell in cells[:50] if cell and (column := _column(cell))}


def _turned(table: Table) -> Table | None:
    """A table with a column for each level, turned so that it has a row for each."""
    rows = [row for row in table.rows[:50] if len(row.filled) > 1 and _column(row.cells[0])]
    headings = _named([row.cells[0] for row in rows])
    if table.separator == ALIGNED or not {"small_blind", "big_blind"} <= headings:
        return None
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return replace(table, rows=tuple(Row(at, cells) for at, cells in enumerate(columns, 1) if any(cells)))


def _with_both_blinds(table: Headed) -> Headed:
    """One merged heading, Blinds, may stand over the small blinds and the big, even with a slash between."""
    if "blinds" not in table.columns or "big_blind" in table.columns:
        return table
    small, headings = table.columns["blinds"], table.header.cells
    first = next((row for row in table.rows if re.search(r"\d", table.cell(row, "blinds"))), None)
    if first is None or spellings.BETWEEN_BLINDS.search(first.cells[small]):
        return table
    big = small + 1 + (first.cells[small + 1 : small + 2] in (("/",), ("-",)))
    if any(headings[small + 1 : big + 1]) or not any(first.cells[big : big + 1]):
        return table
    columns = {column: at for column, at in table.columns.items() if column != "blinds"}
    header = replace(table.header, cells=(*headings, *[""] * (big + 1 - len(headings))))
    return replace(table, header=header, columns=columns | {"small_blind": small, "big_blind": big})


def _with_lengths(table: Headed) -> Headed:
    """A column headed Time holds lengths, unless it counts up like a clock."""
    columns = dict(table.columns)
    index = columns.pop("time", None)
    if index is not None and "minutes" not in columns and not _is_a_clock(table):
        columns["minutes"] = index
    table = replace(table, columns=columns)
    cells = [cell for row in table.rows if (cell := table.cell(row, "minutes"))]
    long = [cell for cell in cells if re.fullmatch(r"[0-9]{3,6}", cell) and int(cell) >= 300]
    if 2 * len(long) > len(cells) and not re.search(r"min|sec|\b[ms]$", words(table.heading("minutes"))):
        raise _unsure(table, "minutes", "could be in seconds. Head it Seconds, or Minutes")
    return table


def _is_a_clock(table: Headed) -> bool:
    cells = [cell for row in table.rows if re.search(r"\d", cell := table.cell(row, "time"))]
    if any(DATE.match(cell) or re.search(r":\d\d.{0,6}[-–] ?\d\d?:", cell) for cell in cells):
        return True
    clocks = [CLOCK_TIME.fullmatch(cell) for cell in cells]
    figures = [[int(part) for part in re.findall(r"\d{1,6}", cell)] for cell in cells]
    steps = [after > before for before, after in pairwise(figures)]
    of_day = any(clock and (clock[4] or not clock[1]) for clock in clocks)
    from_zero = bool(figures) and not any(figures[0])
    # A clock goes back once at most, at one o'clock or midnight.
    rising = all(steps) or (all(clocks) and len(steps) > 3 and steps.count(False) == 1)
    # Two rows are too few to show a trend, but no level lasts 19:20.
    ticking = rising and (len(steps) > 1 or (steps and all(clocks) and figures[1][0] >= 3 and figures[1][1]))
    # 15:00, 20:00, 30:00 are more like lengths than a clock, and 20, 40, 60 could be either.
    if of_day or from_zero or (ticking and all(clocks) and any(any(parts[1:]) for parts in figures)):
        return True
    if ticking and not any(LENGTH.search(cell) for cell in cells):
        raise _unsure(table, "time", "rises on every row. Head it Minutes, or Start Time")
    return False


def _unsure(table: Headed, column: str, doubt: str) -> Refusal:
    return table.header.fault(f"{table.heading(column)} {doubt}, to say which.")
