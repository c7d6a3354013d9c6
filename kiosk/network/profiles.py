"""NetworkManager's files. A password goes to it in a file that only root can read, never on a command line."""

import os
import secrets
from collections.abc import Sequence
from configparser import ConfigParser
from dataclasses import field
from io import StringIO
from pathlib import Path
from uuid import uuid4

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.network.messages import STRAIGHT_QUOTES, Nearby

HOTSPOT = "tableside-hotspot"
VENUE = "tableside-venue"

# None that looks like another on a wall.
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


class Venue(Frozen):
    name: str
    password: str = field(repr=False)
    wpa3_only: bool = False
    hidden: bool = False
    uuid: str = field(default_factory=lambda: str(uuid4()))

    def profile(self, *, autoconnect: bool) -> str:
        # As a list of bytes, no name can be read as anything but a name.
        ssid = "".join(f"{byte};" for byte in self.name.encode())
        lines = [
            *("[connection]", f"id={VENUE}", f"uuid={self.uuid}", "type=wifi"),
            f"autoconnect={_flag(autoconnect)}",
            # powersave=2 is off: a dozing radio keeps phones waiting.
            *("[wifi]", "mode=infrastructure", f"ssid={ssid}", f"hidden={_flag(self.hidden)}", "powersave=2"),
            *("[ipv4]", "method=auto", "may-fail=false", "[ipv6]", "method=auto"),
        ]
        if self.password:
            psk = self.password.replace("\\", "\\\\").replace(" ", "\\s")
            lines += ["[wifi-security]", f"key-mgmt={'sae' if self.wpa3_only else 'wpa-psk'}", f"psk={psk}"]
        return "\n".join(lines) + "\n"


def venue_for(name: str, password: str, nearby: Sequence[Nearby]) -> Venue:
    """As the network spells itself, if one in range differs only as typing does."""
    exact = [each for each in nearby if each.name == name]
    alike = exact or [each for each in nearby if _loosely(each.name) == _loosely(name)]
    if len(alike) != 1:
        return Venue(name, password, hidden=True)
    seen = alike[0]
    if seen.security == "other":
        raise Refusal(f"“{seen.name}” needs a user name, or is too old. Use another network, or the hotspot.")
    if seen.security != "open" and not password:
        raise Refusal(f"“{seen.name}” needs its password.")
    if seen.security == "open" and password:
        raise Refusal(f"“{seen.name}” has no password. Leave that empty.")
    return Venue(seen.name, password, wpa3_only=seen.security == "wpa3")


class Hotspot:
    """The installer writes this profile. For an image, it leaves the name and the password to each card."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._profile = ConfigParser(interpolation=None, delimiters=("=",))
        self._profile.read_string(path.read_text("utf-8"))

    @property
    def name(self) -> str:
        return self._profile["wifi"].get("ssid", "")

    @property
    def password(self) -> str:
        return self._profile["wifi-security"].get("psk", "")

    @property
    def is_chosen(self) -> bool:
        """It comes up at every boot, in place of any known network."""
        return self._profile["connection"].getboolean("autoconnect", True)

    def choose(self, chosen: bool) -> None:
        self._profile["connection"]["autoconnect"] = _flag(chosen)
        self._save()

    def make_password(self) -> None:
        self._profile["wifi"]["ssid"] = self.name or f"Tableside-{_random(4).upper()}"
        self._profile["wifi-security"]["psk"] = _random(12)
        self._save()

    def _save(self) -> None:
        text = StringIO()
        self._profile.write(text, space_around_delimiters=False)
        write(self.path, text.getvalue().encode())


def write(path: Path, content: bytes, mode: int = 0o600) -> None:
    """Whole or not at all, through a power cut too. NetworkManager ignores the draft, for its dot."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    _sync(path.parent)


def delete(path: Path) -> None:
    if path.exists():
        path.unlink()
        _sync(path.parent)


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _loosely(name: str) -> str:
    return " ".join(name.translate(STRAIGHT_QUOTES).casefold().split())


def _flag(value: bool) -> str:
    return "true" if value else "false"


def _random(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
