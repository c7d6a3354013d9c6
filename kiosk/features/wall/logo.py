"""The venue's logo."""

from typing_extensions import TypedDict

from engine.frozen import Frozen
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.store.shelves import Shelf


class LogoView(TypedDict):
    media_type: str
    base64: str


class Logo(Frozen):
    media_type: str
    base64: str
    # It stands for the picture in the summary.
    digest: str


LOGO = Shelf("logo", Logo)


@listing("logo", source=lambda snapshot: snapshot.shelves.of(LOGO))
def logo(snapshot: Snapshot) -> LogoView | None:
    kept = snapshot.shelves.of(LOGO).get("kiosk")
    return {"media_type": kept.media_type, "base64": kept.base64} if kept else None
