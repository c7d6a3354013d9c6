"""Keeping a planned start at its time of day, which can be unknown, put right, or lost with the power."""

from datetime import datetime, timedelta

from engine.frozen import replace
from engine.night.clock.schedule import PlannedStart
from engine.night.clock.starting import StartRetimed
from engine.night.state import Night
from engine.units import MINUTE, SECOND, Instant
from kiosk.common.typed_time import read_time
from kiosk.store.time_of_day import TimeOfDay

_DRIFT = timedelta(seconds=2)
# After a power cut, a start that lies outside these was another day's.
_LONG_PAST, _FAR_OFF = -6 * 60 * MINUTE, 24 * 60 * MINUTE


def due_at(start: PlannedStart, due: Instant, time: TimeOfDay) -> PlannedStart:
    local = _local(time, due).isoformat(timespec="seconds") if time.known else ""
    return replace(start, due=due, local=local, boot=time.boot)


def retiming(night: Night, time: TimeOfDay, now: Instant) -> StartRetimed | None:
    if not (start := night.clock.awaited_start):
        return None
    right = _by_the_time(start, time, now) if time.known else _without_the_time(start, time)
    return None if right == start else StartRetimed(right)


def _without_the_time(start: PlannedStart, time: TimeOfDay) -> PlannedStart | None:
    """Nobody knows how long the power was off, so the countdown waits for the time of day."""
    if start.boot == time.boot:
        return start
    return replace(start, due=None) if start.time_of_day else None


def _by_the_time(start: PlannedStart, time: TimeOfDay, now: Instant) -> PlannedStart | None:
    same_boot, local = start.boot == time.boot, datetime.fromisoformat(start.local) if start.local else None
    if same_boot and start.due is not None:
        if local and abs(_local(time, start.due) - local) <= _DRIFT:
            return start
        if not start.typed:
            return due_at(start, start.due, time)
    if local and not same_boot:
        left = round((local.replace(tzinfo=time.zone).timestamp() - time.at(now).timestamp()) * SECOND)
        start = replace(start, typed=start.typed or start.time_of_day)
    elif start.typed:
        left = round(read_time(start.typed).minutes_from(time.at(now), time.zone) * MINUTE)
    else:
        return None
    if not _LONG_PAST <= left <= _FAR_OFF:
        return None
    # Setting the time never starts the clock on the spot.
    return due_at(replace(start, by_itself=start.by_itself and left > 0), now + left, time)


def _local(time: TimeOfDay, instant: Instant) -> datetime:
    """To the nearest second, so that 19:30 is never 19:29:59.999."""
    return time.at(instant + SECOND // 2).replace(tzinfo=None, microsecond=0)
