"""The real web server on an evening's kiosk, with scripts and phones to talk to it."""

import json
import os
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx

from kiosk.features.backups.service import Backups
from kiosk.web.keys import TOKEN_FILE
from kiosk.web.server import WebServer

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


class Served:
    """The evening can still be played from the test. Its time passes only when it is told to."""

    def __init__(self, evening, get_browser=None, port=0):
        self.evening = evening
        # Script errors and breaches of the Content-Security-Policy, from every page.
        self.page_faults = []
        self._get_browser = get_browser
        self._to_close = []
        self._lock = threading.RLock()
        self._woken = threading.Event()
        self._closing = False
        for name in ("send", "wait"):
            setattr(evening, name, self._locked(getattr(evening, name)))
        evening.core.wake = evening.station.devices.wake = self._woken.set
        self._stepper = threading.Thread(target=self._step, daemon=True)
        self._stepper.start()
        self.server = WebServer(
            evening.core, evening.core.services[Backups], port, evening.station, host="127.0.0.1"
        )
        self.server.start()
        assert self.server.listening.wait(10)
        self.url = f"http://127.0.0.1:{self.server.port}"
        self.token = (evening.folder / TOKEN_FILE).read_text()
        self.guest = self.client(None)
        self.director = self.client(self.token)

    def client(self, token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.Client(base_url=self.url, headers=headers, timeout=30, trust_env=False, verify=False)
        self._to_close.append(client)
        return client

    def pair(self, role="director", table=None, name="Phone"):
        """A new phone's token."""
        asked = self.guest.post("/api/pairing", json={"name": name, "role": role, "table": table}).json()
        self.evening.do("approve_phone", code=asked["code"])
        return asked["token"]

    def dealer(self, table=1):
        return self.client(self.pair("dealer", table, f"Dealer {table}"))

    @contextmanager
    def updates(self, **query):
        with self.guest.stream("GET", "/api/events", params=query) as response:
            yield (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line)

    def phone(self, path="/", role=None, table=None, **device):
        """A Playwright page, already paired if it is given a role."""
        context = self._get_browser().new_context(
            **(device or PHONE), base_url=self.url, reduced_motion="reduce"
        )
        self._to_close.append(context)
        context.set_default_timeout(15_000)
        if role:
            token = json.dumps(json.dumps(self.pair(role, table)))
            context.add_init_script(f"localStorage['tableside.token'] ??= {token}")
        page = context.new_page()
        page.on("pageerror", lambda error: self.page_faults.append(error.stack or error.message))
        page.on("console", self._heard_from_a_page)
        page.goto(path)
        return page

    def close(self):
        for each in self._to_close:
            each.close()
        self.server.close()
        self._closing = True
        self._woken.set()
        self._stepper.join()

    def _heard_from_a_page(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.page_faults.append(message.text)

    def _locked(self, method):
        def locked(*arguments, **options):
            with self._lock:
                return method(*arguments, **options)

        return locked

    def _step(self):
        while self._woken.wait() and not self._closing:
            self._woken.clear()
            self.evening.wait(0)


def photograph(page, name, **options):
    """With SCREENSHOTS set to a folder, keep a picture of the page to look at."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.wait_for_timeout(300)
        page.screenshot(path=Path(folder) / f"{name}.png", **options)
