"""What the wall says about the Wi-Fi, and the guide at a new card's first boot. It takes no button from the clock."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.features.pairing.views import phones
from kiosk.features.wall.lists import NO_INTERNET
from kiosk.network.messages import Status, WifiRequest, join_code
from kiosk.station.announcer import Announcer
from kiosk.station.link import Link
from kiosk.station.thread import StationThread

LINK_LASTS = 600.0

_NEWS_STAYS = 300.0
_HOW_TO_ANSWER = (
    "The Wi-Fi needs to know. Open the menu, and pick “Choose the country”.\n"
    "To open it, hold Pause, or press M, or the clicker’s start button."
)
_WITH_NO_BUTTONS = "No buttons? Put the card in a computer, and fill in tableside.txt."


class Service(Protocol):
    def watch(self, told: Callable[[Status | None], None]) -> None: ...

    def ask(self, request: WifiRequest) -> None: ...


class Step(Frozen):
    title: str
    # What its QR code says, and the words under it.
    code: str = field(repr=False)
    lines: tuple[str, ...] = field(repr=False)


class Guide(Frozen):
    title: str
    text: str = ""
    steps: tuple[Step, ...] = ()
    trouble: str | None = None
    hint: str = ""


class WifiView(Frozen):
    # For the room, while the hotspot is up and the director lets it show.
    hotspot_code: str | None = field(default=None, repr=False)
    guide: Guide | None = None


@dataclass(repr=False, eq=False)
class Wifi:
    link: Link
    announcer: Announcer
    thread: StationThread
    in_background: Callable[[Callable[[], object]], None]
    service: Service | None = None
    status: Status | None = None
    _report: Callable[[str, str | None], None] = lambda name, trouble: None
    _news_until: float = 0.0
    # The secret in the wall's pairing link lives in memory, and is made once a boot.
    _secret: str | None = None
    _secret_until: float | None = None
    _ending: bool = False

    def connect(self, service: Service, report: Callable[[str, str | None], None]) -> None:
        """`report` puts a trouble on every screen and phone."""
        self.service, self._report = service, report
        service.watch(lambda status: self.thread.call(lambda: self._take(status)))

    def ask(self, request: WifiRequest) -> None:
        service = self.service

        def work() -> None:
            try:
                if service:
                    service.ask(request)
            except Refusal as refusal:
                self.thread.call(partial(self.announcer.refuse, str(refusal)))

        self.in_background(work)

    def spend_link(self, secret: str) -> bool:
        """Called on the web's thread."""
        ours = self._secret
        if ours is None or not secrets.compare_digest(ours.encode(), secret.encode(errors="replace")):
            return False
        self._secret = None
        return True

    def step(self, now: float) -> None:
        if (status := self.status) is None or status.pairing is None:
            self._secret = None
            return
        if self._secret_until is None and self._may_pair(status) and self._address(status):
            self._secret, self._secret_until = secrets.token_urlsafe(16), now + LINK_LASTS
        elif self._secret_until is not None and (now >= self._secret_until or not self._may_pair(status)):
            self._secret = None
        # A link that was asked for again is not kept for a later pause, when the room is watching.
        is_over = self._secret is None and (self._secret_until is not None or not self._may_pair(status))
        if not self._ending and (self._has_director() if status.pairing == "first" else is_over):
            self._ending = True
            self.ask(WifiRequest("set_up"))

    def view(self) -> WifiView | None:
        """None on a kiosk with no network service."""
        if (status := self.status) is None:
            return None
        shown = status.state == "hotspot" and status.code_on_wall
        return WifiView(_hotspot(status).code if shown else None, self._guide(status))

    def _take(self, status: Status | None) -> None:
        before, self.status = self.status or Status(), status
        if status is None or status == before:
            return
        self._report("wifi", trouble_with(status))
        self._report("tableside.txt", status.file_trouble)
        moved = status.state != before.state and before.state != "starting"
        if moved or (status.trouble, status.file_trouble) != (before.trouble, before.file_trouble):
            self._news_until = self.thread.now + _NEWS_STAYS
        if moved and status.state in ("venue", "hotspot") and not status.trouble:
            self.announcer.say(where_it_is(status), spoken=False)

    def _guide(self, status: Status) -> Guide | None:
        trouble = " ".join(filter(None, [status.file_trouble, trouble_with(status)])) or None
        pairing = self._may_pair(status)
        if not (pairing or (self._is_idle() and self.thread.now < self._news_until)):
            return None
        if status.state == "needs_country" and status.pairing:
            return Guide("Which country is this kiosk in?", _HOW_TO_ANSWER, (), trouble, _WITH_NO_BUTTONS)
        if (address := self._address(status)) is None:
            return Guide("Wi-Fi", where_it_is(status), trouble=trouble)
        steps = [_hotspot(status)] if status.state == "hotspot" and (status.code_on_wall or pairing) else []
        plainly = address.removeprefix("http://").rstrip("/")
        if not pairing:
            steps.append(Step("Open the page", address, (plainly,)))
        elif self._secret:
            minutes = 1 + int(((self._secret_until or 0) - self.thread.now - 0.001) // 60)
            warning = ("It makes one director,", f"within {minutes} min.")
            steps.append(Step("Scan to pair", f"{address}pair?wall#{self._secret}", warning))
        else:
            then = (f"{plainly}/pair", "Then approve it in the menu.")
            steps.append(Step("Scan to pair", f"{address}pair?wall", then))
        text = NO_INTERNET if status.state == "hotspot" else where_it_is(status)
        if status.state == "venue":
            text += " Put the phone on it too."
        title = "Pair the director’s phone" if pairing else "Where phones find the kiosk"
        return Guide(title, text, tuple(steps), trouble)

    def _may_pair(self, status: Status) -> bool:
        """At a first boot, only until the room begins to fill."""
        if self._ending:
            return False
        if status.pairing == "again":
            return self.link.view()["clock"]["state"] != "running"
        return status.pairing == "first" and self._is_idle() and not self._has_director()

    def _is_idle(self) -> bool:
        view = self.link.view()
        return view["clock"]["state"] == "ready" and not view["entries"]

    def _has_director(self) -> bool:
        known = self.link.listing(phones)
        return known is not None and any(phone["role"] == "director" for phone in known["paired"])

    def _address(self, status: Status) -> str | None:
        return self.link.view()["address"] if status.state in ("hotspot", "venue", "cable") else None


def where_it_is(status: Status) -> str:
    return {
        "starting": "The Wi-Fi is starting.",
        "needs_country": "The Wi-Fi is off until it knows its country.",
        "joining": f"The kiosk is joining “{status.network}”.",
        "venue": f"The kiosk is on “{status.network}”.",
        "hotspot": f"The kiosk is on its hotspot, “{status.hotspot_name}”.",
        "cable": "The kiosk is on a network cable.",
        "off": "The kiosk has no Wi-Fi. Plug in a network cable.",
    }[status.state]


def trouble_with(status: Status) -> str | None:
    return status.trouble and f"{status.trouble} {where_it_is(status)}"


def _hotspot(status: Status) -> Step:
    name, password = status.hotspot_name, status.hotspot_password
    return Step("Join the Wi-Fi", join_code(name, password), (name, f"Password: {password}"))
