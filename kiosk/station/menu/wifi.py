"""The Wi-Fi, by three buttons: its country, the hotspot's password, and the way back to the hotspot."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from kiosk.network.countries import countries
from kiosk.network.messages import Status, WifiRequest
from kiosk.station.menu.menu import Item, ListPage, MenuView
from kiosk.station.menu.section import Section
from kiosk.station.wifi import Wifi, trouble_with, where_it_is

# The kiosk speaks English, so these save most hosts a long list.
_LIKELIEST = ("US", "GB", "CA", "AU", "IE", "NZ")


class _PasswordPage(ListPage):
    def __init__(self, name: str, password: str, close: Callable[[], None]) -> None:
        super().__init__(name, [Item("Close", close)])
        self._password = password

    def view(self) -> MenuView:
        return replace(super().view(), value=self._password)


def _initial(name: str) -> str:
    return unicodedata.normalize("NFD", name)[0]


@dataclass
class WifiPages(Section):
    wifi: Wifi

    def items(self) -> Iterator[Item]:
        if (status := self.wifi.status) is None:
            return
        if status.state == "needs_country" and status.pairing:
            yield Item("Choose the country", self._choose_country, "For the Wi-Fi.", urgent=True)
        yield Item("Wi-Fi", partial(self._open, status), where_it_is(status))

    def _open(self, status: Status) -> None:
        menu = self.menu
        choices = []
        if status.state == "hotspot":
            page = _PasswordPage(status.hotspot_name, status.hotspot_password, menu.close)
            choices.append(Item("Show the password", partial(menu.open, page)))
        if status.country and status.network and status.state != "venue":
            choices.append(Item("Try the venue’s Wi-Fi again", self._asking(WifiRequest("retry"))))
        if status.country and (status.network or status.state != "hotspot"):
            forgets = [f"The kiosk leaves “{status.network}”, and phones must too."] if status.network else []
            use = self._asking(WifiRequest("hotspot"))
            choices.append(
                Item("Use the hotspot", partial(menu.confirm, "Use the hotspot?", "Use it", use, forgets))
            )
        country = countries().get(status.country or "", "not chosen")
        choices.append(Item(f"Country: {country}", self._choose_country))
        if status.pairing:
            skip = self._asking(WifiRequest("set_up"))
            choices.append(Item("Do without a phone", skip, "Takes the guide off the wall."))
        menu.ask("Wi-Fi", choices, [status.file_trouble or trouble_with(status) or where_it_is(status)])

    def _choose_country(self) -> None:
        menu, names = self.menu, countries()

        def country(code: str) -> Item:
            return Item(names[code], self._asking(WifiRequest("country", country=code)))

        def starting_with(letter: str) -> None:
            codes = sorted((code for code in names if _initial(names[code]) == letter), key=names.__getitem__)
            menu.open(ListPage("Which country?", [*map(country, codes), Item("Another letter", menu.back)]))

        def by_letter() -> None:
            letters = sorted({_initial(name) for name in names.values()})
            menu.ask(
                "Its first letter, in English", [Item(each, partial(starting_with, each)) for each in letters]
            )

        menu.ask(
            "Which country?", [Item("Find it by its first letter", by_letter), *map(country, _LIKELIEST)]
        )

    def _asking(self, request: WifiRequest) -> Callable[[], None]:
        return self.menu.closing(partial(self.wifi.ask, request))
