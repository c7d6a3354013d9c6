"""The felt: which cards of the deck in play lie at each place.

Everything here is secret. Nothing has a repr that names a card, and nothing here logs.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from drivers.readers.spec import Scan, Tag
from engine.cards.card import Card, Cards
from kiosk.common.decks import Decks
from kiosk.station.felt.sightings import Sighting, Sightings

BOARD, MUCK = "board", "muck"

# A card that two places read belongs to one that reads it this many times as often, or else is in doubt.
_CLEAR_LEAD = 2
# Seconds within which a new deal reads as one.
_DEALING = 3.0


def seat_of(place: str) -> int | None:
    found = re.fullmatch(r"seat ([1-9][0-9]?)", place)
    return int(found[1]) if found else None


def place_of(seat: int) -> str:
    return f"seat {seat}"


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


@dataclass(repr=False, eq=False)
class Look:
    """The whole felt at one moment."""

    deck: int | None = None
    seats: dict[int, Spot] = field(default_factory=dict)
    board: Spot = field(default_factory=Spot)
    at: float = -math.inf
    stirring: frozenset[str] = frozenset()
    """The seats and board where a card of any deck seems to be coming or going."""

    @property
    def hands(self) -> dict[int, Cards]:
        return {seat: hand for seat, spot in self.seats.items() if (hand := spot.hand)}

    def is_being_dealt(self, known: set[Card]) -> bool:
        """Strange cards are landing at two seats, so what lands on the board may belong to a new deal."""
        lately = self.at - _DEALING
        spots = self.seats.values()
        return sum(s.arriving or (s.landed_at > lately and not known.issuperset(s.cards)) for s in spots) > 1


_Claim = tuple[Sightings, Sighting]


class Felt:
    def __init__(self, places: Iterable[str], decks: Decks) -> None:
        """`places` has the place of each antenna, in the scanner's order."""
        self.antennas = [Sightings(place) for place in places]
        self.places = tuple(dict.fromkeys(antenna.place for antenna in self.antennas))
        self._seats = sorted((seat, place) for place in self.places if (seat := seat_of(place)))
        self.heard_at = -math.inf
        self._look: Look | None = None
        self._deck: int | None = None
        self._deck_touched_at = -math.inf
        self.use(decks)

    def use(self, decks: Decks) -> None:
        self._cards = {tag: (deck, card) for deck, cards in decks.items() for card, tag in cards.items()}
        self._look = None

    @property
    def starting(self) -> bool:
        """Some antenna has not yet had the scans to say what lies on it."""
        return not all(antenna.offline or antenna.warm for antenna in self.antennas)

    def neglected(self, since: float, scans: int) -> set[str]:
        """The seats and board that have had fewer scans than this lately, so that "empty" means little."""
        working = (antenna for antenna in self.antennas if not antenna.offline and antenna.place != MUCK)
        return {antenna.place for antenna in working if antenna.scans_since(since) < scans}

    def seats_with_cards(self) -> set[str]:
        """Of any enrolled deck."""
        lying = (antenna for antenna in self.antennas if seat_of(antenna.place) and not antenna.offline)
        return {a.place for a in lying for tag, seen in a.tags.items() if seen.steady and tag in self._cards}

    def hear(self, scan: Scan) -> None:
        if scan.antenna >= len(self.antennas) or self.antennas[scan.antenna].place != scan.place:
            return  # From the readers as they were before they were set up again.
        antenna, self.heard_at = self.antennas[scan.antenna], scan.at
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
            self._choose_deck(looks)
            self._look = looks.get(self._deck or 0) or self._look_at(self._deck, {})
            self._look.at = self.heard_at
            self._look.stirring = frozenset(
                place for spots in by_deck.values() for place, spot in spots.items() if spot.unsettled
            ) - {MUCK}
        return self._look

    def _choose_deck(self, looks: Mapping[int, Look]) -> None:
        """A deck comes into play by being dealt to two seats. The spare, as it is shuffled, lies at only one."""
        dealt = {deck: at for deck, look in looks.items() if (at := _touched_at(look)) is not None}
        if dealt:
            newest = max(dealt, key=dealt.__getitem__)
            # Last hand's cards, left lying, do not take over again while this hand has a card on the felt.
            in_play = looks.get(self._deck or 0, Look())
            if dealt[newest] >= self._deck_touched_at or not (in_play.hands or in_play.board.cards):
                self._deck, self._deck_touched_at = newest, dealt[newest]
        elif self._deck is None:
            self._deck = next(
                (n for n, look in looks.items() if len(look.board.cards) > 2 or look.hands), None
            )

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
                elif antenna.may_be_landing(seen):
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
            theirs.steady and ((antenna.offline and not other.offline) or not seen.steady)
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


def _touched_at(look: Look) -> float | None:
    """When a deck was last dealt from, or None if it has fewer than two hands out."""
    hands = sorted(spot.landed_at for spot in look.seats.values() if spot.hand and not spot.fading)
    if len(hands) < 2:
        return None
    return max(hands[-2], look.board.landed_at if len(look.board.cards) > 2 else -math.inf)
