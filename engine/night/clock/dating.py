"""A night's date: the day on which its clock started, unless the director says otherwise."""

from collections.abc import Hashable, Iterable

from engine.frozen import replace
from engine.night.base import Event
from engine.night.state import Began, Night


class StartDated(Event):
    """`date` is empty if the time of day was not known. It can then be worked out later, from `began`."""

    date: str
    began: Began

    def apply(self, night: Night) -> Night:
        return replace(night, date=night.date if night.date_corrected else self.date, began=self.began)

    def touches(self) -> Iterable[Hashable]:
        return ["start date"]


class DateCorrected(Event):
    """An empty date takes the night's away, as when a correction to an undated night is undone."""

    date: str

    def apply(self, night: Night) -> Night:
        return replace(night, date=self.date, date_corrected=bool(self.date))


class PastDateCorrected(Event):
    """It stands in tonight's log, where it can be undone. `night` is a key of the results."""

    night: str
    date: str
    was: str

    correction = "Correct the date again instead."

    def apply(self, night: Night) -> Night:
        return night

    def touches(self) -> Iterable[Hashable]:
        return [("date", self.night)]
