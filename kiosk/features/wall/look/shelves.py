"""What the venue has chosen. The bytes of its pictures and sounds are in kiosk/store/media.py."""

from collections.abc import Mapping
from typing import Literal

from engine.frozen import Frozen
from kiosk.features.wall.themes import DEFAULT_THEME, ThemeName
from kiosk.store.shelves import Shelf, Shelves

Occasion = Literal["level", "break", "last_minute"]
Place = Literal["logo", "background", "slide", "level", "break", "last_minute"]

MOST_SLIDES = 20
# In pixels, the longest side that a picture is kept at. The other places take sounds.
SIDES: Mapping[Place, int] = {"logo": 1024, "background": 1920, "slide": 1600}
TITLES: Mapping[Place, str] = {
    "logo": "logo",
    "background": "background",
    "slide": "slide",
    "level": "sound for a new level",
    "break": "sound for a break",
    "last_minute": "sound for the last minute",
}


class Piece(Frozen):
    """One picture or sound."""

    place: Place
    digest: str
    media_type: str
    # Of the file that was sent; empty if it had none.
    name: str = ""
    # Its file is missing or damaged, so the room goes without it.
    lost: bool = False


class Look(Frozen):
    theme: ThemeName = DEFAULT_THEME
    hidden: tuple[str, ...] = ()
    large_logo: bool = False
    # One to a place, but for the slides, which are in their order.
    pieces: tuple[Piece, ...] = ()

    def at(self, place: Place) -> list[Piece]:
        return [piece for piece in self.pieces if piece.place == place]


class OldLogo(Frozen):
    """As earlier releases stored it. The keeper moves it in with the rest."""

    media_type: str
    base64: str
    digest: str


LOOK = Shelf("look", Look)
OLD_LOGO = Shelf("logo", OldLogo)


def look_of(shelves: Shelves) -> Look:
    return shelves.of(LOOK).get("kiosk") or Look()
