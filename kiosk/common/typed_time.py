"""A time of day as somebody types it, and how far off it is."""

import re
from datetime import datetime, timedelta, tzinfo

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.common.words import quoted

_TIME = re.compile(r"(\d\d?)(?:[:.h]?(\d\d))? ?(?:([ap])\.?m\.?)?", re.IGNORECASE | re.ASCII)


class TypedTime(Frozen):
    hour: int
    minute: int
    # A bare 11 is the next time that a twelve-hour clock shows it.
    either_half: bool

    def __str__(self) -> str:
        return f"{self.hour:0{1 if self.either_half else 2}}:{self.minute:02}"

    def minutes_from(self, now: datetime, zone: tzinfo | None) -> float:
        """Negative if it has passed, which is likelier than that it is nearly a day away."""
        local = now.replace(tzinfo=None)
        lap, furthest = (12 * 60, 11 * 60) if self.either_half else (24 * 60, 18 * 60)
        ahead = local.replace(hour=self.hour, minute=self.minute, second=0, microsecond=0) - local
        left = ahead / timedelta(minutes=1) % lap
        if left > furthest:
            return left - lap
        # The clocks may go forward or back before then.
        then = (local + timedelta(minutes=left)).replace(tzinfo=zone)
        return (then.timestamp() - now.timestamp()) / 60

    def minutes_ahead(self, now: datetime, zone: tzinfo | None) -> float:
        if (left := self.minutes_from(now, zone)) < 0:
            raise Refusal(f"It is {now:%H:%M} by the kiosk's clock, so {self} has passed. Give a later time.")
        return left


def read_time(typed: str) -> TypedTime:
    found = _TIME.fullmatch({"midnight": "00:00", "noon": "12pm"}.get(typed.strip().lower(), typed.strip()))
    hour, minute = (int(found[1]), int(found[2] or 0)) if found else (99, 99)
    if not found or hour > (12 if found[3] else 24) or minute > 59:
        raise Refusal(f"{quoted(typed)} is not a time of day. Write it like 23:00 or 11pm.")
    if found[3]:
        hour = hour % 12 + (12 if found[3].lower() == "p" else 0)
    return TypedTime(hour % 24, minute, not found[3] and 1 <= hour <= 12 and not found[1].startswith("0"))
