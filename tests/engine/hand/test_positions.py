import random

import pytest

from engine.hand.positions import clockwise, following, from_button
from engine.hand.rules import HandRules


@pytest.mark.parametrize("button", ["dead", "moving"])
@pytest.mark.parametrize("arrival_waits", ["between", "on_button_too"])
def test_positions_stay_sound_while_players_come_and_go(button, arrival_waits):
    rng, rules = random.Random(5), HandRules(button=button, arrival_waits=arrival_waits)
    occupied = dealt = {1, 3, 4, 7}
    last = from_button(1, occupied)
    for _ in range(3000):
        stayed = {seat for seat in occupied if rng.random() > 0.15}
        occupied = stayed | {seat for seat in range(1, 9) if rng.random() < 0.08}
        occupied |= set(rng.sample(range(1, 9), 2)) if len(occupied) < 2 else set()
        now, waiting = following(last, occupied, occupied - (stayed & dealt), rules)
        dealt = occupied - set(waiting)
        order = clockwise(dealt, now.button)
        if len(occupied) == 2:
            assert order == [now.big_blind, now.small_blind]
        else:
            assert len(dealt) >= 3
            blinds = [seat for seat in (now.small_blind, now.big_blind) if seat in dealt]
            assert order[: len(blinds)] == blinds
            assert now.big_blind in dealt
        if button == "dead":
            assert now.big_blind == clockwise(occupied, last.big_blind)[0]
        last = now
