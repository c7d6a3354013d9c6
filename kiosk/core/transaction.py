"""The work of one order. Nothing done in it is seen or kept until the loop commits it."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any, TypeVar, cast

from drivers.time import SystemClock
from engine.night.base import Command, Event, Moment, NightCommand, after
from engine.night.books import broken_by
from engine.night.clock.dating import StartDated
from engine.night.rules import decide
from engine.night.state import Began, Night
from engine.refusal import HouseRefusal, Refusal
from engine.units import Instant
from kiosk.common.captions import Caption
from kiosk.core.audit import audit
from kiosk.core.ledger import Ledger
from kiosk.core.orders import KIOSK, Order
from kiosk.core.sentences import Sentences, tell
from kiosk.core.snapshot import Snapshot
from kiosk.core.storage import Storage
from kiosk.store.journal import GUESSED, Entry, encode
from kiosk.store.settings import ROSTER
from kiosk.store.shelves import Shelf, Shelves
from kiosk.store.time_of_day import TimeOfDay

T = TypeVar("T")


class KioskCommand(Command, abstract=True):
    """A command that reaches past tonight's rules: to the shelves, to files, or to other nights."""

    def run(self, tx: "Transaction") -> Mapping[str, Any] | None:
        """Do it, or raise a Refusal. What it returns is the reply's `result`."""
        raise NotImplementedError

    def made_from(self, snapshot: Snapshot) -> object:
        """As a night command's."""
        return None


# Called with the night before a change and the ledger after it, to keep a shelf in step in the same transaction.
Projection = Callable[["Transaction", Night, Ledger], None]


@dataclass
class Transaction:
    order: Order
    now: Instant
    time: TimeOfDay
    system_clock: SystemClock
    rng: Random
    folder: Path
    ledger: Ledger
    shelves: Shelves
    last_night: int
    read_night: Callable[[int], Ledger | None]
    projections: Sequence[Projection]
    sentences: Sentences
    services: Mapping[type, Any]
    written: list[tuple[Ledger, Entry]] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    # Run on the core's thread once the order is committed: the place for work on the database file.
    afterwards: list[Callable[[Storage], object]] = field(default_factory=list)
    _as_found: dict[Ledger, Ledger] = field(default_factory=dict)
    _other_nights: dict[int, Ledger] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # It is still at hand once another night has been opened.
        self._other_nights[self.ledger.number] = self.ledger

    @property
    def night(self) -> Night:
        return self.ledger.night

    @property
    def time_of_day(self) -> datetime:
        """As the wall would show it. Only a guess, unless `time.known`."""
        return self.time.at(self.now).replace(tzinfo=None)

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.night, self.ledger.number, self.now, self.ledger.history, self.shelves, time=self.time
        )

    def moment(self) -> Moment:
        order, roster = self.order, self.shelves.of(ROSTER)
        attended = order.from_revision is not None
        return Moment(self.now, self.rng, roster, order.allow_anyway, [], order.confirmed, attended)

    def service(self, kind: type[T]) -> T:
        """Something with a life of its own, such as the backups, that the application gave the core."""
        return cast(T, self.services[kind])

    def forbid(self, why: str) -> None:
        if not self.order.allow_anyway:
            raise HouseRefusal(why)

    def ask(self, question: str) -> None:
        self.moment().ask(question)

    def say(self, caption: Caption) -> None:
        self.captions.append(caption)

    def put(self, shelf: Shelf[T], key: str, value: T | None) -> None:
        """Store a value, or with None take it off the shelf."""
        self.shelves = self.shelves.put(shelf, key, value)

    def night_numbered(self, number: int) -> Ledger:
        if number == self.ledger.number:
            return self.ledger
        if number not in self._other_nights:
            if (ledger := self.read_night(number)) is None:
                raise Refusal(f"There is no night {number}. Pick one from the list of nights.")
            self._other_nights[number] = ledger
        return self._other_nights[number]

    def play(self, *commands: NightCommand, ledger: Ledger | None = None) -> None:
        """Decide commands for tonight, or for the ledger given, as one entry that one undo takes back."""
        ledger = ledger or self.ledger
        night = ledger.night
        events: list[Event] = []
        for command in commands:
            decided = decide(night, command, self.moment())
            night = after(night, *decided)
            events += decided
        if ledger.night.clock.state == "ready" and night.clock.state != "ready":
            events.append(self._start_dated())
        self.record(tuple(events), ledger=ledger)

    def record(
        self,
        events: tuple[Event, ...],
        *,
        ledger: Ledger | None = None,
        summary: str | None = None,
        automatic: bool = False,
    ) -> None:
        """Append events that are already decided. They speak for themselves, unless a summary is given."""
        if not events:
            return
        ledger = ledger or self.ledger
        if summary is None:
            summary, captions = tell(self.sentences, events, ledger.night, self.now, self.shelves)
            if ledger is self.ledger:
                self.captions += captions
        self._append(ledger, summary, automatic=automatic, body=encode(events))

    def rewrite(
        self,
        summary: str,
        *,
        voids: tuple[int, ...],
        restores: tuple[int, ...] = (),
        captioned: bool = True,
        ledger: Ledger | None = None,
    ) -> None:
        """Append an undo or a redo, and then whatever the rules make of the night that is left."""
        ledger = ledger or self.ledger
        follows = audit(ledger, voids, restores, self.moment())
        self._append(ledger, summary, voids=voids, restores=restores)
        if captioned:
            self.say(Caption(summary, spoken=False))
        self.record(follows, ledger=ledger, automatic=True)

    def rollback(self) -> None:
        """After an order that failed half way."""
        for ledger, as_found in self._as_found.items():
            vars(ledger).update(vars(as_found))

    def _start_dated(self) -> StartDated:
        time, system = self.time, self.system_clock
        timestamp = int(system.timestamp) if system.set_by and not time.known else None
        return StartDated(time.date(self.now), Began(time.boot, self.now - time.origin, timestamp))

    def _append(self, ledger: Ledger, summary: str, *, automatic: bool = False, **change: Any) -> None:
        order = self.order
        entry = Entry(
            number=ledger.next_number,
            at=self.now,
            time_of_day=self.time_of_day.isoformat(timespec="seconds") + ("" if self.time.known else GUESSED),
            sender=KIOSK if automatic else order.sender,
            command=order.command.type,
            automatic=automatic or order.command.automatic,
            request=None if automatic else order.request,
            summary=summary,
            **change,
        )
        before = ledger.night
        self._as_found.setdefault(ledger, copy(ledger))
        ledger.append(entry)
        # An undo has been audited already, together with what follows from it.
        if entry.is_command and (breach := broken_by(before, entry.events, ledger.night)):
            raise Refusal(f"That would leave {breach.what}. {breach.cure}")
        self.written.append((ledger, entry))
        for project in self.projections:
            project(self, before, ledger)
