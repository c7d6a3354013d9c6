"""The houses that a new night can be played by."""

from dataclasses import dataclass
from typing import Any

from engine.house import House
from engine.refusal import Refusal
from engine.units import to_major
from kiosk.core.desk import Desk, Errand
from kiosk.files.houses import house_files, read_house


@dataclass(frozen=True)
class ListHouses(Errand):
    """Read the house files. One that is broken comes with its `error`."""

    def run(self, desk: Desk) -> dict[str, Any]:
        tonight = desk.night.rules
        houses: dict[str, dict[str, Any]] = {}
        for name, path in house_files(desk.folder).items():
            try:
                house = read_house(path, desk.folder)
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
