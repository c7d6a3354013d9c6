"""Text as tables: split by each separator that it holds, into whole lines, and at its runs of spaces."""

import csv
import re
from collections.abc import Iterator, Sequence

from engine.refusal import Refusal
from kiosk.files.table import ALIGNED, MOST_CELLS, MOST_ROWS, WHOLE_LINES, Row, Table, spans, tidy

MOST_LINE = 20_000

_SEPARATORS = "\t;|,"
_RULE = re.compile(r"[\s|+:┌├└]*[-=_─━]{3}[-=_─━\s|+:┼┬┴┐┤┘]*|\s*```\w*\s*")


def split_text(text: str) -> list[Table]:
    """Each way to split it, the likeliest first."""
    lines = re.sub("[\u200b\u200e\u200f\u2060]", "", text).replace("│", "|").rstrip().split("\n")
    if len(lines) > MOST_ROWS:
        raise Refusal(f"it has more than the limit of {MOST_ROWS:,} rows. Split it up.")
    if sum(map(text.count, _SEPARATORS + "~^:│")) > MOST_CELLS:
        raise Refusal(f"it has more than the limit of {MOST_CELLS:,} cells. Split it up.")
    for number, line in enumerate(lines, 1):
        if len(line) > MOST_LINE:
            raise Refusal(f"row {number} is longer than the limit of {MOST_LINE:,} characters.")
    lines = _unwrapped(lines)
    stated = re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE)
    lines = [
        "" if _RULE.fullmatch(line[:200]) or (stated and not at) else line for at, line in enumerate(lines)
    ]
    separators = stated[1] if stated and stated[1] != '"' else _separators(lines)
    tables = [Table(tuple(_split(lines, separator)), separator) for separator in separators]
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip(' \t,;|"\xa0')]
    whole = [Row(number, (tidy(_unquoted(line.strip(" \t,;|"))),), line) for number, line in numbered]
    whole = [row for row in whole if row.filled]
    aligned = [Row(number, tuple(span[0] for span in spans(line)), line) for number, line in numbered]
    tables.sort(key=lambda table: -sum(len(row.cells) > 1 for row in table.rows))
    return [*tables, Table(tuple(whole), WHOLE_LINES), Table(tuple(aligned), ALIGNED)]


def _separators(lines: Sequence[str]) -> list[str]:
    """A colon also parts a label or a time, so it takes two on most lines to be tried."""
    usual = [sign for sign in _SEPARATORS if any(sign in line for line in lines)]
    filled = [line for line in lines if line.strip()]
    return usual + [
        sign
        for sign, least in (("~", 1), ("^", 1), (":", 2))
        if 2 * sum(line.count(sign) >= least for line in filled) > len(filled)
    ]


def _unwrapped(lines: list[str]) -> list[str]:
    """A spreadsheet that expected another separator saves each whole line as one quoted cell."""
    filled = [line for line in lines if line.strip()]
    wrapped = all(_unquoted(line) != line and line.count(",") > 1 for line in filled)
    return [_unquoted(line) for line in lines] if wrapped else lines


def _split(lines: Sequence[str], separator: str) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            # A quote that is never closed would swallow the rows after it.
            if any(separator in part for cell in cells for part in cell.split("\n")[1:]):
                yield from _split_unquoted(lines, separator, range(number, reader.line_num + 1))
            elif any(tidied := tuple(tidy(cell) for cell in cells)):
                yield Row(number, tidied, lines[number - 1])
            number = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"row {number} opens a quote that is never closed. Remove it.") from None


def _split_unquoted(lines: Sequence[str], separator: str, numbers: range) -> Iterator[Row]:
    for number in numbers:
        if any(cells := tuple(tidy(cell) for cell in lines[number - 1].split(separator))):
            yield Row(number, cells, lines[number - 1])


def _unquoted(line: str) -> str:
    whole = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return whole[1].replace('""', '"') if whole else line
