"""The clock as anchors and arithmetic: where it stood at one instant, and so where it stands at any other."""

from typing import Literal

from engine.frozen import Frozen, replace
from engine.house import House
from engine.remembered import remembered
from engine.structure import Level
from engine.units import MINUTE, MOST_CHIPS, Instant

ClockState = Literal["ready", "running", "paused", "finished"]


class Period(Frozen):
    """One row of the schedule. A break carries the number and blinds of the level that follows it."""

    row: int
    level: int
    is_break: bool
    small_blind: int
    big_blind: int
    ante: int
    # A last level with no time has neither.
    length: int | None
    hands: int | None
    game: str = ""
    note: str = ""

    @property
    def untimed(self) -> bool:
        return self.length is None and self.hands is None

    @property
    def level_reached(self) -> int:
        """On a break, the one before it."""
        return self.level - self.is_break


class ExtraBreak(Frozen):
    """One that was called in the middle of a level."""

    left: int
    length: int
    note: str


class PlannedStart(Frozen):
    by_itself: bool
    # The time of day that was asked for. Empty if it was so many minutes away, which no change of time alters.
    typed: str
    # None while the time of day is needed to say. It holds only in `boot`, as instants stop with the power.
    due: Instant | None = None
    boot: str = ""
    # The venue's date and time at `due`, in ISO, once that has been known.
    local: str = ""

    @property
    def time_of_day(self) -> str:
        return self.local[11:16] or self.typed


class Clock(Frozen):
    """Times are in milliseconds, and hold at the instant `since`."""

    state: ClockState = "ready"
    since: Instant = 0
    row: int = 0
    played: int = 0
    added: int = 0
    hands: int = 0
    hands_tonight: int = 0
    # When a person last counted a hand, and whether the readers have counted one that a person may yet.
    counted_at: Instant | None = None
    readers_counted: bool = False
    # The table whose readers count the hands.
    counting_table: int | None = None
    # Time under way in levels. Breaks and pauses do not count, and skipping a level does not change it.
    playing_time: int = 0
    lost_power: bool = False
    # Running time goes to this first, while the level stands still.
    extra_break: ExtraBreak | None = None
    pause_after_break: bool = False
    start: PlannedStart | None = None

    @property
    def awaited_start(self) -> PlannedStart | None:
        return self.start if self.state == "ready" else None


@remembered
def _periods(house: House) -> dict[int, Period]:
    """By row, filled as they are asked for. Every view asks for a dozen each second."""
    return {}


def period(house: House, row: int) -> Period:
    """The schedule has no end: past its last row, the house's rule applies."""
    periods = _periods(house)
    if row not in periods:
        periods[row] = _work_out(house, row)
    return periods[row]


def _work_out(house: House, row: int) -> Period:
    levels = house.levels
    before = sum(not each.is_break for each in levels[:row]) + max(0, row - len(levels))
    if row < len(levels) and levels[row].is_break:
        length = round((levels[row].minutes or 0) * MINUTE)
        return _as_a_break(replace(period(house, row + 1), row=row), length, levels[row].note)
    level = levels[row] if row < len(levels) else _after_the_last(house, row - len(levels) + 1)
    hands = level.hands or (house.clock.level_hands if level.minutes is None and not level.untimed else 0)
    minutes = level.minutes or house.clock.level_minutes
    return Period(
        row=row,
        level=before + 1,
        is_break=False,
        small_blind=level.small_blind,
        big_blind=level.big_blind,
        ante=level.ante,
        length=None if hands or level.untimed else round(minutes * MINUTE),
        hands=hands or None,
        game=level.game.strip(),
    )


def _as_a_break(before: Period, length: int, note: str) -> Period:
    return replace(before, is_break=True, length=length, hands=None, note=note.strip())


def on_show(clock: Clock, house: House) -> Period:
    """What the room is in: the clock's row, unless an extra break has interrupted it."""
    current, extra = period(house, clock.row), clock.extra_break
    return _as_a_break(current, extra.length, extra.note) if extra else current


def left_on_show(clock: Clock, house: House) -> int | None:
    return clock.extra_break.left if clock.extra_break else remaining(clock, period(house, clock.row))


def lengthened(clock: Clock, by: int) -> Clock:
    """With so much more of its extra break left, or with a negative amount less."""
    extra = clock.extra_break
    left = extra.left + by if extra else 0
    return replace(clock, extra_break=replace(extra, left=left) if extra and left > 0 else None)


def _after_the_last(house: House, steps: int) -> Level:
    last = next(level for level in reversed(house.levels) if not level.is_break)
    times = 1
    if house.clock.after_last_level == "double":
        top = house.clock.top_big_blind or MOST_CHIPS
        while steps and last.big_blind * times * 2 <= top:
            times, steps = times * 2, steps - 1
    return replace(
        last, small_blind=last.small_blind * times, big_blind=last.big_blind * times, ante=last.ante * times
    )


def remaining(clock: Clock, current: Period) -> int | None:
    """What is left of the period at the clock's anchor, or None where it is not timed."""
    return None if current.length is None else current.length + clock.added - clock.played


def at_row(clock: Clock, row: int) -> Clock:
    """The clock at the very start of a row."""
    return replace(clock, row=row, played=0, added=0, hands=0)


def roll(clock: Clock, house: House, now: Instant) -> Clock:
    """The same clock, anchored at `now`."""
    if clock.state != "running" or now <= clock.since:
        return clock
    if clock.extra_break:
        rested = min(clock.extra_break.left, now - clock.since)
        return roll(replace(lengthened(clock, -rested), since=clock.since + rested), house, now)
    row, played, added, hands, playing_time = (
        clock.row,
        clock.played,
        clock.added,
        clock.hands,
        clock.playing_time,
    )
    passed = now - clock.since
    while True:
        current = period(house, row)
        left = passed + 1 if current.length is None else current.length + added - played
        if not current.is_break:
            playing_time += min(left, passed)
        if passed < left:
            break
        row, played, added, hands, passed = row + 1, 0, 0, 0, passed - left
        if row >= len(house.levels) and (length := period(house, row).length):
            # From here every level is alike, so a clock left on for a month costs no more than a minute.
            whole, passed = divmod(passed, length)
            row, playing_time = row + whole, playing_time + whole * length
    return replace(
        clock, since=now, row=row, played=played + passed, added=added, hands=hands, playing_time=playing_time
    )


def settle(clock: Clock, house: House) -> Clock:
    """After a change that may have used the period up: the next one starts, once, at its full length."""
    current = period(house, clock.row)
    left = remaining(clock, current)
    used_up = clock.hands >= current.hands if current.hands else left is not None and left <= 0
    return at_row(clock, clock.row + 1) if used_up else clock


def time_until(clock: Clock, house: House, row: int) -> int | None:
    """Running time from the anchor to the start of a later row, or None if a level with no time comes first."""
    total = remaining(clock, period(house, clock.row))
    if total is not None and clock.extra_break:
        total += clock.extra_break.left
    past_the_list = max(clock.row + 1, len(house.levels))
    for between in range(clock.row + 1, min(row, past_the_list + 1)):
        length, alike = period(house, between).length, row - between if between == past_the_list else 1
        total = None if total is None or length is None else total + length * alike
    return total


def next_break(house: House, row: int) -> int | None:
    """The row of the first break after this row."""
    return next((later for later in range(row + 1, len(house.levels)) if house.levels[later].is_break), None)


def row_of_level(house: House, level: int) -> int:
    rows = [row for row, each in enumerate(house.levels) if not each.is_break]
    return rows[level - 1] if level <= len(rows) else len(house.levels) + level - len(rows) - 1
