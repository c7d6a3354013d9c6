"""Whether the kiosk knows the time of day, and how."""

from pathlib import Path

from drivers.time import Time
from kiosk.common.words import written
from kiosk.hardware.doctor.finding import Finding
from kiosk.store.database import FILE_NAME
from kiosk.store.time_of_day import Source, time_in

_CURE = "Open the director's page on a phone, or in the menu pick More, then Set the time."
_SOURCES: dict[Source, str] = {
    "computer": "this computer's clock",
    "network": "the internet",
    "battery": "the clock with a battery",
    "phone": "a director's phone",
    "director": "a director",
}


def check_time(folder: Path, time: Time) -> Finding:
    now, found = time_in(folder, time)
    if found.source:
        zone = found.zone_name or now.tzname()
        return Finding("Time", "ok", f"{written(now)} ({zone}), from {_SOURCES[found.source]}.")
    if not (folder / FILE_NAME).exists():
        return Finding(
            "Time", "ok", "Not checked: no night is kept here. A joined station shows the main kiosk's."
        )
    missing = "The clock is set, but its time zone is not" if time.system_clock().set_by else "Not known"
    return Finding("Time", "warning", f"{missing}, so none is shown and new nights have no date. {_CURE}")
