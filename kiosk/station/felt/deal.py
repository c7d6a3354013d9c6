"""What the felt has shown since the cards were dealt. It is secret, and forgotten at the next deal."""

from engine.cards.card import Card, Cards
from kiosk.station.felt.felt import Look


class Deal:
    def __init__(self, *, outlives_a_sweep: bool = False) -> None:
        self._outlives_a_sweep = outlives_a_sweep
        self.deck: int | None = None
        self.redeals = 0
        """Goes up whenever the seats show that these are no longer the same hands."""
        self.forgotten = 0
        """Goes up then too, and also when the cards are swept up."""
        self.hands: dict[int, Cards] = {}
        """What each seat was dealt, wherever it lies now."""
        self.seen_at: dict[int, float] = {}
        """When each seat last had a card on it."""
        self._board: set[Card] = set()

    @property
    def hole_cards(self) -> set[Card]:
        return {card for hand in self.hands.values() for card in hand}

    def board(self, look: Look) -> Cards:
        """The cards on the board, less any hand that has been pushed there."""
        hole_cards = self.hole_cards
        return tuple(card for card in look.board.cards if card not in hole_cards)

    def follow(self, look: Look) -> None:
        lying = {seat: hand for seat, hand in look.hands.items() if not look.seats[seat].fading}
        if self.deck not in (None, look.deck) or self._dealt_again(lying):
            self.redeals += 1
            self.forget()
        elif not self._outlives_a_sweep and self._swept_up(look):
            self.forget()
        self.deck = look.deck
        hole_cards = self.hole_cards
        for seat, hand in lying.items():
            # A hand that is pushed across the table still belongs to the seat that it came from.
            if seat not in self.hands and hole_cards.isdisjoint(hand):
                self.hands[seat] = hand
        for seat, spot in look.seats.items():
            if spot.cards:
                self.seen_at[seat] = spot.seen_at
        if len(board := self.board(look)) > 2:
            self._board.update(board)

    def forget(self) -> None:
        self.hands, self.seen_at, self._board = {}, {}, set()
        self.forgotten += 1

    def _swept_up(self, look: Look) -> bool:
        if self._board:
            return len(self._board.difference(look.board.cards)) > 2
        return bool(self.hands) and not any(spot.cards for spot in look.seats.values())

    def _dealt_again(self, lying: dict[int, Cards]) -> bool:
        """One hand at the wrong seat has been pushed there. Two have not, and nor has a pair that is new."""
        dealt, hole_cards, moved = [set(hand) for hand in self.hands.values()], self.hole_cards, 0
        for seat, hand in lying.items():
            if set(hand) in dealt:
                moved += set(hand) != set(self.hands.get(seat, ()))
            elif seat in self.hands or not hole_cards.isdisjoint(hand):
                return True
        return moved > 1
