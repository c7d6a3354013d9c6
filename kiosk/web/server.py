"""The web server, on a thread of its own. Whatever becomes of it, the clock runs."""

import errno
import logging
import socket
import threading
from collections.abc import Callable

from kiosk.core.ports import Gateway
from kiosk.features.backups.service import Backups
from kiosk.station.station import Station
from kiosk.web import keys, limits
from kiosk.web.address import public_address

log = logging.getLogger(__name__)

_TRY_THE_PORT_EVERY = 5.0
_LONGEST_GOODBYE = 1.0


class WebServer:
    """With no `host` it listens on every address, IPv4 and IPv6."""

    def __init__(
        self, core: Gateway, backups: Backups, port: int, station: Station | None = None, *, host: str = ""
    ) -> None:
        self.port = port
        self.listening = threading.Event()
        self._core, self._backups, self._station, self._host = core, backups, station, host
        self._address: str | None = None
        self._closing = threading.Event()
        self._stop_serving: Callable[[], None] | None = None
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)

    def start(self, loaded: Callable[[], None] = lambda: None) -> None:
        """Returns at once. The heavy imports happen on the server's thread, which then calls `loaded`."""
        self._loaded = loaded
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._stop_serving:
            self._stop_serving()
        if self._thread.is_alive():
            self._thread.join(_LONGEST_GOODBYE)

    def _run(self) -> None:
        try:
            keys.note_port(self._core.folder, None)
            token = keys.director_token(self._core.folder)
            if listener := self._wait_for_the_port():
                with listener:
                    self._serve(listener, token)
        except Exception:
            if not self._closing.is_set():
                log.exception("The web server failed")
                self._core.serve_at(None)
                self._core.report("web", "The web page has stopped. Restart the kiosk to bring it back.")
        finally:
            keys.note_port(self._core.folder, None)

    def _wait_for_the_port(self) -> socket.socket | None:
        while not self._closing.is_set():
            try:
                listener = _listen(self._host, self.port)
            except OSError as error:
                taken = error.errno == errno.EADDRINUSE
                why = "is in use by another program" if taken else "cannot be opened"
                cure = f"{'Stop that program, or start' if taken else 'Start'} with another --port."
                self._core.report("web", f"No web page: port {self.port} {why}. {cure}")
                self._closing.wait(_TRY_THE_PORT_EVERY)
            else:
                self._core.report("web", None)
                return listener
        return None

    def _serve(self, listener: socket.socket, token: str) -> None:
        """The port is open already, so a phone that comes during the imports waits and is not turned away."""
        self.port = listener.getsockname()[1]
        keys.note_port(self._core.folder, self.port)
        self._tell_the_address()
        self.listening.set()

        from kiosk.web.app import build_app
        from kiosk.web.host import Host
        from kiosk.web.transport import Transport

        host = Host(self._core, self._backups, self._station, token)
        transport = Transport(build_app(host), host.broadcast, now_and_then=self._tell_the_address)
        self._loaded()
        self._stop_serving = transport.stop
        if not self._closing.is_set():
            transport.run([listener])

    def _tell_the_address(self) -> None:
        """A Pi often boots before its Wi-Fi is up, so this is asked again and again."""
        address = f"http://{self._host}:{self.port}/" if self._host else public_address(self.port)
        if address != self._address:
            self._address = address
            self._core.serve_at(address)
            print(f"Phones: {address}", flush=True)


def _listen(host: str, port: int) -> socket.socket:
    both = not host and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=both, backlog=limits.BACKLOG)
    # Each connection inherits these. The second has the kernel drop a phone that has left or stopped reading.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limits.DEAF_AFTER * 1000)
    return listener
