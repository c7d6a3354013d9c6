"""What the column beside the clock has to tell: each answers a question that the room would ask."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame

from kiosk.common import words
from kiosk.features.chips.views import leaders
from kiosk.features.houses.views import levels
from kiosk.features.money.views import outs
from kiosk.features.seating.views import TableSeatsView, seats
from kiosk.screens import figures, images
from kiosk.station.scene import Scene
from kiosk.station.wifi import NO_INTERNET


class Row(NamedTuple):
    name: str
    figure: Sequence[str]
    rank: str = ""


class Panel(NamedTuple):
    """It holds rows, or a paragraph, or a QR code."""

    title: str
    rows: Sequence[Row] = ()
    note: str = ""
    text: str = ""
    code: pygame.Surface | None = None
    # To share a page, it may show as few rows as this at a time.
    least_rows: int | None = None
    # Small print, under a code.
    advice: str = ""


class _Sorted(NamedTuple):
    listing: list[TableSeatsView]
    rows: list[Row]
    when: tuple[int, int, int]


# By wording. A thousand names are too many to sort at every tick, or after every bust in a flurry of them.
_seat_rows: dict[str, _Sorted] = {}
_MANY_NAMES = 200
_MANY_NAMES_KEEP = 10


def waiting_on_the_clock(scene: Scene) -> Iterator[Panel]:
    """These stay in view, above those that take turns."""
    view = scene.view
    if penalties := view["penalties"]:
        rows = [
            Row(
                each["name"],
                [
                    words.counted(each["hands"] or 0, "hand")
                    if each["remaining"] is None
                    else words.clock_face(each["remaining"])
                ],
            )
            for each in penalties
        ]
        yield Panel("Penalty", rows)
    timed = [(each["name"], each["remaining"]) for each in view["countdowns"]]
    if rows := [
        Row(name or "A player", [words.clock_face(left)]) for name, left in timed if left is not None
    ]:
        yield Panel("Time to rebuy", rows)
    if breaks := view["table_breaks"]:
        yield Panel(
            "Table on a break",
            [Row(f"Table {each['table']}", [words.clock_face(each["remaining"])]) for each in breaks],
        )


def seat_rows(scene: Scene, wording: str = "Table {}, seat {}") -> list[Row]:
    """By name, since that is what a player looks for."""
    known = _seat_rows.get(wording)
    when = scene.view["night"], scene.view["tables_open"], scene.second // _MANY_NAMES_KEEP
    if known and known.when == when and len(known.rows) > _MANY_NAMES:
        return known.rows
    tables = (scene.listing(seats) if scene.view["tables_open"] else None) or []
    if known is None or known.listing is not tables:
        form = wording if len(tables) > 1 else "Seat {1}"
        rows = [
            Row(seat["name"], [form.format(table["table"], seat["seat"])])
            for table in tables
            for seat in table["seats"]
            if seat["name"]
        ]
        known = _seat_rows[wording] = _Sorted(tables, sorted(rows, key=lambda row: row.name.casefold()), when)
    return known.rows


def _payouts(scene: Scene) -> Iterator[Panel]:
    view, deal = scene.view, scene.view["deal"]
    if deal and deal["state"] == "agreed":
        rows = [
            Row(each["name"], figures.money(each["amount"] or 0, view["currency"])) for each in deal["rows"]
        ]
        kept = figures.money(deal["play_for"], view["currency"])[0]
        yield Panel("The deal", rows, f"{kept} to play for" if deal["play_for"] else "")
    elif view["prizes"]:
        rows = [
            Row("", figures.money(prize, view["currency"]), words.ordinal(place))
            for place, prize in enumerate(view["prizes"], 1)
        ]
        note = f"{view['places_paid']:,} places are paid" if view["places_paid"] > len(rows) else ""
        yield Panel("Payouts", rows, note)


def _leaders(scene: Scene) -> Iterator[Panel]:
    if not scene.view["counts"] or scene.view["clock"]["state"] == "finished":
        return
    counted = scene.listing(leaders, limit=10) or []
    rows = [
        Row(
            each["name"] or f"Entry {each['player']}",
            ["~" * each["estimated"] + stack for stack in figures.chips(each["stack"])],
            str(each["rank"]),
        )
        for each in counted
    ]
    if rows:
        age = max(each["age_minutes"] for each in counted)
        ago = f"{age} min ago" if age < 120 else f"{age // 60} h ago"
        yield Panel(f"Chips · {ago}" if age else "Chip leaders", rows, least_rows=5)


def _last_out(scene: Scene) -> Iterator[Panel]:
    if scene.view["last_out"] and scene.view["clock"]["state"] != "finished":
        latest = scene.listing(outs, limit=3) or []
        if rows := [Row(each["name"], [words.ordinal(each["place"])]) for each in latest if each["name"]]:
            yield Panel("Last out", rows)


def _seats(scene: Scene) -> Iterator[Panel]:
    if (
        scene.view["tables_open"] > 1
        and scene.view["clock"]["state"] != "finished"
        and (rows := seat_rows(scene, "T{} S{}"))
    ):
        yield Panel("Table and seat", rows)


def _season(scene: Scene) -> Iterator[Panel]:
    if (season := scene.view["season"]) is None:
        return
    if season["caution"]:
        yield Panel("Points tonight", text=season["caution"])
    elif season["worth"]:
        rows = [
            Row("", [f"{each['points']:,g} pts"], words.ordinal(each["place"])) for each in season["worth"]
        ]
        yield Panel("Points tonight", rows)
    if season["leaders"]:
        rows = [Row(each["name"], [f"{each['points']:,g}"], str(each["rank"])) for each in season["leaders"]]
        weeks = f" of {season['weeks']}" if season["weeks"] else ""
        yield Panel("Standings", rows, f"Week {season['week']}{weeks}")


def _message(scene: Scene) -> Iterator[Panel]:
    if scene.view["message"]:
        yield Panel("From the director", text=scene.view["message"])


def _codes(scene: Scene) -> Iterator[Panel]:
    if not (address := scene.view["address"]):
        return
    if wifi := images.wifi_code(scene):
        yield Panel("1. Join the Wi-Fi", code=wifi, advice=NO_INTERNET)
    if page := images.page_code(address):
        title = "2. Open the page" if wifi else "On your phone"
        yield Panel(title, note=address.removeprefix("http://").rstrip("/"), code=page)


def coming_levels(scene: Scene) -> Iterator[Panel]:
    """It fills whatever room the others leave."""
    clock = scene.view["clock"]
    if clock["state"] == "finished":
        return
    schedule = scene.listing(levels) or []
    now = next((index for index, level in enumerate(schedule) if level["current"]), len(schedule))
    rows = [
        Row("", figures.blinds(each["small_blind"], each["big_blind"]), str(each["level"]))
        if each["level"]
        else Row("", ["Break"])
        for each in schedule[now + 1 : now + 13]
    ]
    if rows:
        yield Panel("Coming up", rows)


TAKING_TURNS: tuple[Callable[[Scene], Iterator[Panel]], ...] = (
    _payouts,
    _leaders,
    _last_out,
    _message,
    _season,
    _seats,
    _codes,
)
