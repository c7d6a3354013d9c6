"""A command on its way in, and the reply on its way out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.night.base import Command
from kiosk import schema
from kiosk.core.snapshot import Snapshot
from kiosk.schema import Malformed

# The senders that are not phones: the kiosk's own timers, the buttons and keys beside the wall, and a terminal.
KIOSK = "kiosk"
WALL = "wall"
COMMAND_LINE = "command line"

_LONGEST_ID = 100


@dataclass(frozen=True)
class Order:
    command: Command
    sender: str = WALL
    # The sender's own name for this order, so that a retry happens once.
    request: str | None = None
    allow_anyway: bool = False
    # A director may undo anyone's command; others only their own.
    director: bool = True


@dataclass(frozen=True)
class Reply:
    snapshot: Snapshot
    error: str | None = None
    # The refusal is a house rule's, so the director may send the order again with `allow_anyway`.
    can_allow: bool = False
    said: tuple[str, ...] = ()
    saved: bool = True
    # The command's number in the night's log, which `undo` takes.
    entry: int | None = None
    result: Mapping[str, Any] | None = None

    @property
    def ok(self) -> bool:
        return self.error is None

    def outcome(self) -> dict[str, Any]:
        """What `play` and the API answer, but for `said` and `view`."""
        extras = {
            "error": self.error,
            "can_allow": self.can_allow,
            "entry": self.entry,
            "result": self.result,
        }
        return {"ok": self.ok, "saved": self.saved} | {name: value for name, value in extras.items() if value}


def public_commands() -> dict[str, type[Command]]:
    """Every command that may come from outside, by its `type`. Importing `kiosk.core.loop` defines them."""
    return {name: cls for name, cls in sorted(Command.types.items()) if cls.role is not None}


def read_order(data: Any, sender: str, *, director: bool = True) -> Order:
    """An order from its JSON form: `{"type": "bust", "name": "Ann", "id": "7f", "allow_anyway": true}`."""
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise Malformed('A command is an object with a type, such as {"type": "start"}.')
    fields = dict(data)
    name, request, allow = fields.pop("type"), fields.pop("id", None), fields.pop("allow_anyway", False)
    cls = Command.types.get(name)
    if cls is None or cls.role is None:
        raise Malformed(f"There is no command {name[:40]!a}. {schema.nearest(name, public_commands())}")
    if isinstance(request, int) and not isinstance(request, bool):
        request = str(request)
    if request is not None and not (
        isinstance(request, str) and len(request) <= _LONGEST_ID and request.isprintable()
    ):
        raise Malformed(f"{name}: id should be text of at most {_LONGEST_ID} characters.")
    if not isinstance(allow, bool):
        raise Malformed(f"{name}: allow_anyway should be true or false.")
    return Order(schema.parse(cls, fields, name), sender, request or None, allow, director)


def write_order(command: Command, **wrapping: Any) -> dict[str, Any]:
    """The JSON form that `read_order` takes."""
    return {"type": command.type, **schema.dump(command), **wrapping}
