"""A whole kiosk for a test to play an evening on. The fixtures named after houses are these."""

from types import SimpleNamespace

from engine.cards.card import parse_cards
from kiosk.app.sim.rig import Rig
from kiosk.common import words
from kiosk.features.catalogue import LISTINGS
from kiosk.files.houses import find_house


class Evening(Rig):
    def __init__(self, folder, house="standard", **options):
        super().__init__(folder, find_house(house, folder) if isinstance(house, str) else house, **options)

    def do(self, command, /, sender="wall", **fields):
        """Send a command that must be accepted."""
        reply = self.send({"type": command, **fields}, sender)
        assert reply.ok, reply.error
        return reply

    def refused(self, command, /, sender="wall", **fields):
        """Send a command that must be refused, and give the message."""
        before = self.night
        reply = self.send({"type": command, **fields}, sender)
        assert not reply.ok, f"{command} was accepted"
        assert "Its log says why" not in reply.error
        assert self.night is before
        return reply.error

    def register(self, *players):
        """Names, or a number of unnamed entries."""
        for name in [None] * players[0] if isinstance(players[0], int) else players:
            self.do("register", name=name)

    def wait(self, seconds=0, minutes=0):
        super().wait(seconds + 60 * minutes)

    def hold(self, button, seconds=1.2):
        self.press(button, seconds)

    def lay(self, place, cards, deck=1):
        self.place(place, parse_cards(cards), deck)

    def pick(self, label):
        """Move down the open menu with `next`, and pick this line with `pause`."""
        for _ in range(self.menu.items.index(label) - self.menu.selected):
            self.press("next")
        for _ in range(self.menu.selected - self.menu.items.index(label)):
            self.press("back")
        self.press("pause")

    def heard(self):
        """The captions since the last time that this was asked."""
        said = self.said.copy()
        self.said.clear()
        return said

    def listing(self, name, **narrowing):
        return LISTINGS[name].build(self.core.look(), **narrowing)

    def player(self, name):
        return next(player for player in self.view["players"] if player["name"] == name)

    @property
    def night(self):
        return self.core.look().night

    @property
    def menu(self):
        return self.station.scene().menu

    @property
    def wall(self):
        clock = self.station.scene().view["clock"]
        return SimpleNamespace(
            state=clock["state"],
            level=clock["level"],
            on_break=clock["on_break"],
            blinds=(clock["small_blind"], clock["big_blind"]),
            clock=None if clock["remaining"] is None else words.clock_face(clock["remaining"]),
        )
