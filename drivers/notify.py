"""Telling systemd that the kiosk is up, and still alive. Outside systemd this does nothing."""

import contextlib
import os
import socket
from collections.abc import Mapping


class Notifier:
    """Step it from the loop that it vouches for, never from a thread of its own."""

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = environment.get("WATCHDOG_USEC", "")
        ours = environment.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        # A third of the limit, so that one late or lost message is forgiven.
        self._interval = int(microseconds) / 3e6 if address and ours and microseconds.isdecimal() else 0.0
        self._next: float | None = None

    def ready(self) -> None:
        self._send("READY=1")
        if self._interval:
            self._next = 0.0

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def step(self, now: float) -> None:
        if self._next is not None and now >= self._next:
            self._next = now + self._interval
            self._send("WATCHDOG=1")

    def deadline(self) -> float | None:
        return self._next

    def _send(self, message: str) -> None:
        if self._address:
            with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message.encode(), self._address)
