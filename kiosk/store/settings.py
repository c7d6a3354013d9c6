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


@dataclass(frozen=True)
class Logo:
    media_type: str
    base64: str
    # It stands for the picture in the summary.
    digest: str


@dataclass(frozen=True)
class BustReport:
    """A player's word that they are out. It is kept off the night's log, so that no stranger can fill that."""

    night: int
    player: int
    # Entries and rebuys so far: a report from before a rebuy is spent.
    stacks_bought: int
    at: int
    dismissed: bool = False


SETTINGS = Shelf("settings", Settings)
ROSTER = Shelf("roster", Member)
LOGO = Shelf("logo", Logo)
BUST_REPORTS = Shelf("bust_reports", BustReport)


def settings_of(shelves: Shelves) -> Settings:
    return shelves.of(SETTINGS).get("kiosk") or Settings()
