"""A serial port that never blocks, and has one way to fail."""

import contextlib
import errno
import os
from collections.abc import Callable
from typing import Protocol

POLL = 0.003
"""How often a port is looked at while a reply is due."""

_MOST_AT_ONCE = 2048


class PortError(Exception):
    """The port cannot be used. The message says why, and what to do."""


class Port(Protocol):
    def read(self, now: float) -> bytes:
        """Whatever has arrived."""

    def write(self, data: bytes, now: float) -> None: ...

    def next_look(self, now: float) -> float:
        """When it is next worth reading."""

    def close(self) -> None: ...


OpenPort = Callable[[str, int, str], Port]
"""Takes a path, a baud rate and a parity (N, E or O). Raises PortError."""


def missing(path: str) -> PortError:
    return PortError(f"{path} is not there. Plug the reader in, in the socket where it was set up.")


def unplugged(path: str) -> PortError:
    return PortError(f"{path} was unplugged. Plug it back into the same socket.")


def _cannot_open(path: str, error: Exception) -> PortError:
    code = getattr(error, "errno", None)
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO):
        return missing(path)
    if code in (errno.EACCES, errno.EPERM):
        return PortError(f"{path} is forbidden. Add this user to the dialout group, and log in again.")
    if code in (errno.EBUSY, errno.EAGAIN):
        return PortError(f"{path} is in use. Stop the other program that has it open.")
    return PortError(f"{path} does not work as a serial port with these settings. Check its name and parity.")


class SerialPort:
    """pyserial fails with SerialException, OSError or termios.error, which is neither: hence wide nets."""

    def __init__(self, path: str, baud: int, parity: str) -> None:
        import serial

        self._path = path
        try:
            self._serial = serial.Serial(None, baud, parity=parity, timeout=0, exclusive=True)
            # Raised, these two hold many boards in reset.
            self._serial.dtr = self._serial.rts = False
            self._serial.port = path
            self._serial.open()
        except Exception as error:
            raise _cannot_open(path, error) from None

    def read(self, now: float) -> bytes:
        try:
            return self._serial.read(_MOST_AT_ONCE)
        except Exception:
            raise unplugged(self._path) from None

    def write(self, data: bytes, now: float) -> None:
        try:
            # pyserial's own write spins for ever on a port that takes nothing, even with no timeout.
            os.write(self._serial.fileno(), data)
        except BlockingIOError:
            pass  # The request is lost, and its reply will be missed like any other.
        except Exception:
            raise unplugged(self._path) from None

    def next_look(self, now: float) -> float:
        return now + POLL

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._serial.close()
