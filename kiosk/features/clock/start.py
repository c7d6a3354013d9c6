"""What is said of a planned start."""

from collections.abc import Iterator

from engine.night.clock.schedule import PlannedStart
from engine.night.clock.starting import FEWEST_PLAYERS, StartCame, StartPlanned, StartRetimed
from engine.units import MINUTE, SECOND, Instant
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.sentences import Sentences, Telling, Told
from kiosk.core.snapshot import Snapshot

SENTENCES = Sentences()
# How long before the start the room is told of it.
CALLS = {
    5 * MINUTE: Caption("Play starts in five minutes.", chime="warning", topic="start"),
    MINUTE: Caption("Play starts in one minute. Please take your seats.", chime="warning", topic="start"),
    0: Caption("It is time to start.", chime="alert", topic="start"),
}
_BY_HAND = "Start the clock when ready."


def _told(start: PlannedStart, now: Instant) -> str:
    if start.due is None:
        return f"Play starts at {start.time_of_day}. Set the time of day, and the wall will count down."
    if start.due <= now:
        return f"The start at {start.time_of_day} has passed. {_BY_HAND}"
    minutes = words.counted(max(1, round((start.due - now) / MINUTE)), "minute")
    when = f"at {start.time_of_day}" if start.time_of_day else f"in {minutes}"
    return f"The clock starts by itself {when}." if start.by_itself else f"Play starts {when}."


@SENTENCES.of(StartPlanned)
def _planned(event: StartPlanned, telling: Telling) -> Told:
    text = _told(event.start, telling.now) if event.start else "The start time is cancelled."
    return Caption(text, spoken=False, topic="start")


@SENTENCES.of(StartRetimed)
def _retimed(event: StartRetimed, telling: Telling) -> Told:
    lost = "The power was off, so the countdown has stopped. Set the start time again."
    return Caption(_told(event.start, telling.now) if event.start else lost, spoken=False, topic="start")


@SENTENCES.of(StartCame)
def _came(event: StartCame, telling: Telling) -> Told:
    if event.held_up == "missed":
        return Caption(f"The automatic start was missed. {_BY_HAND}", spoken=False, topic="start")
    if event.held_up == "too_few":
        text = f"It is time to start, but fewer than {FEWEST_PLAYERS} players have entered. {_BY_HAND}"
        return Caption(text, chime="alert", topic="start")
    return "The time for the automatic start came."


def countdown(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    start = after.night.clock.awaited_start
    if not start or start.due is None:
        return
    for ahead, caption in CALLS.items():
        at = start.due - ahead
        # After a stall, a call that is no longer true is worse than none.
        if before.now < at <= after.now < at + 5 * SECOND and (ahead or not start.by_itself):
            yield caption
