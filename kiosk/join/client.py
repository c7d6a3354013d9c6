"""Requests to a running kiosk. They wait for the network, so none is made on the drawing thread."""

import json
import socket
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from engine.frozen import Frozen
from engine.refusal import Refusal

USUAL_PORT = 8080
_PATIENCE = 3.0
_SILENCE = 7.5  # a stream says something every five seconds
_LARGEST = 8 * 1024 * 1024


class Unreachable(Exception):
    """No usable answer came."""


class Address(Frozen):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def read(cls, url: str) -> "Address":
        """As it is typed, or copied from a phone: the scheme and the port may be left out."""
        with suppress(ValueError):
            parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
            host = (parts.hostname or "").encode("idna").decode()
            if parts.scheme == "http" and host and host.isprintable() and " " not in host:
                return cls(host, parts.port or USUAL_PORT)
        raise Refusal(f"--join takes the main kiosk's address, such as http://tableside.local:{USUAL_PORT}")


class Client:
    """`request` is for one thread, and `events` for another."""

    def __init__(self, address: Address, token: str | None = None, *, patience: float = _PATIENCE) -> None:
        self.address, self.token = address, token
        self._connection = HTTPConnection(address.host, address.port, timeout=patience)
        self._stream: socket.socket | None = None

    def request(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        """The status and the JSON."""
        reused = self._connection.sock is not None
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            self._connection.request(
                method, path, None if body is None else json.dumps(body).encode(), headers
            )
            response = self._connection.getresponse()
            return response.status, json.loads(response.read(_LARGEST))
        except (OSError, HTTPException, ValueError) as error:
            self._connection.close()
            if reused and isinstance(error, ConnectionError):  # it had hung up on an idle connection
                return self.request(method, path, body)
            raise Unreachable(_why(error)) from error

    def download(self, path: str) -> bytes:
        """Whatever the answer's body is."""
        try:
            self._connection.request("GET", path)
            return self._connection.getresponse().read(_LARGEST)
        except (OSError, HTTPException) as error:
            self._connection.close()
            raise Unreachable(_why(error)) from error

    def events(self, path: str) -> Iterator[Any]:
        """Server-sent events. It ends only by raising Unreachable."""
        try:
            connection = HTTPConnection(self.address.host, self.address.port, timeout=_SILENCE)
            with closing(connection):
                connection.request("GET", path)
                self._stream = connection.sock
                with connection.getresponse() as response:
                    if response.status != 200:
                        raise Unreachable(_refusal(response.read(4096)))
                    while line := response.readline(_LARGEST):
                        if line.startswith(b"data:"):
                            yield json.loads(line.removeprefix(b"data:"))
        except (OSError, HTTPException, ValueError) as error:
            raise Unreachable(_why(error)) from error
        raise Unreachable(_why(ConnectionError()))

    def hang_up(self) -> None:
        """Safe from any thread: the stream ends at once."""
        if self._stream is not None:
            with suppress(OSError):
                self._stream.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._connection.close()


def _why(error: Exception) -> str:
    if isinstance(error, socket.gaierror):
        return "That name is not known here. Check the network, or use its IP address."
    if isinstance(error, ValueError):
        return _refusal(b"")
    return "Check that it is on, and on this network."


def _refusal(body: bytes) -> str:
    try:
        return str(json.loads(body)["error"])[:200]
    except (ValueError, LookupError, TypeError):
        return "What answers there is not Tableside. Check the address and the port."
