"""What every import starts from: a file's bytes, opened as tables or as a Tournament Director save."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import Refusal
from kiosk.files import tdt
from kiosk.files.table import Row, Table, quoted, read_tables
from kiosk.files.text import decode


@contextmanager
def opened(data: bytes, name: str, sheet: str | None = None) -> Iterator[list[Table] | tdt.Thing]:
    """Any refusal inside starts with the file's name."""
    try:
        workbook = data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
        if not workbook and tdt.is_tdt(text := decode(data, name=name)):
            yield tdt.Thing("", others=[tdt.parse(text)])
        else:
            yield read_tables(data, name=name, sheet=sheet)
    except Refusal as refusal:
        if str(refusal).startswith(f"{name}: "):
            raise
        raise Refusal(f"{name}: {refusal}") from None


def left_out(row: Row) -> str:
    return f"Row {row.number} was left out as a remark: {quoted(row.text)}."
