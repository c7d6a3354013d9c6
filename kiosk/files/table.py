"""One reader for every table that people bring: CSV with any separator, pasted text and XLSX.

A file is split every way that it could be, and the way that shows a header is the one that counts.
"""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.frozen import Frozen
from engine.refusal import Refusal

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_CELLS = 500_000

# How a table was split, where no one character says so.
SHEET, ALIGNED, WHOLE_LINES = "sheet", "aligned", "lines"
_TOTAL = re.compile(
    r"(?:grand |sub ?)?(?:totals?|sum)(?: (?:time|players|minutes))?:?(?: [\d.,]+)?", re.IGNORECASE
)
_NOTHING = {"", "-", "--", "–", "—", "n/a", "na", "#n/a", "none", "no", "nil", "null", "$-", "$ -"}

_Value = TypeVar("_Value")


class Row(Frozen):
    """`number` is the line or row that the user sees in their editor."""

    number: int
    cells: tuple[str, ...]
    line: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def is_total(self) -> bool:
        # With no figure beside it, Sum is somebody's name.
        return bool(_TOTAL.fullmatch(self.filled[0])) and self.text.casefold() != "sum"

    def fault(self, cause: str) -> Refusal:
        return Refusal(f"row {self.number}: {cause}")


class Table(Frozen):
    rows: tuple[Row, ...]
    separator: str
    sheet: str = ""


def is_blank(text: str) -> bool:
    return text.casefold() in _NOTHING


def quoted(text: str) -> str:
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:40])
    return f'"{shown}{"…" if len(text) > 40 else ""}"'


def read_cell(row: Row, text: str, read: Callable[[str], _Value], under: str = "") -> _Value:
    try:
        return read(text)
    except ValueError as error:
        where = f" under {quoted(under)}" if under else ""
        raise row.fault(f"{quoted(text)}{where} {error}.") from None


def unheaded(tables: Sequence[Table]) -> Table:
    """With no header to go by: the first sheet, or the split by a tab, semicolon or bar, or whole lines."""
    for table in tables:
        split = sum(len(row.filled) > 1 for row in table.rows)
        if table.separator in (SHEET, WHOLE_LINES) or (
            table.separator in "\t;|" and 2 * split >= len(table.rows)
        ):
            return table
    return tables[-1]


def spans(line: str) -> list[re.Match[str]]:
    return list(re.finditer(r"\S+(?: \S+)*", line))


def tidy(cell: str) -> str:
    """One space between words, and none of the guards that keep a spreadsheet from reading a formula."""
    text = " ".join(cell.split())
    if guarded := re.fullmatch(r"""="(.*)"|'([=+\-@].*)|\*\*(.+)\*\*|'([^']*)'""", text):
        return next(filter(None, guarded.groups()), "")
    return text
