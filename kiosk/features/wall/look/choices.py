"""All that the director can choose from, and the files that have been sent."""

from typing_extensions import TypedDict

from kiosk.common.layouts import LAYOUTS
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.wall.hideable import HIDEABLE
from kiosk.features.wall.look.shelves import MOST_SLIDES, Place, look_of
from kiosk.features.wall.themes import THEMES, Palette
from kiosk.files.media.fitted import LONGEST_SOUND, MOST_BYTES
from kiosk.files.text import MEGABYTE


class PieceView(TypedDict):
    place: Place
    digest: str
    # Of the file that was sent.
    name: str
    # Its file is missing or damaged.
    lost: bool


class ThemeChoice(TypedDict):
    name: str
    title: str
    # Enough for a sample: ground, ink, gold and accent, as #rrggbb.
    colours: dict[str, str]


class LayoutChoice(TypedDict):
    name: str
    title: str
    about: str


class FigureChoice(TypedDict):
    key: str
    title: str


class LookLimits(TypedDict):
    megabytes: int
    slides: int
    # Of a sound.
    seconds: int


class LookChoices(TypedDict):
    pieces: list[PieceView]
    themes: list[ThemeChoice]
    layouts: list[LayoutChoice]
    figures: list[FigureChoice]
    limits: LookLimits


@listing("look", "director", source=lambda snapshot: look_of(snapshot.shelves).pieces)
def look_choices(snapshot: Snapshot) -> LookChoices:
    """The venue's pictures and sounds, lost ones too, with the themes, layouts and figures that there are."""
    return {
        "pieces": [
            {"place": piece.place, "digest": piece.digest, "name": piece.name, "lost": piece.lost}
            for piece in look_of(snapshot.shelves).pieces
        ],
        "themes": [
            {"name": name, "title": theme.title, "colours": _sample(theme.palettes["playing"])}
            for name, theme in THEMES.items()
        ],
        "layouts": [
            {"name": name, "title": title, "about": about} for name, (title, about) in LAYOUTS.items()
        ],
        "figures": [{"key": key, "title": title} for key, title in HIDEABLE.items()],
        "limits": {"megabytes": MOST_BYTES // MEGABYTE, "slides": MOST_SLIDES, "seconds": LONGEST_SOUND},
    }


def _sample(palette: Palette) -> dict[str, str]:
    return {part: f"#{bytes(getattr(palette, part)).hex()}" for part in ("ground", "ink", "gold", "accent")}
