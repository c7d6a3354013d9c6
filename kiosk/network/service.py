"""The network service. It runs as root, and takes one line of JSON at a time from the kiosk's user."""

import json
import logging
import os
import socketserver
import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from drivers.time import SystemTime
from engine.refusal import Refusal
from kiosk.network.manager import Manager
from kiosk.network.messages import read_request
from kiosk.network.radio import Radio
from kiosk.network.settings import Settings

_LONGEST_LINE = 4096
_PATIENCE = 5.0
# A watcher is told this often even with no news, which finds one that has gone.
_REPEAT_EVERY = 60.0


class Server(socketserver.ThreadingUnixStreamServer):
    """`{"do": "watch"}` is answered with the status, again at each change. A request gets `{"error": …}`."""

    daemon_threads = True

    def __init__(self, path: Path, manager: Manager) -> None:
        path.unlink(missing_ok=True)
        super().__init__(str(path), _Caller)
        path.chmod(0o660)
        self.manager = manager
        self.asked = threading.Event()
        self.changed = threading.Condition()
        manager.on_change = self._tell_watchers

    def _tell_watchers(self) -> None:
        with self.changed:
            self.changed.notify_all()


class _Caller(socketserver.StreamRequestHandler):
    server: Server
    timeout = _PATIENCE

    def handle(self) -> None:
        with suppress(OSError):
            try:
                data = _parsed(self.rfile.readline(_LONGEST_LINE))
                if data == {"do": "watch"}:
                    self._watch()
                self.server.manager.ask(read_request(data))
            except Refusal as refusal:
                self._say({"error": str(refusal)})
            else:
                self.server.asked.set()
                self._say({"error": None})

    def _watch(self) -> None:
        server = self.server
        while True:
            told = server.manager.status
            self._say(asdict(told))
            with server.changed:
                if server.manager.status is told:
                    server.changed.wait(_REPEAT_EVERY)

    def _say(self, data: dict[str, Any]) -> None:
        self.wfile.write(json.dumps(data).encode() + b"\n")


def _parsed(line: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(line), dict):
            return data
    raise Refusal("That is too long for a Wi-Fi name and password, or is no request.")


def main() -> None:
    logging.basicConfig(format="%(levelname)s %(message)s", level=logging.INFO)
    time = SystemTime()
    manager = Manager(Settings(Path("/")), Radio(), time)
    server = Server(Path(os.environ["RUNTIME_DIRECTORY"]) / "socket", manager)
    threading.Thread(target=server.serve_forever, args=(None,), daemon=True).start()
    while True:
        server.asked.clear()
        manager.step(time.now())
        server.asked.wait(max(0, manager.deadline() - time.now()))


if __name__ == "__main__":
    main()
