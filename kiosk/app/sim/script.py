"""A `play` script: JSON Lines in, and for each line what the kiosk said and now shows."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from drivers.presses import BUTTONS
from engine.cards.card import parse_cards
from engine.frozen import Frozen
from engine.refusal import Refusal
from engine.units import Between, Text
from kiosk.app.sim.rig import TAP, Rig
from kiosk.common import schema
from kiosk.common.schema import Malformed
from kiosk.core.orders import WALL
from kiosk.hardware.settings import PLACES

Wait = Annotated[float, Between(0, 366 * 24 * 3600)]


class _Wait(Frozen):
    wait: Wait

    def run(self, rig: Rig) -> None:
        rig.wait(self.wait)


class _Press(Frozen):
    press: Text
    hold: Annotated[float, Between(0, 3600)] = TAP

    def run(self, rig: Rig) -> None:
        if self.press not in BUTTONS:
            raise Malformed(f"There is no button {self.press[:40]!a}. {schema.nearest(self.press, BUTTONS)}")
        refusals = len(rig.refusals)
        rig.press(self.press, self.hold or TAP)
        if len(rig.refusals) > refusals:
            raise Refusal(rig.refusals[-1])


class _Place(Frozen):
    place: Text
    cards: Text
    deck: Literal[1, 2] = 1

    def run(self, rig: Rig) -> None:
        if self.place not in PLACES:
            raise Malformed(
                f'There is no place {self.place[:40]!a}. Use "seat 1" to "seat 11", "board", "muck" or "show".'
            )
        rig.place(self.place, parse_cards(self.cards), self.deck)


class _Restart(Frozen):
    restart: Literal["power", "crash"]
    after: Wait = 0

    def run(self, rig: Rig) -> None:
        rig.restart(power_cut=self.restart == "power", after=self.after)


_STEPS: dict[str, type[_Wait | _Press | _Place | _Restart]] = {
    "wait": _Wait,
    "press": _Press,
    "place": _Place,
    "restart": _Restart,
}


def play(rig: Rig, lines: Iterable[str]) -> Iterator[dict[str, Any]]:
    """A refused line changes nothing, and the script goes on. Blank lines are passed over."""
    for line in filter(str.strip, lines):
        try:
            outcome = _run(rig, _read(line))
        except Refusal as refusal:
            outcome = {"ok": False, "error": str(refusal)}
            if refusal.as_written != str(refusal):
                outcome["as_written"] = refusal.as_written
        yield {**outcome, "said": rig.said.copy(), "view": rig.view}
        rig.said.clear()


def _read(line: str) -> dict[str, Any]:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Malformed(
            f'This line is not JSON ({error}). Write one object a line, such as {{"wait": 60}}.'
        ) from None
    if not isinstance(data, dict):
        raise Malformed('A line is a JSON object, such as {"wait": 60}.')
    return data


def _run(rig: Rig, data: dict[str, Any]) -> dict[str, Any]:
    if "type" in data:
        sender = data.pop("sender", WALL)
        if not (isinstance(sender, str) and sender.isprintable()):
            raise Malformed('sender should be text, such as "phone".')
        return rig.send(data, sender).outcome()
    kind = next((key for key in _STEPS if key in data), None)
    if kind is None:
        raise Malformed("A line needs one of: type, wait, press, place, restart.")
    schema.parse(_STEPS[kind], data, kind).run(rig)
    return {"ok": True}
