"""Approving a phone, and unpairing one. A code is no secret: it only tells the director which phone is asking."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from engine.night.base import Command
from kiosk.core.errands.pairing import ApprovePhone, DenyPhone, RevokePhone
from kiosk.station.menu import Item, ListPage
from kiosk.views.phones import PhonesView, PhoneView

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 20


def items(station: "Station") -> Iterator[Item]:
    phones: PhonesView | None = station.link.listing("phones")
    if phones is None:
        return
    asking = [
        Item(f"Pair phone {phone['code']}", partial(_ask, station, phone), _job(phone), urgent=True)
        for phone in reversed(phones["waiting"])
    ]
    if len(asking) > 1:
        page = ListPage("Which code does the phone show?", [*asking, Item("Close", station.menu.close)])
        asking = [Item("Pair a phone", partial(station.menu.open, page), urgent=True)]
    yield from asking
    yield Item("Phones", partial(_list, station, phones["paired"]))


def _ask(station: "Station", phone: PhoneView) -> None:
    code = phone["code"] or ""
    choices = [
        Item("No", _sending(station, DenyPhone(code))),
        Item("Yes, pair it", _sending(station, ApprovePhone(code))),
    ]
    station.menu.open(ListPage(f"Does the phone show {code}?", choices, [_job(phone)]))


def _list(station: "Station", phones: list[PhoneView]) -> None:
    def unpair(name: str) -> None:
        station.menu.confirm(f"Unpair {name}?", "Unpair", _sending(station, RevokePhone(name)))

    rows = [Item(phone["name"], partial(unpair, phone["name"]), _job(phone)) for phone in phones]
    how = "To pair one, scan the wall's code and tap Director or dealer."
    station.menu.open(ListPage("Phones", [*rows, Item("Close", station.menu.close)], [how]))


def _job(phone: PhoneView) -> str:
    return (
        "As a director." if phone["role"] == "director" else f"As the dealer at table {phone['table'] or 1}."
    )


def _sending(station: "Station", command: Command) -> Callable[[], None]:
    def close_and_send() -> None:
        station.menu.close()
        station.send(command)

    return close_and_send
