"""Last hand's cards. For as long as they lie untouched, they are no part of the next hand."""

from dataclasses import dataclass, field, replace

from engine.cards.card import Card, Cards
from kiosk.station.felt.felt import Look, Spot


@dataclass(repr=False)
class Leftovers:
    deck: int | None = None
    hands: dict[int, Cards] = field(default_factory=dict)
    board: frozenset[Card] = frozenset()

    def follow(self, look: Look) -> None:
        """Forget those that have been picked up."""
        self.deck = self.deck or look.deck
        if look.deck != self.deck:
            return
        for seat, hand in tuple(self.hands.items()):
            spot = look.seats.get(seat, Spot())
            if set(hand).isdisjoint(spot.cards) or set(spot.hand or hand) != set(hand):
                del self.hands[seat]
        lying = set(look.board.cards)
        if not lying or not (lying <= self.board or lying >= self.board):
            self.board = frozenset()

    def seats(self, look: Look) -> set[int]:
        return set(self.hands) if look.deck == self.deck else set()

    def hidden_from(self, look: Look) -> Look:
        stale = self.seats(look)
        seats = {seat: Spot() if seat in stale else spot for seat, spot in look.seats.items()}
        board = Spot(offline=look.board.offline) if self.board and look.deck == self.deck else look.board
        return replace(look, seats=seats, board=board)
