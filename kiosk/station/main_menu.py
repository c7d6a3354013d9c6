"""The menu's first page, from which three buttons reach all that a night needs."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import kiosk.station.pages
from engine.night.base import Command
from engine.night.entries import Register
from engine.night.finish import Finish
from engine.night.rebuys import AddOn, Rebuy
from kiosk.core.errands.undo import Redo
from kiosk.discover import import_all
from kiosk.station.menu import Item, ListPage
from kiosk.station.new_night import ask_for_a_new_night

if TYPE_CHECKING:
    from kiosk.station.station import Station


def open_main_menu(station: "Station") -> None:
    modules = sorted(import_all(kiosk.station.pages), key=lambda module: module.ORDER)
    further = [item for module in modules for item in module.items(station)]
    rest = [item for item in further if not item.urgent]
    items = [
        *(item for item in further if item.urgent),
        *_tonight(station),
        Item("More", lambda: station.menu.open(ListPage("More", [*rest, Item("Close", station.menu.close)]))),
        Item("Close", station.menu.close),
    ]
    station.menu.open(ListPage("Menu", items))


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
    yield Item("Out", closing(controls.out))
    yield Item("Rebuy", sending(Rebuy()))
    yield Item("Entry", sending(Register()))
    yield Item("Undo", closing(controls.undo))
    yield Item("Cancel clock" if controls.clock_is_called() else "Call clock", closing(controls.call_clock))
    if station.devices.hardware.readers:
        yield Item("Showdown", closing(lambda: station.dealer.showdown(held=True)))
    yield Item("Add-on", sending(AddOn()))
    yield Item("Redo", sending(Redo()))
    if view["clock"]["state"] == "ready" and not view["entries"]:
        yield new_night
    else:
        yield Item("Finish night", lambda: menu.confirm("Finish the night now?", "Finish", sending(Finish())))
        yield new_night
