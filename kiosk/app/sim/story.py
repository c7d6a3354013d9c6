"""The demo's own night: it deals hands onto the emulated readers, and presses the buttons that people would."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from engine.cards.card import DECK
from kiosk.app.sim.rig import Rig

_PLAYERS = 8
_DEALING = 2.0
_STREET = 2.5
_COUNTDOWN = 4.0
_READING_OUT = 8.0
_ON_THE_CLOCK = 6.0


def a_night(rig: Rig, rng: Random) -> Iterator[float]:
    """Yields the seconds that pass between one thing and the next. Each all-in puts a player out."""
    for letter in ascii_uppercase[:_PLAYERS]:
        rig.send({"type": "register", "name": f"Player {letter}"})
    rig.send({"type": "draw_seats"})
    yield 3
    rig.press("pause")
    for hand in range(1, 100):
        seated = {each["seat"]: each["name"] for each in rig.view["players"] if each["seat"]}
        if len(seated) < 2 or rig.view["clock"]["state"] == "finished":
            break
        all_in = hand % 2 == 0
        yield from _a_hand(rig, rng, seated, deck=2 if all_in else 1, all_in=all_in)
        if all_in and rig.view["players_left"] > 1:
            rig.press("next")
        if rig.view["clock"]["on_break"]:
            yield _ON_THE_CLOCK
            rig.press("next")
        yield _ON_THE_CLOCK


def _a_hand(
    rig: Rig, rng: Random, seated: dict[int, str | None], deck: int, *, all_in: bool
) -> Iterator[float]:
    cards = iter(rng.sample(DECK, len(DECK)))
    for seat in seated:
        rig.place(f"seat {seat}", (next(cards), next(cards)), deck)
    board = tuple(next(cards) for _ in range(5))
    yield _DEALING
    staying = rng.sample(sorted(seated), min(len(seated), rng.choice((2, 2, 3))))
    for seat in seated.keys() - staying:
        rig.place(f"seat {seat}", ())
    yield _DEALING
    if all_in:
        rig.press("showdown", hold=1)
        yield _COUNTDOWN + _STREET
    for count in (3, 4, 5) if all_in else (5,):
        rig.place("board", board[:count], deck)
        yield 2 * _STREET if all_in else _STREET
    if not all_in:
        rig.press("showdown")
        yield _COUNTDOWN
    yield _READING_OUT
    showdown = rig.view["showdown"]
    rig.table.clear()
    yield _DEALING
    if all_in and showdown and (worst := showdown["hands"][-1]["seat"]) not in showdown["winners"]:
        rig.send({"type": "bust", "name": seated[worst]})
