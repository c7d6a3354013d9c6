"""XLSX workbooks, as tables of the text that each cell shows. No formula is ever worked out."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from engine.refusal import Refusal
from kiosk.files.table import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, SHEET, Row, Table, quoted, tidy
from kiosk.files.text import MEGABYTE

MOST_UNPACKED = 20 * MEGABYTE
_MOST_PARTS = 500
_LAST_ROW = 1_048_576
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):\1(\d{1,7})"')


def read_sheets(data: bytes, *, only: str | None = None) -> list[Table]:
    try:
        formulas = _check_package(data)
        with warnings.catch_warnings(action="ignore"):
            return _tables(data, formulas, only)
    except Refusal:
        raise
    except Exception:
        # A damaged workbook fails in the zip, XML or cell reader, each with errors of its own.
        raise Refusal("it is not a workbook that can be read. Save it again as XLSX or CSV.") from None


def _check_package(data: bytes) -> bool:
    """Refuse what would unpack too far. Says whether any cell holds a formula."""
    if not data.startswith(b"PK"):
        raise Refusal(
            "it is an old or password-protected workbook. Save it as XLSX or CSV, with no password."
        )
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise Refusal(
                f"it unpacks to more than the limit of {MOST_UNPACKED // MEGABYTE} MB "
                f"or {_MOST_PARTS} parts. Copy the table to a new workbook."
            )
        formulas = False
        for part in parts:
            with package.open(part) as file:
                content = file.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise Refusal(
                    "it defines XML entities, which no spreadsheet does. Save it again as XLSX or CSV."
                )
            if content.count(b"mergeCell ") > MOST_ROWS:
                raise Refusal(f"it has more than the limit of {MOST_ROWS:,} merged cells. Save it as CSV.")
            formulas = formulas or b"</f>" in content
    return formulas


def _tables(data: bytes, formulas: bool, only: str | None) -> list[Table]:
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    written = load_workbook(io.BytesIO(data), read_only=True, keep_links=False) if formulas else None
    sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    chosen = [sheet for sheet in sheets if only is None or sheet.title.casefold() == only.casefold()]
    if only is not None and not chosen:
        titles = ", ".join(quoted(sheet.title) for sheet in sheets)
        raise Refusal(f"it has no sheet called {quoted(only)}. Choose from {titles}.")
    return [
        Table(tuple(_rows(sheet, written[sheet.title] if written else None)), SHEET, sheet.title)
        for sheet in chosen
    ]


def _rows(sheet: Any, written: Any) -> Iterator[Row]:
    # Some programs state a sheet's size wrongly, and rows past it would be lost.
    sheet.reset_dimensions()
    if written:
        written.reset_dimensions()
    sources = written.iter_rows(values_only=True) if written else None
    kept = seen = 0
    merged = _merged_down(sheet)
    spanning: dict[int, tuple[int, str]] = {}
    for number, cells in enumerate(sheet.iter_rows(), 1):
        source = next(sources) if sources else [None] * len(cells)
        seen += max(len(cells), len(spanning))
        texts = [_text(cell, formula) for cell, formula in zip(cells, source, strict=True)]
        while texts and not texts[-1]:
            texts.pop()
        for column, last in merged.get(number, ()):
            spanning[column] = (last, "".join(texts[column : column + 1]))
        for column, (last, text) in spanning.items() if texts else ():
            if number <= last and text:
                texts += [""] * (column + 1 - len(texts))
                texts[column] = text
        kept += bool(texts)
        if kept > MOST_ROWS or len(texts) > MOST_COLUMNS or seen > MOST_CELLS or number > _LAST_ROW:
            raise Refusal(
                f"the sheet {quoted(sheet.title)} is past the limit of {MOST_ROWS:,} rows, "
                f"{MOST_COLUMNS} columns or {MOST_CELLS:,} cells. Copy the table to a new workbook."
            )
        if texts:
            yield Row(number, tuple(texts))


def _merged_down(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """A cell merged down its column stands for each row that it spans. By first row: column and last row."""
    from openpyxl.utils import column_index_from_string

    merged: dict[int, list[tuple[int, int]]] = {}
    # openpyxl lists merged cells only by loading a whole sheet, which has no bound.
    with sheet._get_source() as source:
        for column, first, last in _MERGED.findall(source.read()):
            if (index := column_index_from_string(column.decode())) <= MOST_COLUMNS:
                merged.setdefault(int(first), []).append((index - 1, int(last)))
    return merged


def _text(cell: Any, formula: object) -> str:
    match value := cell.value:
        case None:
            # A formula that was saved without its result must not pass for an empty cell.
            return str(formula) if formula is not None and cell.data_type == "n" else ""
        case bool():
            return str(value).lower()
        case int() | float():
            return _figure(value * 100) + "%" if "%" in (cell.number_format or "") else _figure(value)
        case datetime.datetime():
            return value.date().isoformat()
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case datetime.time():
            exact = value.second or (not value.hour and value.minute)
            # Typing 20:00 for twenty minutes stores eight in the evening, and shows as typed.
            return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if exact else "")
    return tidy(str(value))


def _figure(value: float) -> str:
    text = format(Decimal(f"{value:.13g}"), "f")
    # A fourth decimal place keeps 33.333 from being read as thousands.
    return text + "0" if text[-4:-3] == "." else text
