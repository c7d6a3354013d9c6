"""A command on its way in, and the reply on its way out."""

from collections.abc import Mapping
from typing import Any

from engine.frozen import Frozen
from engine.night.base import Command
from engine.refusal import HouseRefusal, Question, Refusal
from kiosk.common import schema
from kiosk.core.snapshot import Snapshot

# The senders that are not phones: the kiosk's own timers, the buttons and keys beside the wall, and a terminal.
KIOSK = "kiosk"
WALL = "wall"
COMMAND_LINE = "command line"


class Order(Frozen):
    command: Command
    sender: str = WALL
    # The sender's own name for this order, so that a retry happens once.
    request: str | None = None
    allow_anyway: bool = False
    # A director may undo anyone's command; others only their own.
    director: bool = True
    # The sender has answered yes to the question that it raised.
    confirmed: bool = False
    # Of the view that the sender was looking at. Without one, the order is carried out whatever has happened.
    from_revision: int | None = None


class Reply(Frozen):
    snapshot: Snapshot
    error: str | None = None
    # The refusal is a house rule's, so the director may send the order again with `allow_anyway`.
    can_allow: bool = False
    said: tuple[str, ...] = ()
    saved: bool = True
    # The command's number in the night's log, which `undo` takes.
    entry: int | None = None
    result: Mapping[str, Any] | None = None
    # The refusal is a question, so the sender may send the order again as `confirmed`.
    can_confirm: bool = False
    # Something was done since `from_revision`. The sender may send the order again, from this reply's.
    stale: bool = False
    # The error again, where it names a file or a setting, with those as they are written.
    as_written: str | None = None

    @property
    def ok(self) -> bool:
        return self.error is None

    def outcome(self) -> dict[str, Any]:
        """What `play` and the API answer, but for `said` and `view`."""
        extras = {
            "error": self.error,
            "can_allow": self.can_allow,
            "can_confirm": self.can_confirm,
            "stale": self.stale,
            "as_written": self.as_written,
            "entry": self.entry,
            "result": self.result,
        }
        return {"ok": self.ok, "saved": self.saved} | {name: value for name, value in extras.items() if value}


def write_order(command: Command, **wrapping: Any) -> dict[str, Any]:
    """The JSON form that `read_order` takes."""
    return {"type": command.type, **schema.dump(command), **wrapping}


def refused(snapshot: Snapshot, refusal: Refusal, *, saved: bool) -> Reply:
    can_allow, can_confirm = isinstance(refusal, HouseRefusal), isinstance(refusal, Question)
    as_written = None if refusal.as_written == str(refusal) else refusal.as_written
    return Reply(
        snapshot, str(refusal), can_allow, saved=saved, can_confirm=can_confirm, as_written=as_written
    )
