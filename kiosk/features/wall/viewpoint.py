"""What the wall's view is worked out from."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from kiosk.core.listings import Listing, Narrowing, Rows
from kiosk.features.wall.summary import Summary

# What the buttons at a screen work. A browser has none.
Buttons = Literal["clock", "menu"] | None


class Fetch(Protocol):
    """A listing's rows, or None if they have not arrived yet."""

    def __call__(
        self, listing: Listing[Narrowing, Rows], /, *none: Narrowing.args, **narrowing: Narrowing.kwargs
    ) -> Rows | None: ...


@dataclass(frozen=True)
class Viewpoint:
    view: Summary
    # Whole seconds, for whatever takes turns on the screen.
    second: int = 0
    # Empty while it is not known.
    time_of_day: str = ""
    # The table that the screen stands at, if any, and whether it is that table's own or a wall.
    table: int | None = 1
    is_wall: bool = True
    # Nobody has used a key or a button at this screen yet, so it says which there are.
    hints: bool = True
    listing: Fetch = field(default=lambda listing, /, *none, **narrowing: None, compare=False)
