"""The dealer's side of a station: the felt, the countdown and the showdown."""

from dataclasses import dataclass, field

from drivers.readers.spec import ReaderSpec, Scan
from engine.frozen import Frozen
from engine.night.tables.showdown import CloseShowdown
from engine.refusal import Refusal
from kiosk.common.decks import Decks
from kiosk.features.decks.views import decks, entered_cards
from kiosk.hardware.devices import Devices
from kiosk.station.announcer import Announcer
from kiosk.station.felt import messages
from kiosk.station.felt.countdown import Countdown
from kiosk.station.felt.dealing import Dealing
from kiosk.station.felt.felt import Felt
from kiosk.station.felt.foresight import Foresight
from kiosk.station.felt.outbox import Outbox
from kiosk.station.felt.showing import Showing
from kiosk.station.felt.told import Told, told_by
from kiosk.station.felt.watch import Watch
from kiosk.station.link import Link
from kiosk.station.sender import Sender
from kiosk.station.thread import StationThread

_TICK = 0.1


class FeltView(Frozen):
    """A countdown names seats, and never a card."""

    countdown: int | None = None
    seats: tuple[int, ...] = ()
    emptied: tuple[int, ...] = ()
    message: str | None = None


@dataclass(repr=False, eq=False)
class Dealer:
    link: Link
    sender: Sender
    announcer: Announcer
    thread: StationThread
    devices: Devices
    table: int
    felt: Felt = field(init=False)

    def __post_init__(self) -> None:
        self.lent_decks: Decks = {}
        """Decks that an emulated table brings with it. They are never stored."""
        self.decks: Decks = {}
        self.working_at: str | None = None
        """Where a deck is being enrolled or checked."""
        self._readers: tuple[ReaderSpec, ...] | None = None
        self._deck_sources: tuple[object, object] = (None, None)
        self._sources: tuple[object, object] = (None, None)
        self._told = Told()
        self.foresight = Foresight()
        self._facts: object = None
        self._caught_up: object = None
        self._catch_up()

    @property
    def counting(self) -> bool:
        return self._showing.attempt is not None

    @property
    def _countdown(self) -> Countdown | None:
        return self._showing.attempt.countdown if self._showing.attempt else None

    @property
    def hand_in_play(self) -> bool:
        told, deal = self._told, self._watch.deal
        dealt = self.felt.seats_with_cards() - {self.working_at} or (len(deal.board()) > 2 and not deal.ended)
        return bool(
            self.link.view()["hand"] or (told.on_show and told.number is None) or self.counting or dealt
        )

    @property
    def board_is_whole(self) -> bool:
        return len(self._watch.deal.board()) >= 5

    def table_is_empty(self) -> None:
        """Only an emulated table can be known to start so. On a real one, a hand may be half played."""
        self._watch.dealing.watched = True

    def scanned(self, scan: Scan) -> None:
        if self._readers is not self.devices.hardware.readers:
            self._catch_up()
        self.felt.hear(scan)

    def cancels(self) -> bool:
        """Asked first, as any button goes down. If it cancelled a countdown, the press does nothing else."""
        if not self.counting:
            return False
        self._showing.cancel()
        self._facts = None
        self._say(messages.CANCELLED)
        return True

    def showdown(self, *, held: bool) -> None:
        self.step(self.thread.now)
        told, watch = self._told, self._watch
        restarted = not watch.awake or watch.deal.stage == "unknown"
        in_doubt = told.doubt is not None and told.doubt != messages.BOARD_IS_BLIND
        waits_for_a_press = told.in_play and (in_doubt or (restarted and told.doubt is None))
        try:
            if self.counting:
                return
            if told.on_show and not (told.tracked or (waits_for_a_press and self._readers)):
                self.sender.send(CloseShowdown(self.table))
            elif not self._readers:
                raise Refusal("No card readers are set up. Set them up from the menu, under More.")
            elif not self.decks:
                raise Refusal("No deck is enrolled. Enrol one from the menu, under More, then Decks.")
            elif self.working_at:
                raise Refusal("A deck is being enrolled or checked. Finish that first.")
            elif told.phase == "betting" and not (in_doubt or watch.deal.stage == "unknown"):
                raise Refusal(
                    "The betting is not over, so no hand is shown yet. Enter the rest of the action."
                )
            elif watch.is_last_hands:
                raise Refusal("That hand is over. To show one of its hands, use the dealer's pad.")
            else:
                self._facts = None
                self._showing.press(self.thread.now, held=held)
        except Refusal as refusal:
            self._refuse(str(refusal))

    def step(self, now: float) -> None:
        self._catch_up()
        if not self._readers:
            return
        facts = (self.felt.look(), self._told, self.working_at, self._watch.outbox.is_waiting, int(now))
        if facts == self._facts and not self.counting:
            return
        self._facts = facts
        self._watch.step(now)
        self._showing.step(now)
        self.foresight.step(self._showing, self.link.view())
        urgent = {self.working_at} if self.working_at else self._showing.hurried()
        self.devices.readers.hurry(urgent or self._watch.hurried())

    def deadline(self) -> float | None:
        now = self.thread.now
        if (countdown := self._countdown) and now < countdown.ends:
            return countdown.ends - (countdown.left(now) - 1)
        return now + _TICK if self.counting else None

    def view(self) -> FeltView | None:
        if countdown := self._countdown:
            return FeltView(
                countdown.left(self.thread.now), countdown.seats, countdown.empty, countdown.caution
            )
        return FeltView(message="Reading the cards…") if self.counting else None

    def _catch_up(self) -> None:
        """With the hardware, the decks and the view, any of which may have changed."""
        link, readers = self.link, self.devices.hardware.readers
        view = link.view()
        if (state := (self.thread.now, view["revision"], readers, self.lent_decks)) == self._caught_up:
            return
        self._caught_up = state
        entered = link.listing(entered_cards, table=self.table) if readers else None
        if view is not self._sources[0] or entered is not self._sources[1]:
            self._sources, told = (view, entered), told_by(view, entered)
            # It stays the same object until it changes, by which the watch knows that there is an answer.
            if told != self._told:
                self._told = told
                if readers is self._readers:
                    self._watch.hear(told, self.thread.now)
        stored = link.listing(decks) if readers else None
        if readers is not self._readers or (stored, self.lent_decks) != self._deck_sources:
            self._deck_sources = stored, self.lent_decks
            self.decks = {deck["number"]: deck["tags"] for deck in stored or ()} | dict(self.lent_decks)
            if readers is self._readers:
                self.felt.use(self.decks)
            else:
                self._start_afresh(readers)

    def _start_afresh(self, readers: tuple[ReaderSpec, ...]) -> None:
        self._readers = readers
        self.felt = Felt((antenna.place for spec in readers for antenna in spec.antennas), self.decks)
        dealing = Dealing(self.thread.now)
        self._watch = Watch(self.table, self.felt, dealing, Outbox(self.sender, self._say), self._told)
        self._showing = Showing(self._watch, self._count_down, self._refuse)

    def _count_down(self, countdown: Countdown) -> None:
        # As a count, it does not wait for a slow voice: in three seconds it is too late to cancel.
        self.announcer.say(countdown.sentence, chime="tick", topic="showdown")

    def _say(self, text: str) -> None:
        self.announcer.say(text, topic="showdown")

    def _refuse(self, text: str) -> None:
        self.announcer.refuse(text, spoken=True)
