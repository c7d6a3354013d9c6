"""Showdowns on a bad table, for each reader family: `python -m bench.readers [--full] [FAMILY...]`.

Every card goes as bytes from an emulated reader through the real driver and the whole kiosk, on simulated
time. The right answer comes from phevaluator, given the cards that were really dealt. The people are
tidy, so that this measures the radios; `bench.showdowns` has untidy ones.
"""

import argparse
import logging
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

from phevaluator import evaluate_cards

from drivers.readers.families import FAMILIES
from drivers.readers.spec import Antenna
from drivers.sim.air import AWKWARD, Faults
from drivers.sim.table import EmulatedTable, wire_up
from engine.cards.card import DECK
from kiosk.app.sim.rig import Rig
from tests.support.showdowns import crowded_decks

SEATS = range(1, 10)
# Mishaps of the people at the table, as chances per hand.
SPARE_PASSES, LEFT_LYING, CARRIED_OVER, UNPLUGGED, STUCK_TOGETHER = 0.3, 0.2, 0.3, 0.02, 0.002
PATIENCE = 15.0


@dataclass
class Tally:
    showdowns: int = 0
    wrong: int = 0
    helped: Counter[str] = field(default_factory=Counter)
    river_delays: list[float] = field(default_factory=list)
    press_delays: list[float] = field(default_factory=list)


class Evening:
    def __init__(self, protocol: str, seed: int, folder: Path, faults: Faults) -> None:
        antennas = [Antenna(f"seat {seat}") for seat in SEATS]
        antennas += [Antenna("board", group="middle"), Antenna("muck", group="middle")]
        self.dice = Random(seed)
        self.felt = EmulatedTable(wire_up(protocol, antennas), faults, seed)
        self.kiosk = Rig(folder, table=self.felt)
        self.kiosk.decks = self.kiosk.station.dealer.lent_decks = crowded_decks(protocol, self.dice)
        self.tally = Tally()
        self.deck = 1
        self.lying: dict[str, list[str]] = {place: [] for place in self.felt.places}

    @property
    def showdown(self) -> Any:
        return self.kiosk.station.link.view()["showdown"]

    @property
    def called(self) -> bool:
        return bool(self.showdown and self.showdown["winners"])

    def play_a_hand(self) -> None:
        dice = self.dice
        self.deck, self.erred = 3 - self.deck, False
        self.stub = dice.sample(DECK, len(DECK))
        self.board: list[str] = []
        dealt = {seat: [self.stub.pop(), self.stub.pop()] for seat in dice.sample(SEATS, dice.randint(4, 9))}
        self.hands = {seat: dealt[seat] for seat in dice.sample(list(dealt), dice.choice([2, 2, 2, 3, 3, 4]))}
        for seat, cards in dealt.items():
            self.lay(f"seat {seat}", cards)
        if dice.random() < STUCK_TOGETHER:
            seat = dice.choice(list(self.hands))
            self.lay(f"seat {seat}", dealt[seat][:1])
        self.pause(3, 5)
        self.muck = [card for seat in dealt if seat not in self.hands for card in dealt[seat]]
        for seat in dealt.keys() - self.hands.keys():
            self.lay(f"seat {seat}", [])
        self.lay("muck", self.muck)
        self.meddle()
        self.show_down(all_in_with=dice.choice([0, 3, 4, 5, 5]))
        self.sweep_up()

    def show_down(self, all_in_with: int) -> None:
        kiosk, tally = self.kiosk, self.tally
        self.deal_board_to(all_in_with)
        self.pause(1, 3)
        pressed_at = kiosk.time.now()
        kiosk.said.clear()
        kiosk.press("showdown", 1.1 if all_in_with < 5 else 0.1)
        self.wait_until(lambda: self.showdown or not kiosk.station.dealer.counting, PATIENCE)
        tally.showdowns += 1
        if self.showdown and all_in_with < 5:
            self.deal_board_to(5)
            landed_at = kiosk.time.now()
            self.wait_until(lambda: self.called, PATIENCE)
            tally.river_delays.append(kiosk.time.now() - landed_at)
        elif self.showdown:
            tally.press_delays.append(kiosk.time.now() - pressed_at)
        if self.called:
            self.pause(1, 2)  # A call must also stay right.
        if not self.called:
            tally.helped[re.sub(r"\d+", "N", (kiosk.said or ["no call"])[-1].split(". ")[0])] += 1
        tally.wrong += self.erred

    def deal_board_to(self, count: int) -> None:
        for size in (3, 4, 5):
            if len(self.board) < size <= count:
                # A round of betting, or at an all-in a pause. With less, the kiosk suspects a burn card.
                self.pause(*((3, 5) if self.board and not self.showdown else (1.5, 2.5)))
                burn = self.stub.pop()
                if self.dice.random() < CARRIED_OVER:
                    self.lay("board", [*self.board, burn])
                    self.pause(0.1, 0.3)
                    self.lay("board", self.board)
                self.muck.append(burn)
                self.lay("muck", self.muck)
                self.pause(0.5, 1)
                self.board += [self.stub.pop() for _ in range(size - len(self.board))]
                self.lay("board", self.board)

    def meddle(self) -> None:
        dice, felt = self.dice, self.felt
        if dice.random() < UNPLUGGED:
            felt.unplug(place := dice.choice(felt.places))
            self.pause(0.5, 3)
            felt.plug_in(place)
        if dice.random() < SPARE_PASSES:
            place, spare = dice.choice(felt.places), self.kiosk.decks[3 - self.deck]
            felt.lay(
                place, [*self.lying[place], *(spare[card] for card in dice.sample(DECK, dice.randint(1, 4)))]
            )
            self.pause(0.3, 4)
            felt.lay(place, self.lying[place])

    def sweep_up(self) -> None:
        kept = self.dice.choice(list(self.hands)) if self.dice.random() < LEFT_LYING else None
        for place in self.felt.places:
            if place != f"seat {kept}":
                self.lay(place, [])
        self.wait_until(lambda: not self.showdown, PATIENCE)
        if self.showdown:
            self.tally.helped["it did not close"] += 1
            self.kiosk.press("showdown")

    def lay(self, place: str, cards: list[str]) -> None:
        self.lying[place] = [self.kiosk.decks[self.deck][card] for card in cards]
        self.felt.lay(place, self.lying[place], stacked=place != "board")

    def pause(self, least: float, most: float) -> None:
        self.wait_until(lambda: False, self.dice.uniform(least, most))

    def wait_until(self, happened: Callable[[], object], seconds: float) -> None:
        end = self.kiosk.time.now() + seconds
        while (now := self.kiosk.time.now()) < end - 1e-6 and not happened():
            self.kiosk.wait(min(end, (now * 10 + 1e-6) // 1 / 10 + 0.1 + 1e-9) - now)
            self.erred |= self.is_wrong()

    def is_wrong(self) -> bool:
        """Anything on show that is not so: a hand, a board card, or a winner."""
        if (showdown := self.showdown) is None:
            return False
        hands = {hand["seat"]: set(re.findall("..", hand["cards"])) for hand in showdown["hands"]}
        board = set(re.findall("..", showdown["board"]))
        if hands != {seat: set(cards) for seat, cards in self.hands.items()} or not board <= set(self.board):
            return True
        if not showdown["winners"]:
            return False
        ranks = {seat: evaluate_cards(*cards, *self.board) for seat, cards in self.hands.items()}
        return set(showdown["winners"]) != {
            seat for seat, rank in ranks.items() if rank == min(ranks.values())
        }


def run(protocol: str, showdowns: int, seed: int = 1, faults: Faults = AWKWARD) -> Tally:
    with TemporaryDirectory() as folder:
        evening = Evening(protocol, seed, Path(folder), faults)
        with closing(evening.kiosk):
            for _ in range(showdowns):
                evening.play_a_hand()
    return evening.tally


def _p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=list(FAMILIES), metavar="FAMILY")
    parser.add_argument("--full", action="store_true", help="2,000 showdowns a family, not 30")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    print(__doc__)
    print("Nine seats, a board and a muck; two decks in turn; three showdowns in five are all-ins.")
    print("Chances per scan or request:", ", ".join(f"{k} {v:g}" for k, v in asdict(AWKWARD).items()))
    print(
        f"Chances per hand: spare deck passes over {SPARE_PASSES}, last hand left lying {LEFT_LYING}, a cable "
        f"pulled {UNPLUGGED}, a card hidden for good {STUCK_TOGETHER}; a burn card crosses the board {CARRIED_OVER}"
    )
    print("Targets: no wrong call, 99% or more unaided, the river called within 1.5 s at p95.\n")
    print("family  showdowns  wrong  unaided  river p95  press to call p95  CPU")
    failed = False
    for protocol in arguments.families:
        started = time.process_time()
        tally = run(protocol, 2000 if arguments.full else 30, arguments.seed)
        unaided, river = 1 - tally.helped.total() / tally.showdowns, _p95(tally.river_delays)
        print(
            f"{protocol:7} {tally.showdowns:9} {tally.wrong:6} {unaided:8.2%} {river:8.2f} s "
            f"{_p95(tally.press_delays):16.2f} s {time.process_time() - started:4.0f} s",
            flush=True,
        )
        for why, count in tally.helped.most_common():
            print(f"        helped {count}: {why}")
        failed |= tally.wrong > 0 or (arguments.full and (unaided < 0.99 or river > 1.5))
    sys.exit(failed)


if __name__ == "__main__":
    main()
