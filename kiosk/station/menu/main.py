"""The menu's first page, from which three buttons reach all that a night needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from engine.night.players.busts import Bust
from engine.night.players.entries import Register
from engine.night.players.finish import Finish
from engine.night.players.rebuys import AddOn, Rebuy
from kiosk.features.houses.views import house_settings
from kiosk.features.log.commands import Redo
from kiosk.features.seating.views import seats
from kiosk.hardware.devices import Devices
from kiosk.station.controls import Controls
from kiosk.station.felt.dealer import Dealer
from kiosk.station.menu.menu import Item
from kiosk.station.menu.new_night import if_finished
from kiosk.station.menu.section import Section


@dataclass
class MainMenu(Section):
    controls: Controls
    dealer: Dealer
    devices: Devices
    is_wall: bool
    new_night: Section
    further: Sequence[Section]

    def open(self) -> None:
        further = [item for section in self.further for item in section.items()]
        rest = [item for item in further if not item.urgent]
        items = [
            *(item for item in further if item.urgent),
            *self.items(),
            Item("More", lambda: self.menu.ask("More", rest)),
        ]
        self.menu.ask("Menu", items)

    def items(self) -> Iterator[Item]:
        controls, menu = self.controls, self.menu
        view = self.link.view()

        if refused := self.sender.recently_refused():
            command, why = refused
            yield Item(
                "Allow anyway", menu.closing(lambda: self.sender.send(command, allow_anyway=True)), why
            )
        if view["clock"]["state"] == "finished":
            yield from self.new_night.items()
            yield Item("Undo", menu.closing(controls.undo), "Reopens the night.")
            return
        tables = [Item(f"Table {table}", self.sending(Bust(table=table))) for table in self._unnamed_tables()]
        if len(tables) > 1:
            yield Item("Out", partial(menu.ask, "Out at which table?", tables))
        else:
            yield Item("Out", menu.closing(controls.out))
        yield Item("Rebuy", self.sending(Rebuy()))
        yield Item("Entry", self.sending(Register()))
        yield Item("Undo", menu.closing(controls.undo))
        yield Item(
            "Cancel clock" if controls.clock_is_called() else "Call clock", menu.closing(controls.call_clock)
        )
        if self.devices.hardware.readers:
            yield Item(
                "Showdown", menu.closing(lambda: self.dealer.showdown(held=not self.dealer.board_is_whole))
            )
        if (house := self.link.listing(house_settings)) is None or house["add_ons"]["until_level"]:
            yield Item("Add-on", self.sending(AddOn()))
        yield Item("Redo", self.sending(Redo()))
        if view["clock"]["state"] != "ready" or view["entries"]:
            finish = partial(
                menu.confirm, "Finish the night now?", "Finish", self.sending(Finish()), if_finished(view)
            )
            yield Item("Finish night", finish)
        yield from self.new_night.items()

    def _unnamed_tables(self) -> list[int]:
        """Where an unnamed entry could have gone out. A table's own station need not ask."""
        tables = self.link.listing(seats) if self.is_wall else None
        return [each["table"] for each in tables or () if any(not seat["name"] for seat in each["seats"])]
