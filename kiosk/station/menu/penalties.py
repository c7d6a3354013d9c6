"""Giving a penalty, and lifting one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine.night.players.penalties import LiftPenalty, Penalise
from kiosk.common import words
from kiosk.features.houses.views import house_settings
from kiosk.features.players.field import PlayerView
from kiosk.station.menu.menu import Item
from kiosk.station.menu.picker import Picker
from kiosk.station.menu.section import Section


@dataclass
class PenaltyPages(Section):
    table: int | None

    def items(self) -> Iterator[Item]:
        view = self.link.view()
        if view["clock"]["state"] in ("running", "paused") and view["players_left"]:
            yield Item("Penalty", self._open, "A player sits out, and is blinded.")

    def _open(self) -> None:
        lift = [
            Item(f"Lift {each['name']}'s penalty", self.sending(LiftPenalty(player=each["player"])))
            for each in self.link.view()["penalties"]
        ]

        def chosen(player: PlayerView) -> None:
            self.with_listing(house_settings, partial(self._ask_how_long, player["number"]))

        Picker(self, "Who sits out?", chosen, last=lift, table=self.table).open()

    def _ask_how_long(self, player: int, house: dict[str, Any]) -> None:
        rules = house["penalties"]
        items = [
            Item(
                words.counted(step, rules["unit"].removesuffix("s")),
                self.sending(Penalise(player=player, length=step)),
            )
            for step in dict.fromkeys(max(1, step) for step in rules["steps"] or [1])
        ]
        if len(items) > 1:
            about = "A step longer for each penalty that they have had."
            items.insert(0, Item("The house's next step", self.sending(Penalise(player=player)), about))
        self.menu.descend("For how long?", items)
