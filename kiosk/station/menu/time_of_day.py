"""Setting the date and the time of day, one part at a time."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from kiosk.common.words import written
from kiosk.features.time_of_day.commands import FIRST_YEAR, LAST_YEAR, SetLocalTime
from kiosk.features.time_of_day.views import time_of_day
from kiosk.station.menu.menu import Item, MenuView, Page
from kiosk.station.menu.section import Section

# Each part, with how it is shown large.
_PARTS = {"year": "%Y", "month": "%b", "day": "%d", "hour": "%H", "minute": "%M"}


class _TimePage(Page):
    def __init__(self, start: datetime, chosen: Callable[[datetime], None]) -> None:
        self._at, self._chosen = start, chosen
        self._parts = list(_PARTS)

    def view(self) -> MenuView:
        part, *later = self._parts
        then = f"Pause goes on to the {later[0]}" if later else "Pause sets the time"
        return MenuView(
            f"Which {part} is it?",
            (written(self._at),),
            value=self._at.strftime(_PARTS[part]),
            hint=f"Next and Back change it. {then}; hold it to leave.",
        )

    def move(self, by: int, *, held: bool) -> None:
        at, part = self._at, self._parts[0]
        least, most = {
            "year": (FIRST_YEAR, LAST_YEAR),
            "month": (1, 12),
            "day": (1, monthrange(at.year, at.month)[1]),
            "hour": (0, 23),
            "minute": (0, 59),
        }[part]
        step = by * (5 if held and part in ("day", "minute") else 1)
        parts: dict[str, Any] = {name: getattr(at, name) for name in _PARTS}
        parts[part] = least + (parts[part] + step - least) % (most - least + 1)
        parts["day"] = min(parts["day"], monthrange(parts["year"], parts["month"])[1])
        self._at = datetime(**parts)

    def pick(self) -> None:
        if len(self._parts) > 1:
            del self._parts[0]
        else:
            self._chosen(self._at)


class TimePages(Section):
    def items(self) -> Iterator[Item]:
        def open_page() -> None:
            if (time := self.link.listing(time_of_day)) is None:
                return
            guess = datetime.fromisoformat(time["at"]).replace(tzinfo=None)
            # A Pi that has never been told may believe that it is 1970.
            start = guess if FIRST_YEAR <= guess.year <= LAST_YEAR else datetime(2026, 1, 1, 19)
            self.menu.open(_TimePage(start, lambda at: self.close_and_send(SetLocalTime(at))))

        at = self.link.time_of_day()
        about = f"It is {written(at)}." if at else "It is not known. A director's phone sets it by itself."
        yield Item("Set the time", open_page, about)
