"""Nights played by the table of people, and what the room saw and heard of them, scored against the truth."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from drivers.readers.families import FAMILIES
from drivers.readers.spec import Antenna
from drivers.sim.air import AWKWARD
from drivers.sim.table import EmulatedTable, wire_up
from engine.cards.card import DECK, parse_cards
from kiosk.app.sim.people.hand import ActedHand
from kiosk.app.sim.people.plan import SLIPS, Habits, plan_hand
from kiosk.app.sim.people.room import Room
from kiosk.app.sim.rig import Rig
from kiosk.features.tables.views import table_part
from tests.support import needs

SET_UPS = {"seats and board": (), "muck": ("muck",), "strip": ("muck", "show", "show", "show"), "tracked": ()}
SEATS = range(1, 10)
HABITS = Habits()


@dataclass
class Result:
    """Of one hand. `faults` has "folded card", "wrong call", "call taken back", "burn card" or "no call"."""

    where: str
    slip: str | None
    all_in: bool
    faults: set = field(default_factory=set)
    actions: list = field(default_factory=list)
    heard: list = field(default_factory=list)
    showdown: bool = True
    shows_itself: bool = False
    doubted: bool = False


def crowded_decks(protocol, dice):
    """Ids from one roll of tags, so close together that a blend of two is usually another card's."""
    form = "04%012x" if protocol == "pn532" else "e004%012x"
    ids = [form % (0x5A00 + n) for n in dice.sample(range(104), 104)]
    return {1: dict(zip(DECK, ids[:52], strict=True)), 2: dict(zip(DECK, ids[52:], strict=True))}


def seats_in(sentence):
    return {
        int(seat)
        for run in re.findall(r"[Ss]eats? ((?:\d+(?:, | and )?)+)", sentence)
        for seat in re.findall(r"\d+", run)
    }


class Judge:
    """Sees every state that the kiosk publishes, and hears every caption. The ranking is phevaluator's."""

    def __init__(self, rig):
        self.rig, self.plan, self.result = rig, None, None
        self._core, self._cards, self._call, self._unchecked = None, set(), None, []
        self._evaluate = needs.module("phevaluator").evaluate_cards

    def begin(self, plan, result):
        self.plan, self.result, self.called, self._whole_call = plan, result, False, False

    def keep_up(self):
        if self._core is not self.rig.core:
            self._core = self.rig.core
            self._core.listen(self._see)
        heard, self.rig.said = self.rig.said, []
        self.result.heard += heard
        sentences = [each for caption in heard for each in re.split(r"(?<=\.)\s", caption)]
        named = {seat for each in sentences if "not shown" in each for seat in seats_in(each)}
        paid = {seat for each in sentences if re.search(r"\b(wins|split)\b", each) for seat in seats_in(each)}
        for left_out, winners in self._unchecked:
            if not (left_out <= named and winners <= paid):
                self.result.faults.add("wrong call")
        self._unchecked = []

    def _see(self, snapshot):
        part, plan, faults = table_part(snapshot, 1), self.plan, self.result.faults
        showdown, tracked = part["showdown"], part["tracked"]
        board = parse_cards((showdown or tracked or {"board": ""})["board"])
        hands = {hand["seat"]: parse_cards(hand["cards"]) for hand in showdown["hands"]} if showdown else {}
        cards = {(0, card) for card in board} | {
            (seat, card) for seat, hand in hands.items() for card in hand
        }
        hole_cards = {card for hand in plan.hands.values() for card in hand}
        for seat, card in cards - self._cards:
            if seat and not (plan.betting_over and seat in plan.live and card in plan.hands[seat]):
                faults.add("folded card")
            elif not seat and card not in plan.face_up:
                faults.add("folded card" if card in hole_cards else "burn card")
        call = showdown and showdown["winners"] and (showdown["winners"], hands, set(board))
        if call and call != self._call:
            self._judge(showdown, hands, board)
        elif self._whole_call and not call and (tracked["phase"] == "showdown" if tracked else showdown):
            faults.add("call taken back")
        self.result.doubted |= bool(self._whole_call and call and showdown["doubt"])
        self._cards, self._call = cards, call

    def _judge(self, showdown, hands, board):
        plan = self.plan
        right = plan.dealt == 5 and set(board) == set(plan.board) and set(hands) <= set(plan.live)
        pots = showdown["pots"] or [{"seats": list(hands), "winners": showdown["winners"]}]
        for pot in pots if right else ():
            ranks = {seat: self._evaluate(*plan.hands[seat], *plan.board) for seat in pot["seats"]}
            right &= set(pot["winners"]) == {seat for seat in ranks if ranks[seat] == min(ranks.values())}
        left_out = set(plan.live) - set(hands)
        self._unchecked.append((left_out, {seat for pot in pots for seat in pot["winners"]}))
        if not right:
            self.result.faults.add("wrong call")
        self._whole_call = right and not left_out
        self.called |= self._whole_call


class PlayedNight:
    """One table. Its size, its readers and whether it has one deck or two go by the seed."""

    def __init__(self, folder, set_up, seed, protocol=None, faults=AWKWARD, habits=HABITS):
        self.set_up, self.seed, self.habits, self.tracked = set_up, seed, habits, set_up == "tracked"
        self.dice = dice = Random(f"{set_up} {seed}")
        protocol = protocol or list(FAMILIES)[seed % len(FAMILIES)]
        antennas = [*(Antenna(f"seat {seat}") for seat in SEATS), Antenna("board", group="middle")]
        antennas += [
            Antenna(place, group="middle" if place == "muck" else place) for place in SET_UPS[set_up]
        ]
        self.rig = Rig(folder, table=EmulatedTable(wire_up(protocol, antennas), faults, seed))
        self.rig.decks = self.rig.station.dealer.lent_decks = crowded_decks(protocol, dice)
        self.room, self.judge = Room(self.rig, dice), Judge(self.rig)
        self.seats = sorted(dice.sample(SEATS, dice.choice((2, 3, 4, 5, 6, 7, 8, 9, 9)[2 * self.tracked :])))
        self.two_decks, self.number, self._entries = dice.random() < 0.75, 0, 0
        self.slips = [slip for slip in SLIPS if "strip" not in slip or set_up == "strip"]

    def a_hand(self, *, slip=None, showdown=True):
        dice = self.dice
        self.number += 1
        self.seats = [*self.seats[1:], self.seats[0]]
        room_for_a_fold = bool(slip and slip.startswith("fold"))
        most = min(len(self.seats) - room_for_a_fold, 3 if self.tracked else 4)
        staying = min(most, dice.choice((2, 2, 2, 3, 3, 4))) if showdown else 1
        all_in = dice.choice((0, 1, 2, 3, None, None, None, None)) if showdown else None
        deck = 1 + self.number % 2 * self.two_decks
        plan = plan_hand(dice, self.seats, deck, staying=staying, all_in=all_in, slip=slip)
        result = Result(f"{self.set_up} {self.seed}.{self.number}", plan.slip, all_in in (0, 1, 2))
        self.judge.begin(plan, result)
        if self.tracked:
            self._fill_the_seats()
        self.hand = hand = ActedHand(
            self.room, self.habits, plan, tracked=self.tracked, two_decks=self.two_decks
        )
        self._run(hand.play())
        if showdown and not self.judge.called and "wrong call" not in result.faults:
            result.faults.add("no call")
        self._run(hand.sweep())
        if self.rig.view["hand"]:
            self.rig.send({"type": "give_up_hand"})
        result.actions, result.showdown = hand.caller.actions, showdown
        result.shows_itself = self.tracked and all_in is not None
        return result

    def _run(self, doing):
        self.judge.keep_up()
        for seconds in doing:
            self.judge.keep_up()
            self.rig.wait(seconds)
        self.judge.keep_up()

    def _fill_the_seats(self):
        def do(command, **fields):
            reply = self.rig.send({"type": command, "allow_anyway": True, **fields})
            assert reply.ok, reply.error

        seated = {each["seat"]: each["name"] for each in self.rig.view["players"] if each["seat"]}
        for seat in self.seats:
            if seat not in seated:
                self._entries += 1
                seated[seat] = f"Player {chr(65 + self._entries // 26)}{chr(97 + self._entries % 26)}"
                do("register", name=seated[seat])
                do("seat", name=seated[seat], table=1, seat=seat)
            do("set_stack", name=seated[seat], stack=self.dice.randint(5, 30) * 1000)
        if self.rig.view["clock"]["state"] != "running":
            do("start")


def a_night(set_up, seed, showdowns, **options):
    """Every other showdown has a slip. Between them, one hand in ten is won with no showdown."""
    results = []
    with TemporaryDirectory() as folder:
        night = PlayedNight(Path(folder), set_up, seed, **options)
        with closing(night.rig):
            for number in range(showdowns):
                if night.dice.random() < 0.1:
                    results.append(night.a_hand(showdown=False))
                slips = [slip for slip in night.slips if len(night.seats) > 2 or "fold" not in slip]
                results.append(night.a_hand(slip=night.dice.choice(slips) if number % 2 else None))
    return results


def faults_of(results):
    return Counter(fault for result in results for fault in result.faults)
