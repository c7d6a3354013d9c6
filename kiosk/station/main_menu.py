"""The menu's first page, from which three buttons reach all that a night needs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

import kiosk.station.pages
from engine.night.base import Command
from engine.night.busts import Bust
from engine.night.entries import Register
from engine.night.finish import Finish
from engine.night.rebuys import AddOn, Rebuy
from kiosk.core.errands.undo import Redo
from kiosk.discover import import_all
from kiosk.station.menu import Item
from kiosk.station.new_night import ask_for_a_new_night, if_finished

if TYPE_CHECKING:
    from kiosk.station.station import Station


def open_main_menu(station: "Station") -> None:
    modules = sorted(import_all(kiosk.station.pages), key=lambda module: module.ORDER)
    further = [item for module in modules for item in module.items(station)]
    rest = [item for item in further if not item.urgent]
    items = [
        *(item for item in further if item.urgent),
        *_tonight(station),
        Item("More", lambda: station.menu.ask("More", rest)),
    ]
    station.menu.ask("Menu", items)


def _tonight(station: "Station") -> Iterator[Item]:
    controls, menu = station.controls, station.menu
    view = station.link.view()

    def closing(action: Callable[[], object]) -> Callable[[], object]:
        def close_and_act() -> None:
            menu.close()
            action()

        return close_and_act

    def sending(command: Command) -> Callable[[], object]:
        return closing(lambda: station.send(command))

    new_night = Item("New night", lambda: ask_for_a_new_night(station))
    if refused := station.recently_refused():
        command, why = refused
        yield Item("Allow anyway", closing(lambda: station.send(command, allow_anyway=True)), why)
    if view["clock"]["state"] == "finished":
        yield new_night
        yield Item("Undo", closing(controls.undo), "Reopens the night.")
        return
    tables = [Item(f"Table {table}", sending(Bust(table=table))) for table in _unnamed_tables(station)]
    yield Item(
        "Out", partial(menu.ask, "Out at which table?", tables) if tables[1:] else closing(controls.out)
    )
    yield Item("Rebuy", sending(Rebuy()))
    yield Item("Entry", sending(Register()))
    yield Item("Undo", closing(controls.undo))
    yield Item("Cancel clock" if controls.clock_is_called() else "Call clock", closing(controls.call_clock))
    if station.devices.hardware.readers:
        yield Item("Showdown", closing(lambda: station.dealer.showdown(held=True)))
    if (house := station.link.listing("house")) is None or house["add_ons"]["until_level"]:
        yield Item("Add-on", sending(AddOn()))
    yield Item("Redo", sending(Redo()))
    if view["clock"]["state"] != "ready" or view["entries"]:
        finish = partial(
            menu.confirm, "Finish the night now?", "Finish", sending(Finish()), if_finished(view)
        )
        yield Item("Finish night", finish)
    yield new_night


def _unnamed_tables(station: "Station") -> list[int]:
    """Where an unnamed entry could have gone out. A table's own station need not ask."""
    tables = station.link.listing("seats") if station.is_wall else None
    return [each["table"] for each in tables or () if any(not seat["name"] for seat in each["seats"])]
