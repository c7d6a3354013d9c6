"""The felt: which cards of the deck in play lie at each place.

Everything here is secret. Nothing has a repr that names a card, and nothing here logs.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from drivers.readers.spec import Scan, Tag
from engine.cards.card import Card, Cards
from kiosk.station.decks import Decks
from kiosk.station.sightings import Sighting, Sightings

BOARD, MUCK = "board", "muck"

# A card that two places read belongs to one that reads it this many times as often, or else is in doubt.
_CLEAR_LEAD = 2


def seat_of(place: str) -> int | None:
    found = re.fullmatch(r"seat ([1-9][0-9]?)", place)
    return int(found[1]) if found else None


@dataclass(slots=True, repr=False)
class Spot:
    """What lies at one place."""

    cards: Cards = ()
    """Steadily read, in order of arrival."""
    also_at: str = ""
    """Another place that reads one of these cards about as well."""
    arriving: bool = False
    """A card has been glimpsed here, and is not known to lie anywhere else."""
    fading: bool = False
    """One of the cards was missed by the latest scans."""
    offline: bool = False
    landed_at: float = -math.inf
    """When the newest card was first seen."""
    seen_at: float = -math.inf
    """When any of the cards was last seen."""
    whole_at: float = math.inf
    """When all of them were last seen at once."""

    @property
    def unsettled(self) -> bool:
        return (self.arriving or self.fading) and not self.offline

    @property
    def hand(self) -> Cards | None:
        """Its two cards, if there is no doubt about them."""
        sure = len(self.cards) == 2 and self.whole_at > -math.inf and not (self.also_at or self.offline)
        return self.cards if sure else None


@dataclass(repr=False)
class Look:
    """The whole felt at one moment."""

    deck: int | None = None
    seats: dict[int, Spot] = field(default_factory=dict)
    board: Spot = field(default_factory=Spot)
    stirring: frozenset[str] = frozenset()
    """The seats and board where a card of any deck seems to be coming or going."""

    @property
    def hands(self) -> dict[int, Cards]:
        return {seat: hand for seat, spot in self.seats.items() if (hand := spot.hand)}


_Claim = tuple[Sightings, Sighting]


class Felt:
    def __init__(self, places: Iterable[str], decks: Decks) -> None:
        """`places` has the place of each antenna, in the scanner's order."""
        self.antennas = [Sightings(place) for place in places]
        self.places = tuple(dict.fromkeys(antenna.place for antenna in self.antennas))
        self._seats = sorted((seat, place) for place in self.places if (seat := seat_of(place)))
        self._look: Look | None = None
        self._deck: int | None = None
        self.use(decks)

    def use(self, decks: Decks) -> None:
        self._cards = {tag: (deck, card) for deck, cards in decks.items() for card, tag in cards.items()}
        self._look = None

    def hear(self, scan: Scan) -> None:
        antenna = self.antennas[scan.antenna]
        if scan.tags or antenna.tags or antenna.offline != (scan.tags is None):
            self._look = None
        antenna.hear(scan)

    def forget_the_unreadable(self) -> None:
        """What a dead reader last saw belongs to a hand that is over."""
        for antenna in self.antennas:
            if antenna.offline and antenna.tags:
                antenna.tags, self._look = {}, None

    def look(self) -> Look:
        if self._look is None:
            by_deck = self._sort_out()
            looks = {deck: self._look_at(deck, spots) for deck, spots in by_deck.items()}
            self._deck = _deck_in_play(looks, self._deck)
            self._look = looks.get(self._deck or 0) or self._look_at(self._deck, {})
            self._look.stirring = frozenset(
                place for spots in by_deck.values() for place, spot in spots.items() if spot.unsettled
            ) - {MUCK}
        return self._look

    def _look_at(self, deck: int | None, spots: dict[str, Spot]) -> Look:
        for antenna in self.antennas:
            if antenna.offline:
                spots.setdefault(antenna.place, Spot()).offline = True
        seats = {seat: spots.get(place) or Spot() for seat, place in self._seats}
        return Look(deck, seats, spots.get(BOARD) or Spot())

    def _sort_out(self) -> dict[int, dict[str, Spot]]:
        """Give each enrolled tag to the place that reads it best."""
        claims: dict[Tag, list[_Claim]] = {}
        for antenna in self.antennas:
            for tag, seen in antenna.tags.items():
                if tag in self._cards:
                    claims.setdefault(tag, []).append((antenna, seen))
        by_deck: dict[int, dict[str, Spot]] = {}
        for antenna in self.antennas:
            lying: dict[int, list[tuple[Card, Sighting]]] = {}
            for tag, seen in antenna.tags.items():
                rival = _rival(antenna, seen, claims[tag]) if tag in claims else None
                if rival is None:
                    continue
                deck, card = self._cards[tag]
                spots = by_deck.setdefault(deck, {})
                spot = spots.get(antenna.place) or spots.setdefault(antenna.place, Spot())
                if seen.steady:
                    lying.setdefault(deck, []).append((card, seen))
                    spot.also_at = spot.also_at or rival
                elif seen.promising:
                    spot.arriving = True
            for deck, cards in lying.items():
                _add(by_deck[deck][antenna.place], antenna, cards)
        return by_deck


def _rival(antenna: Sightings, seen: Sighting, claims: list[_Claim]) -> str | None:
    """None if the tag is not this antenna's; else another place with as good a claim, if there is one."""
    rival = ""
    for other, theirs in claims:
        if other is antenna or (other.offline and not antenna.offline):
            continue
        if other.place == antenna.place:
            # Two antennas of one place: either will do, but only one.
            if (theirs.steady, theirs.hits, id(other)) > (seen.steady, seen.hits, id(antenna)):
                return None
        elif (theirs.hits >= _CLEAR_LEAD * seen.hits and not antenna.offline) or (
            theirs.steady and (antenna.offline > other.offline or not seen.steady)
        ):
            return None
        elif theirs.steady and seen.hits < _CLEAR_LEAD * theirs.hits:
            rival = other.place
    return rival


def _add(spot: Spot, antenna: Sightings, cards: list[tuple[Card, Sighting]]) -> None:
    for card, seen in cards:
        spot.cards += (card,)
        spot.fading |= seen.fading
        spot.landed_at = max(spot.landed_at, seen.first)
        spot.seen_at = max(spot.seen_at, seen.last)
    spot.whole_at = min(spot.whole_at, antenna.together_at(seen for _, seen in cards))


def _deck_in_play(looks: Mapping[int, Look], before: int | None) -> int | None:
    """The deck that has been dealt to two seats. If both have, the one that the dealer has touched last.

    The spare deck, wherever it is shuffled, lies at one seat at most, so it never takes over.
    """
    dealt = {}
    for deck, look in looks.items():
        hands = sorted(spot.landed_at for spot in look.seats.values() if len(spot.cards) == 2)
        if len(hands) > 1:
            dealt[deck] = max(hands[-2], look.board.landed_at if len(look.board.cards) > 2 else -math.inf)
    if dealt:
        return max(dealt, key=dealt.__getitem__)
    if before is None:
        return next((deck for deck, look in looks.items() if look.hands), None)
    return before
