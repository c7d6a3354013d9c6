"""The shelves that the kiosk itself needs."""

from engine.club.roster import Member
from engine.frozen import Frozen
from kiosk.store.shelves import Shelf, Shelves


class Settings(Frozen):
    """What the venue has chosen. An empty title means the house's own."""

    volume: int = 7
    title: str = ""
    currency: str = "$"
    colour: str = ""


SETTINGS = Shelf("settings", Settings)
ROSTER = Shelf("roster", Member)


def settings_of(shelves: Shelves) -> Settings:
    return shelves.of(SETTINGS).get("kiosk") or Settings()
