"""Enrolling, checking and mending decks, with one card at a time on the board's antenna."""

from collections.abc import Iterable, Sequence

from drivers.readers.spec import Tag
from engine.cards.card import Card, card_name
from engine.cards.names import listed
from kiosk.common.decks import ORDER, Decks, owner
from kiosk.station.felt.sightings import Sightings


class DeckWork:
    """Something done with cards that are laid down one after another. Those already lying there do not count."""

    title: str
    verb: str

    def __init__(self, number: int, decks: Decks, antennas: Sequence[Sightings]) -> None:
        self.number = number
        self.decks = decks
        self.place = antennas[0].place
        self.note = ""
        """What became of the last card."""
        self._antennas = antennas
        self._dealt_with = {tag for antenna in antennas for tag in antenna.tags}

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    @property
    def spoken(self) -> str:
        return self.note

    @property
    def progress(self) -> float:
        raise NotImplementedError

    @property
    def done(self) -> bool:
        return self.progress == 1

    @property
    def offline(self) -> bool:
        return all(antenna.offline for antenna in self._antennas)

    def take(self, tags: list[Tag]) -> bool:
        """Whether these newly laid tags have been dealt with."""
        raise NotImplementedError

    def watch(self) -> None:
        lying = {tag: seen for antenna in self._antennas for tag, seen in antenna.tags.items()}
        self._dealt_with &= lying.keys()
        new = {tag: seen for tag, seen in lying.items() if tag not in self._dealt_with and not seen.fading}
        if new and all(seen.steady for seen in new.values()) and not self.done and self.take(list(new)):
            self._dealt_with |= new.keys()


class Enrolment(DeckWork):
    """Asks for each card in turn: all 52 of a new deck, or the one that replaces a damaged card."""

    def __init__(
        self, number: int, decks: Decks, antennas: Sequence[Sightings], cards: Iterable[Card] = ORDER
    ) -> None:
        super().__init__(number, decks, antennas)
        self.cards = tuple(cards)
        self.title = f"Enrol deck {number}" if self.cards == ORDER else f"Mend deck {number}"
        self.tags = {card: tag for card, tag in decks.get(number, {}).items() if card not in self.cards}
        self.verb = "enrolled" if self.cards == ORDER else "mended"
        self.count = 0
        self._went_well = True

    @property
    def wanted(self) -> Card | None:
        return None if self.done else self.cards[self.count]

    @property
    def progress(self) -> float:
        return self.count / len(self.cards)

    @property
    def prompt(self) -> str:
        return f"{card_name(self.wanted).capitalize()}." if self.wanted else "Done."

    @property
    def spoken(self) -> str:
        return self.prompt if self._went_well else f"{self.note} {self.prompt}"

    def take(self, tags: list[Tag]) -> bool:
        self._went_well = False
        if len(tags) > 1:
            self.note = "More than one new card is there. Leave only this one."
            return False
        if taken := owner({**self.decks, self.number: self.tags}, tags[0]):
            self.note = f"That is already the {card_name(taken[1])} of deck {taken[0]}. Lay another card."
            return True
        card = self.cards[self.count]
        self.tags[card] = tags[0]
        self.count += 1
        self.note, self._went_well = f"The {card_name(card)} is read.", True
        return True

    def go_back(self) -> None:
        if self.count:
            self.count -= 1
            del self.tags[self.cards[self.count]]
            self.note, self._went_well = "Lift the card, and lay the right one.", False


class Check(DeckWork):
    """Names each card that is laid down, in any order, and knows which have not been."""

    def __init__(self, number: int, decks: Decks, antennas: Sequence[Sightings]) -> None:
        super().__init__(number, decks, antennas)
        self.title = f"Check deck {number}"
        self.verb = "checked"
        self.missing = list(ORDER)

    @property
    def progress(self) -> float:
        return 1 - len(self.missing) / len(ORDER)

    @property
    def prompt(self) -> str:
        return f"{len(ORDER) - len(self.missing)} of {len(ORDER)} read."

    @property
    def verdict(self) -> str:
        if not self.missing:
            return f"Deck {self.number} is complete: all 52 cards were read."
        if len(self.missing) > 4:
            return f"Deck {self.number}: {len(self.missing)} cards were not read."
        cards = listed([f"the {card_name(card)}" for card in self.missing])
        return f"Deck {self.number} lacks {cards}."

    def take(self, tags: list[Tag]) -> bool:
        notes = []
        for tag in tags:
            number, card = owner(self.decks, tag) or (None, "")
            if number == self.number:
                notes.append(f"{card_name(card).capitalize()}.")
                self.missing = [other for other in self.missing if other != card]
            else:
                notes.append(f"A card of deck {number}." if number else "A card that is not enrolled.")
        self.note = " ".join(dict.fromkeys(notes))
        return True
