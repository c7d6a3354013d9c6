"""Opening a night, and the houses that it can be played by."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from engine.house import House
from engine.night.base import Event, after
from engine.night.opening import NightOpened
from engine.night.players.entries import MOST_PLAYERS, Register
from engine.night.rules import decide
from engine.night.state import Night
from engine.refusal import Refusal
from engine.units import Between, Money, Text, to_major
from kiosk.common.captions import Caption
from kiosk.common.words import counted
from kiosk.core.ledger import Ledger
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.files.houses import find_house, house_file, house_files, read_house

log = logging.getLogger(__name__)


class NewNight(KioskCommand):
    """Open the next night, by a house's name (by default, tonight's), with any unnamed entries and a buy-in."""

    house: Text | None = None
    players: Annotated[int, Between(0, MOST_PLAYERS)] = 0
    buy_in: Money | None = None

    def run(self, tx: Transaction) -> None:
        if under_way(tx.night):
            tx.forbid("Tonight is not finished. Finish it first.")
        house = find_house(self.house or tx.night.rules.name, tx.folder, fallback=tx.night.rules)
        if self.buy_in is not None:
            house = replace(house, money=replace(house.money, buy_in=self.buy_in))
        open_night(tx, house, self.players)


class OpenNight(KioskCommand):
    """The night that the kiosk opens by itself, when it has none or is started with another house."""

    house: House | None

    role = None

    def run(self, tx: Transaction) -> None:
        open_night(tx, self.house or _default_house(tx.folder), quietly=True)


def _default_house(folder: Path) -> House:
    try:
        return find_house("standard", folder)
    except Refusal as refusal:
        log.error("%s", refusal)
        return read_house(house_file("standard", None), folder)


def under_way(night: Night) -> bool:
    return not night.finished and (night.clock.state != "ready" or bool(night.players))


def open_night(tx: Transaction, house: House, players: int = 0, *, quietly: bool = False) -> None:
    events: list[Event] = [NightOpened(house, tx.time.date(tx.now), tx.ledger.number or None)]
    night = after(Night(), *events)
    for _ in range(players):
        entered = decide(night, Register(), tx.moment())
        night = after(night, *entered)
        events += entered
    tx.last_night += 1
    tx.ledger = Ledger(tx.last_night)
    head_count = f", {counted(players, 'player')}" if players else ""
    summary = f"A new night: {house.title}{head_count}."
    tx.record(tuple(events), summary=summary)
    if not quietly:
        tx.say(Caption(summary, spoken=False))


class ListHouses(KioskCommand):
    """Read the house files. One that is broken comes with its `error`."""

    def run(self, tx: Transaction) -> dict[str, Any]:
        tonight = tx.night.rules
        houses: dict[str, dict[str, Any]] = {}
        for name, path in house_files(tx.folder).items():
            try:
                house = read_house(path, tx.folder)
            except Refusal as refusal:
                houses[name] = {"name": name, "title": name, "about": "", "error": str(refusal)}
            else:
                houses[name] = _row(name, house)
        houses.setdefault(tonight.name, _row(tonight.name, tonight))
        return {"houses": list(houses.values())}


def _row(name: str, house: House) -> dict[str, Any]:
    buy_in = to_major(house.money.buy_in)
    return {
        "name": name,
        "title": house.title,
        "about": house.about,
        "buy_in": buy_in,
        "cap": house.entries.cap,
        "error": None,
    }
