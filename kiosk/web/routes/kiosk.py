"""The kiosk's own menu and its doctor, from the director's phone."""

import asyncio
from dataclasses import asdict
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from drivers.presses import Press
from engine.frozen import Frozen
from engine.refusal import Refusal
from engine.units import Text
from kiosk.common.forms import read_form
from kiosk.hardware.doctor.report import examine
from kiosk.station.menu.menu import MenuView
from kiosk.station.station import Station
from kiosk.web.access import Director
from kiosk.web.answers import answer, read_json
from kiosk.web.host import Kiosk

router = APIRouter()


class MenuAction(Frozen):
    """`title` is the page that the sender is looking at, and `item` the line to pick on it."""

    do: Literal["open", "pick", "more", "less", "close"]
    title: Text | None = None
    item: Text | None = None


@router.get("/api/menu")
async def get_menu(kiosk: Kiosk, caller: Director) -> Response:
    """What the kiosk's menu shows, or null while it is closed, with the wall's caption."""
    return answer(await kiosk.on_station(_mirror))


@router.post("/api/menu")
async def work_the_menu(request: Request, kiosk: Kiosk, caller: Director) -> Response:
    """Work the menu as its buttons would: `{"do": "pick", "title": "More", "item": "Set up"}`."""
    action = read_form(MenuAction, await read_json(request, '{"do": "open"}'), "menu")

    def act(station: Station) -> dict[str, Any]:
        _act(station, action)
        return _mirror(station)

    return answer(await kiosk.on_station(act))


@router.get("/api/doctor")
async def get_doctor(kiosk: Kiosk, caller: Director) -> Response:
    """The report of `tableside doctor --json`."""
    devices = await kiosk.on_station(lambda station: station.devices)
    findings = await asyncio.to_thread(examine, devices, kiosk.core.look().troubles)
    return answer({"running": True, "findings": [asdict(each) for each in findings]})


def _mirror(station: Station) -> dict[str, Any]:
    scene = station.scene()
    return {"menu": asdict(scene.menu) if scene.menu else None, "caption": scene.caption}


def _act(station: Station, action: MenuAction) -> None:
    menu = station.menu
    if action.do in ("open", "close"):
        menu.close()
        if action.do == "open":
            station.open_menu()
        return
    page = menu.page
    shown = page.view() if page else MenuView("")
    # Pages move on by themselves, and a tap must land on what its sender saw.
    if page is None or action.title not in (None, shown.title) or action.item not in (None, *shown.items):
        raise Refusal("The menu has moved on. Look again.")
    if action.item is not None:
        steps = shown.items.index(action.item) - shown.selected
        for _ in range(abs(steps)):
            page.move(1 if steps > 0 else -1, held=False)
    menu.press(Press({"pick": "pause", "more": "next", "less": "back"}[action.do], "tap"))
