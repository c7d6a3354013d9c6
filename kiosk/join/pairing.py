"""Pairing as a phone does: ask, show the code, and keep the token."""

import json
import logging
from contextlib import suppress
from pathlib import Path

from kiosk.join.client import Client
from kiosk.store.folder import write_privately

log = logging.getLogger(__name__)

FILE_NAME = "joined.json"
_ASK_AGAIN_AFTER = 30.0


class Pairing:
    """It asks to be a director, so that all its buttons work. The director may grant less."""

    def __init__(self, client: Client, folder: Path, table: int) -> None:
        self.paired = False
        self.code: str | None = None
        self._client = client
        self._path = folder / FILE_NAME
        self._table = table
        # A token is shown only to the kiosk that gave it.
        self._whose = {"kiosk": str(client.address), "table": table}
        self._ask_at = 0.0
        with suppress(OSError, ValueError, AttributeError):
            kept = json.loads(self._path.read_bytes())
            token = kept.pop("token", None)
            if kept == self._whose and token.isascii() and token.isalnum():
                client.token = token

    def check(self, now: float) -> None:
        """Find out how the token stands, and ask for another if it is no good."""
        client = self._client
        if client.token:
            status, answer = client.request("GET", "/api/pairing")
            if status == 200:
                self.paired, self.code = answer["state"] == "paired", answer["code"]
            if status != 401:
                return
            client.token, self.paired, self.code = None, False, None
        if now >= self._ask_at:
            self._ask_at = now + _ASK_AGAIN_AFTER
            asking = {"name": f"Table {self._table}", "role": "director", "table": self._table}
            status, answer = client.request("POST", "/api/pairing", asking)
            if status == 200:
                client.token, self.code = answer["token"], answer["code"]
                self._keep(answer["token"])

    def _keep(self, token: str) -> None:
        try:
            write_privately(self._path, json.dumps({**self._whose, "token": token}))
        except OSError as error:
            log.warning(
                "%s cannot be written (%s), so the next start must pair again.", self._path, error.strerror
            )
