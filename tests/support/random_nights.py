"""A seeded night of commands of every kind, with undo, redo and restarts, checked after each."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from drivers.sim.time import SimTime
from engine.night.money import purse
from engine.night.players import field
from engine.night.state import Night
from engine.night.tables.lookup import chips_in_pots
from engine.units import to_minor
from kiosk.app.opening import open_core
from kiosk.core.orders import Reply
from kiosk.features.catalogue import LISTINGS, read_order
from kiosk.features.wall.summary import view
from kiosk.files.houses import find_house

HOUSES = ("standard", "home", "bar", "monthly", "league", "quick")
_SENDERS = ("wall", "ann's phone", "bob's phone")
_LISTS = (
    "seats",
    "moves",
    "proposal",
    "leaders",
    "outs",
    "payouts",
    "entrants",
    "chip_changes",
    "penalties",
    "prompts",
    "cash_box",
)
_EXTRAS = {
    "money": {"buy_in": 12.1, "fee": 2, "bounty": 5, "deductions": [{"name": "Food", "percent": 7}]},
    "entries": {"re_entries": 1, "late_until_level": 3},
    "add_ons": {"until_level": 3},
}
# After these, the stacks need not move with the chips in play: a count or a guess says what the chips did.
_RECOUNTS = {"bust", "bust_together", "name_bust", "name_rebuy", "name_add_on", "reinstate", "set_stack"}
_RECOUNTS |= {"found_chips", "set_place", "unregister", "undo", "redo", "disqualify", "remove_no_show"}

Command = dict[str, Any]


class RandomNight:
    def __init__(self, folder: Path, seed: int) -> None:
        self.rng, self.folder, self.time = Random(seed), folder, SimTime()
        house = find_house(HOUSES[seed % len(HOUSES)], folder)
        self.core = open_core(folder, self.time, house, Random(seed), durable=False)
        self.accepted: Counter[str] = Counter()
        self.story: list[object] = []
        if self.rng.random() < 0.7:
            seats = {"table_size": self.rng.choice((4, 6)), "confirm_moves": self.rng.random() < 0.7}
            self.send({"type": "edit_rules", "changes": _EXTRAS | {"seats": seats}})
        self.send({"type": "register_names", "names": [f"P{n}" for n in range(self.rng.randint(1, 10))]})
        for _ in range(self.rng.choice((0, 0, 3, 12))):
            self.send({"type": "register"})
        for command in ("draw_seats", "start"):
            if self.rng.random() < 0.85:
                self.send({"type": command})

    @property
    def night(self) -> Night:
        return self.core.look().night

    def play(self, steps: int) -> None:
        for _ in range(steps):
            roll = self.rng.random()
            if roll < 0.015:
                self.restart()
            elif roll < 0.1:
                self.story.append(seconds := self.rng.choice((5, 70, 400)))
                self.time.move_to(self.time.now() + seconds)
                self.core.step(self.time.now())
            else:
                self.send(self._command())
            self.check()
        self.send({"type": "finish"})
        self.check()
        self.restart()
        self.core.close()

    def send(self, command: Command) -> Reply:
        self.time.move_to(self.time.now() + 1)
        self.core.step(self.time.now())
        sender, before = self.rng.choice(_SENDERS), self.night
        reply = self.core.handle(read_order(command, sender))
        self.story.append((sender, command, reply.error or reply.said))
        assert "Its log says why" not in (reply.error or "")
        if not reply.ok:
            assert self.night is before, "a refusal changed the night"
            return reply
        self.accepted[command["type"]] += 1
        unnamed = command["type"] in ("rebuy", "add_on") and "player" not in command
        recounts = command["type"] in _RECOUNTS or "added" in command
        if not (recounts or unnamed) and before.house == self.night.house:
            _check_the_chips_moved_together(before, self.night, command)
        return reply

    def restart(self) -> None:
        self.story.append("restart")
        before = self._all_views()
        self.core.storage.abandon()
        self.core = open_core(self.folder, self.time, None, self.rng, durable=False)
        assert self._all_views() == before, "the reopened journal gives another view"

    def _all_views(self) -> object:
        snapshot = self.core.look()
        return {**view(snapshot), "revision": 0}, [LISTINGS[name].build(snapshot) for name in _LISTS]

    def check(self) -> None:
        night, snapshot = self.night, self.core.look()
        _check_seats(night)
        _check_places(night)
        _check_money(night, LISTINGS["cash_box"].build(snapshot))
        assert _bought_in_the_journal(self.core.look().history) == (
            field.entries(night),
            field.rebuys(night),
            field.add_ons(night),
        )

    def _command(self) -> Command:
        rng, night = self.rng, self.night
        count = self.core.look().history.count
        if rng.random() < (0.6 if night.finished else 0.2):
            entry = {"type": "undo", "entry": rng.randint(max(3, count - 12), max(3, count))}
            return rng.choice([{"type": "undo"}, {"type": "redo"}, {"type": "redo"}, entry])
        prompts = LISTINGS["prompts"].build(self.core.look())
        if rng.random() < 0.25 and (
            actions := [each for prompt in prompts[:3] for each in prompt["actions"]]
        ):
            action = rng.choice(actions)
            needed = {"player": self._someone(), "by": [{"player": self._someone()}]}.get(
                action["needs"], 100
            )
            return {**action["command"], **({action["needs"]: needed} if action["needs"] else {})}
        playing = [number for number, table in night.tables.items() if table.in_play]
        if playing and rng.random() < 0.5:
            kind = rng.choice(("all_in", "call", "fold", "name_winners"))
            seats = {"seats": [rng.randint(1, 6)]} if kind == "name_winners" else {}
            return {"type": kind, "table": rng.choice(playing), **seats}
        kind, fields = rng.choice(self._choices())
        return {"type": kind, **fields, "allow_anyway": rng.random() < 0.25}

    def _someone(self, status: str = "in") -> int:
        players = self.night.players
        fitting = [number for number, player in players.items() if player.status == status]
        return self.rng.choice(fitting if fitting and self.rng.random() < 0.9 else [*players, 1])

    def _choices(self) -> list[tuple[str, Command]]:
        rng = self.rng
        one, other, out = ({"player": self._someone(each)} for each in ("in", "in", "out"))
        name, chips = {"name": f"P{rng.randrange(30)}"}, rng.choice((0, 35, 333, 600))
        table = {"table": rng.randint(1, 3)}
        plain = (
            "register",
            "bust",
            "rebuy",
            "add_on",
            "draw_seats",
            "start",
            "pause",
            "next_level",
            "move_done",
        )
        plain += ("start_hand_for_hand", "next_round", "confirm_moves", "colour_up", "accept_prizes")
        about_one = ("add_on", "rebuy", "lock_seat", "mark_away", "mark_back", "unregister", "name_bust")
        about_one += ("name_rebuy", "penalise", "miss_hand", "take_payment", "pay_out", "report_bust")
        hand = ("start_hand", "start_hand", "start_hand", "give_up_hand", "misdeal", "table_break")
        return [
            *((kind, {}) for kind in plain),
            *((kind, one) for kind in about_one),
            *((kind, table) for kind in hand),
            *((kind, out) for kind in ("rebuy", "rebuy", "reinstate", "decline_rebuy", "pay_out")),
            *(
                (kind, name)
                for kind in ("register", "register", "name_entry", "reserve_seat", "join_waiting_list")
            ),
            *[("bust", one), ("bust", one | {"by": [other]})] * 3,
            ("bust", table),
            ("propose_deal", {}),
            ("choose_deal", {"method": "even", "play_on": rng.random() < 0.5}),
            ("accept_deal", {}),
            ("register", name | {"late": True}),
            ("register", name | {"paid": False}),
            ("bust_together", {"players": [one | {"stack": 35}, other | {"stack": chips}]}),
            ("seat", one | table | {"seat": rng.randint(1, 6), "swap": rng.random() < 0.5}),
            ("set_stack", one | {"stack": chips}),
            ("set_place", out | {"place": rng.randint(1, 12), "tied": rng.random() < 0.3}),
            ("name_knockout", out | {"by": [one, other]}),
            ("disqualify", one | {"stack": chips}),
            ("reinstate", {"player": self._someone("removed"), "stack": 500}),
            ("remove_no_show", one | {"stack": chips}),
            ("adjust_chips", one | {"amount": 100}),
            ("found_chips", out | {"chips": 25, "winner": one}),
            ("set_payouts", {"percent": rng.choice(([100], [50, 30, 20], [40, 25, 15, 10, 10]))}),
            ("rename_member", {"member": name["name"], "name": f"P{rng.randrange(40)}"}),
        ]


def _on_the_tables(night: Night) -> int:
    return sum(night.stack_of(player) for player in field.still_in(night)) + chips_in_pots(night)


def _check_the_chips_moved_together(before: Night, after: Night, command: Command) -> None:
    moved = _on_the_tables(after) - _on_the_tables(before)
    bought = field.chips_in_play(after) - field.chips_in_play(before)
    # A stack that is given up at no known table, or at an untracked one, goes to a pot that nobody counts.
    given_up = command["type"] == "rebuy" and before.players[command["player"]].status == "in"
    left_a_table = any(table.forfeits for table in before.tables.values())
    # So does what a void hand gives back to someone who was put out, by hand, in the middle of it.
    hands = (table.in_play for table in before.tables.values() if table.in_play)
    put_out = any(
        before.players[seat.player].status != "in" for hand in hands for seat in hand.seats.values()
    )
    uncounted = given_up or left_a_table or put_out
    assert moved == bought or (uncounted and moved < bought), "chips were not conserved"


def _check_seats(night: Night) -> None:
    seats = [(player.table, player.seat) for player in night.players.values() if player.seat]
    assert len(seats) == len(set(seats)), "two in one seat"
    assert all(player.status == "in" for player in night.players.values() if player.seat)
    if night.drawn and not night.finished:
        assert len(seats) == len(field.still_in(night)), "someone has no seat"
    names = [player.name for player in night.players.values() if player.name]
    assert len(names) == len(set(names)), "two with one name"


def _check_places(night: Night) -> None:
    out = sorted(player.number for player in night.players.values() if player.status == "out")
    assert out == sorted(each.player for each in night.outs if each.player), (
        "the busts and the players disagree"
    )
    places = [1] * field.players_left(night) + sorted(field.out_places(night))
    assert len(places) == sum(player.status != "removed" for player in night.players.values())
    assert all(place == places.index(place) + 1 for place in places), "the places have a gap"
    assert night.unnamed_rebuys >= 0 <= night.unnamed_add_ons


def _check_money(night: Night, box: dict[str, Any]) -> None:
    pool = purse.pool(night).total
    assert sum(purse.prize_list(night)) == pool
    if night.finished and field.size(night) and not field.held_places(night):
        assert sum(result.prize for result in night.results) == pool, "the prizes do not sum to the pool"
    due = to_minor(box["in_the_box"]) + to_minor(box["owed_to_the_box"]) - to_minor(box["owed_to_players"])
    assert due == sum(to_minor(each["amount"]) for each in box["set_aside"]), "the cash box does not add up"
    assert all(each["amount"] > 0 for each in box["set_aside"]), "more was won than there is"


def _bought_in_the_journal(history: Any) -> tuple[int, int, int]:
    """Counted from the standing events alone, so that it does not share the state's arithmetic."""
    events = [event for entry in history.standing() for event in entry.events]
    kinds = Counter(event.type for event in events)
    listed = sum(len(event.entries) for event in events if event.type == "list_registered")
    entries = kinds["registered"] + kinds["re_entered"] + listed - kinds["unregistered"]
    return entries, kinds["rebought"], kinds["added_on"]
