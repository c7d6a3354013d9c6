"""What each of the floor's commands costs with 100 players and with 1,000, and the size of the summary.

The core alone, with no web and no sync to disk. Times are the median CPU time of a command and the summary
that follows it, in a drawn night with counts, bounties and a third of the field out.
Targets: at most 10 times as long for 10 times the players, and a summary of about 2 KB.
"""

import json
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from drivers.sim.time import SimTime
from engine.night.players import field
from kiosk.app.opening import open_core
from kiosk.features.catalogue import read_order
from kiosk.features.wall.summary import summary
from kiosk.files.houses import find_house


def play(folder: Path, players: int) -> tuple[dict[str, float], int]:
    rng, clock = Random(1), SimTime()
    core = open_core(folder, clock, find_house("bar", folder), rng, durable=False)
    times: dict[str, list[float]] = defaultdict(list)
    sizes = []

    def send(kind: str, **fields: Any) -> None:
        clock.move_to(clock.now() + 5)
        order = read_order({"type": kind, **fields}, "director")
        began = time.process_time()
        reply = core.handle(order)
        shown = summary(core.look())
        times[kind].append(time.process_time() - began)
        sizes.append(len(json.dumps(shown, separators=(",", ":"))))
        assert reply.ok, (kind, reply.error)

    def someone() -> dict[str, Any]:
        return {"name": rng.choice(field.still_in(core.look().night)).name}

    seats = {"who_moves": "random", "moved_to": "random"}
    send("edit_rules", changes={"money": {"bounty": 5}, "seats": seats, "rebuys": {"until_level": 15}})
    send("register_names", names=[f"Player number {number}" for number in range(players)])
    send("draw_seats")
    send("start")
    send("count_chips", counts=[{"player": number + 1, "stack": 5000} for number in range(players)])
    for turn in range(players // 3):
        send("bust", **(loser := someone()))
        send("name_knockout", **loser, by=[someone()])
        send("decline_rebuy", **loser)
        if core.look().night.plan:
            send("confirm_moves")
        if turn % (players // 30) == 0:
            if core.look().night.walks:
                send("move_done")
            send("register", name=f"Late {turn}")
            send("set_stack", **someone(), stack=7000)
            send("bust", **(loser := someone()))
            send("rebuy", **loser)
            send("penalise", **loser)
            send("undo")
    send("finish")
    core.close()
    return {kind: 1000 * median(each) for kind, each in times.items()}, max(sizes)


def main() -> None:
    print(__doc__)
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        tempfile.TemporaryDirectory() as warm,
    ):
        play(Path(warm), 30)
        (small, _), (large, size) = play(Path(one), 100), play(Path(other), 1000)
    print(f"{'command':16}{'100':>9}{'1,000':>11}  ratio")
    for kind in small:
        print(f"{kind:16}{small[kind]:6.2f} ms{large[kind]:8.2f} ms{large[kind] / small[kind]:7.1f}")
    print(f"The largest summary with 1,000 players: {size:,} bytes.")


if __name__ == "__main__":
    main()
