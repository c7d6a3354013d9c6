"""What the kiosk has been told of the time of day, and what it makes of that and the system's clock.

The kiosk may not set the system's clock, so it keeps its own: the moment at which this boot began.
"""

import json
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from drivers.time import SetBy, SystemClock, Time
from engine.frozen import Frozen
from engine.units import SECOND, Instant
from kiosk.common import schema
from kiosk.store.database import FILE_NAME
from kiosk.store.migrations import read_only
from kiosk.store.shelves import Shelf, Shelves

Source = SetBy | Literal["phone", "director"]

# In place of a zone's name: the system's own, which somebody has found to be right.
SYSTEM_ZONE = "system"


class Told(Frozen):
    """The time holds for `boot` alone, and the zone from then on."""

    boot: str
    # The Unix time at which the monotonic clock stood at zero.
    booted_at: float
    # The Unix time that was given.
    at: float
    by: Literal["phone", "director"]
    # A name such as Europe/Paris. With none, `offset` is the minutes ahead of UTC, if that is known.
    zone: str = ""
    offset: int | None = None


TOLD = Shelf("time_of_day", Told)


class TimeOfDay(Frozen):
    """With no `source` it is a guess, which is good for a start in the menu and is shown nowhere else."""

    source: Source | None = None
    booted_at: float = 0.0
    zone: tzinfo | None = UTC
    boot: str = ""
    # The instant at which the monotonic clock stood at zero.
    origin: Instant = 0

    @property
    def known(self) -> bool:
        return self.source is not None

    @property
    def zone_name(self) -> str | None:
        """None for the system's own."""
        return None if self.zone is None else str(self.zone)

    def at(self, now: Instant) -> datetime:
        return self.after_boot(now - self.origin)

    def after_boot(self, uptime: int) -> datetime:
        return datetime.fromtimestamp(round(self.booted_at + uptime / SECOND, 3), UTC).astimezone(self.zone)

    def date(self, now: Instant) -> str:
        """ISO, or empty while it is not known."""
        return self.at(now).date().isoformat() if self.known else ""


def told_of(shelves: Shelves) -> Told | None:
    return shelves.of(TOLD).get("kiosk")


def reckon(time: Time, told: Told | None, origin: Instant = 0) -> TimeOfDay:
    """A director's word comes first, then the network, then a phone, then a battery."""
    system, boot = time.system_clock(), time.boot()
    this_boot = told if told and told.boot == boot else None
    if system.set_by == "computer" and not this_boot:
        told = None  # a laptop keeps its own zone, and travels
    zone, zone_is_known = zone_of(told, system)
    if this_boot and (this_boot.by == "director" or system.set_by != "network"):
        return TimeOfDay(this_boot.by, this_boot.booted_at, zone, boot, origin)
    booted_at = system.timestamp - time.now()
    if told and not system.set_by:
        booted_at = max(booted_at, told.at)
    return TimeOfDay(system.set_by if zone_is_known else None, booted_at, zone, boot, origin)


def zone_of(told: Told | None, system: SystemClock) -> tuple[tzinfo | None, bool]:
    """The zone, and whether anybody has said that it is the venue's."""
    if told and told.zone == SYSTEM_ZONE:
        return system.zone, True
    if told and (zone := named_zone(told.zone)):
        return zone, True
    if told and told.offset is not None:
        return timezone(timedelta(minutes=told.offset)), True
    return system.zone, system.zone_is_chosen


def named_zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (LookupError, ValueError, OSError):
        return None


def time_in(folder: Path, time: Time) -> tuple[datetime, TimeOfDay]:
    """The time now, for the command line. It only reads, so a kiosk may be running, or its database damaged."""
    told = None
    with suppress(sqlite3.Error, ValueError, TypeError), closing(read_only(folder / FILE_NAME)) as database:
        for (body,) in database.execute("SELECT body FROM shelves WHERE shelf = ?", (TOLD.name,)):
            told = schema.restore(Told, json.loads(body))
    found = reckon(time, told)
    return found.after_boot(round(time.now() * SECOND)), found
