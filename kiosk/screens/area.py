"""Rectangles to cut a screen up with, in units: a screen is at least 1280 by 720 of them, either way up."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from engine.units import divide_up

T = TypeVar("T")


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def top(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Each of the four cuts gives the piece, then the rest."""
        x, y, w, h = self
        return Area(x, y, w, height), Area(x, y + height + gap, w, h - height - gap)

    def bottom(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, piece = self.top(self.h - height - gap, gap)
        return piece, rest

    def left(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, w, h = self
        return Area(x, y, width, h), Area(x + width + gap, y, w - width - gap, h)

    def right(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, piece = self.left(self.w - width - gap, gap)
        return piece, rest

    def centred(self, width: float | None = None, height: float | None = None) -> "Area":
        """No larger than this one."""
        w = self.w if width is None else min(self.w, width)
        h = self.h if height is None else min(self.h, height)
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def square(self) -> "Area":
        return self.centred(self.h, self.w)

    def stack(self, *shares: float) -> list["Area"]:
        """Rows that divide the height in these proportions."""
        rows, rest, total = [], self, sum(shares)
        for share in shares:
            row, rest = rest.top(self.h * share / total)
            rows.append(row)
        return rows

    def rows(self, count: int, gap: float = 0, most: float = float("inf")) -> list["Area"]:
        height = min(most, (self.h - gap * (count - 1)) / max(1, count))
        return [Area(self.x, self.y + row * (height + gap), self.w, height) for row in range(count)]

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        width = (self.w - gap * (count - 1)) / max(1, count)
        return [Area(self.x + column * (width + gap), self.y, width, self.h) for column in range(count)]

    def grid(self, count: int, across: int, gap: float = 0, most: float = float("inf")) -> list["Area"]:
        """Down the first column, then down the next."""
        down = divide_up(count, across)
        return [cell for column in self.columns(across, gap) for cell in column.rows(down, gap, most)][:count]


def in_turn(items: Sequence[T], room: int, turn: int) -> list[T]:
    """The first stays, if there is room for more than one, and the rest take turns."""
    if room < 2 or len(items) <= room:
        return list(page(items, room, turn))
    return [items[0], *page(items[1:], room - 1, turn)]


def page(rows: Sequence[T], room: int, turn: int) -> Sequence[T]:
    """The rows whose turn it is, with about as many on each page."""
    pages = max(1, divide_up(len(rows), max(1, room)))
    each = divide_up(len(rows), pages)
    return rows[turn % pages * each :][:each]
