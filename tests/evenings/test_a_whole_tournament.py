"""A `quick` night through `tableside play`: cards on the readers, bets as commands, and nothing else."""

import json
import random

from engine.cards.card import DECK
from tests.support import needs

NAMES = ["Ann", "Bob", "Cy", "Di"]


def script_and_places(evaluate):
    """Five hands are folded round; then everyone is all-in until one is left. The stacks are reckoned here."""
    rng, stacks, places = random.Random(11), dict.fromkeys(range(1, 5), 1000), {}
    lines = [{"type": "register", "name": name} for name in NAMES]
    lines += [{"type": "seat", "name": name, "table": 1, "seat": n} for n, name in enumerate(NAMES, 1)]
    lines.append({"type": "start"})
    for hand in range(5):
        lines += [{"type": "start_hand", **({} if hand else {"button": 4})}, *[{"type": "fold"}] * 3]
        stacks[hand % 4 + 1] -= 10
        stacks[(hand + 1) % 4 + 1] += 10
    deck = 1
    while len(stacks) > 1:
        cards, deck = rng.sample(DECK, 13), 3 - deck
        holes = {seat: cards[3 + 2 * seat : 5 + 2 * seat] for seat in stacks}
        values = {seat: evaluate(*cards[:5], *hole) for seat, hole in holes.items()}
        if len(set(values.values())) < len(values):
            continue
        lines.append({"type": "start_hand"})
        lines += [
            {"place": f"seat {seat}", "cards": "".join(hole), "deck": deck} for seat, hole in holes.items()
        ]
        lines += [{"wait": 3}, {"type": "all_in"}]
        if len(stacks) == 4:
            lines += [{"restart": "power", "after": 60}, {"type": "resume"}, {"wait": 3}]
        lines += [{"type": "all_in"}] * (len(stacks) - 1)
        if len(stacks) == 4:
            lines.append({"press": "showdown", "hold": 1.2})  # After a restart, nothing is shown without one.
        lines.append({"wait": 6})
        for count in (3, 4, 5):
            lines += [{"place": "board", "cards": "".join(cards[:count]), "deck": deck}, {"wait": 3}]
        lines += [{"place": place, "cards": ""} for place in ("board", *(f"seat {seat}" for seat in holes))]
        lines.append({"wait": 3})
        before, left, stacks = dict(stacks), dict(stacks), dict.fromkeys(stacks, 0)
        for seat in sorted(values, key=values.get):
            cover = left[seat]
            stacks[seat] = sum(min(cover, chips) for chips in left.values())
            left = {other: max(0, chips - cover) for other, chips in left.items()}
        out = [seat for seat in stacks if not stacks[seat]]
        stacks = {seat: chips for seat, chips in stacks.items() if chips}
        places |= {seat: len(stacks) + 1 + sum(before[other] > before[seat] for other in out) for seat in out}
    return lines, [places.get(seat, 1) for seat in range(1, 5)]


def test_a_quick_tournament_is_played_with_readers_through_a_power_cut(tableside, tmp_path):
    lines, places = script_and_places(needs.module("phevaluator").evaluate_cards)
    (tmp_path / "night.jsonl").write_text("\n".join(map(json.dumps, lines)))
    replies = list(
        map(json.loads, tableside("play", tmp_path / "night.jsonl", "--house", "quick").out.splitlines())
    )
    refused = [(line, reply["error"]) for line, reply in zip(lines, replies, strict=True) if not reply["ok"]]
    # The script does not follow the blinds, so it also asks someone whom a blind has already put all-in.
    assert all(line["type"] == "all_in" and "betting is over" in error for line, error in refused)
    last = replies[-1]["view"]
    assert (last["clock"]["state"], last["clock"]["big_blind"] > 20) == ("finished", True)
    assert [player["place"] for player in last["players"]] == places
    assert sorted(player["stack"] for player in last["players"]) == [0, 0, 0, 4000]
