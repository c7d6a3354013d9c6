"""The system's programs that work the Wi-Fi: nmcli, iw and raspi-config. None is run through a shell."""

import logging
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from engine.frozen import Frozen
from kiosk.network.messages import Nearby, is_text
from kiosk.network.profiles import HOTSPOT, VENUE

log = logging.getLogger(__name__)

Failure = Literal["password", "missing", "address", "other"]
Run = Callable[[Sequence[str]], subprocess.CompletedProcess[str]]

_LONGEST_JOIN = 90
_SECONDS_TO_COME_ON = 15
_MOST_NEARBY = 30
# From nmcli's words, since it ends with the same code for them all.
_FAILURES: dict[str, Failure] = {
    "Secrets were required": "password",
    "could not be found": "missing",
    "IP configuration": "address",
}
_WHY: dict[Failure | None, str] = {
    "password": "“{}” did not accept the password. Type it again on the phone.",
    "missing": "“{}” was not found. Check its name, and that it is on.",
    "address": "“{}” gave the kiosk no address. Restart its router.",
}


class Known(NamedTuple):
    uuid: str
    name: str


class Links(Frozen):
    # The Wi-Fi's interface, if there is one, and whether it is switched on.
    radio: str | None = None
    is_on: bool = False
    on_hotspot: bool = False
    # The profile of the network that it has joined.
    joined: str | None = None
    cable: bool = False
    # NetworkManager is part of the way through a connection of its own.
    busy: bool = False


def run_program(command: Sequence[str]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            timeout=_LONGEST_JOIN + 30,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return subprocess.CompletedProcess(command, 127, "", str(error))


class Radio:
    def __init__(self, run: Run = run_program) -> None:
        self._run = run

    def links(self) -> Links | None:
        """None while NetworkManager does not answer."""
        if not (rows := self._rows("DEVICE,TYPE,STATE,CON-UUID,CONNECTION", "device", "status")):
            return None
        cable = any(kind == "ethernet" and state.startswith("connected") for _, kind, state, *_ in rows)
        busy = any(state.startswith("connecting") for _, _, state, *_ in rows)
        radios = [row for row in rows if row[1] == "wifi" and row[2] != "unmanaged"]
        if not radios:
            return Links(cable=cable, busy=busy)
        device, _, state, uuid, profile = max(radios, key=lambda row: row[2] == "connected")
        on_hotspot = state == "connected" and profile == HOTSPOT
        joined = uuid if state == "connected" and not on_hotspot else None
        return Links(device, state != "unavailable", on_hotspot, joined, cable, busy)

    def known(self) -> list[Known]:
        """Ours first, then any that Raspberry Pi Imager or a shell has added."""
        rows = self._rows("UUID,TYPE,AUTOCONNECT,NAME", "connection", "show")
        return [
            Known(uuid, self.name_of(uuid))
            for uuid, kind, autoconnect, profile in sorted(rows, key=lambda row: row[3] != VENUE)
            if kind == "802-11-wireless" and autoconnect == "yes" and profile != HOTSPOT
        ]

    def name_of(self, uuid: str) -> str:
        rows = self._rows("802-11-wireless.ssid", "connection", "show", "uuid", uuid)
        return rows[0][0] if rows else ""

    def scan(self) -> tuple[Nearby, ...]:
        found: dict[str, Nearby] = {}
        rows = self._rows("SSID-HEX,SIGNAL,SECURITY", "device", "wifi", "list", "--rescan", "yes")
        for in_hex, _, security in sorted(rows, key=lambda row: -int(row[1])):
            name = bytes.fromhex(in_hex).decode(errors="surrogateescape")
            if name.strip() and is_text(name):
                found.setdefault(name, _nearby(name, security))
        return tuple(found.values())[:_MOST_NEARBY]

    def join(self, uuid: str) -> Failure | None:
        done = self._do("nmcli", "--wait", str(_LONGEST_JOIN), "connection", "up", "uuid", uuid)
        if done.returncode == 0:
            return None
        return next((failure for words, failure in _FAILURES.items() if words in done.stderr), "other")

    def start_hotspot(self) -> bool:
        return self._do("nmcli", "connection", "up", "id", HOTSPOT).returncode == 0

    def stop_hotspot(self) -> None:
        self._do("nmcli", "connection", "down", "id", HOTSPOT)

    def reload(self) -> None:
        self._do("nmcli", "connection", "reload")

    def has_phones(self, device: str) -> bool:
        """In doubt it has, so that nobody is cut off."""
        done = self._do("iw", "dev", device, "station", "dump")
        return done.returncode != 0 or bool(done.stdout.strip())

    def set_country(self, code: str) -> bool:
        done = self._do("raspi-config", "nonint", "do_wifi_country", code)
        # It has rewritten the kernel's command line, without which the Pi does not boot.
        self._do("sync")
        return done.returncode == 0 and self.switch_on()

    def switch_on(self) -> bool:
        if self._do("nmcli", "radio", "wifi", "on").returncode:
            return False
        for _ in range(_SECONDS_TO_COME_ON):
            if (links := self.links()) is None or links.is_on or not links.radio:
                break
            time.sleep(1)
        return True

    def _rows(self, fields: str, *words: str) -> list[list[str]]:
        """Only the last field may hold a colon."""
        lines = self._do("nmcli", "--escape", "no", "--get-values", fields, *words).stdout.split("\n")
        rows = (line.split(":", fields.count(",")) for line in lines if line)
        return [row for row in rows if len(row) == fields.count(",") + 1]

    def _do(self, *command: str) -> subprocess.CompletedProcess[str]:
        done = self._run(command)
        if done.returncode:
            log.warning("%s failed: %s", " ".join(command), done.stderr.strip())
        return done


def explain(failure: Failure | None, name: str) -> str:
    return _WHY.get(failure, "“{}” could not be joined. Try again.").format(name)


def _nearby(name: str, security: str) -> Nearby:
    if "802.1X" in security or "WEP" in security:
        return Nearby(name, "other")
    if "WPA1" in security or "WPA2" in security:
        return Nearby(name, "wpa2")
    return Nearby(name, "wpa3" if "WPA3" in security else "open")
