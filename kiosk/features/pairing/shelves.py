"""Who may direct or deal from afar: the phones that have asked to pair, and those that were let in."""

import hashlib
from typing import Literal

from engine.frozen import Frozen
from engine.units import Instant
from kiosk.store.shelves import Shelf, Shelves

PairedRole = Literal["dealer", "director"]


class Phone(Frozen):
    # Its sender in the log.
    name: str
    role: PairedRole
    table: int | None = None
    paired_on: str | None = None
    # While it waits to be approved: what its screen shows, and until when.
    code: str | None = None
    expires: Instant = 0


# By the fingerprint of the token, so that neither the database nor a backup holds a key to the kiosk.
PHONES = Shelf("phones", Phone)


def fingerprint(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def waiting(shelves: Shelves, now: Instant) -> dict[str, Phone]:
    return {key: phone for key, phone in shelves.of(PHONES).items() if phone.code and now < phone.expires}


def paired(shelves: Shelves) -> dict[str, Phone]:
    return {key: phone for key, phone in shelves.of(PHONES).items() if phone.code is None}
