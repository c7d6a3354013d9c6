"""The demo's own night: the table of people plays it, on a table with a strip."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from kiosk.app.sim.people.hand import ActedHand
from kiosk.app.sim.people.plan import Habits, plan_hand
from kiosk.app.sim.people.room import Room
from kiosk.app.sim.rig import Rig

_PLAYERS = 8
# Nobody watching a demo wants to wait while they think.
_BRISK = Habits(pace=0.15)
_READING_OUT = 4.0
_ON_A_BREAK = 6.0


def a_night(rig: Rig, rng: Random) -> Iterator[float]:
    """Yields the seconds that pass between one thing and the next. Each all-in puts a player out."""
    for letter in ascii_uppercase[:_PLAYERS]:
        rig.send({"type": "register", "name": f"Player {letter}"})
    rig.send({"type": "draw_seats"})
    yield 3
    rig.press("pause")
    room = Room(rig, rng)
    for number in range(1, 100):
        seated = {each["seat"]: each["name"] for each in rig.view["players"] if each["seat"]}
        if len(seated) < 2 or rig.view["clock"]["state"] == "finished":
            break
        all_in = rng.randint(0, 2) if number % 2 == 0 else None
        staying = min(len(seated), rng.choice((2, 2, 3)))
        hand = ActedHand(
            room, _BRISK, plan_hand(rng, sorted(seated), 1 + number % 2, staying=staying, all_in=all_in)
        )
        yield from hand.play()
        yield _READING_OUT
        showdown = rig.view["showdown"]
        yield from hand.sweep()
        if (
            all_in is not None
            and showdown
            and (worst := showdown["hands"][-1]["seat"]) not in showdown["winners"]
        ):
            rig.send({"type": "bust", "name": seated[worst]})
            if rig.view["players_left"] > 1:
                rig.press("next")
        if rig.view["clock"]["on_break"]:
            yield _ON_A_BREAK
            rig.press("next")
