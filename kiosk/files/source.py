"""What every import starts from: a file's bytes, opened as tables or as a Tournament Director save."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import Refusal
from kiosk.files import tdt
from kiosk.files.splitting import split_text
from kiosk.files.table import Row, Table, quoted
from kiosk.files.text import check_size, decode


@contextmanager
def opened(data: bytes, name: str, sheet: str | None = None) -> Iterator[list[Table] | tdt.Thing]:
    """Any refusal inside starts with the file's name."""
    try:
        yield _read(data, name, sheet)
    except Refusal as refusal:
        if str(refusal).startswith(f"{name}: "):
            raise
        raise Refusal(f"{name}: {refusal}") from None


def _read(data: bytes, name: str, sheet: str | None) -> list[Table] | tdt.Thing:
    """A workbook's sheets, a save, or each way to split a text."""
    check_size(data, name=name)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from kiosk.files.workbook import read_sheets

        tables = read_sheets(data, only=sheet)
    elif tdt.is_tdt(text := decode(data, name=name)):
        return tdt.Thing("", others=[tdt.parse(text)])
    else:
        tables = split_text(text)
    if not any(table.rows for table in tables):
        raise Refusal("it is empty. Check that it is the right file.")
    return [table for table in tables if table.rows]


def left_out(row: Row) -> str:
    return f"Row {row.number} was left out as a remark: {quoted(row.text)}."
