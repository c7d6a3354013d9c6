"""Reports as CSV and XLSX. Text stays text: a player called =SUM(A1) is never a formula."""

import csv
import io
import re
from typing import TYPE_CHECKING, Any

from kiosk.reports.report import Cell, Column, Report, Row, Table

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_LIKE_A_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_WIDEST = 48


def as_csv(report: Report) -> bytes:
    """The tables alone, an empty row between them. The byte order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    for index, table in enumerate(report.tables):
        if index:
            writer.writerow([])
        writer.writerow(_inert(column.title) for column in table.columns)
        writer.writerows(map(_inert, row.cells) for row in table.rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def as_xlsx(report: Report) -> bytes:
    """A sheet for each table, with numbers as numbers."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Tableside"
    for table in report.tables:
        _fill(book.create_sheet(table.title), report, table)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: "Worksheet", report: Report, table: Table) -> None:
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.utils import get_column_letter

    _put(sheet, 1, 1, f"{table.title}: {report.subtitle}").font = Font(bold=True, size=14)
    head = 3
    fonts = {
        (bold, struck): Font(bold=bold, strike=struck) for bold in (False, True) for struck in (False, True)
    }
    band, rule = PatternFill("solid", fgColor="EEF1F4"), Border(top=Side("thin"))
    rows = (Row(tuple(column.title for column in table.columns), "band"), *table.rows)
    for x, column in enumerate(table.columns):
        alignment = Alignment(horizontal="left" if column.holds == "text" else "right")
        number_format = _number_format(report, column, [row.cells[x] for row in table.rows])
        for y, row in enumerate(rows):
            cell = _put(sheet, head + y, x + 1, row.cells[x])
            cell.alignment = alignment
            cell.font = fonts[y == 0 or row.style in ("strong", "total"), x in row.struck]
            if not isinstance(row.cells[x], str):
                cell.number_format = number_format
            if row.style == "band":
                cell.fill = band
            elif row.style == "total":
                cell.border = rule
        longest = max(len(report.written(row.cells[x], column)) for row in rows)
        sheet.column_dimensions[get_column_letter(x + 1)].width = min(_WIDEST, longest + 4)
    sheet.freeze_panes = f"A{head + 1}"
    sheet.print_title_rows = f"{head}:{head}"


def _put(sheet: "Worksheet", row: int, column: int, value: Cell) -> Any:
    cell: Any = sheet.cell(row, column, _NOT_IN_XML.sub("", value) if isinstance(value, str) else value)
    if isinstance(value, str):
        cell.data_type = "s"
        # So that it is still text after someone has edited the cell.
        cell.quotePrefix = bool(_LIKE_A_FORMULA.match(value))
    return cell


def _number_format(report: Report, column: Column, cells: list[Cell]) -> str:
    whole = all(cell % 1 == 0 for cell in cells if isinstance(cell, int | float))
    digits = "#,##0" if whole else "#,##0.00"
    if column.holds != "money":
        return digits
    currency = report.currency.replace('"', "")
    return f'{digits}" {currency}"' if currency.isalpha() else f'"{currency}"{digits}'
