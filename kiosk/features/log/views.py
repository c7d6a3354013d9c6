"""The night's log, for the director."""

from itertools import islice

from typing_extensions import TypedDict

from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.log.commands import is_standing_command

_MOST_LINES = 1000


class LogLine(TypedDict):
    # What `undo` takes as its `entry`.
    entry: int
    time: str
    # False where `time` was only a guess, which is not for showing.
    time_known: bool
    sender: str
    command: str
    text: str
    undone: bool
    can_undo: bool


@listing("log", "director", lambda snapshot: (snapshot.night_number, snapshot.history.count))
def log(snapshot: Snapshot, *, skip: int = 0, limit: int = 100) -> list[LogLine]:
    """Newest first."""
    history = snapshot.history
    skip = min(max(0, skip), history.count)
    return [
        {
            "entry": entry.number,
            "time": entry.time,
            "time_known": entry.time_known,
            "sender": entry.sender,
            "command": entry.command,
            "text": entry.summary,
            "undone": entry.number in history.voided,
            "can_undo": entry.number > 1 and is_standing_command(history, entry),
        }
        for entry in islice(reversed(history), skip, skip + min(max(0, limit), _MOST_LINES))
    ]
