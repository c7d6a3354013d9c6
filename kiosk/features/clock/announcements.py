"""What the clock says by itself: levels, breaks, warnings, the end of rebuys, and the count on a player."""

from collections.abc import Iterator

from engine.house import House
from engine.night.clock.schedule import Period, period, remaining
from engine.night.players.windows import rebuys_open
from engine.night.state import Night
from engine.units import SECOND, Instant, whole_seconds
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.snapshot import Snapshot

REBUYS_CLOSED = Caption("Rebuys are closed.", topic="rebuys")


def stakes(current: Period, house: House) -> str:
    blinds = words.blinds(current.small_blind, current.big_blind)
    if not current.ante:
        return blinds
    kind = "big blind ante" if house.clock.ante == "big_blind" else "ante"
    return f"{blinds}, {kind} {words.chips(current.ante)}"


def period_begins(
    house: House, current: Period, left: int | None, *, started: bool = False, after_break: bool = False
) -> Caption:
    if current.is_break:
        length = words.duration(whole_seconds(left or 0))
        return Caption(f"Break: {length}.", chime="break", topic="level")
    opening = "Shuffle up and deal. " if started else "The break is over. " if after_break else ""
    text = f"{opening}Level {current.level}. Blinds are {stakes(current, house)}."
    return Caption(text, chime="level", topic="level")


def period_ends_soon(house: House, current: Period) -> Caption:
    seconds = house.clock.warning_seconds
    time = "One minute" if seconds == 60 else words.duration(seconds)
    where = "the break" if current.is_break else "this level"
    last_call = not current.is_break and current.level == house.rebuys.until_level
    text = f"{time} left in {where}.{' Last call for rebuys.' if last_call else ''}"
    return Caption(text, chime="warning", topic="level")


def count(left: int, table: int | None = None) -> Caption:
    return Caption(str(left), chime="tick", topic="count", table=table)


def levels(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    was, now = before.night.period_at(before.now), after.night.period_at(after.now)
    house, clock = after.night.house, after.night.clock_at(after.now)
    started = before.night.clock.state == "ready" and clock.state == "running"
    restaked = stakes(was, before.night.house) != stakes(now, house) and clock.state != "ready"
    if clock.state == "finished":
        return
    left = remaining(clock, now)
    if started or was.row != now.row or (restaked and not now.is_break):
        yield period_begins(house, now, left, started=started, after_break=was.is_break)
    elif before.night is after.night and left is not None:
        was_left = remaining(before.night.clock_at(before.now), was) or 0
        warning = house.clock.warning_seconds * SECOND
        # After a stall, a warning that is no longer true is worse than none.
        if was_left > warning >= left > warning - 5 * SECOND:
            yield period_ends_soon(house, now)


def rebuys_close(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    closed = rebuys_open(before.night, before.now) and not rebuys_open(after.night, after.now)
    if closed and not after.night.finished and after.night.clock.state != "ready":
        yield REBUYS_CLOSED


def the_count(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    for table, call in after.night.called_clocks.items():
        was, left = (whole_seconds(call.ends - now) for now in (before.now, after.now))
        if 0 < left < was and after.now >= call.count_from:
            yield count(left, table)


def next_announcement(night: Night, now: Instant) -> Instant | None:
    """The next instant at which a watcher here will speak, so that it does so on the second."""
    instants = []
    clock = night.clock_at(now)
    if clock.state == "running" and (left := remaining(clock, period(night.house, clock.row))) is not None:
        instants += [now + left, now + left - night.house.clock.warning_seconds * SECOND]
    for call in night.called_clocks.values():
        instants += range(call.count_from, call.ends + 1, SECOND)
    return min((instant for instant in instants if instant > now), default=None)
