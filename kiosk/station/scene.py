"""Everything that a station's screen shows, as plain data. Equal scenes draw the same picture."""

from dataclasses import dataclass

from engine.frozen import Frozen
from kiosk.features.wall.viewpoint import Viewpoint
from kiosk.station.felt.dealer import FeltView
from kiosk.station.keypad import KeypadView
from kiosk.station.menu.menu import MenuView
from kiosk.station.wifi import WifiView


class Mark(Frozen):
    """Something that is missing or broken: a word or two for the corner, and the cure."""

    label: str
    advice: str
    # The night is at risk, so the room must not miss it.
    urgent: bool = False


@dataclass(frozen=True)
class Scene(Viewpoint):
    caption: str | None = None
    caption_is_refusal: bool = False
    marks: tuple[Mark, ...] = ()
    menu: MenuView | None = None
    felt: FeltView | None = None
    keypad: KeypadView | None = None
    wifi: WifiView | None = None
