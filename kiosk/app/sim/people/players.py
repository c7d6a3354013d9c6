"""What the players do with their cards."""

from dataclasses import dataclass

from kiosk.app.sim.people.plan import Habits, Plan
from kiosk.app.sim.people.room import Doing, Room
from kiosk.station.felt.felt import BOARD, MUCK, STRIP


@dataclass
class Players:
    room: Room
    habits: Habits
    plan: Plan

    def put(self, seat: int, place: str | None) -> None:
        self.room.move(self.plan.hands[seat], place, self.plan.deck)

    def look(self, *, all_at_once: bool = False) -> None:
        """As a street begins."""
        room = self.room
        for seat in self.plan.live:
            if all_at_once:
                room.start(seat, self._lift(seat, room.about(0.8, 1.5), room.about(2, 4)))
            elif room.chance(self.habits.hold):
                room.start(seat, self._lift(seat, room.about(0, 2), 60))
            elif room.chance(self.habits.peek):
                room.start(seat, self._lift(seat, room.about(0, 3), room.about(0.5, 3)))

    def stay_in(self, seat: int) -> None:
        """The cards go down, to free a hand for the chips."""
        self.put(seat, f"seat {seat}")
        self.room.stop(seat)
        if self.room.chance(self.habits.hold):
            self.room.start(seat, self._lift(seat, self.room.about(2, 4), 60))

    def fold(self, seat: int) -> None:
        self.plan.folded.add(seat)
        self.room.start(seat, self._fold(seat))

    def table(self) -> Doing:
        """Everyone turns their hand up, each in their own time. It ends when the dealer thinks that they have."""
        plan, room = self.plan, self.room
        late = plan.slip_seat if plan.slip == "tabled late" else None
        for seat in plan.live:
            room.start(seat, self._table(seat, late=seat == late))
        yield from room.wait_for(*(seat for seat in plan.hands if seat != late))

    def put_right(self, *, tabled: bool, on_seats: bool = False) -> None:
        """Every hand goes where it belongs."""
        for seat in self.plan.hands:
            self.room.stop(seat)
            if seat in self.plan.folded:
                self.put(seat, MUCK)
            else:
                self.put(seat, self._face_up_at(seat) if tabled and not on_seats else f"seat {seat}")

    def _face_up_at(self, seat: int) -> str:
        return STRIP if STRIP in self.room.places else f"seat {seat}"

    def _lift(self, seat: int, after: float, seconds: float) -> Doing:
        yield after
        self.put(seat, None)
        yield seconds
        self.put(seat, f"seat {seat}")

    def _fold(self, seat: int) -> Doing:
        room, plan = self.room, self.plan
        others = [f"seat {other}" for other in plan.hands if other != seat]
        slip = plan.slip if plan.slip_seat == seat else None
        if room.chance(self.habits.linger):
            self.put(seat, f"seat {seat}")
            yield room.about(1, 6)
        if room.chance(self.habits.slide):
            for place in room.rng.sample([room.rng.choice(others), BOARD, STRIP], room.rng.randint(1, 2)):
                self.put(seat, place)
                yield room.about(0.1, 1.2)
        astray: dict[str | None, str] = {
            "fold left on its seat": f"seat {seat}",
            "fold on another seat": room.rng.choice(others),
            "fold on the board": BOARD,
            "fold on the strip": STRIP,
        }
        self.put(seat, astray.get(slip, MUCK))

    def _table(self, seat: int, *, late: bool) -> Doing:
        room, plan = self.room, self.plan
        yield room.about(0, 2.5)
        self.put(seat, None)
        yield room.about(4, 14) if late else room.about(0.3, 1.5)
        if (plan.slip, plan.slip_seat) == ("tabled forward", seat):
            self.put(seat, room.rng.choice((None, None, BOARD)))
        else:
            self.put(seat, self._face_up_at(seat))
