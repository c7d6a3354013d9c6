"""The dealer at the kiosk: they press, listen, and do as they are told. They cannot see a wrong call."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, Literal

from kiosk.app.sim.people.plan import Plan
from kiosk.app.sim.people.room import Doing, Room
from kiosk.features.tables.showdown import ShowdownView
from kiosk.features.wall.summary import Summary

_GLANCE = 0.2
# How long a dealer waits on a silent kiosk.
_PATIENCE = 5.0
_TRIES_BEFORE_TYPING, _MOST_TRIES = 4, 6

_Outcome = Literal["done", "told", "silence"]


@dataclass
class Caller:
    room: Room
    plan: Plan
    tracked: bool
    # Puts every card where it belongs; the live hands on their seats, if it is told to.
    put_right: Callable[[bool], None]
    # Every press and entry, besides the bets.
    actions: list[str] = field(default_factory=list)
    _complaint: str = ""

    @property
    def view(self) -> Summary:
        return self.room.rig.station.link.view()

    @property
    def showdown(self) -> ShowdownView | None:
        return self.view["showdown"]

    @property
    def doubt(self) -> str | None:
        on_screen = self.showdown or self.view["tracked"]
        return on_screen["doubt"] if on_screen else None

    def enter(self, command: str, *, is_action: bool = False, **fields: Any) -> Doing:
        yield from self.room.wait_for("restart") if self.room.kiosk_is_off else ()
        self.actions += [command] * is_action
        self.room.rig.send({"type": command, **fields})

    def press(self, button: str, seconds: float = 0.1) -> Doing:
        yield from self.room.wait_for("restart") if self.room.kiosk_is_off else ()
        self.actions.append(button)
        pins = self.room.rig.pins
        pins.press(button)
        yield seconds
        pins.release(button)
        yield 0.1

    def have_it_shown(self, *, by_itself: bool) -> Doing:
        """Until every live hand is on the wall and, if the river is out, the winner is called."""
        room = self.room
        # Half of all dealers stop a countdown that leaves a live hand out. The rest hear of it with the call.
        alert = room.chance(0.5)
        for tries in range(_MOST_TRIES):
            refusals = len(room.rig.refusals)
            if tries or not by_itself:
                if tries == _TRIES_BEFORE_TYPING:
                    yield from self._type_the_cards()
                    if self.showdown and self._is_all_there(self.showdown):
                        return
                if self.showdown and self.showdown["winners"]:
                    yield from self.press("undo")
                    yield room.about(1, 2)
                yield from self.press("showdown", 0.1 if self.plan.dealt == 5 else 1.2)
            outcome = yield from self._listen(refusals, alert=alert)
            if outcome == "told":
                yield room.about(1.5, 3)
                self.put_right("strip" in self._complaint and "seat" in self._complaint)
                yield room.about(2, 3)
                outcome = yield from self._listen(len(room.rig.refusals), alert=alert, patience=0)
            if outcome == "done":
                return

    def _listen(
        self, refusals: int, *, alert: bool, patience: float = _PATIENCE
    ) -> Generator[float, None, _Outcome]:
        room, plan, rig = self.room, self.plan, self.room.rig
        give_up = room.now + patience
        while True:
            counting, showdown = rig.station.dealer.view(), self.showdown
            if room.kiosk_is_off or counting:
                give_up = room.now + max(patience, 1)
            if room.kiosk_is_off:
                pass
            elif counting:
                if set(counting.seats) - set(plan.live) or (alert and set(plan.live) & set(counting.emptied)):
                    self._complaint = ""
                    yield room.about(0.8, 2)
                    yield from self.press("pause")
                    return "told"
            elif showdown and self._is_all_there(showdown):
                return "done"
            elif len(rig.refusals) > refusals or self.doubt or (showdown and self._left_out(showdown)):
                self._complaint = " ".join([*rig.refusals[refusals:], self.doubt or ""])
                return "told"
            elif room.now >= give_up:
                return "silence"
            yield _GLANCE

    def _left_out(self, showdown: ShowdownView) -> set[int]:
        return set(self.plan.live) - {hand["seat"] for hand in showdown["hands"]}

    def _is_all_there(self, showdown: ShowdownView) -> bool:
        return not self._left_out(showdown) and (self.plan.dealt < 5 or bool(showdown["winners"]))

    def _type_the_cards(self) -> Doing:
        plan = self.plan
        if self.showdown and not self.tracked:
            yield from self.enter("close_showdown", is_action=True)
        for seat in plan.live:
            command = "show" if self.tracked else "enter_cards"
            yield from self.enter(command, is_action=True, seat=seat, cards="".join(plan.hands[seat]))
        command = "set_board" if self.tracked else "enter_cards"
        yield from self.enter(command, is_action=True, cards="".join(plan.board[: plan.dealt]))
