"""A report as one page of HTML, to print. It needs no other file and runs no script."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from kiosk.reports.report import Column, Report, Table

STYLE = Path(__file__).with_name("page.css")
# Past this many columns, the page is turned on its side.
_UPRIGHT = 12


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
        yield from _table(report, table)
    yield from (f'<p class="note">{escape(note)}</p>' for note in report.notes)


def _table(report: Report, table: Table) -> Iterator[str]:
    def cell(tag: str, column: Column, text: str, struck: bool = False) -> str:
        inside = f"<s>{escape(text)}</s>" if struck else escape(text)
        return f'<{tag} class="{column.holds}">{inside}</{tag}>'

    head = "".join(cell("th", column, column.short or column.title) for column in table.columns)
    yield f'<div class="scroll"><table><thead><tr>{head}</tr></thead><tbody>'
    for row in table.rows:
        cells = (
            cell("td", column, report.written(value, column), index in row.struck)
            for index, (value, column) in enumerate(zip(row.cells, table.columns, strict=True))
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
        yield f"<section><h2>{escape(name)}</h2><dl>{figures}</dl><p>{escape(report.subtitle)}</p></section>"
    yield "</main>"
