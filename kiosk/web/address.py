"""Where phones find the kiosk, and which names it answers to. Nothing here sends a packet."""

import fcntl
import ipaddress
import os
import socket
import struct
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

_GET_ADDRESS = 0x8915  # SIOCGIFADDR
# Wi-Fi first, since that is where phones are; then cable; then bridges, tunnels and the like.
_LIKELIEST = ("wl", "ap", "e")


def public_address(port: int) -> str:
    host = _likeliest_address() or local_name()
    return f"http://{host}/" if port == 80 else f"http://{host}:{port}/"


def local_name() -> str:
    return f"{_own_name()}.local"


def configured_names() -> frozenset[str]:
    given = os.environ.get("TABLESIDE_HOSTS", "").lower().replace(",", " ").split()
    return frozenset({"localhost", _own_name(), *given})


@lru_cache(maxsize=64)
def is_our_host(header: str, names: frozenset[str]) -> bool:
    """A page from the internet can point its own name at the kiosk, but it cannot have one of these."""
    try:
        parts = urlsplit(f"//{header}")
        if parts.netloc != header or "@" in header or parts.port == 0:
            return False
        name = (parts.hostname or "").removesuffix(".")
        return name in names or name.endswith(".local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


def _own_name() -> str:
    return socket.gethostname().partition(".")[0].lower()


def _likeliest_address() -> str | None:
    """Asked of the interfaces themselves, since a kiosk that is its own hotspot has no route to go by."""
    found = []
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for line in Path("/proc/net/dev").read_text().splitlines()[2:]:
            name = line.partition(":")[0].strip()
            with suppress(OSError):
                answer = fcntl.ioctl(handle, _GET_ADDRESS, struct.pack("256s", name.encode()))
                address = ipaddress.IPv4Address(answer[20:24])
                if not address.is_loopback:
                    unlikely = [not name.startswith(start) for start in _LIKELIEST]
                    found.append((address.is_link_local, unlikely, str(address)))
    return min(found)[-1] if found else None
