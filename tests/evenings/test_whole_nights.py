"""One whole night in each house through `play`."""

import json

import pytest

from tests.support.floor import NAMES
from tests.support.random_nights import HOUSES

# Players, and the pool that they and one rebuy where there are any make.
FIELDS = {
    "standard": (20, 400),
    "home": (15, 320),
    "bar": (12, 260),
    "monthly": (21, 210),
    "league": (20, 0),
    "quick": (8, 80),
}


def script(house, names):
    """Every prompt about seats is answered in turn, and those that are not being asked are refused."""
    yield {"type": "register_list", "text": "\n".join(names[:-1])}
    yield {"type": "draw_seats"}
    yield {"press": "pause"}
    yield {"wait": 300}
    yield {"type": "register", "name": names[-1]}
    if house in ("home", "bar"):
        yield {"type": "bust", "name": names[0]}
        yield {"type": "rebuy", "name": names[0]}
    for place in range(len(names), 1, -1):
        yield {"wait": 540}
        yield {"type": "bust", "name": names[place - 1], "by": [{"name": names[0]}]}
        if house in ("home", "bar"):
            yield {"wait": 301}
        if place > 9:
            yield from (
                {"type": "big_blind_next", "table": t, "seat": s} for t in (1, 2, 3) for s in (1, 2, 3, 4)
            )
            yield from ({"type": kind} for kind in ("confirm_moves", "move_done", "resume"))
        if place == 6:
            yield {"restart": "power", "after": 120}
            yield {"press": "pause"}


@pytest.mark.parametrize("house", HOUSES)
def test_a_whole_night_through_play(tableside, tmp_path, house):
    players, pool = FIELDS[house]
    lines = list(script(house, NAMES[:players]))
    (tmp_path / "night.jsonl").write_text("\n".join(map(json.dumps, lines)))
    played = tableside("play", tmp_path / "night.jsonl", "--house", house)
    replies = [json.loads(line) for line in played.out.splitlines()]
    assert (played.code, len(replies)) == (0, len(lines))

    for line, reply in zip(lines, replies, strict=True):
        view = reply["view"]
        assert reply["ok"] or line["type"] in ("big_blind_next", "confirm_moves", "move_done", "resume"), (
            reply["error"]
        )
        seats = [(each["table"], each["seat"]) for each in view["players"] if each["seat"]]
        assert len(seats) == len(set(seats))
        if line.get("type") == "move_done" and not (view["proposal"] and view["proposal"]["asks"]):
            sizes = [sum(table == each for table, _ in seats) for each in dict(seats)]
            assert max(sizes) - min(sizes) <= 1
            assert len(sizes) == 1 or view["players_left"] > 9

    assert (view["clock"]["state"], view["winners"], view["prize_pool"]) == ("finished", ["Ann"], pool)
    assert [each["place"] for each in view["players"]] == list(range(1, players + 1))
    assert sum(view["prizes"]) == pool
    heard = " ".join(caption for reply in replies for caption in reply["said"])
    assert ("Final table." in heard) == (house != "quick")
    assert ("bubble has burst" in heard) == (house not in ("league", "quick"))
