"""The time of day and the night's date, as screens and phones get them."""

from typing_extensions import TypedDict

from engine.night.clock.dating import DateCorrected
from kiosk.common.captions import Caption
from kiosk.common.words import written_date
from kiosk.core.listings import listing
from kiosk.core.sentences import Sentences, Telling, Told
from kiosk.core.snapshot import Snapshot
from kiosk.store.time_of_day import Source

SENTENCES = Sentences()


class TimeOfDayView(TypedDict):
    # ISO 8601 with its offset, to the minute. Only a guess while `source` is null.
    at: str
    source: Source | None
    # Null for the system's own.
    zone: str | None


@listing("time_of_day", source=None)
def time_of_day(snapshot: Snapshot) -> TimeOfDayView:
    time = snapshot.time
    return {
        "at": time.at(snapshot.now).isoformat(timespec="minutes"),
        "source": time.source,
        "zone": time.zone_name,
    }


def exact_time(snapshot: Snapshot) -> str | None:
    """For a screen elsewhere to run on from."""
    at = snapshot.time_of_day
    return at.isoformat(timespec="milliseconds") if at else None


@SENTENCES.of(DateCorrected)
def _date_corrected(event: DateCorrected, telling: Telling) -> Told:
    if not event.date:
        return "The night has no date."
    return Caption(f"The night is now dated {written_date(event.date)}.", spoken=False)
