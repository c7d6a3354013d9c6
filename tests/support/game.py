"""An evening with one table seated and the clock running, and the dealer's words for it."""

from kiosk.core.orders import WALL
from kiosk.features.catalogue import read_order

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit"]
DRY = "2c7d9hJsKs"
ROYAL = "AsKsQsJsTs"


class Game:
    def __init__(self, evening, stacks, level=1):
        self.evening = evening
        self.names = NAMES[: len(stacks)]
        commands = [{"type": "register", "name": name} for name in self.names]
        commands += [{"type": "start"}, *[{"type": "next_level"}] * (level - 1)]
        for seat, (name, stack) in enumerate(zip(self.names, stacks, strict=True), 1):
            commands.append({"type": "seat", "name": name, "table": 1, "seat": seat, "allow_anyway": True})
            commands.append({"type": "set_stack", "name": name, "stack": stack})
        # Straight to the loop: a new view after each of these would take most of a test's time.
        for command in commands:
            reply = evening.core.handle(read_order(command, WALL))
            assert reply.ok, reply.error
        evening.wait(0)
        evening.heard()

    def __getattr__(self, name):
        return getattr(self.evening, name)

    def deal(self, button=None):
        self.do("start_hand", button=button)
        return self

    def say(self, words):
        """As in "call 600 fold all_in": a number is a bet or a raise to that much."""
        for word in words.split():
            if word.isdigit():
                self.do("raise_to", amount=int(word))
            else:
                self.do(word)
        return self

    def check_down(self):
        while self.to_act:
            self.do("call")
        return self

    def fold_round(self):
        while self.to_act:
            self.do("fold")
        return self

    def show(self, board=None, **hands):
        """As in show(DRY, Ann="AsAd"), from the pad's picker."""
        if board:
            self.do("set_board", cards=board)
        for name, cards in hands.items():
            self.do("show", seat=NAMES.index(name) + 1, cards=cards)
        return self

    def away(self, name):
        self.do("mark_away", name=name)
        return self

    def back(self, name):
        self.do("mark_back", name=name)
        return self

    def move(self, name, seat, table=1):
        self.do("seat", name=name, table=table, seat=seat, allow_anyway=True)
        return self

    def arrive(self, name, seat, table=1):
        self.do("register", name=name, allow_anyway=True)
        return self.move(name, seat, table)

    def penalise(self, name, **length):
        ((unit, count),) = length.items()
        self.do("penalise", name=name, length=count, unit=unit)
        return self

    def forfeit(self, name):
        self.do("rebuy", name=name)
        return self

    def hand_for_hand(self):
        self.arrive("Jo", 1, table=2).arrive("Kit", 2, table=2).do("start_hand_for_hand")
        return self

    @property
    def hand(self):
        return self.view["hand"]

    @property
    def to_act(self):
        return self.hand and self.hand["to_act"]

    @property
    def tracked(self):
        return self.view["tracked"]

    @property
    def positions(self):
        return tuple(self.tracked[each] for each in ("button", "small_blind", "big_blind"))

    @property
    def states(self):
        return [seat["state"] for seat in self.tracked["seats"]]

    @property
    def pad(self):
        return self.listing("pad")

    @property
    def stacks(self):
        return [player["stack"] for player in self.view["players"]]

    @property
    def places(self):
        return [player["place"] for player in self.view["players"]]

    def announced(self):
        return " ".join(self.heard())
