"""Everything that a station's screen shows, as plain data. Equal scenes draw the same picture."""

from dataclasses import dataclass, field
from typing import Protocol

from kiosk.core.listings import Listing, Narrowing, Rows
from kiosk.features.wall.summary import Summary
from kiosk.station.felt.dealer import FeltView
from kiosk.station.keypad import KeypadView
from kiosk.station.link import Link
from kiosk.station.menu.menu import MenuView
from kiosk.station.wifi import WifiView


class Fetch(Protocol):
    """`Link.listing`."""

    def __call__(
        self, listing: Listing[Narrowing, Rows], /, *none: Narrowing.args, **narrowing: Narrowing.kwargs
    ) -> Rows | None: ...


@dataclass(frozen=True)
class Mark:
    """Something that is missing or broken: a word or two for the corner, and the cure."""

    label: str
    advice: str
    # The night is at risk, so the room must not miss it.
    urgent: bool = False


@dataclass(frozen=True)
class Scene:
    view: Summary
    # Whole seconds, for whatever takes turns on the screen.
    second: int = 0
    # Empty while it is not known.
    time_of_day: str = ""
    caption: str | None = None
    caption_is_refusal: bool = False
    marks: tuple[Mark, ...] = ()
    menu: MenuView | None = None
    felt: FeltView | None = None
    keypad: KeypadView | None = None
    # The table that this station stands at, if any, and whether its screen is that table's own or a wall.
    table: int | None = 1
    is_wall: bool = True
    listing: Fetch = field(default=lambda listing, /, *none, **narrowing: None, compare=False)
    wifi: WifiView | None = None


def time_on_the_wall(link: Link) -> str:
    at = link.time_of_day()
    return f"{at:%H:%M}" if at else ""
