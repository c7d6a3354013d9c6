"""What a busy room would do next: entries, tracked hands at every table, rebuys, moves, slips and undos."""

from random import Random

from engine.night.players import field
from engine.night.players.windows import may_rebuy
from kiosk.features.catalogue import LISTINGS


def next_command(snapshot, rng: Random, players: int, *, gentle: bool = False) -> dict:
    """It depends only on the night and on `rng`. In a gentle night nobody moves all-in, so it lasts."""
    night = snapshot.night
    if night.finished:
        return {"type": "new_night"}
    if night.clock.state == "ready":
        if len(night.players) < players:
            return {
                "type": "register",
                "name": f"Player {len(night.players) + 1} of night {snapshot.night_number}",
            }
        return {"type": "start" if night.drawn else "draw_seats"}
    if night.clock.state == "paused":
        return {"type": "resume"}
    chance = rng.random()
    if chance < 0.03:
        return rng.choice([{"type": "undo"}, {"type": "redo"}, {"type": "add_time", "seconds": 5}])
    if chance < 0.10:
        if night.plan:
            return {"type": "confirm_moves"}
        if night.walks:
            return {"type": "move_done"}
        if night.outs and may_rebuy(night, night.outs[-1], snapshot.now):
            return {"type": "rebuy", "player": night.outs[-1].player}
    tables = sorted({player.table for player in field.still_in(night) if player.table})
    table = rng.choice(tables or [1])
    return {**_at_the_table(LISTINGS["pad"].build(snapshot, table=table), rng, gentle), "table": table}


def _at_the_table(pad, rng: Random, gentle: bool) -> dict:
    if turn := pad["turn"]:
        chance = rng.random()
        if chance < 0.06 and turn["min_raise_to"]:
            if chance < 0.03 and not gentle:
                return {"type": "all_in"}
            return {"type": "raise_to", "amount": min(turn["min_raise_to"], turn["all_in_to"])}
        return {"type": "fold" if turn["to_call"] and chance < 0.7 else "call"}
    if pad["undecided"] and (seats := pad["seat_commands"].get("name_winners")):
        return {"type": "name_winners", "seats": [rng.choice(seats)]}
    return {"type": "start_hand"}
