"""A table with no night round it. The last seat has the button, unless a test says otherwise."""

from engine.cards.card import parse_cards
from engine.hand import betting, showdown
from engine.hand.moves import opened
from engine.hand.options import options
from engine.hand.play import Play
from engine.hand.positions import from_button, post
from engine.hand.pots import pots
from engine.hand.rules import HandRules
from engine.hand.state import Entrant, Stakes


class Table(Play):
    def say(self, words):
        """As in "call 600 fold all-in": a number is a bet or a raise to that much."""
        for word in words.split():
            if word.isdigit():
                betting.raise_to(self, int(word))
            else:
                getattr(betting, word.replace("-", "_"))(self)
            assert self.hand.pot + sum(self.stacks) == self.chips
        return self

    def table(self, board, **hands):
        showdown.set_board(self, parse_cards(board))
        showdown.show(self, {int(seat[1:]): parse_cards(cards) for seat, cards in hands.items()})
        return self

    @property
    def chips(self):
        return sum(seat.started for seat in self.hand.seats.values()) + self.hand.deal.dead_money

    @property
    def may(self):
        return options(self.hand, self.rules)

    @property
    def stacks(self):
        return [seat.stack for _, seat in sorted(self.hand.seats.items())]

    @property
    def pots(self):
        return [(pot.chips, pot.contenders) for pot in pots(self.hand)]


def deal(*stacks, blinds=(50, 100), ante=0, ante_by="big_blind", unit=1, dead=(), rules=None, **switches):
    rules = rules or HandRules(**switches)
    entrants = [Entrant(seat, seat, stack) for seat, stack in enumerate(stacks, 1)]
    positions = from_button(len(stacks), range(1, len(stacks) + 1))
    table = Table(opened(post(1, positions, Stakes(*blinds, ante, ante_by, unit), entrants, rules)), rules)
    table.open_betting(dead)
    return table


def on_the_flop(*behind, blinds=(50, 100), **switches):
    """Everyone has limped, and has this much left."""
    table = deal(*(stack + blinds[1] for stack in behind), blinds=blinds, **switches)
    return table.say("call " * len(behind))
