"""A dealer who sends anything at any time. Whatever is accepted must leave a sound night."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

from engine.cards.card import DECK
from engine.frozen import replace
from engine.night.base import Moment, after
from engine.night.rules import COMMANDS, decide
from engine.night.state import Night, Player
from engine.night.tables.events import HandMoved
from engine.night.tables.lookup import chips_in_pots, table_of
from engine.night.tables.mishaps import PutIn
from engine.refusal import Refusal
from kiosk.common import schema
from kiosk.features.tables.pad import pad
from kiosk.features.tables.views import table_part
from kiosk.files.houses import find_house
from kiosk.files.phh_export import table_of as phh_table

OFTEN = ["start_hand"] * 6 + ["call"] * 12 + ["fold", "raise_to", "all_in", "show", "show", "deal_board"] * 3
SELDOM = """check fold_to straddle out_of_turn short_raise push_chips say_number set_board retract_board muck
    ask_to_see name_winners misdeal fouled_deck give_up_hand kill_hand expose_card correct_stack jump_to_end
    move_button stop_tracking swap_hands""".split()  # noqa: SIM905


def any_command(rng, night):
    name = rng.choice(OFTEN + SELDOM)
    hand = table_of(night, 1).hand
    seats = list(hand.seats) if hand else [1, 2]
    seat, other, amount = rng.choice(seats), rng.choice(seats), rng.choice([5, 20, 45, 100, 205, 400, 2000])

    def cards(count):
        return "".join(rng.sample(DECK, count))

    fields = {
        "raise_to short_raise": {"amount": amount},
        "fold_to straddle muck kill_hand expose_card": {"seat": seat},
        "out_of_turn": {"seat": seat, "action": rng.choice(["fold", "check", "call", "raise"])},
        "push_chips": {"chips": (amount, 25)},
        "say_number": {"number": 5},
        "show": {"seat": seat, "cards": cards(2)},
        "ask_to_see": {"asker": other, "seat": seat, "cards": cards(2)},
        "deal_board": {"cards": cards(rng.choice([1, 1, 3]))},
        "set_board": {"cards": cards(5)},
        "name_winners swap_hands": {"seats": (seat, other)},
        "correct_stack": {"seat": seat, "started": amount * 2},
        "jump_to_end": {
            "winners": rng.choice([(), (seat,)]),
            "put_in": (PutIn(other, amount), PutIn(seat, 400)),
        },
        "move_button": {"button": seat},
    }
    return COMMANDS[name](**next((each for names, each in fields.items() if name in names.split()), {}))


def chips(night):
    return sum(player.stack for player in night.players.values()) + chips_in_pots(night)


def play(house, seed, steps, seen):
    rng = random.Random(seed)
    stacks = [rng.choice([15, 90, 400, 1000, 3000]) for _ in range(rng.randint(2, 7))]
    players = {n: Player(n, f"P{n}", n, table=1, seat=n, stack=stack) for n, stack in enumerate(stacks, 1)}
    night = Night(replace(house, by_head_count=()), players=players)
    overruled = False
    for _ in range(steps):
        command, before = any_command(rng, night), night
        try:
            events = decide(night, command, Moment(0, rng, allow_anyway=rng.random() < 0.2))
        except Refusal:
            continue
        night = after(night, *events)
        seen[command.type] += 1
        overruled |= command.type == "name_winners" and any(event.type == "overruled" for event in events)
        hand, was = table_of(night, 1).hand, table_of(before, 1).hand
        counted = command.started - was.seats[command.seat].started if command.type == "correct_stack" else 0
        assert chips(night) == chips(before) + counted, command
        assert all(schema.restore(type(event), schema.dump(event)) == event for event in events)
        if hand is None:
            continue
        assert (hand.phase == "betting") == (hand.to_act is not None)
        assert hand.over or len(hand.live()) > 1
        for seat in hand.seats.values():
            player = night.players[seat.player]
            assert player.stack == seat.stack >= 0
            assert (player.status == "out") == (hand.phase == "settled" and not seat.stack)
        snapshot = SimpleNamespace(night=night)
        table_part(snapshot, 1), pad(snapshot)
        if hand.phase == "settled" and any(isinstance(event, HandMoved) for event in events):
            exported = phh_table(hand, house.hand, dict.fromkeys(hand.seats, ""))
            if "_ended_by_dealer" in exported:
                assert overruled or {"kill", "put_in"} & {action.verb for action in hand.actions}
                seen["no notation"] += 1


@pytest.mark.parametrize("name", ["standard", "home", "bar", "monthly", "league", "quick"])
def test_chips_are_conserved_whatever_the_dealer_sends(name, tmp_path):
    house, seen = find_house(name, tmp_path), Counter()
    for seed in range(3):
        play(house, f"{name} {seed}", 130, seen)
    assert len(seen) > 12
