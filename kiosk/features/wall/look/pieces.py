"""The changes to the venue's pictures and sounds that only the kiosk orders, once it has seen to their files."""

import base64
from dataclasses import replace
from typing import Any

from engine.refusal import Refusal
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.wall.look.shelves import LOOK, MOST_SLIDES, OLD_LOGO, Look, Piece, Place, look_of
from kiosk.store import media


class PutUp(KioskCommand):
    """A slide goes after the others. Anything else takes the place of what was there."""

    piece: Piece
    note: str = ""

    role = None

    def run(self, tx: Transaction) -> dict[str, Any]:
        look, new = look_of(tx.shelves), self.piece
        if new.place != "slide":
            fill(tx, new.place, [new])
        elif any(slide.digest == new.digest for slide in look.at("slide")):
            fill(tx, "slide", [new if slide.digest == new.digest else slide for slide in look.at("slide")])
            return {"digest": new.digest, "note": "It was among the slides already."}
        else:
            check_room_for_a_slide(look)
            fill(tx, "slide", [*look.at("slide"), new])
        return {"digest": new.digest, "note": self.note}


class MarkLost(KioskCommand):
    """These files cannot be read, and all the others can."""

    digests: frozenset[str]

    role = None

    def run(self, tx: Transaction) -> None:
        look = look_of(tx.shelves)
        pieces = tuple(replace(piece, lost=piece.digest in self.digests) for piece in look.pieces)
        tx.put(LOOK, "kiosk", replace(look, pieces=pieces))


class MoveOldLogo(KioskCommand):
    """It was checked when it was set, and is small, so it is kept as it is."""

    role = None

    def run(self, tx: Transaction) -> None:
        logo = look_of(tx.shelves).at("logo")
        if not logo and (old := tx.shelves.of(OLD_LOGO).get("kiosk")):
            data = base64.b64decode(old.base64)
            try:
                media.write(tx.folder, data)
            except OSError as error:
                raise Refusal(f"The logo cannot be stored: {error.strerror}.") from None
            logo = [Piece("logo", media.digest_of(data), old.media_type)]
        fill(tx, "logo", logo)


def fill(tx: Transaction, place: Place, pieces: list[Piece]) -> None:
    look = look_of(tx.shelves)
    others = [piece for piece in look.pieces if piece.place != place]
    tx.put(LOOK, "kiosk", replace(look, pieces=(*others, *pieces)))
    if place == "logo":
        tx.put(OLD_LOGO, "kiosk", None)


def check_room_for_a_slide(look: Look) -> None:
    if len(look.at("slide")) >= MOST_SLIDES:
        raise Refusal(f"There are {MOST_SLIDES} slides already, which is the most. Remove one first.")
