"""The shelves that the kiosk itself needs."""

from dataclasses import dataclass

from engine.club.roster import Member
from kiosk.store.shelves import Shelf, Shelves


@dataclass(frozen=True)
class Settings:
    """What the venue has chosen. An empty title means the house's own."""

    volume: int = 7
    title: str = ""
    currency: str = "$"
    colour: str = ""


SETTINGS = Shelf("settings", Settings)
ROSTER = Shelf("roster", Member)


def settings_of(shelves: Shelves) -> Settings:
    return shelves.of(SETTINGS).get("kiosk") or Settings()
