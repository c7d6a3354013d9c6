"""A report as one page of HTML, to print. It needs no other file and runs no script."""

from collections.abc import Iterator
from html import escape
from math import ceil
from pathlib import Path

from kiosk.reports.report import Column, Report, Table

STYLE = Path(__file__).with_name("page.css")
# Past this many columns, the page is turned on its side.
_UPRIGHT = 12
# Past this many, a table is printed in parts, each of which repeats its first columns.
_ACROSS, _REPEATED = 19, 3
_LONG_NAME = 22


def as_html(report: Report) -> bytes:
    wide = any(len(table.columns) > _UPRIGHT for table in report.tables)
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(report.title)}: {escape(report.subtitle)}</title>",
        f"<style>{STYLE.read_text()}{'@page { size: landscape }' if wide else ''}</style>",
        '<body class="wide">' if wide else "<body>",
        *(_cards(report) if report.as_cards else _sheet(report)),
        "</body></html>\n",
    ]
    return "\n".join(lines).encode()


def _sheet(report: Report) -> Iterator[str]:
    yield f"<header><h1>{escape(report.title)}</h1><p>{escape(report.subtitle)}</p></header>"
    if report.facts:
        facts = (
            f"<div><dt>{escape(label)}</dt><dd>{escape(value)}</dd></div>" for label, value in report.facts
        )
        yield f"<dl>{''.join(facts)}</dl>"
    for table in report.tables:
        if len(report.tables) > 1:
            yield f"<h2>{escape(table.title)}</h2>"
        for part in _parts(table):
            yield from _table(report, table, part)
    yield from (f'<p class="note">{escape(note)}</p>' for note in report.notes)


def _parts(table: Table) -> list[list[int]]:
    indexes = list(range(len(table.columns)))
    repeated, rest = indexes[:_REPEATED], indexes[_REPEATED:]
    each = ceil(len(rest) / ceil(len(rest) / (_ACROSS - _REPEATED))) if rest else 1
    return [repeated + rest[start : start + each] for start in range(0, len(rest) or 1, each)]


def _table(report: Report, table: Table, shown: list[int]) -> Iterator[str]:
    def cell(tag: str, column: Column, text: str, struck: bool = False) -> str:
        inside = f"<s>{escape(text)}</s>" if struck else escape(text)
        return f'<{tag} class="{column.holds}">{inside}</{tag}>'

    columns = [(index, table.columns[index]) for index in shown]
    head = "".join(cell("th", column, column.short or column.title) for _, column in columns)
    yield f'<div class="scroll"><table><thead><tr>{head}</tr></thead><tbody>'
    for row in table.rows:
        cells = (
            cell("td", column, report.written(row.cells[index], column), index in row.struck)
            for index, column in columns
        )
        yield f'<tr class="{row.style}">{"".join(cells)}</tr>'
    yield "</tbody></table></div>"


def _cards(report: Report) -> Iterator[str]:
    """The first column heads each card, and the others are set large beneath it."""
    table = report.tables[0]
    yield '<main class="cards">'
    for row in table.rows:
        name, *rest = (report.written(*each) for each in zip(row.cells, table.columns, strict=True))
        figures = "".join(
            f"<div><dt>{escape(column.title)}</dt><dd>{escape(value)}</dd></div>"
            for column, value in zip(table.columns[1:], rest, strict=True)
        )
        heading = f'<h2 class="{"long" if len(name) > _LONG_NAME else ""}">{escape(name)}</h2>'
        yield f"<section>{heading}<dl>{figures}</dl><p>{escape(report.subtitle)}</p></section>"
    yield "</main>"
