"""Approving a phone, and unpairing one. A code is no secret: it only tells the director which phone is asking."""

from collections.abc import Iterator
from functools import partial

from kiosk.features.pairing.commands import ApprovePhone, DenyPhone, RevokePhone
from kiosk.features.pairing.views import PhoneView, phones
from kiosk.station.menu.menu import Item, ListPage
from kiosk.station.menu.section import Section


def _job(phone: PhoneView) -> str:
    return (
        "As a director." if phone["role"] == "director" else f"As the dealer at table {phone['table'] or 1}."
    )


class PhonePages(Section):
    def items(self) -> Iterator[Item]:
        known = self.link.listing(phones)
        if known is None:
            return
        asking = [
            Item(f"Pair phone {phone['code']}", partial(self._ask, phone), _job(phone), urgent=True)
            for phone in reversed(known["waiting"])
        ]
        if len(asking) > 1:
            which = partial(self.menu.ask, "Which code does the phone show?", asking)
            yield Item("Pair a phone", which, urgent=True)
        else:
            yield from asking
        yield Item("Phones", partial(self._list, known["paired"]))

    def _ask(self, phone: PhoneView) -> None:
        code = phone["code"] or ""
        choices = [
            Item("No", self.sending(DenyPhone(code))),
            Item("Yes, pair it", self.sending(ApprovePhone(code))),
        ]
        self.menu.open(ListPage(f"Does the phone show {code}?", choices, [_job(phone)]))

    def _list(self, paired: list[PhoneView]) -> None:
        def unpair(name: str) -> None:
            self.menu.confirm(f"Unpair {name}?", "Unpair", self.sending(RevokePhone(name)))

        rows = [Item(phone["name"], partial(unpair, phone["name"]), _job(phone)) for phone in paired]
        how = "To pair one, scan the wall's code and tap Director or dealer."
        self.menu.ask("Phones", rows, [how])
