"""A card and its Wi-Fi, with only the system's programs faked. They answer from the files that the service writes."""

import re
import shutil
import subprocess
from configparser import ConfigParser
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from drivers.sim.time import SimTime
from kiosk.network.manager import Manager
from kiosk.network.messages import WifiRequest, read_request
from kiosk.network.radio import Radio
from kiosk.network.settings import Settings
from tests.support import needs

CROWN = {"name": "The Crown", "password": "open sesame"}
NOT_FOUND = "“The Crown” was not found. Check its name, and that it is on."


class PowerCut(BaseException):
    pass


@dataclass
class AccessPoint:
    password: str = ""
    security: str = "WPA2"
    hidden: bool = False


@cache
def _installed(*options):
    folder = TemporaryDirectory()
    boot = Path(folder.name, "boot/firmware")
    boot.mkdir(parents=True)
    (boot / "cmdline.txt").write_text("console=tty1 rootwait\n")
    command = [needs.program("bash"), needs.ROOT / "systemd/install.sh", "--root", folder.name, *options]
    subprocess.run(command, check=True, capture_output=True)
    return folder


class Pi:
    """A card as the real installer leaves it, in a room with The Crown's Wi-Fi."""

    def __init__(self, root, options=("--image",), time=None):
        shutil.copytree(_installed(*options).name, root, symlinks=True)
        self.root, self.time = root, time or SimTime()
        self.boot_file = root / "boot/firmware/tableside.txt"
        self.air = {CROWN["name"]: AccessPoint(CROWN["password"])}
        self.cable = self.phones = self.radio_on = False
        self.commands, self.watchers = [], []
        # The power goes just before the command of this number.
        self.cut_at = None
        # Commands with these words take effect, but do not answer in time.
        self.too_slow = []

    def boot(self):
        shutil.rmtree(self.root / "run", ignore_errors=True)
        self._reload()
        self.active = None
        self._autoconnect()
        return self.start_the_service()

    def start_the_service(self):
        self.manager = Manager(Settings(self.root), Radio(self._run), self.time)
        self.manager.on_change = lambda: [told(self.status) for told in self.watchers]
        return self.wait(10)

    def wait(self, seconds):
        end = self.time.now() + seconds
        while (due := max(self.time.now(), self.manager.deadline())) <= end:
            self.time.move_to(due)
            self.manager.step(due)
        self.time.move_to(end)
        return self

    def do(self, action, **fields):
        self.ask(WifiRequest(action, **fields))
        return self.wait(10)

    def ask(self, request):
        self.manager.ask(read_request(asdict(request)))

    def watch(self, told):
        self.watchers.append(told)
        told(self.status)

    @property
    def status(self):
        return self.manager.status

    @property
    def on_air(self):
        """The name of the network that the radio is on."""
        return self.active and _ssid(self.profiles[self.active])

    def files_with(self, text):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return [path.name for path in paths if text.encode() in path.read_bytes()]

    def _reload(self):
        self.profiles = {}
        for path in sorted(self.root.glob("*/NetworkManager/system-connections/[!.]*"), reverse=True):
            assert path.stat().st_mode & 0o077 == 0
            profile = ConfigParser(interpolation=None)
            profile.read(path, "utf-8")
            self.profiles[profile["connection"].get("uuid", path.stem)] = profile

    def _autoconnect(self):
        ranked = sorted(self.profiles.items(), key=lambda each: each[1]["wifi"]["mode"] != "ap")
        for uuid, profile in ranked:
            if not self.active and profile["connection"].getboolean("autoconnect"):
                self._up(uuid)

    def _up(self, uuid):
        self.active, profile = None, self.profiles[uuid]
        psk = profile.get("wifi-security", "psk", fallback="")
        psk = re.sub(r"\\(.)", lambda found: " " if found[1] == "s" else found[1], psk)
        if not self.radio_on:
            return "Error: Connection activation failed: No suitable device found for this connection."
        if profile["wifi"]["mode"] != "ap":
            point = self.air.get(_ssid(profile))
            if not point or (point.hidden and not profile["wifi"].getboolean("hidden")):
                return "Error: Connection activation failed: The Wi-Fi network could not be found"
            if (point.security == "WPA3") != (profile.get("wifi-security", "key-mgmt", fallback="") == "sae"):
                return "Error: Connection activation failed: The Wi-Fi network could not be found"
        if psk != (self.air[_ssid(profile)].password if profile["wifi"]["mode"] != "ap" else psk or None):
            return "Error: Connection activation failed: Secrets were required, but not provided"
        self.active = uuid
        return ""

    def _run(self, command):
        if len(self.commands) == self.cut_at:
            self.cut_at = None
            raise PowerCut
        self.commands.append(" ".join(command))
        out, error = self._answer(*command)
        if any(words in self.commands[-1] for words in self.too_slow):
            out, error = [], "timed out"
        return subprocess.CompletedProcess(
            command, 4 if error else 0, "".join(f"{line}\n" for line in out), error
        )

    def _answer(self, *command):
        profile = self.profiles.get(self.active)
        is_hotspot = bool(profile) and profile["wifi"]["mode"] == "ap"
        if not profile or not (is_hotspot or self.on_air in self.air):
            self.active = profile = None
        match command:
            case "nmcli", *_, "device", "status":
                state = "connected" if profile else "disconnected" if self.radio_on else "unavailable"
                radio = (
                    f"wlan0:wifi:{state}:{self.active or ''}:{profile['connection']['id'] if profile else ''}"
                )
                return [radio, f"eth0:ethernet:{'connected:1:Wired' if self.cable else 'unavailable::'}"], ""
            case "nmcli", *_, "connection", "show":
                yes = {"true": "yes", "false": "no"}
                rows = ((uuid, each["connection"]) for uuid, each in self.profiles.items())
                return [
                    f"{uuid}:802-11-wireless:{yes[it['autoconnect']]}:{it['id']}" for uuid, it in rows
                ], ""
            case "nmcli", *_, "connection", "show", "uuid", uuid:
                return [_ssid(self.profiles[uuid])], ""
            case "nmcli", *_, "list", "--rescan", "yes":
                seen = {} if is_hotspot or not self.radio_on else self.air
                return [
                    f"{'' if it.hidden else name.encode().hex()}:70:{it.security}"
                    for name, it in seen.items()
                ], ""
            case "nmcli", *_, "connection", "up", _, name:
                return [], self._up(name)
            case "nmcli", "connection", "down", "id", _:
                self.active = None
            case "nmcli", "connection", "reload":
                self._reload()
            case "nmcli", "radio", "wifi", "on":
                self.radio_on = True
            case "iw", "dev", "wlan0", "station", "dump":
                return ["Station 02:00:00:00:01:00 (on wlan0)"] * self.phones, ""
            case "raspi-config", "nonint", "do_wifi_country", code:
                (self.root / "boot/firmware/cmdline.txt").write_text(f"cfg80211.ieee80211_regdom={code}\n")
            case _:
                assert command == ("sync",)
        return [], ""


def _ssid(profile):
    ssid = profile["wifi"].get("ssid", "")
    return bytes(map(int, ssid.split(";")[:-1])).decode() if ssid.endswith(";") else ssid


def kiosk_on(night, root, address="http://10.42.0.1:8080/"):
    """An evening's kiosk on a new card. `night.pi` is the card."""
    night.pi = Pi(root).boot()
    night.station.wifi.connect(night.pi, night.core.report)
    night.core.serve_at(address)
    night.wait(1)
    return night


def settle(night):
    night.pi.wait(10)
    night.wait(1)
