"""The dealer's side of a station: the felt, the countdown and the showdown."""

from dataclasses import dataclass, field

from drivers.readers.spec import ReaderSpec, Scan
from engine.cards.card import parse_cards
from engine.frozen import Frozen
from engine.night.tables.showdown import CloseShowdown
from engine.night.tables.state import Showdown
from engine.refusal import Refusal
from kiosk.common.decks import Decks
from kiosk.features.decks.views import EnteredView, decks, entered_cards
from kiosk.features.tables.showdown import ShowdownView
from kiosk.hardware.devices import Devices
from kiosk.station.announcer import Announcer
from kiosk.station.felt.cards_step import CardsStep
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.felt import Felt
from kiosk.station.felt.flow import Countdown
from kiosk.station.felt.leftovers import Leftovers
from kiosk.station.felt.reading import Entered
from kiosk.station.felt.tracked_hand import Tracked
from kiosk.station.felt.tracked_step import TrackedStep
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
        self._revision: int | None = None
        self._showdown: Showdown | None = None
        self._tracked: Tracked | None = None
        self._entered = Entered()
        self._forgotten = 0
        self._facts: object = None
        self._caught_up: object = None
        self._catch_up()

    @property
    def counting(self) -> bool:
        return self._cards.busy or self._tracking.busy

    @property
    def _countdown(self) -> Countdown | None:
        return self._cards.countdown or self._tracking.countdown

    @property
    def hand_in_play(self) -> bool:
        hand = self.link.view()["hand"]
        dealt = self.felt.seats_with_cards() - {self.working_at}
        return bool(hand or self._showdown or self.counting or len(self._deal.hands) > 1 or dealt)

    def scanned(self, scan: Scan) -> None:
        if self._readers is not self.devices.hardware.readers:
            self._catch_up()
        self.felt.hear(scan)

    def cancels(self) -> bool:
        """Asked first, as any button goes down. If it cancelled a countdown, the press does nothing else."""
        if not self.counting:
            return False
        self._cards.cancel()
        self._tracking.cancel()
        self._facts = None
        self._say("Showdown cancelled.")
        return True

    def showdown(self, *, held: bool) -> None:
        now = self.thread.now
        self.step(now)
        in_play = self._tracked and not self._tracked.over
        try:
            if self.counting:
                return
            if self._showdown or (self._tracked and self._tracked.on_show and not in_play):
                self.sender.send(CloseShowdown(self.table))
            elif not self._readers:
                raise Refusal("No card readers are set up. Set them up from the menu, under More.")
            elif not self.decks:
                raise Refusal("No deck is enrolled. Enrol one from the menu, under More, then Decks.")
            elif self.working_at:
                raise Refusal("A deck is being enrolled or checked. Finish that first.")
            elif in_play:
                self._tracking.press(now)
            elif self._tracked and self._tracking.leftovers.seats(self.felt.look()):
                raise Refusal("That hand is over. To show one of its hands, use the dealer's pad.")
            else:
                self._cards.press(now, self._entered, held=held)
        except Refusal as refusal:
            self._refuse(str(refusal))

    def step(self, now: float) -> None:
        self._catch_up()
        if not self._readers:
            return
        look = self.felt.look()
        facts = (look, self._revision, self._entered, self.working_at, self.felt.starting)
        if facts == self._facts and not self.counting:
            return
        self._facts = facts
        self._deal.follow(look)
        if self._forgotten != self._deal.forgotten:
            self._forgotten = self._deal.forgotten
            self.felt.forget_the_unreadable()
        if self._showdown:
            self._tracking.leftovers = Leftovers(
                look.deck, dict(self._showdown.hands), frozenset(self._showdown.board)
            )
        if self._tracked and not self._tracked.over:
            self._cards.cancel()
        self._cards.step(now, self._showdown, self._entered)
        self._tracking.step(now, self._tracked)
        urgent = {self.working_at} if self.working_at else self._cards.hurried(look)
        self.devices.readers.hurry(urgent or self._tracking.hurried(look))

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
        stored = link.listing(decks) if readers else None
        if readers is not self._readers or (stored, self.lent_decks) != self._deck_sources:
            self._deck_sources = stored, self.lent_decks
            self.decks = {deck["number"]: deck["tags"] for deck in stored or ()} | dict(self.lent_decks)
            if readers is self._readers:
                self.felt.use(self.decks)
            else:
                self._start_afresh(readers)
        if view["revision"] != self._revision:
            self._revision = view["revision"]
            shown, tracked = view["showdown"], view["tracked"]
            has_pots = bool(shown and shown["pots"])
            showdown = None if has_pots else _showdown(shown)
            told = tracked and Tracked.of(tracked, view["night"], on_show=has_pots)
            # Each stays the same object until it changes, by which the flows know that there is an answer.
            self._showdown = self._showdown if showdown == self._showdown else showdown
            self._tracked = self._tracked if told == self._tracked else told or None
        if readers:
            self._entered = _entered(link.listing(entered_cards, table=self.table))

    def _start_afresh(self, readers: tuple[ReaderSpec, ...]) -> None:
        self._readers = readers
        self.felt = Felt((antenna.place for spec in readers for antenna in spec.antennas), self.decks)
        self._deal = Deal()
        room = (self.table, self.felt, self._deal, self.sender.send, self._say, self._refuse)
        self._cards, self._tracking = CardsStep(*room), TrackedStep(*room)

    def _say(self, text: str) -> None:
        self.announcer.say(text, topic="showdown")

    def _refuse(self, text: str) -> None:
        self.announcer.refuse(text, spoken=True)


def _showdown(view: ShowdownView | None) -> Showdown | None:
    if view is None:
        return None
    hands = {hand["seat"]: parse_cards(hand["cards"]) for hand in view["hands"]}
    return Showdown(hands, parse_cards(view["board"]), view["doubt"])


def _entered(view: EnteredView | None) -> Entered:
    if not view or not (view["hands"] or view["board"]):
        return Entered()
    return Entered(
        {hand["seat"]: parse_cards(hand["cards"]) for hand in view["hands"]}, parse_cards(view["board"])
    )
