"""The look as the walls draw it, and as the director's page sets it."""

import base64

from typing_extensions import TypedDict

from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.wall.look.shelves import SIDES, look_of
from kiosk.features.wall.themes import ThemeName
from kiosk.store import media

# Of a digest.
_LOGO_MARK = 8


class LookView(TypedDict):
    """Each picture and sound is given by its digest, and is at /api/look/DIGEST. One that is lost is left out."""

    theme: ThemeName
    # The keys of the figures and lists that the walls leave out.
    hidden: list[str]
    large_logo: bool
    logo: str | None
    background: str | None
    slides: list[str]
    # By occasion: level, break and last_minute.
    sounds: dict[str, str]


class LookPart(TypedDict):
    look: LookView
    # It changes with the logo, which is in the `logo` listing; null with none.
    logo: str | None


class LogoView(TypedDict):
    media_type: str
    base64: str


def look_part(snapshot: Snapshot) -> LookPart:
    look = look_of(snapshot.shelves)
    shown = [piece for piece in look.pieces if not piece.lost]
    digests = {piece.place: piece.digest for piece in shown}
    return {
        "look": {
            "theme": look.theme,
            "hidden": list(look.hidden),
            "large_logo": look.large_logo,
            "logo": digests.get("logo"),
            "background": digests.get("background"),
            "slides": [piece.digest for piece in shown if piece.place == "slide"],
            "sounds": {place: digest for place, digest in digests.items() if place not in SIDES},
        },
        "logo": digests["logo"][:_LOGO_MARK] if "logo" in digests else None,
    }


def digests_in(look: LookView) -> list[str]:
    """The sounds first, since they are small and may be needed soonest."""
    return list(filter(None, [*look["sounds"].values(), look["logo"], look["background"], *look["slides"]]))


@listing("logo", source=lambda snapshot: look_of(snapshot.shelves).at("logo"))
def logo(snapshot: Snapshot) -> LogoView | None:
    for piece in look_of(snapshot.shelves).at("logo"):
        if data := media.read(media.path_of(snapshot.folder, piece.digest)):
            return {"media_type": piece.media_type, "base64": base64.b64encode(data).decode()}
    return None
