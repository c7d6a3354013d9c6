"""One hand, acted out from the deal to the sweep."""

from collections.abc import Iterator

from engine.cards.card import DECK, Card
from engine.hand.state import BOARD_BY_STREET, RIVER
from kiosk.app.sim.people.caller import Caller
from kiosk.app.sim.people.plan import Habits, Plan
from kiosk.app.sim.people.players import Players
from kiosk.app.sim.people.room import Doing, Room
from kiosk.station.felt.felt import BOARD, MUCK, STRIP


class ActedHand:
    def __init__(
        self, room: Room, habits: Habits, plan: Plan, *, tracked: bool = False, two_decks: bool = True
    ) -> None:
        self.room, self.habits, self.plan = room, habits, plan
        self.players = Players(room, habits, plan)
        self.caller = Caller(room, plan, tracked, self._put_right)
        self._tracked, self._two_decks = tracked, two_decks
        self._burnt: list[Card] = []
        self._pushed_up: list[Card] = []

    def play(self) -> Doing:
        """Up to the call. It yields the seconds that the kiosk is to run for."""
        return self.room.run(self._play())

    def sweep(self) -> Doing:
        return self.room.run(self._sweep())

    def _move(self, cards: list[Card] | tuple[Card, ...], place: str | None) -> None:
        self.room.move(cards, place, self.plan.deck)

    def _play(self) -> Doing:
        room, plan, caller = self.room, self.plan, self.caller
        room.gather(plan.deck)
        yield room.about(2, 5) if self._two_decks else room.about(10, 15)
        if plan.slip == "misdeal":
            yield from self._misdeal()
        yield from self._deal()
        for street in range(RIVER + 1):
            self._maybe_restart(street)
            if street:
                yield from self._deal_street(street)
            if not plan.betting_over:
                yield from self._bet(street)
                if len(plan.live) < 2:
                    return
                if plan.betting_over and street < RIVER:
                    yield from self._show_down(by_itself=self._tracked)
        if plan.all_in is not None and plan.all_in < RIVER:
            yield from caller.have_it_shown(by_itself=True)
        else:
            pushes_early = room.chance(self.habits.push_up / 5)
            if pushes_early:
                room.start("pushing up", self._push_up_in_the_countdown())
            yield from self._show_down(
                by_itself=STRIP in room.places or (self._tracked and bool(plan.all_in))
            )
            room.stop("pushing up")

    def _maybe_restart(self, street: int) -> None:
        def restart() -> Doing:
            yield self.room.about(0, 8)
            yield from self.room.restart()

        if self.plan.slips("restart", street):
            self.room.start("restart", restart())

    def _misdeal(self) -> Doing:
        room, plan = self.room, self.plan
        if self._tracked:
            yield from self.caller.enter("start_hand")
        cards = room.rng.sample(DECK, room.rng.randint(len(plan.hands), 2 * len(plan.hands)))
        for card, seat in zip(cards, [*plan.hands] * 2, strict=False):
            self._move([card], f"seat {seat}")
            yield room.about(0.3, 0.55)
        yield room.about(1, 4)
        if self._tracked:
            yield from self.caller.enter("misdeal", is_action=True)
        room.gather(plan.deck)
        yield room.about(8, 12)

    def _deal(self) -> Doing:
        room, plan = self.room, self.plan
        self._maybe_restart(-1)
        pad_first = room.chance(0.5)
        if self._tracked and pad_first:
            yield from self.caller.enter("start_hand")
        for seat, hand in plan.hands.items():
            self._move(hand[:1], f"seat {seat}")
            yield room.about(0.3, 0.55)
            if room.chance(self.habits.snatch):
                self._move(hand[:1], None)
        for seat in plan.hands:
            self.players.put(seat, f"seat {seat}")
            yield room.about(0.3, 0.55)
        if self._tracked and not pad_first:
            yield from self.caller.enter("start_hand")
        if self._two_decks and room.chance(self.habits.spare):
            room.start("spare", self._spare_passes())

    def _spare_passes(self) -> Doing:
        room, spare = self.room, 3 - self.plan.deck
        yield room.about(0, 30)
        cards = room.rng.sample(DECK, room.rng.randint(1, 5))
        room.move(cards, room.rng.choice(room.places), spare)
        yield room.about(0.3, 10)
        room.move(cards, None, spare)

    def _deal_street(self, street: int) -> Doing:
        room, plan = self.room, self.plan
        yield room.about(2.5, 5) if plan.betting_over else room.about(1, 2.5)
        self._burnt.append(burn := plan.stub.pop())
        if plan.slips("burn on the board", street):
            self._move([burn], BOARD)
        elif plan.slips("burn on a seat", street):
            self._move([burn], f"seat {room.rng.choice(list(plan.hands))}")
        else:
            if room.chance(self.habits.carry):
                self._move([burn], BOARD)
                yield room.about(0.1, 0.3)
            self._move([burn], room.rng.choice((MUCK, None)))
        yield room.about(0.5, 1)
        count = BOARD_BY_STREET[street]
        yield from self._turn_up(plan.board[plan.dealt : count])
        plan.dealt = count

    def _turn_up(self, cards: tuple[Card, ...]) -> Doing:
        one_by_one = len(cards) > 1 and self.room.chance(self.habits.one_by_one)
        for card in cards:
            self.plan.face_up.add(card)
            self._move([card], BOARD)
            if one_by_one:
                yield self.room.about(0.15, 0.4)

    def _bet(self, street: int) -> Doing:
        room, plan, players = self.room, self.plan, self.players
        players.look(all_at_once=not street and room.chance(self.habits.all_peek))
        yield room.about(1.5, 3)
        early = plan.slips("early card", street)
        for seat in self._turns(street):
            yield room.about(0.6, 3.5) * self.habits.pace
            if early:
                yield from self._early_card(street)
                early = False
            if plan.folds.get(seat) == street and len(plan.live) > 1:
                players.fold(seat)
                command = "fold"
            else:
                players.stay_in(seat)
                command = "all_in" if street == plan.all_in else "call"
            if self._tracked:
                yield from self.caller.enter(command)
        plan.betting_over = street in (plan.all_in, RIVER)
        # The dealer pulls the folds in before going on.
        yield from room.wait_for(*plan.folded)
        if not room.kiosk_is_off and self.caller.doubt and room.chance(0.5):
            self._put_right(False)

    def _turns(self, street: int) -> Iterator[int]:
        if not self._tracked:
            yield from (seat for seat in self.plan.live if len(self.plan.live) > 1)
            return
        view = self.caller.view
        began = view["tracked"] and view["tracked"]["street"]
        while view["hand"] and view["tracked"] and view["tracked"]["street"] == began:
            if not (seat := view["hand"]["to_act"]):
                return
            yield seat
            view = self.caller.view

    def _early_card(self, street: int) -> Doing:
        room, plan = self.room, self.plan
        cards = tuple(plan.stub.pop() for _ in range(BOARD_BY_STREET[street + 1] - plan.dealt))
        yield room.about(1, 2)
        yield from self._turn_up(cards)
        yield room.about(2, 5)
        pad_first = room.chance(0.5)
        for on_the_pad in (pad_first, not pad_first):
            if not on_the_pad:
                self._move(cards, None)
            elif self._tracked and street:
                yield from self.caller.enter("retract_board", is_action=True)
            yield room.about(0.5, 3)

    def _show_down(self, *, by_itself: bool) -> Doing:
        self._maybe_restart(RIVER + 1)
        if self._tracked and by_itself:
            self.room.start("tabling", self.players.table())
        else:
            yield from self.players.table()
            yield 0 if by_itself else self.room.about(0.5, 2)
        yield from self.caller.have_it_shown(by_itself=by_itself)

    def _push_up_in_the_countdown(self) -> Doing:
        while not ((counting := self.room.rig.station.dealer.view()) and counting.countdown):
            yield 0.5
        yield self.room.about(0, 2)
        self._push_up()

    def _push_up(self) -> None:
        if not self._pushed_up:
            self._pushed_up = self.room.rng.sample(self.plan.board, self.room.rng.choice((3, 3, 4)))
            self._move(self._pushed_up, None)

    def _put_right(self, on_seats: bool) -> None:
        self.room.stop("pushing up")
        self._move(self._burnt, MUCK)
        self._move(self.plan.board[: self.plan.dealt], BOARD)
        self._pushed_up = []
        self.players.put_right(tabled=self.plan.betting_over, on_seats=on_seats)

    def _sweep(self) -> Doing:
        room, plan = self.room, self.plan
        yield room.about(1, 3)
        if len(plan.live) > 1 and room.chance(self.habits.push_up * 4 / 5):
            self._push_up()
        yield room.about(2, 4)
        for who in (*plan.hands, "tabling"):
            room.stop(who)
        left = plan.hands[room.rng.choice(plan.live)] if self._two_decks else ()
        left = left if room.chance(self.habits.left_over) else ()
        hole_cards = [card for hand in plan.hands.values() for card in hand if card not in left]
        cards = [*plan.board[: plan.dealt], *self._burnt, *hole_cards]
        for _ in range(room.rng.randint(1, 4) if room.chance(self.habits.drag) else 0):
            heap = room.rng.sample(cards, room.rng.randint(1, min(6, len(cards))))
            self._move(heap, room.rng.choice((BOARD, BOARD, None, room.rng.choice(room.places))))
            yield room.about(0.3, 2)
        self._move(cards, None)
        yield from room.wait_for("restart")
        room.stop("spare")
        room.gather(3 - plan.deck)
        yield 2.5
