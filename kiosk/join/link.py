"""The link of a station on another Pi. It works the clock out for itself, so it needs no network to run on."""

import secrets
from collections import deque
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlencode

from drivers.time import Time
from engine.frozen import Frozen, replace
from engine.house import House
from engine.night.base import Command
from engine.night.clock.schedule import Clock
from engine.structure import Level
from engine.units import SECOND
from kiosk.common.captions import Caption
from kiosk.core.listings import Listing, Narrowing, Rows
from kiosk.core.orders import write_order
from kiosk.core.sentences import watch
from kiosk.core.snapshot import Snapshot
from kiosk.features.catalogue import WATCHERS
from kiosk.features.clock.announcements import next_announcement
from kiosk.features.clock.views import called_clocks, clock_view, until_next_tick
from kiosk.features.wall.foresight import foreseen
from kiosk.features.wall.look.views import digests_in
from kiosk.features.wall.summary import Summary, summary
from kiosk.join.client import Address
from kiosk.join.copies import Copies
from kiosk.join.follower import Follower, News, Standing
from kiosk.join.schedule import Schedule
from kiosk.station.link import Answer, OnAnswer
from kiosk.station.media import media_files

_VIEW_FOLLOWS_WITHIN = 2.0


class _Reply(Frozen):
    on_answer: OnAnswer
    answer: Answer
    # It is held back until the view has reached this revision, or until this time.
    revision: int = 0
    latest: float = 0.0


class _Copied:
    """The copies of the venue's files have changed."""


class RemoteLink:
    def __init__(self, address: Address, folder: Path, table: int | None, time: Time) -> None:
        self.wake: Callable[[], None] = lambda: None
        self.on_standing: Callable[[], None] = lambda: None
        self.address, self.table = address, table
        self.standing = Standing()
        self._time = time
        self._inbox: deque[News | Standing | _Reply | _Copied] = deque()
        self._replies: deque[_Reply] = deque()
        self._wanted: set[str] = set()
        self._captions: list[Caption] = []
        self._heard = 0
        blank = _blank()
        self._news = News("", summary(blank), blank, 0.0, ())
        self._watched = blank
        # Our own count, as the main kiosk's starts again when it restarts.
        self._revision = 0
        self._view: Summary | None = None
        self._view_until = 0
        self._copies = Copies(address, folder, lambda: self._post(_Copied()))
        self.follower = Follower(address, folder, table, time, self._post)

    @property
    def has_heard(self) -> bool:
        """Until it has, the view is a blank."""
        return bool(self._news.run)

    @property
    def trouble(self) -> str | None:
        if self.standing.lost == "":  # it has not been tried yet
            return None
        if self.standing.lost:
            offline = "Offline: the clock runs on by itself. " if self.has_heard else ""
            return f"{offline}No answer from {self.address}. {self.standing.lost}"
        if self.table is None or self.standing.paired:
            return None
        if self.standing.code is None:
            return "Not paired. This table asks again in a moment."
        return f"Not paired. Approve code {self.standing.code} in the main kiosk's menu, or on the director's phone."

    def send(self, command: Command, on_answer: OnAnswer, *, allow_anyway: bool = False) -> None:
        """Nothing is queued while offline: a pause that arrived ten minutes late would do harm."""

        def answered(body: Mapping[str, Any] | None) -> None:
            if body is None:
                unknown = "The main kiosk did not answer. Check whether that was done before doing it again."
                return self._post(_Reply(on_answer, Answer(unknown)))
            answer = Answer(
                body.get("error"),
                body.get("can_allow", False),
                body.get("entry"),
                body.get("result"),
                body.get("can_confirm", False),
            )
            revision = body["view"]["revision"] if "view" in body else 0
            return self._post(_Reply(on_answer, answer, revision, self._time.now() + _VIEW_FOLLOWS_WITHIN))

        if self.table is None:
            self._post(_Reply(on_answer, Answer("This is only a wall. Use the main kiosk, or a phone.")))
        elif self.standing.lost is not None:
            self._post(_Reply(on_answer, Answer("Offline, so that was not done. Try again in a moment.")))
        elif not self.standing.paired:
            self._post(_Reply(on_answer, Answer(self.trouble)))
        else:
            self.follower.send(
                write_order(command, id=secrets.token_hex(8), allow_anyway=allow_anyway), answered
            )

    def view(self) -> Summary:
        look = self._look()
        if self._view is None or look.now >= self._view_until:
            view, night, trouble = self._news.view.copy(), look.night, self.trouble
            view["revision"] = self._revision
            view["clock"] = clock_view(night.house, night.clock, look.now)
            view["called_clocks"] = [call for call in called_clocks(night, look.now) if call["remaining_ms"]]
            if trouble:
                view["troubles"] = {**view["troubles"], "link": trouble}
            if self._copies.trouble:
                view["troubles"] = {**view["troubles"], "look": self._copies.trouble}
            self._view_until = look.now + until_next_tick(view["clock"], view["called_clocks"])
            self._view = view
        return self._view

    def listing(
        self, listing: Listing[Narrowing, Rows], /, *none: Narrowing.args, **narrowing: Narrowing.kwargs
    ) -> Rows | None:
        if listing.name == media_files.name:
            return cast(Rows, self._copies.files)
        query = urlencode({key: value for key, value in narrowing.items() if value is not None})
        path = f"/api/listings/{listing.name}?{query}"
        if path not in self._wanted:
            self._wanted.add(path)
            self.follower.want(listing.name, path)
        return self._news.listings.get(path)

    def time_of_day(self) -> datetime | None:
        return self._look().time_of_day

    def new_captions(self) -> list[Caption]:
        captions, self._captions = self._captions, []
        return captions

    def foreseen(self) -> list[str]:
        return foreseen(self._look()) if self.has_heard else []

    def step(self, now: float) -> None:
        while self._inbox:
            match self._inbox.popleft():
                case News() as news:
                    self._take(news)
                case Standing() as standing:
                    self._stand(standing)
                case _Reply() as reply:
                    self._replies.append(reply)
                case _Copied():
                    self._view = None
                    self._revision += 1
        if self.standing.lost:
            self._announce()
        while self._replies and self._is_due(self._replies[0], now):
            reply = self._replies.popleft()
            reply.on_answer(reply.answer)

    def deadline(self) -> float | None:
        if self._inbox:
            return 0.0
        times = [self._replies[0].latest] if self._replies else []
        if self._view is not None:  # the next tick of the clock
            times.append((self._view_until - self._news.offset) / SECOND)
        if self.standing.lost and (instant := next_announcement(self._watched.night, self._watched.now)):
            times.append((instant + 1 - self._news.offset) / SECOND)
        return min(times, default=None)

    def _post(self, happening: News | Standing | _Reply | _Copied) -> None:
        self._inbox.append(happening)
        self.wake()

    def _stand(self, standing: Standing) -> None:
        self.standing, self._view = standing, None
        self._revision += 1
        if standing.lost is None and not self.trouble:
            role = f"table {self.table}" if self.table else "a wall"
            self._captions.append(Caption(f"Joined {self.address}, as {role}.", spoken=False))
        self.on_standing()

    def _take(self, news: News) -> None:
        old, self._news, self._view = self._news, news, None
        self._copies.follow(digests_in(news.view["look"]))
        if (news.run, news.view["revision"]) != (old.run, old.view["revision"]):
            self._revision += 1
        if self.standing.lost is None and news.run == old.run:
            self._captions += [caption for caption in news.captions if caption.number > self._heard]
            self._watched = self._look()
        else:
            # What was said meanwhile is old news. Only a change of level that we did not foresee is worth it.
            self._heard = 0
            self._announce()
        self._heard = max([self._heard, *(caption.number for caption in news.captions)])

    def _announce(self) -> None:
        before, self._watched = self._watched, self._look()
        self._captions += watch(WATCHERS, before, self._watched)

    def _look(self) -> Snapshot:
        clock = self._news.clock
        return replace(clock, now=max(clock.now, round(self._time.now() * SECOND + self._news.offset)))

    def _is_due(self, reply: _Reply, now: float) -> bool:
        return self._news.view["revision"] >= reply.revision or now >= reply.latest


def _blank() -> Snapshot:
    """Zeros throughout, so that nobody takes it for tonight."""
    house = House(levels=(Level(0, 0, minutes=1),))
    house = replace(house, chips=replace(house.chips, stack=0))
    return Schedule(0, 0, house, Clock(played=60 * SECOND), {}).snapshot()
