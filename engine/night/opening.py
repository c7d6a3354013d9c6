"""The house that a night is played by."""

from collections.abc import Hashable, Iterable

from engine.frozen import replace
from engine.house import House
from engine.night.base import Event
from engine.night.clock.schedule import settle
from engine.night.state import Night
from engine.units import Instant


class NightOpened(Event):
    """A night's first event holds its whole house, so editing the file later changes no stored night."""

    house: House
    # It stands until the clock starts, and is empty if the time of day was not known.
    date: str
    # The night that was on the wall before this one.
    after_night: int | None = None

    def apply(self, night: Night) -> Night:
        return Night(rules=self.house, date=self.date)


class RulesSet(Event):
    """The house from this instant on. Time already played in the running level is kept."""

    house: House
    at: Instant
    # How far the row in play has moved, where rows before it were added or taken out.
    shift: int = 0

    correction = "Edit the rules again instead."

    def apply(self, night: Night) -> Night:
        changed = replace(night, rules=self.house)
        clock = night.clock_at(self.at)
        return replace(
            changed, clock=settle(replace(clock, row=max(0, clock.row + self.shift)), changed.house)
        )

    def touches(self) -> Iterable[Hashable]:
        return ["rules"]


class RulesEdited(RulesSet):
    """`settings` are the paths of those that changed, such as "money.buy_in"."""

    settings: tuple[str, ...] = ()


class Overruled(Event):
    """The director allowed what a house rule forbade."""

    rule: str

    def apply(self, night: Night) -> Night:
        return night
