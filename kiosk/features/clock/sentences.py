"""What the clock's events say. A new level is announced by a watcher, so a skip only writes the log."""

from engine.house import House
from engine.night.clock.breaks import BreakTaken, PauseSettled
from engine.night.clock.called_clock import ClockCalled, ClockCancelled, ClockRanOut
from engine.night.clock.running import (
    BreakEnded,
    BreakTimeAdded,
    ClockPaused,
    ClockResumed,
    ClockStarted,
    HandCounted,
    HandCountedAlready,
    LevelSkipped,
    PowerLost,
    TimeAdded,
)
from engine.night.clock.schedule import period
from engine.night.opening import Overruled
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.sentences import Sentences, Telling, Told

SENTENCES = Sentences()
_WHEN_TIME_IS_UP = {
    "check_or_dead": "Facing a bet, the hand is dead. Otherwise it is a check.",
    "fold": "The hand is folded.",
    "dead": "The hand is dead.",
}
PAUSED = Caption("The clock is paused.", topic="pause")
RESUMED = Caption("The clock is running.", topic="pause")
_POWER_LOST = Caption(
    "The power was off, so the clock is paused where it stood. Resume when ready.", chime="alert"
)

SENTENCES[ClockStarted] = lambda event, telling: "The clock started."
SENTENCES[ClockResumed] = lambda event, telling: RESUMED
SENTENCES[ClockPaused] = lambda event, telling: PAUSED
SENTENCES[PowerLost] = lambda event, telling: _POWER_LOST
SENTENCES[BreakTaken] = lambda event, telling: f"A break of {words.counted(event.minutes, 'minute')}."
SENTENCES[BreakEnded] = lambda event, telling: "The break was ended early."
SENTENCES[PauseSettled] = lambda event, telling: "The break ended."


def clock_called(house: House, table: int | None = None) -> Caption:
    rules = house.clock
    count = f", then a count of {rules.call_count}" if rules.call_count else ""
    text = f"The clock is called: {rules.call_seconds} seconds to act{count}."
    return Caption(text, chime="alert", topic="count", table=table)


def time_is_up(house: House, table: int | None = None) -> Caption:
    ruling = _WHEN_TIME_IS_UP[house.hand.clock_expiry]
    return Caption(f"Time is up. {ruling}", chime="alert", topic="count", table=table)


@SENTENCES.of(LevelSkipped)
def _skipped(event: LevelSkipped, telling: Telling) -> Told:
    now = telling.after.period_at(event.at)
    if now.row == telling.before.period_at(event.at).row:
        return Caption(f"Level {now.level} starts again.", spoken=False)
    return f"{'On' if event.by > 0 else 'Back'} to {'the break' if now.is_break else f'level {now.level}'}."


def _time_added(event: TimeAdded, telling: Telling) -> Told:
    change = "added" if event.seconds >= 0 else "taken off"
    return Caption(f"{words.duration(abs(event.seconds))} {change}.", spoken=False)


SENTENCES[TimeAdded] = SENTENCES[BreakTimeAdded] = _time_added


@SENTENCES.of(HandCounted)
def _hand_counted(event: HandCounted, telling: Telling) -> Told:
    clock = telling.after.clock
    if hands := period(telling.after.house, clock.row).hands:
        return Caption(f"Hand {clock.hands + 1} of {hands} in this level.", spoken=False)
    return None


@SENTENCES.of(HandCountedAlready)
def _counted_already(event: HandCountedAlready, telling: Telling) -> Told:
    return Caption("The readers have counted that hand. To count another, do it again.", spoken=False)


@SENTENCES.of(ClockCalled)
def _called(event: ClockCalled, telling: Telling) -> Told:
    return clock_called(telling.after.house, event.table or None)


@SENTENCES.of(ClockCancelled)
def _cancelled(event: ClockCancelled, telling: Telling) -> Told:
    return Caption(
        "The clock on the player is cancelled.", spoken=False, topic="count", table=event.table or None
    )


@SENTENCES.of(ClockRanOut)
def _ran_out(event: ClockRanOut, telling: Telling) -> Told:
    return time_is_up(telling.after.house, event.table or None)


@SENTENCES.of(Overruled)
def _overruled(event: Overruled, telling: Telling) -> Told:
    return f"Allowed anyway: {event.rule}"
