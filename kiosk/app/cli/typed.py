"""Reading what is typed after an option, and printing plain tables."""

import re
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.refusal import Refusal
from kiosk.common import words
from kiosk.files.text import MOST_BYTES, read_bytes

_Value = TypeVar("_Value")


def contents(file: str) -> bytes:
    return sys.stdin.buffer.read(MOST_BYTES + 1) if file == "-" else read_bytes(file)


def one(option: str, text: str, read: Callable[[str], _Value]) -> _Value:
    try:
        return read(text)
    except ValueError as error:
        raise Refusal(f'{option}: "{text[:40]}" {error}.') from None


def amount(text: str) -> int:
    """Money, in minor units. On a command line a point is a decimal point, so 10.005 is not ten thousand."""
    from kiosk.files.numbers import NotANumber, money

    if re.search(r"\.\d{3,}$", text):
        raise NotANumber("has more than two decimal places")
    return money(text)


def banknote(unit: str) -> int:
    if not (note := one("--unit", unit, amount)):
        raise Refusal("--unit: it cannot be 0. Use 0.01 to pay to the cent.")
    return note


def several(option: str, text: str, read: Callable[[str], _Value]) -> list[_Value]:
    """A list split by commas, or by semicolons or spaces where the numbers hold commas themselves."""
    text = text.strip()
    if ";" not in text and re.search(r",\s", text) and re.search(r"\d,\d{3}\b", text):
        raise Refusal(f"{option}: its commas could part numbers or mark thousands. Write it like 5000,3000.")
    separator = ";" if ";" in text else r"\s*,\s*" if re.search(r",\s|\s,|^\S*$", text) else r"\s+"
    items = [item.strip() for item in re.split(separator, text.rstrip(",;"))]
    if not all(items):
        raise Refusal(f"{option}: a number is missing. List them like 50,30,20.")
    if any(re.match(r"0\d", item) for item in items):
        raise Refusal(f"{option}: commas part the numbers here. Write 5000,3000 with no thousands mark.")
    return [one(option, item, read) for item in items]


def figure(minor: int) -> str:
    """Money with no currency, and with cents only where there are any."""
    return words.money(minor, currency="")


def columns(rows: Sequence[Sequence[object]], left: Sequence[int] = ()) -> str:
    """Rows as aligned text. Columns whose index is in `left` hold words, and the others figures."""
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    aligns = ["<" if index in left else ">" for index in range(len(widths))]
    return "\n".join(
        "  ".join(
            f"{cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True)
        ).rstrip()
        for row in cells
    )
