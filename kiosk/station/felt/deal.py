"""The record of one deal, for tracked and untracked hands alike. It follows cards, and not antennas.

Every change of stage is in `stages.py`. New hands make a new record: `dealing.py` says when.
"""

import math
from collections.abc import Iterable, Mapping

from engine.cards.card import Card, Cards
from kiosk.station.felt.felt import BOARD, MUCK, STRIP, Look, Spot
from kiosk.station.felt.stages import STAGES, News, Stage

# The most seconds between one hand and the next as they are dealt, for a card to each seat, and between two cards
# that land as one.
DEALING, _A_ROUND, AS_ONE = 3.0, 7.0, 0.7
# Cards in a pile hide each other, so a hand that is nowhere else is taken to be in the muck on these few.
_GLIMPSES = 3
_THE_BOARDS = 0


class Deal:
    def __init__(self, deck: int | None, stage: Stage, now: float, last: "Deal | None" = None) -> None:
        """`last` is the deal before from the same deck."""
        self.deck, self.stage = deck, stage
        self.look, self.now = Look(), now
        self.began_at = self.dealt_until = self.ended_at = now
        self.watched_from = now if stage == "unknown" else -math.inf
        """Nobody knows when the cards landed that were seen before this."""
        self.hands: dict[int, Cards] = {}
        """What each seat was dealt, wherever it lies now."""
        self.dealt_at: dict[frozenset[Card], float] = {}
        self.late: set[frozenset[Card]] = set()
        """Hands of which nothing was seen in the deal. They were held until then, or they are the next deal's."""
        self._first_seen_at: dict[int, float] = {}
        self.seen_at: dict[int, float] = {}
        """When each seat's cards were last on it, or on the strip."""
        self.mucked: set[int] = set()
        self.been_in_the_muck: set[int] = set()
        self._glimpses: dict[int, set[tuple[Card, float]]] = {}
        self.on_strip_since: dict[int, float] = {}
        self.unsure: set[int] = set()
        """Seats whose hands must be seen to be shown: another pair has lain there, or they held this one before."""
        self.went_blind: set[int] = set()
        """Seats that held their hands when their readers stopped."""
        self.landed: dict[Card, float] = {}
        """When each card that is nobody's first lay on the board."""
        self.one_too_many: tuple[Card, float] | None = None
        """The last to land on a board of six or more, and when it last lay there."""
        self.struck: set[Card] = set()
        """Those that the dealer has taken back, and that still lie there."""
        self._reached_at: dict[int, float] = {}
        """When the board first had three cards, and four."""
        self.called_on: frozenset[Card] = frozenset()
        self.stale: dict[Card, str] = {}
        """Last hand's cards, and where they still lie."""
        self._left_over: set[Card] = set()
        hands = ((frozenset(hand), seat) for seat, hand in last.hands.items()) if last else ()
        self.last_hands = {hand: seat for hand, seat in hands if last and last.dealt_at[hand] < now}
        self.board_was_cleared = False
        self._last_cards = set(last._owners) if last else set()
        self._owners: dict[Card, int] = {}
        self._replaced: dict[int, Cards] = {}
        self._board_is_out = False
        self._on_seats: set[int] = set()

    @property
    def ended(self) -> bool:
        return self.stage in ("swept", "bare", "over")

    @property
    def flop_at(self) -> float | None:
        return self._reached_at.get(3)

    @property
    def is_out_of_sight(self) -> bool:
        return not (self.board() or any(map(self.in_sight, self.hands)))

    def hear(self, news: News) -> None:
        was, ended = self.stage, self.ended
        if news == "press":
            self.late.clear()
        self.stage = STAGES[self.stage].get(news, self.stage)
        if (self.ended and not ended) or was != self.stage == "called":
            self.ended_at = self.now

    def spot(self, place: str) -> Spot:
        return self.look.spot(self.deck, place)

    def owner(self, card: Card) -> int | None:
        """The seat where it first lay."""
        return self._owners.get(card) or None

    def is_loose(self, card: Card) -> bool:
        """It is neither a seat's, nor the board's, nor last hand's."""
        return card not in self._owners and card not in self.stale

    def was_on_the_board(self, card: Card) -> bool:
        """If not, a board card was typed in."""
        return card in self.landed or self._owners.get(card) == _THE_BOARDS

    def own(self, seat: int) -> Cards:
        """Its hand, or as much of it as has been read."""
        return self.hands.get(seat) or tuple(card for card, owner in self._owners.items() if owner == seat)

    def lying(self, seat: int, place: str) -> Cards:
        cards = self.spot(place).cards
        return tuple(card for card in self.own(seat) if card in cards) if cards else ()

    def board(self) -> Cards:
        """What lies on the board, in the order that it came, less any hand that has been pushed there."""
        cards = self.spot(BOARD).cards
        return tuple(card for card in self.landed if card in cards and not self.owner(card))

    def missing(self) -> list[int]:
        """The hands that have gone from sight since the street before this one began."""
        since = self._reached_at.get(min(len(self.board()), 5) - 1, -math.inf)
        # A card that came by itself after the deal is a stray, and not half a hand.
        halves = (seat for seat, at in self._first_seen_at.items() if at <= self.dealt_until + _A_ROUND)
        seats = (seat for seat in {*self.hands, *halves} - self.mucked if not self.in_sight(seat))
        return sorted(seat for seat in seats if seat in self.seen_at and self.seen_at[seat] >= since)

    def in_view(self, seat: int) -> set[Card]:
        """Its cards that lie on its seat or the strip."""
        return {*self.lying(seat, self.look.seats.get(seat, "")), *self.lying(seat, STRIP)}

    def in_sight(self, seat: int) -> bool:
        return bool(self.in_view(seat))

    def is_whole(self, seat: int) -> bool:
        return len(self.in_view(seat)) == 2

    def leave_out(self, look: Look, before: float) -> None:
        """Cards that have lain untouched since the last deal are no part of this one."""
        for place, spot in look.decks.get(self.deck or 0, {}).items():
            old = {card: seen.first for card, seen in spot.cards.items() if card in self._last_cards}
            # One card by itself may have come in the first round of this deal.
            # So may a new pair, where the deal is dated by one hand alone, which was perhaps read late.
            new_pair = len(self.hands) == 1 and len(old) == 2 and frozenset(old) not in self.last_hands
            since = before - (_A_ROUND if (len(old) == 1 or new_pair) and place in look.seats.values() else 0)
            self.stale |= {card: place for card, at in old.items() if at < since and card not in self._owners}
        self._left_over = set(self.stale)

    def give(self, seat: int, hand: Cards, first_at: float, whole_at: float) -> None:
        """`first_at` is when its first card landed, and `whole_at` its second."""
        if frozenset(hand) in self.last_hands and not any(card in self._owners for card in hand):
            self.unsure.add(seat)
        replaces, self.hands[seat] = not set(self.own(seat)) <= set(hand), hand
        self._owners |= dict.fromkeys(hand, seat)
        self.dealt_at.setdefault(frozenset(hand), whole_at)
        self.seen_at.setdefault(seat, whole_at)
        if first_at <= self.dealt_until + DEALING:
            self.dealt_until = max(self.dealt_until, whole_at)
        elif replaces or self._first_seen_at.get(seat, first_at) > self.dealt_until + DEALING:
            self.late.add(frozenset(hand))

    def learn(self, shown: Mapping[int, Cards], board: Cards = ()) -> None:
        """What the room has been shown is known, though it was typed in, or read before a restart."""
        for seat, hand in shown.items():
            if set(hand) != set(self.hands.get(seat, ())):
                self.give(seat, hand, -math.inf, -math.inf)
        self._owners |= dict.fromkeys(board, _THE_BOARDS)
        self._board_is_out |= bool(board)

    def strike(self, cards: Iterable[Card]) -> None:
        self.struck |= set(cards)
        self._forget_struck_cards_that_have_gone()

    def follow(self, look: Look, now: float) -> None:
        self.look, self.now = look, now
        for card, place in tuple(self.stale.items()):
            spot = self.spot(place)
            if not (card in spot.cards or card in spot.arriving or place in look.blind):
                del self.stale[card]
        for seat, place in look.seats.items():
            if self.stage not in ("bare", "over") and (spot := self.spot(place)).cards:
                self._follow_seat(seat, place, spot)
        self._follow_hands()
        if BOARD not in look.blind:
            self._follow_board(self.spot(BOARD))
        if self.ended and (in_sight := sum(map(self.in_sight, self.hands))) != 1:
            self.hear("hands back" if in_sight else "seats cleared")

    def is_fresh(self) -> bool:
        """Two of its cards or more were not seen in the deal before, so it is no heap of those."""
        return sum(card not in self._last_cards for card in self._owners) > 1

    def _follow_seat(self, seat: int, place: str, spot: Spot) -> None:
        if seat in self._replaced and all(
            self.owner(each) == seat and each in spot.sure for each in self._replaced[seat]
        ):
            # The card that seemed to have been replaced had only been hidden, by a stray on top of it.
            self.hands[seat] = self._replaced.pop(seat)
        hand = self.hands.get(seat, ())
        # A card that a neighbour turned out not to hold had only been overheard there.
        free = {
            card for at, old in self._replaced.items() for card in old if not (hand or card in self.hands[at])
        }
        pair = spot.pair(
            [each for each in spot.cards if self.is_loose(each) or self.owner(each) == seat or each in free]
        )
        if pair and set(pair) != set(hand):
            first_at, whole_at = sorted(spot.cards[card].first for card in pair)
            # By chance, a hand may be one that another seat held last time.
            again = self.last_hands.get(frozenset(pair)) == seat or self._left_over.issuperset(pair)
            if again and all(map(self.is_loose, pair)) and first_at > self.dealt_until + DEALING:
                self.stale |= dict.fromkeys(pair, place)
            elif not hand or (set(pair) & set(hand) and self.flop_at is None):
                self.give(seat, pair, first_at, whole_at)  # Before the flop, an exposed card may be replaced.
                self._replaced |= {seat: hand} if hand else {}
            else:
                self.unsure.add(seat)
        # Two cards wait for each other, so that a hand is known as one.
        if not spot.arriving:
            for card in filter(self.is_loose, spot.sure):
                self._owners[card] = self._fellow(card, spot) or seat
                self._first_seen_at.setdefault(seat, spot.cards[card].first)

    def _fellow(self, card: Card, spot: Spot) -> int | None:
        """A card that travels with the only one that a seat is known to hold is that seat's other."""
        for other, seen in spot.cards.items():
            seat = self.owner(other)
            if seat and len(self.own(seat)) == 1 and abs(seen.first - spot.cards[card].first) < AS_ONE:
                return seat
        return None

    def _follow_hands(self) -> None:
        on_seats = {seat for seat, place in self.look.seats.items() if self._is_there(seat, place)}
        blind = {seat for seat, place in self.look.seats.items() if place in self.look.blind}
        self.went_blind = (self.went_blind | self._on_seats) & blind
        self._on_seats = {seat for seat, place in self.look.seats.items() if self.lying(seat, place)}
        for seat in on_seats:
            self.seen_at[seat] = self.now
            self.on_strip_since.pop(seat, None)
            self._glimpses.pop(seat, None)
            self.mucked.discard(seat)
            if self.flop_at is not None or frozenset(self.hands.get(seat, ())) not in self.last_hands:
                self.unsure.discard(seat)
        for seat, at in self._hands_at(STRIP).items():
            self.seen_at[seat] = self.now
            self.on_strip_since.setdefault(seat, at)
            self._glimpses.pop(seat, None)
            self.mucked.discard(seat)
        for card, seen in self.spot(MUCK).arriving.items():
            if (
                (owner := self.owner(card))
                and card in self.own(owner)
                and seen.last > self.seen_at.get(owner, 0)
            ):
                self._glimpses.setdefault(owner, set()).add((card, seen.last))
        self.mucked.update(self._hands_at(MUCK))
        self.mucked.update(seat for seat, glimpses in self._glimpses.items() if len(glimpses) >= _GLIMPSES)
        self.been_in_the_muck |= self.mucked

    def _is_there(self, seat: int, place: str) -> bool:
        spot = self.spot(place)
        return bool(spot.cards) and not set(self.own(seat)).isdisjoint(spot.sure)

    def _hands_at(self, place: str) -> dict[int, float]:
        spot = self.spot(place)
        owners = ((self.owner(card), card) for card in spot.sure)
        return {seat: spot.cards[card].first for seat, card in owners if seat and card in self.own(seat)}

    def _follow_board(self, spot: Spot) -> None:
        for card in sorted(spot.sure, key=lambda card: spot.cards[card].first):
            if self.is_loose(card) and (seat := self._fellow(card, spot)):
                self._owners[card] = seat
            elif not (self.owner(card) or card in self.stale or card in self.landed):
                self.landed[card] = spot.cards[card].first
                self.landed = dict(sorted(self.landed.items(), key=lambda landing: landing[1]))
        board = self.board()
        if len(board) > 5:
            self.one_too_many = board[-1], self.now
        if len(board) > 2:
            self._owners |= dict.fromkeys(board, _THE_BOARDS)
            self._board_is_out = True
            self._reached_at.setdefault(3, self.landed[board[0]])
            if len(board) > 3:
                self._reached_at.setdefault(4, self.landed[board[3]])
        elif self._is_clear(spot):
            if self._board_is_out or self.stage == "called":
                self.hear("board cleared")
            self.board_was_cleared |= self._board_is_out
            self._board_is_out, self.landed = False, {card: self.landed[card] for card in board}
        self._forget_struck_cards_that_have_gone()

    def _is_clear(self, spot: Spot) -> bool:
        return not any(self._owners.get(card) == _THE_BOARDS for card in (*spot.cards, *spot.arriving))

    def _forget_struck_cards_that_have_gone(self) -> None:
        for card in self.struck - set(self.spot(BOARD).cards):
            self.struck.remove(card)
            self.landed.pop(card, None)
