"""All that the kiosk may ask of the network service, and all that it is told."""

import re
import unicodedata
from dataclasses import field, replace
from typing import Any, Literal, get_args

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.network.countries import country_code

State = Literal["starting", "needs_country", "joining", "venue", "hotspot", "cable", "off"]
Action = Literal["country", "join", "retry", "hotspot", "show_code", "hide_code", "new_password", "set_up"]

# Keyboards and editors curl what is typed. A Wi-Fi password is plain ASCII, so there it is never meant.
STRAIGHT_QUOTES = str.maketrans("‘’‚“”„", "'''\"\"\"")


class Nearby(Frozen):
    name: str
    # "other" wants a user name, or is too old to join.
    security: Literal["open", "wpa2", "wpa3", "other"]


class Status(Frozen):
    """It holds the hotspot's password, so it is for the wall and directors. It never holds the venue's."""

    state: State = "starting"
    country: str | None = None
    # The venue's network: the one that is joined, is being joined, or would be if it could.
    network: str | None = None
    hotspot_name: str = ""
    hotspot_password: str = field(default="", repr=False)
    code_on_wall: bool = False
    # Why the kiosk is not where it was asked to be, and what is wrong with tableside.txt.
    trouble: str | None = None
    file_trouble: str | None = None
    # Strongest first, as last seen: a radio that is a hotspot cannot look.
    nearby: tuple[Nearby, ...] = ()
    # The card is new, or tableside.txt has asked for another phone.
    pairing: Literal["first", "again"] | None = None


class WifiRequest(Frozen):
    """`country` goes with "country", and `name` and `password` with "join". "set_up" ends the first boot's guide."""

    do: Action
    country: str = ""
    name: str = ""
    password: str = field(default="", repr=False)


def read_status(data: dict[str, Any]) -> Status:
    return replace(Status(**data), nearby=tuple(Nearby(**each) for each in data["nearby"]))


def read_request(data: dict[str, Any]) -> WifiRequest:
    """The service trusts nothing that it is sent."""
    known = data.keys() <= {"do", "country", "name", "password"} and data.get("do") in get_args(Action)
    if not known or not all(isinstance(value, str) for value in data.values()):
        raise Refusal("The Wi-Fi service does not know that request.")
    asked = WifiRequest(**data)
    if asked.do == "country":
        return WifiRequest("country", country=country_code(asked.country))
    if asked.do == "join":
        return WifiRequest("join", name=checked_name(asked.name), password=checked_password(asked.password))
    return WifiRequest(asked.do)


def checked_name(name: str) -> str:
    if not name.strip():
        raise Refusal("Give the name of the Wi-Fi network.")
    if not is_text(name) or len(name.encode()) > 32:
        raise Refusal("A Wi-Fi network's name is one line of up to 32 letters. Copy it from a phone's list.")
    return name


def checked_password(password: str) -> str:
    """Empty for an open network. No refusal repeats it."""
    password = password.translate(STRAIGHT_QUOTES)
    if not password or re.fullmatch("[0-9A-Fa-f]{64}", password):
        return password
    if not is_text(password) or not 8 <= len(password.encode()) <= 63:
        raise Refusal("A Wi-Fi password has 8 to 63 characters. Leave it empty if the network has none.")
    return password


def is_text(text: str) -> bool:
    return not any(unicodedata.category(each) in ("Cc", "Cs") for each in text)


def join_code(name: str, password: str) -> str:
    """What a QR code says to make a phone join a network."""
    name, password = (re.sub(r'([\\;,:"])', r"\\\1", each) for each in (name, password))
    return f"WIFI:T:WPA;S:{name};P:{password};;"
