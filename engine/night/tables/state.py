"""What the night remembers of one table. Every card here has been shown to the room."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Showdown:
    """Hands that were tabled, by seat. They are frozen; the board follows the felt."""

    hands: Mapping[int, tuple[str, ...]]
    board: tuple[str, ...]
    # Why there is no call, such as a sixth card on the board.
    doubt: str | None = None


@dataclass(frozen=True)
class Table:
    showdown: Showdown | None = None
