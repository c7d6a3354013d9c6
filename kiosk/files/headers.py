"""Finding a table's header, and reading its rows by the columns that it names."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.files.table import ALIGNED, MOST_COLUMNS, SHEET, Row, Table, is_blank, quoted, read_cell, spans

# The header is looked for among this many rows that are not empty.
_TITLE_ROWS = 50
_UNITS = re.compile(
    r"[(\[]?(?:[$€£%#-]|chips?|min(?:ute)?s?|h?h:mm|mm:ss|pts|points|usd|eur|gbp)[)\]]?", re.IGNORECASE
)

_Value = TypeVar("_Value")


class Headed(Frozen):
    """A table whose header was found. `columns` says where each thing that it names is."""

    header: Row
    columns: Mapping[str, int]
    rows: tuple[Row, ...]
    separator: str
    sheet: str = ""

    def cell(self, row: Row, column: str) -> str:
        index = self.columns.get(column)
        return row.cells[index] if index is not None and index < len(row.cells) else ""

    def heading(self, column: str) -> str:
        return self.header.cells[self.columns[column]] if column in self.columns else ""

    def value(self, row: Row, column: str, read: Callable[[str], _Value]) -> _Value | None:
        """None for an empty cell or a dash."""
        if is_blank(text := self.cell(row, column)):
            return None
        return read_cell(row, text, read, under=self.heading(column))

    def check_width(self, row: Row) -> None:
        """Refuse a row whose cells may have slid out from under their headings."""
        width = len(self.header.cells)
        spilt = [cell for cell in row.cells[width:] if cell]
        if self.separator == ALIGNED and len(row.cells) != width:
            raise row.fault("its cells do not line up with the header. Put a dash in each empty cell.")
        if any(not re.search(r"[^\W\d]{3}", cell) for cell in spilt) or (spilt and self.separator == ","):
            raise row.fault(
                "it has more cells than the header. Put quotes round any cell that holds a comma."
            )


def words(heading: str) -> str:
    """`Small_Blind ($)`, `smallBlind` and `SMALL BLIND` are all `small blind`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading[:80]).replace("%", " percent ")
    plain = unicodedata.normalize("NFKD", spaced.casefold())
    return " ".join(
        re.findall(r"[^\W_]+", "".join(sign for sign in plain if not unicodedata.combining(sign)))
    )


def named(heading: str, patterns: Mapping[str, str]) -> str | None:
    """The first column whose pattern matches the heading's words, with or without what is in brackets."""
    spellings = [words(heading), words(re.sub(r"[(\[].*", "", heading))]
    for spelling in (*spellings, *(spelling.replace(" ", "") for spelling in spellings)):
        for column, pattern in patterns.items():
            if re.fullmatch(pattern, spelling):
                return column
    return None


def find_headers(
    tables: Sequence[Table], column_of: Callable[[str], str | None], enough: Callable[[set[str]], bool]
) -> list[Headed]:
    """Each sheet that has a header, or the split of a text that shows the fullest one."""
    found = [headed for table in tables if (headed := _headed(table, column_of, enough))]
    if found and found[0].separator != SHEET:
        found = [max(found, key=lambda headed: len(headed.columns))]
    for headed in found:
        for index, heading in enumerate(headed.header.cells):
            column = column_of(heading)
            if column and (first := headed.columns[column]) != index:
                both = f"{quoted(headed.header.cells[first])} and {quoted(heading)}"
                raise headed.header.fault(f"the columns {both} mean the same. Rename or remove one.")
    return found


def one_sheet(found: Sequence[Headed]) -> Headed:
    if len(found) > 1:
        sheets = ", ".join(quoted(headed.sheet) for headed in found)
        raise Refusal(f"more than one sheet could be meant: {sheets}. Choose one by its name.")
    return found[0]


def unused_columns(table: Headed) -> list[str]:
    unused = (heading for at, heading in enumerate(table.header.cells) if at not in table.columns.values())
    return [f"The column {quoted(heading)} was not used." for heading in unused if heading]


def _headed(
    table: Table, column_of: Callable[[str], str | None], enough: Callable[[set[str]], bool]
) -> Headed | None:
    best: tuple[int, dict[str, int]] | None = None
    for at, row in enumerate(table.rows[:_TITLE_ROWS]):
        columns: dict[str, int] = {}
        for index, cell in enumerate(row.cells if len(row.filled) <= MOST_COLUMNS else ()):
            if cell and (column := column_of(cell)):
                columns.setdefault(column, index)
        # A title such as "Players" looks like a header too, but the real one is fuller, or comes just after it.
        after_a_title = best is not None and best[0] == at - 1 and len(table.rows[at - 1].filled) == 1
        if enough(set(columns)) and (best is None or len(columns) > len(best[1]) or after_a_title):
            best = (at, columns)
    if best is None:
        return None
    header = table.rows[best[0]]
    # A printed table repeats its header on each page.
    rows = [row for row in table.rows[best[0] + 1 :] if row.text.casefold() != header.text.casefold()]
    if rows and all(map(_UNITS.fullmatch, rows[0].filled)):
        del rows[0]
    if table.separator == ALIGNED:
        rows = [_under(header, row) for row in rows]
    return Headed(header, best[1], tuple(rows), table.separator, table.sheet)


def _under(header: Row, row: Row) -> Row:
    """In text aligned with spaces, an empty cell leaves no trace, so cells go by the headings above."""
    if len(row.cells) >= len(header.cells) or not row.line:
        return row
    cells, headings = [""] * len(header.cells), spans(header.line)
    for cell in spans(row.line):
        above = [
            at for at, span in enumerate(headings) if span.start() < cell.end() and cell.start() < span.end()
        ]
        if len(above) != 1 or cells[above[0]]:
            return row
        cells[above[0]] = cell[0]
    return replace(row, cells=tuple(cells))
