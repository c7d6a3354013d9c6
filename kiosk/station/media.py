"""Where the venue's pictures and sounds lie on this station's own disk."""

from collections.abc import Mapping
from pathlib import Path

from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.wall.look.shelves import LOOK, look_of
from kiosk.station.link import Link
from kiosk.store.media import path_of


@listing("media_files", source=lambda snapshot: snapshot.shelves.of(LOOK))
def media_files(snapshot: Snapshot) -> Mapping[str, Path]:
    """By digest. No route serves this: a joined station answers it from the copies that it has fetched so far."""
    return {
        piece.digest: path_of(snapshot.folder, piece.digest) for piece in look_of(snapshot.shelves).pieces
    }


def own_sounds(link: Link) -> dict[str, Path]:
    """By occasion, those that this station has."""
    sounds, files = link.view()["look"]["sounds"], link.listing(media_files) or {}
    return {occasion: files[digest] for occasion, digest in sounds.items() if digest in files}
