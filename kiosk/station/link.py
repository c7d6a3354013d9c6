"""A station's only way to the night: it reads views and sends commands."""

from collections import deque
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, Protocol, cast

from engine.frozen import Frozen, replace
from engine.night.base import Command
from engine.units import SECOND
from kiosk.common.captions import Caption
from kiosk.core.listings import Listing, Narrowing, Rows
from kiosk.core.orders import WALL, Order, Reply
from kiosk.core.ports import Orders
from kiosk.core.snapshot import Snapshot
from kiosk.features.clock.views import until_next_tick
from kiosk.features.wall.foresight import foreseen
from kiosk.features.wall.summary import Summary, summary


class Answer(Frozen):
    error: str | None = None
    can_allow: bool = False
    entry: int | None = None
    result: Mapping[str, Any] | None = None
    can_confirm: bool = False


OnAnswer = Callable[[Answer], None]


class Link(Protocol):
    """Nothing here waits for a disk or a network. All of it is called on the station's thread."""

    # Called from any thread when `step` has something new.
    wake: Callable[[], None]

    def send(self, command: Command, on_answer: OnAnswer, *, allow_anyway: bool = False) -> None:
        """The answer comes in a later `step`, once `view` shows the command's effect."""

    def view(self) -> Summary:
        """At this instant. It stays the same object until something that it shows has changed."""

    def listing(
        self, listing: Listing[Narrowing, Rows], /, *none: Narrowing.args, **narrowing: Narrowing.kwargs
    ) -> Rows | None:
        """The same object until it changes; None if it has not arrived yet."""

    def time_of_day(self) -> datetime | None:
        """The main kiosk's, or None while it does not know."""

    def new_captions(self) -> list[Caption]: ...

    def foreseen(self) -> list[str]:
        """The captions that the clock may give next."""

    def step(self, now: float) -> None: ...

    def deadline(self) -> float | None: ...


class LocalLink:
    """To a core in this process.

    Redrawing the wall holds up the answers to phones, and more so the bigger the field. So after taking up
    what one did, it lets `calm` milliseconds a player pass, up to a second. Its own commands show at once.
    """

    def __init__(self, core: Orders, table: int = 1, *, calm: int = 0) -> None:
        self.wake: Callable[[], None] = lambda: None
        self._core = core
        self._table = table
        self._answers: deque[tuple[OnAnswer, Answer]] = deque()
        self._heard = 0
        self._stepped_revision = -1
        self._calm = calm
        self._began = 0.0
        self._taken = core.look()
        self._calm_until = 0
        self._view: Summary | None = None
        self._view_until = 0
        self._listings: dict[object, tuple[object, Any]] = {}
        core.listen(lambda snapshot: self.wake())

    def send(self, command: Command, on_answer: OnAnswer, *, allow_anyway: bool = False) -> None:
        def replied(reply: Reply) -> None:
            answer = Answer(reply.error, reply.can_allow, reply.entry, reply.result, reply.can_confirm)
            self._answers.append((on_answer, answer))
            self.wake()

        self._core.submit(Order(command, WALL, allow_anyway=allow_anyway), replied)

    def view(self) -> Summary:
        snapshot = self._look()
        view = self._view
        if view is None or view["revision"] != snapshot.revision or snapshot.now >= self._view_until:
            view = self._view = summary(snapshot, self._table)
            self._view_until = snapshot.now + until_next_tick(view["clock"], view["called_clocks"])
        return view

    def listing(
        self, listing: Listing[Narrowing, Rows], /, *none: Narrowing.args, **narrowing: Narrowing.kwargs
    ) -> Rows:
        snapshot = self._look()
        key, source = (listing, *narrowing.items()), listing.source(snapshot)
        if key not in self._listings or self._listings[key][0] != source:
            self._listings[key] = source, listing(snapshot, *none, **narrowing)
        return cast(Rows, self._listings[key][1])

    def time_of_day(self) -> datetime | None:
        return self._look().time_of_day

    def new_captions(self) -> list[Caption]:
        captions = self._look().captions
        if not captions or captions[-1].number == self._heard:
            return []
        heard, self._heard = self._heard, captions[-1].number
        return [caption for caption in captions if caption.number > heard]

    def foreseen(self) -> list[str]:
        return foreseen(self._look())

    def step(self, now: float) -> None:
        while self._answers:
            on_answer, answer = self._answers.popleft()
            self._calm_until = 0
            on_answer(answer)
        snapshot = self._look()
        self._stepped_revision, self._began = snapshot.revision, now - snapshot.now / SECOND

    def deadline(self) -> float | None:
        if self._answers:
            return 0.0
        if self._core.look().revision == self._stepped_revision:
            return None
        return self._began + self._calm_until / SECOND if self._calm else 0.0

    def _look(self) -> Snapshot:
        latest = self._core.look()
        if latest.revision != self._taken.revision:
            if self._taken.now <= latest.now < self._calm_until:
                return replace(self._taken, now=latest.now)
            self._taken = latest
            self._calm_until = latest.now + min(SECOND, self._calm * len(latest.night.players))
        return latest
