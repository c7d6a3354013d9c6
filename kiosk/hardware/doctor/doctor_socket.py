"""A running kiosk holds the pins and the ports, so `tableside doctor` asks it, over a local socket."""

import hashlib
import json
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from kiosk.hardware.doctor.finding import Finding

log = logging.getLogger(__name__)


def _address(folder: Path) -> str:
    """Linux's abstract kind, which leaves no file behind. The report holds no secret, and nothing is read."""
    return "\0tableside-doctor-" + hashlib.sha256(bytes(folder.resolve())).hexdigest()[:24]


def ask_the_kiosk(folder: Path) -> list[Finding] | None:
    """None if no kiosk answers for this data folder."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(20)
            connection.connect(_address(folder))
            with connection.makefile("rb") as answer:
                return [Finding(**each) for each in json.load(answer)]
    except (OSError, ValueError, TypeError):
        return None


class DoctorSocket:
    def __init__(self, folder: Path, examine: Callable[[], list[Finding]]) -> None:
        self._examine = examine
        self._socket = socket.socket(socket.AF_UNIX)
        with suppress(OSError):  # without it, only the command is the poorer
            self._socket.bind(_address(folder))
            self._socket.listen()
            threading.Thread(target=self._serve, name="doctor", daemon=True).start()

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def _serve(self) -> None:
        while True:
            try:
                connection, _ = self._socket.accept()
            except OSError:
                return
            try:
                with connection:
                    connection.settimeout(2)
                    connection.sendall(json.dumps([asdict(each) for each in self._examine()]).encode())
            except Exception:
                log.exception("The doctor's report was not sent")
