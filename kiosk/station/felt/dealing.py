"""Telling when new hands have landed, among the folds, heaps and spare cards that pass over the seats."""

import math
from dataclasses import dataclass

from engine.cards.card import Cards
from kiosk.station.felt.deal import AS_ONE, DEALING, Deal
from kiosk.station.felt.felt import BOARD, MUCK, STRIP, Look
from kiosk.station.felt.stages import Stage

# Cards that land together may be first seen this far apart.
_BLUR = 1.0
# Seconds for which two pairs must lie beside a deal that is still out, to be taken for the next.
_STAY = 5.0


@dataclass(slots=True, repr=False)
class _Pair:
    """The last two cards of one deck to lie by themselves on a seat."""

    seat: int
    cards: Cards
    first_at: float
    whole_at: float
    seen_at: float


class Dealing:
    def __init__(self, now: float) -> None:
        self.deal = Deal(None, "over", now)
        self._began_at = now
        self.watched = False
        """The table has been in view since it was empty."""
        self.on_show = False
        """Hands of this deal are on the screens, so any two that are new must be another's."""
        self._made_do: Deal | None = None
        self._pairs: dict[int, dict[int, _Pair]] = {}
        self._last: dict[int | None, Deal] = {}

    def wake(self, look: Look, now: float, face_up: Cards, *, in_play: bool) -> None:
        """Once the readers have started. Whatever lies there by then was dealt while nobody was looking."""

        def signs(deck: int) -> tuple[int, bool, int]:
            seen = {place: (*spot.cards, *spot.arriving) for place, spot in look.decks[deck].items()}
            known = sum(card in face_up for cards in seen.values() for card in cards)
            hands = sum(len(cards) for place, cards in seen.items() if place not in (BOARD, MUCK))
            return known, len(seen.get(BOARD, ())) > 2, hands

        deck = max(look.decks, key=signs, default=None)
        if (in_play or not self.watched) and deck is not None and any(signs(deck)):
            self.deal = Deal(deck, "unknown", now)
        elif in_play:
            self.deal = Deal(None, "unknown", now)
        self._began_at = now if self.deal.stage == "unknown" else -math.inf

    def follow(self, look: Look, now: float, *, again_from: float = -math.inf, asked: bool = False) -> None:
        """Last hand's very cards make a new deal only if they land after `again_from`.

        If cards are `asked` for, new hands that would otherwise be given time to go away are taken at their word.
        """
        deal = self.deal
        for deck in look.decks:
            pairs = self._note(deck, look, now)
            if deal.deck is None and not deal.ended:
                deal.deck = deck if pairs or len(look.spot(deck, BOARD).cards) > 2 else None
            elif len(hands := self._new(deck, now, again_from)) > 1 and self._ends_it(
                deck, hands, look, now, asked=asked
            ):
                self._begin(deck, hands, look, now)
                break
        self.deal.follow(look, now)

    def make_do(self, look: Look, now: float, *, board_after: float) -> None:
        """Cards are wanted, and no two new hands have been read. One will do, or a board, or hands on the strip."""
        for deck in look.decks.keys() - ({self.deal.deck} if self.deal.stage == "unknown" else set()):
            hands = self._new(deck, now, math.inf)
            after = max(board_after, self.deal.ended_at)
            board, strip = (
                sum(seen.first > after for seen in look.spot(deck, place).cards.values())
                for place in (BOARD, STRIP)
            )
            if hands or board > 2 or strip > 2:
                self._begin(deck, hands, look, now)
                self._made_do = self.deal
                self.deal.follow(look, now)
                return

    def _note(self, deck: int, look: Look, now: float) -> dict[int, _Pair]:
        pairs = self._pairs.setdefault(deck, {})
        for seat, place in look.seats.items():
            if cards := (spot := look.spot(deck, place)).pair(spot.cards):
                first_at, whole_at = sorted(seen.first for seen in spot.cards.values())
                pairs[seat] = _Pair(seat, cards, first_at, whole_at, now)
        return pairs

    def _new(self, deck: int, now: float, again_from: float) -> list[_Pair]:
        """The new hands that lie there now, and those that have just been picked up."""
        deal, pairs = self.deal, self._pairs.get(deck, {}).values()
        new = [pair for pair in pairs if self._is_new(deck, pair, again_from)]
        if new and deck == deal.deck and (deal.ended or (deal.flop_at is None and len(deal.hands) == 2)):
            # A seat may be dealt the same two cards again, as another is dealt new ones.
            times = [pair.whole_at for pair in new if pair.seat in deal.hands and self._clashes(pair)]
            again = (pair for pair in pairs if pair not in new and pair.first_at > again_from)
            new += (pair for pair in again if any(abs(pair.whole_at - at) < AS_ONE for at in times))
        since = min((pair.first_at for pair in new if pair.seen_at == now), default=math.inf) - DEALING
        hands: list[_Pair] = []
        for pair in sorted(new, key=lambda pair: -pair.seen_at):
            if pair.seen_at >= max(since, now - 3 * DEALING) and all(
                set(pair.cards).isdisjoint(other.cards) for other in hands
            ):
                hands.append(pair)
        return hands

    def _is_new(self, deck: int, pair: _Pair, again_from: float) -> bool:
        deal, hand = self.deal, frozenset(pair.cards)
        if deck != deal.deck:
            if deck not in self._last or hand not in self._last[deck].dealt_at:
                return deal.deck is None or pair.whole_at > deal.began_at + _BLUR
            # A hand that was left lying does not take over while this deal has a card in sight.
            gone = deal.stage == "over" or deal.is_out_of_sight
            return gone and pair.first_at > max(deal.began_at + _BLUR, again_from)
        if hand in deal.late and deal.now - deal.dealt_at[hand] < 2 * DEALING:
            return True
        if hand not in deal.dealt_at and hand not in deal.last_hands:
            return True
        if deal.stage in ("called", "bare") and deal.owner(pair.cards[0]) != pair.seat:
            return pair.first_at > max(deal.ended_at, again_from)
        return deal.stage == "over" and pair.first_at > max(deal.ended_at - _BLUR, again_from)

    def _ends_it(self, deck: int, hands: list[_Pair], look: Look, now: float, *, asked: bool) -> bool:
        """Otherwise they are spare cards, or mixed folds, or hands of this deal that have only now been put down."""
        deal = self.deal
        lying = [pair for pair in hands if pair.seen_at == now]
        untouched = sum(
            len(deal.lying(seat, place)) == 2 for seat, place in look.seats.items() if seat in deal.hands
        )
        untouched -= sum(deck == deal.deck and frozenset(pair.cards) in deal.dealt_at for pair in lying)
        clashing = [pair for pair in hands if deck == deal.deck and self._clashes(pair)]
        if deal.stage == "swept" and deck == deal.deck and untouched > 1 and not clashing:
            return False  # An early flop was taken back, and these were being held.
        if deal.ended or (deal.stage == "called" and len(lying) > 1):
            return True
        if untouched > 1 or (deal.board() and deck != deal.deck):
            # This deal looks as if it is still being played, so they must stay, or be followed by a flop.
            stayed = sum(now - pair.whole_at > _STAY for pair in lying) > 1
            flop = deck != deal.deck and len(look.spot(deck, BOARD).cards) > 2
            if not (len(hands) > 2 or flop or stayed or (asked and len(lying) > 1)):
                return False
        if deck != deal.deck:
            return len(lying) > 1 or deal.flop_at is None
        dealt = {card for hand in deal.hands.values() if frozenset(hand) not in deal.late for card in hand}
        if all(dealt.issuperset(pair.cards) for pair in hands):
            return False
        # While a hand of this deal lies whole, one strange pair is more likely a fold mixed with a hand.
        alone = not untouched and any(_together(one, other) for one in clashing for other in hands)
        if len(clashing) > 1 or alone:
            return True
        others = deal.hands.keys() - {pair.seat for pair in hands}
        return self.on_show or (self._made_do is deal and len(others) == 1 and not deal.in_sight(*others))

    def _clashes(self, pair: _Pair) -> bool:
        """Its seat was dealt other cards, or one of its cards was seen elsewhere."""
        deal, hand = self.deal, self.deal.hands.get(pair.seat, pair.cards)
        elsewhere = (not deal.is_loose(card) and deal.owner(card) != pair.seat for card in pair.cards)
        return set(hand) != set(pair.cards) or any(elsewhere)

    def _begin(self, deck: int, hands: list[_Pair], look: Look, now: float) -> None:
        self._last[self.deal.deck] = self.deal
        since = min((pair.first_at for pair in hands), default=self.deal.ended_at)
        # What lay there at a restart may have been only the spare deck, with this deal in the players' hands.
        unseen = (hands and since <= self._began_at) or (self.deal.stage == "unknown" and not self.deal.hands)
        stage: Stage = "unknown" if unseen else "dealt"
        self.deal = deal = Deal(deck, stage, since, self._last.get(deck))
        deal.dealt_until = now
        for pair in hands:
            deal.give(pair.seat, pair.cards, pair.first_at, pair.whole_at)
        deal.leave_out(look, since - _BLUR)
        self._pairs[deck] = {}


def _together(one: _Pair, other: _Pair) -> bool:
    apart = max(one.first_at - other.whole_at, other.first_at - one.whole_at)
    return one is not other and apart <= DEALING
