"""The clock, as screens and phones get it."""

from typing_extensions import TypedDict

from engine.house import House
from engine.night.clock import schedule
from engine.night.clock.schedule import Clock, ClockState, Period
from engine.night.state import Night
from engine.units import SECOND, Instant, whole_seconds

_COMING = 3


class PeriodView(TypedDict):
    """On a break, the level and blinds are the coming ones."""

    level: int
    on_break: bool
    small_blind: int
    big_blind: int
    ante: int
    # Seconds, or null where it goes by hands.
    length: int | None
    hands: int | None


class ClockView(PeriodView):
    state: ClockState
    # In the structure, counting levels and breaks from 0.
    row: int
    # Seconds, rounded up.
    remaining: int | None
    remaining_ms: int | None
    big_blind_ante: bool
    # The hand in play, from 1: within this level (null where it goes by time), and over the whole night.
    hand: int | None
    hand_tonight: int
    # The next few levels and breaks, so that a screen can run on by itself.
    coming: list[PeriodView]
    # Seconds of running time; null where there is none to come, or where levels by hands lie between.
    next_break: int | None
    rebuys_open: bool
    rebuys_close: int | None
    warning: bool
    lost_power: bool


class CalledClockView(TypedDict):
    table: int
    remaining: int
    remaining_ms: int
    counting: bool


def clock_view(house: House, anchored: Clock, now: Instant) -> ClockView:
    clock = schedule.roll(anchored, house, now)
    current = schedule.period(house, clock.row)
    left = schedule.remaining(clock, current)
    last_rebuy_level = house.rebuys.until_level
    rebuys_open = current.level <= last_rebuy_level and clock.state != "finished"

    def seconds_until(row: int | None) -> int | None:
        time = None if row is None else schedule.time_until(clock, house, row)
        return None if time is None else whole_seconds(time)

    return {
        "state": clock.state,
        "row": clock.row,
        **period_view(current),
        "remaining": None if left is None else whole_seconds(left),
        "remaining_ms": left,
        "big_blind_ante": house.clock.ante == "big_blind",
        "hand": clock.hands + 1 if current.hands else None,
        "hand_tonight": clock.hands_tonight + 1,
        "coming": [period_view(schedule.period(house, clock.row + ahead + 1)) for ahead in range(_COMING)],
        "next_break": seconds_until(schedule.next_break(house, clock.row)),
        "rebuys_open": rebuys_open,
        "rebuys_close": seconds_until(
            schedule.row_of_level(house, last_rebuy_level) + 1 if rebuys_open else None
        ),
        "warning": left is not None and left <= house.clock.warning_seconds * SECOND,
        "lost_power": clock.lost_power,
    }


def period_view(each: Period) -> PeriodView:
    return {
        "level": each.level,
        "on_break": each.is_break,
        "small_blind": each.small_blind,
        "big_blind": each.big_blind,
        "ante": each.ante,
        "length": None if each.length is None else whole_seconds(each.length),
        "hands": each.hands,
    }


def called_clocks(night: Night, now: Instant) -> list[CalledClockView]:
    """The one that runs out first comes first."""
    return [
        {
            "table": table,
            "remaining": whole_seconds(call.ends - now),
            "remaining_ms": max(0, call.ends - now),
            "counting": now >= call.count_from,
        }
        for table, call in sorted(night.called_clocks.items(), key=lambda item: item[1].ends)
    ]


def until_next_tick(clock: ClockView, calls: list[CalledClockView]) -> int:
    """Milliseconds until a figure that counts down will change, and a second at most."""
    ticking = [call["remaining_ms"] for call in calls]
    if clock["state"] == "running":
        ticking.append(clock["remaining_ms"] or 0)
    return min((left % SECOND or SECOND for left in ticking), default=SECOND)
