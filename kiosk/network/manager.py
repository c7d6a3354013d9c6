"""Which network the kiosk is on: the venue's if it can be, else a cable, else its own hotspot."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from drivers.time import Time
from engine.refusal import Refusal
from kiosk.network import boot_file
from kiosk.network.messages import State, Status, WifiRequest
from kiosk.network.profiles import venue_for
from kiosk.network.radio import Links, Radio, explain
from kiosk.network.settings import Settings

log = logging.getLogger(__name__)

_LOOK_EVERY = 15.0
_LOOK_SOON = 2.0
# The phone that asked must get its answer before its network goes.
_ANSWER_FIRST = 2.0
# How long NetworkManager is left to it: for a cable's address at boot, or after the venue's Wi-Fi drops.
_PATIENCE = 30.0
_CABLE_SHOWS_IN = 5.0
# After a power cut, the Pi is up before the venue's router.
_FIRST_RETRY = 120.0
_SLOWEST_RETRY = 900.0
_FAILED_TRIAL_TOLD_FOR = 600.0
_NO_HOTSPOT = "The hotspot did not start. Check the Wi-Fi's country, in the menu."


class Manager:
    """`step` waits for NetworkManager, so it has a thread to itself. `ask` and `status` are for any thread."""

    def __init__(self, settings: Settings, radio: Radio, time: Time) -> None:
        self.status = Status()
        self.on_change: Callable[[], None] = lambda: None
        self._settings, self._radio, self._time = settings, radio, time
        self._asked: deque[tuple[float, WifiRequest]] = deque()
        self._asking = threading.Lock()
        self._started_at: float | None = None
        self._look_at = 0.0
        self._links = Links()
        self._unconnected_since: float | None = None
        self._retry_at: float | None = None
        self._retry_after = _FIRST_RETRY
        self._trouble_until: float | None = None

    def ask(self, request: WifiRequest) -> None:
        """Refuses what cannot work. The rest is done in a later step, and shows in `status`."""
        with self._asking:
            if request.do in ("join", "retry", "hotspot", "new_password"):
                if any(earlier.do == request.do for _, earlier in tuple(self._asked)):
                    raise Refusal("The Wi-Fi is changing already. Wait until the wall says how it went.")
                if self.status.country is None and self.status.state not in ("venue", "hotspot"):
                    raise Refusal("Wi-Fi stays off until it knows its country. Choose that first.")
            if request.do == "join":
                venue_for(request.name, request.password, self.status.nearby)
            delay = 0.0 if request.do == "country" else _ANSWER_FIRST
            self._asked.append((self._time.now() + delay, request))

    def deadline(self) -> float:
        return min(self._look_at, self._asked[0][0]) if self._asked else self._look_at

    def step(self, now: float) -> None:
        if now < self.deadline():
            return
        self._look_at = now + _LOOK_EVERY
        if not self._radio_answers():
            if self._asked:
                self._asked.clear()
                self._tell_for_a_while("NetworkManager did not answer, so nothing was changed. Try again.")
            return
        if self._started_at is None:
            self._started_at = now
            self._start()
        elif self._asked and now >= self._asked[0][0]:
            self._carry_out(self._asked[0][1])
            self._asked.popleft()
        self._keep_connected()

    def _radio_answers(self) -> bool:
        if links := self._radio.links():
            self._links = links
        return links is not None

    def _start(self) -> None:
        settings = self._settings
        if not settings.hotspot.password:
            settings.hotspot.make_password()
            settings.show_code(True)
            self._radio.reload()
        if settings.end_trial():
            self._radio.reload()
        self._show(pairing="first" if settings.is_first_boot else None)
        try:
            if found := boot_file.find(settings.boot_folder):
                self._take(found)
        except Refusal as refusal:
            self._show(file_trouble=str(refusal))
        except OSError as error:
            self._show(
                file_trouble=f"{boot_file.NAME} could not be taken ({error.strerror}). Check the card."
            )
        if settings.country and not settings.country_in_force:
            self._set_country(settings.country)
        elif settings.country and settings.is_first_boot:
            self._radio.switch_on()

    def _take(self, found: boot_file.BootFile) -> None:
        """It is emptied last, so that after a power cut it is simply taken again."""
        if found.wifi and not (found.country or self._settings.country):
            raise Refusal(f"{found.path.name} needs the country too. Type its two letters after “country =”.")
        if found.country and not self._set_country(found.country):
            return
        venue = None
        if found.wifi:
            self._look_around()
            try:
                venue = venue_for(found.wifi, found.password, self.status.nearby)
            except Refusal as refusal:
                raise Refusal(f"{found.path.name}: {refusal}") from None
            # Kept untried: a card is often made ready far from the venue.
            self._settings.keep_venue(venue)
        elif found.hotspot:
            self._settings.choose_hotspot()
            self._settings.show_code(True)
        self._radio.reload()
        if found.pair:
            self._show(pairing="again")
        boot_file.empty(found.path)
        if venue:
            self._join_a_known_network()
        elif found.hotspot and self._settings.country:
            self._start_hotspot()

    def _carry_out(self, request: WifiRequest) -> None:
        settings = self._settings
        match request.do:
            case "country":
                self._set_country(request.country)
            case "join":
                self._try(request)
            case "retry":
                self._join_a_known_network()
            case "hotspot":
                settings.choose_hotspot()
                self._radio.reload()
                self._retry_at = None
                self._show(trouble=None, network=None)
                if not self._links.on_hotspot:
                    self._start_hotspot()
            case "show_code" | "hide_code":
                settings.show_code(request.do == "show_code")
            case "new_password":
                settings.hotspot.make_password()
                settings.show_code(settings.code_on_wall)
                self._radio.reload()
                if self._links.on_hotspot:
                    self._start_hotspot()
            case "set_up":
                settings.end_first_boot()
                self._show(pairing=None)

    def _keep_connected(self) -> None:
        now, links = self._time.now(), self._links
        came_up_late = links.on_hotspot and self.status.trouble == _NO_HOTSPOT
        if came_up_late or (self._trouble_until is not None and now >= self._trouble_until):
            self._trouble_until = None
            self._show(trouble=None)
        if links.joined or links.on_hotspot or (links.cable and not self._settings.hotspot.is_chosen):
            self._unconnected_since = None
            due = self._retry_at is not None and now >= self._retry_at and not links.joined
            if due and links.radio and not (links.on_hotspot and self._radio.has_phones(links.radio)):
                self._join_a_known_network()
            self._show_the_links()
            return
        if self._unconnected_since is None:
            self._unconnected_since = now
        settling = links.busy or self.status.state == "venue" or (self._settings.country and not links.is_on)
        until = self._unconnected_since + _PATIENCE if settling else (self._started_at or 0) + _CABLE_SHOWS_IN
        if now < until:
            self._look_at = now + _LOOK_SOON
            return
        if links.is_on and self._settings.country:
            if self._settings.hotspot.is_chosen or not self._join_a_known_network():
                self._start_hotspot()
            self._unconnected_since = None
        self._show_the_links()

    def _try(self, request: WifiRequest) -> None:
        """A network that fails is forgotten, and the kiosk goes back to where it was."""
        before = self._links
        self._show(state="joining", network=request.name, trouble=None)
        self._look_around()
        try:
            venue = venue_for(request.name, request.password, self.status.nearby)
            self._settings.begin_trial(venue)
            self._radio.reload()
            if failure := self._radio.join(venue.uuid):
                raise Refusal(explain(failure, venue.name))
            self._settings.keep_venue(venue)
            trouble = None
        except Refusal as refusal:
            trouble = str(refusal)
        finally:
            self._settings.end_trial()
            self._radio.reload()
        if trouble:
            if before.on_hotspot or (before.joined and self._radio.join(before.joined)):
                self._start_hotspot()
            self._tell_for_a_while(trouble, network=next((each.name for each in self._radio.known()), None))
        self._radio_answers()

    def _join_a_known_network(self) -> bool:
        """True unless there is none. If all fail, the kiosk falls back."""
        if not (known := self._radio.known()):
            return False
        was_on_hotspot = self._links.on_hotspot
        self._show(state="joining", network=known[0].name)
        self._look_around()
        in_range = [each for each in known if each.name in {seen.name for seen in self.status.nearby}]
        # With none in sight the first is tried even so, since it may be hidden.
        for each in in_range or known[:1]:
            if not (failure := self._radio.join(each.uuid)):
                self._radio_answers()
                return True
        # Trying a wrong password again would only take the hotspot away.
        self._retry_at = None if failure == "password" else self._time.now() + self._retry_after
        self._retry_after = min(2 * self._retry_after, _SLOWEST_RETRY)
        self._trouble_until = None
        self._show(trouble=explain(failure, each.name), network=each.name)
        if was_on_hotspot or not self._links.cable:
            self._start_hotspot()
        self._radio_answers()
        return True

    def _set_country(self, code: str) -> bool:
        if not self._radio.set_country(code):
            self._tell_for_a_while("The Wi-Fi's country could not be set. Check that this Pi has Wi-Fi.")
            return False
        self._settings.keep_country(code)
        self._unconnected_since = None
        self._show(state="starting" if self.status.state == "needs_country" else self.status.state)
        self._radio_answers()
        return True

    def _look_around(self) -> None:
        if self._links.on_hotspot:
            self._radio.stop_hotspot()
            self._links = replace(self._links, on_hotspot=False)
        self._show(nearby=self._radio.scan() or self.status.nearby)

    def _start_hotspot(self) -> None:
        if not self.status.nearby and not self._links.on_hotspot:
            self._look_around()
        if not self._radio.start_hotspot():
            self._tell_for_a_while(_NO_HOTSPOT)
        self._radio_answers()

    def _show_the_links(self) -> None:
        links = self._links
        if links.joined:
            if self.status.state != "venue":
                self._retry_at, self._retry_after = None, _FIRST_RETRY
                trouble = self.status.trouble if self._trouble_until else None
                self._show(state="venue", network=self._radio.name_of(links.joined), trouble=trouble)
                self._show(nearby=self.status.nearby or self._radio.scan())
            self._show()
            return
        state: State = "needs_country" if links.radio and not self._settings.country else "off"
        self._show(state="hotspot" if links.on_hotspot else "cable" if links.cable else state)

    def _tell_for_a_while(self, trouble: str, **changes: Any) -> None:
        self._trouble_until = self._time.now() + _FAILED_TRIAL_TOLD_FOR
        self._show(trouble=trouble, **changes)

    def _show(self, **changes: Any) -> None:
        settings, hotspot = self._settings, self._settings.hotspot
        status = replace(
            self.status,
            country=settings.country,
            hotspot_name=hotspot.name,
            hotspot_password=hotspot.password,
            code_on_wall=settings.code_on_wall,
            **changes,
        )
        if status != self.status:
            if (status.state, status.trouble) != (self.status.state, self.status.trouble):
                log.info("%s. %s", status.state, status.trouble or "")
            self.status = status
            self.on_change()
