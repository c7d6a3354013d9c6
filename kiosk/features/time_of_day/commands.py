"""Telling the kiosk the time of day. The tournament clock runs on monotonic time, and never feels it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from drivers.time import EARLIEST
from engine.refusal import Refusal
from engine.units import SECOND, Text
from kiosk.common.captions import Caption
from kiosk.common.words import written
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.store.time_of_day import SYSTEM_ZONE, TOLD, Told, named_zone, told_of

FIRST_YEAR, LAST_YEAR = 2000, 2099

# Two clocks that are closer than this say the same.
_AGREE_WITHIN = timedelta(minutes=3)
_MINUTE = timedelta(minutes=1)
_ZONES_STEP = timedelta(minutes=15)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_EXAMPLE = "Write it like 2026-01-31T19:30:00-05:00."


class SetTimeOfDay(KioskCommand):
    """Set the time of day until the power goes, and the zone for good. `at` is ISO 8601, with its offset.

    A `zone` such as Europe/Paris brings daylight saving with it. What a phone sends by itself is `offered`,
    and never overrules a time that is known. The result's `agrees` is false if it was passed over for that.
    """

    at: Text
    zone: Text | None = None
    offered: bool = False

    def run(self, tx: Transaction) -> dict[str, Any]:
        at = _read(self.at)
        if self.offered:
            if not _is_believable(at, tx):
                return {"agrees": False}
            if tx.time.source == "computer" or _a_phone_has_told(tx):
                return {"agrees": True}
        elif not FIRST_YEAR <= at.year <= LAST_YEAR:
            raise Refusal(f"It cannot be the year {at.year}. Check the date, and send it again.")
        told = _told(tx, at)
        kept = told_of(tx.shelves)
        # A zone that this system does not know, or knows by other rules, gives way to the offset.
        fitting = (name for name in (self.zone, kept and kept.zone) if name and _fits(name, at, tx))
        zone = next(fitting, "")
        by_whom = replace(told, by="phone") if self.offered else told
        tx.put(TOLD, "kiosk", replace(by_whom, zone=zone, offset=_offset(at) // _MINUTE))
        if not (self.offered and tx.time.known):
            _say(tx, at)
        return {"agrees": True}


class SetLocalTime(KioskCommand):
    """The menu's way: what the clock on the wall should say, from someone who need not know their offset."""

    local: datetime

    role = None

    def run(self, tx: Transaction) -> None:
        at = self.local.replace(tzinfo=tx.time.zone) if tx.time.zone else self.local.astimezone()
        kept = told_of(tx.shelves)
        zone, offset = (kept.zone, kept.offset) if kept else ("", None)
        if (ahead := self._ahead_of_utc(tx)) is not None:
            if ahead != at.utcoffset():
                at, zone, offset = self.local.replace(tzinfo=timezone(ahead)), "", ahead // _MINUTE
            elif not zone and offset is None:
                zone = SYSTEM_ZONE
        tx.put(TOLD, "kiosk", replace(_told(tx, at), zone=zone, offset=offset))
        _say(tx, at)

    def _ahead_of_utc(self, tx: Transaction) -> timedelta | None:
        """Where the system's clock is right, the difference from it is the zone."""
        if tx.system_clock.set_by not in ("network", "battery"):
            return None
        apart = self.local.replace(tzinfo=UTC) - datetime.fromtimestamp(tx.system_clock.timestamp, UTC)
        ahead = round(apart / _ZONES_STEP) * _ZONES_STEP
        return ahead if abs(apart - ahead) <= _AGREE_WITHIN and _WESTMOST <= ahead <= _EASTMOST else None


def _read(text: str) -> datetime:
    try:
        at = datetime.fromisoformat(text.strip())
    except ValueError:
        raise Refusal(f"{text[:40]!r} is not a date and a time. {_EXAMPLE}") from None
    if at.tzinfo is None:
        raise Refusal(f"{text[:40]!r} does not say how far it is from UTC. {_EXAMPLE}")
    if _offset(at) % _MINUTE or not _WESTMOST <= _offset(at) <= _EASTMOST:
        raise Refusal(f"No time zone has the offset of {text[:40]!r}. {_EXAMPLE}")
    return at


def _offset(at: datetime) -> timedelta:
    return at.utcoffset() or timedelta()


def _fits(name: str, at: datetime, tx: Transaction) -> bool:
    if name == SYSTEM_ZONE:
        return at.astimezone(tx.system_clock.zone).utcoffset() == at.utcoffset()
    return (zone := named_zone(name)) is not None and at.astimezone(zone).utcoffset() == at.utcoffset()


def _is_believable(at: datetime, tx: Transaction) -> bool:
    """A phone that was put right by hand may show the right time in the wrong zone, so both are compared."""
    system, known = tx.system_clock, tx.time.known
    if at.year > LAST_YEAR or at.timestamp() < EARLIEST:
        return False
    if known and abs(at.replace(tzinfo=None) - tx.time_of_day) > _AGREE_WITHIN:
        return False
    if system.set_by == "network" or tx.time.source == "battery":
        return abs(at.timestamp() - system.timestamp) <= _AGREE_WITHIN.total_seconds()
    return True


def _a_phone_has_told(tx: Transaction) -> bool:
    """The first phone of a boot holds, so that two directors do not take turns."""
    kept = told_of(tx.shelves)
    return bool(kept and kept.boot == tx.time.boot and kept.by == "phone")


def _told(tx: Transaction, at: datetime) -> Told:
    uptime = (tx.now - tx.time.origin) / SECOND
    return Told(tx.time.boot, at.timestamp() - uptime, at.timestamp(), "director")


def _say(tx: Transaction, at: datetime) -> None:
    tx.say(Caption(f"The time is set: {written(at)}.", spoken=False, topic="time"))
