"""Where every card lies, and several people doing things at once."""

from collections.abc import Hashable, Iterable, Iterator
from random import Random

from engine.cards.card import Card
from kiosk.app.sim.rig import Rig
from kiosk.station.felt.felt import BOARD, STRIP

# What someone does. It yields the seconds that pass between one move and the next.
Doing = Iterator[float]


class Room:
    def __init__(self, rig: Rig, rng: Random) -> None:
        self.rig, self.rng = rig, rng
        self.places = rig.table.places
        self.kiosk_is_off = False
        self.now = 0.0
        self._lying: dict[tuple[int, Card], str] = {}
        self._busy: dict[Hashable, tuple[float, Doing]] = {}

    def chance(self, chance: float) -> bool:
        return self.rng.random() < chance

    def about(self, least: float, most: float) -> float:
        return self.rng.uniform(least, most)

    def at(self, place: str, deck: int) -> list[Card]:
        return [card for (its_deck, card), at in self._lying.items() if (its_deck, at) == (deck, place)]

    def move(self, cards: Iterable[Card], place: str | None, deck: int) -> None:
        """With no place, they are in someone's hand, or on bare felt."""
        touched = {place}
        for card in cards:
            if self._lying.get((deck, card)) != place:
                touched.add(self._lying.pop((deck, card), None))
                if place:
                    self._lying[deck, card] = place
        for each in self.places:
            if each in touched:
                tags = [self.rig.decks[deck][card] for (deck, card), at in self._lying.items() if at == each]
                self.rig.table.lay(each, tags, stacked=each not in (BOARD, STRIP))

    def gather(self, deck: int) -> None:
        self.move([card for its_deck, card in self._lying if its_deck == deck], None, deck)

    def start(self, who: Hashable, doing: Doing) -> None:
        """In place of whatever they were doing."""
        self._busy[who] = self.now, doing

    def stop(self, who: Hashable) -> None:
        self._busy.pop(who, None)

    def wait_for(self, *who: Hashable) -> Doing:
        while any(each in self._busy for each in who):
            yield 0.2

    def run(self, doing: Doing) -> Doing:
        """That, and all that is started meanwhile. It yields only time for which the kiosk is on."""
        self.start(self, doing)
        while self in self._busy:
            who, (due, doing) = min(self._busy.items(), key=lambda busy: busy[1][0])
            if due > self.now and not self.kiosk_is_off:
                yield due - self.now
            self.now = due
            if (seconds := next(doing, None)) is None:
                self.stop(who)
            else:
                self._busy[who] = due + seconds, doing

    def restart(self) -> Doing:
        """Play goes on while the kiosk is off."""
        power_cut = self.chance(0.3)
        self.kiosk_is_off = True
        yield (off := self.about(20, 30) if power_cut else self.about(2, 5))
        self.rig.restart(power_cut=power_cut, after=off)
        self.kiosk_is_off = False
