"""What the felt knows of one tracked hand: who was dealt what, and which cards belong on its board."""

from dataclasses import replace

from engine.cards.card import Card, Cards, parse_cards
from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.features.tables.views import TrackedView
from kiosk.station.felt.deal import Deal
from kiosk.station.felt.felt import Look, Spot
from kiosk.station.felt.leftovers import Leftovers
from kiosk.station.felt.reading import next_board, seat_trouble

DEALT_AGAIN = (
    "New cards have been dealt, and this hand is not finished. Finish it on the pad, or call a misdeal."
)


class Tracked(Frozen):
    """The engine's side of the hand, from the view."""

    night: int
    number: int
    phase: str
    live: tuple[int, ...]
    dealt_in: tuple[int, ...]
    shown: dict[int, Cards]
    board: Cards
    board_due: int
    doubt: str | None
    auto_showdown: bool
    asked_to_show: tuple[int, ...]
    on_show: bool

    @classmethod
    def of(cls, view: TrackedView, night: int, *, on_show: bool) -> "Tracked":
        seats = view["seats"]
        return cls(
            night=night,
            number=view["number"],
            phase=view["phase"],
            live=tuple(seat["seat"] for seat in seats if seat["state"] in ("live", "all_in")),
            dealt_in=tuple(seat["seat"] for seat in seats if seat["state"] != "waiting"),
            shown={seat["seat"]: parse_cards(seat["cards"]) for seat in seats if seat["cards"]},
            board=parse_cards(view["board"]),
            board_due=view["board_due"],
            doubt=view["doubt"],
            auto_showdown=view["auto_showdown"],
            asked_to_show=tuple(view["asked_to_show"]),
            on_show=on_show,
        )

    @property
    def over(self) -> bool:
        return self.phase in ("settled", "void")

    @property
    def unshown(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.live if seat not in self.shown)


class TrackedHand:
    def __init__(self, told: Tracked, before: Leftovers, now: float) -> None:
        self._began_at = now
        self.told = told
        self.before = before
        self.look = Look()
        """The felt, without last hand's cards."""
        self.hands: dict[int, Cards] = {}
        self.spoilt = False
        """The felt has moved on to another deal while this hand was under way, so none of it can be trusted."""
        self.board_sent: Cards | None = None
        self._deal = Deal(outlives_a_sweep=True)
        self._board_was_out = False
        self._ever_on_board: set[Card] = set()
        self._overruled: set[Card] = set()

    @property
    def board_cleared(self) -> bool:
        read, spot = self._ever_on_board.intersection(self.told.board), self.look.board
        return bool(read) and read.isdisjoint(spot.cards) and not spot.offline

    def leftovers(self) -> Leftovers:
        board = self.told.board if self.spoilt else (*self.told.board, *self.look.board.cards)
        return Leftovers(self._deal.deck, self.told.shown | self.hands, frozenset(board))

    def hear(self, told: Tracked) -> None:
        was, self.told = self.told, told
        # Anything else that changes the board with it is an undo, after which the felt is still right.
        same_hand = (told.live, told.shown, told.board_due) == (was.live, was.shown, was.board_due)
        by_a_person = told.board != self.board_sent and (same_hand or told.over or was.over)
        if by_a_person and told.board_due >= len(was.board):
            self._overruled |= set(was.board) - set(told.board)
        self._overruled -= set(told.board)

    def follow(self, look: Look) -> None:
        self.before.follow(look)
        look = self.look = self.before.hidden_from(look)
        told, deal = self.told, self._deal
        if self.spoilt:
            return
        # Once a seat has folded, only what it was dealt matters, and not what passes over it later.
        watched = [seat for seat in told.dealt_in if seat in told.live or seat not in deal.hands]
        redeals, had_hands = deal.redeals, bool(deal.hands)
        deal.follow(replace(look, seats={seat: look.seats[seat] for seat in watched if seat in look.seats}))
        if (
            deal.redeals != redeals
            and had_hands
            and (self._board_was_out or told.board or told.shown or told.over)
        ):
            self.spoilt = True
            return
        self.hands = dict(deal.hands)
        self._board_was_out |= len(deal.board(look)) > 2 and look.board.landed_at > self._began_at
        self._ever_on_board.update(look.board.cards)
        self._overruled.intersection_update(look.board.cards)

    def hand_of(self, seat: int) -> Cards:
        """What it was dealt, wherever that lies now. Raises a Refusal rather than guess."""
        spot = self.look.seats.get(seat)
        if self.spoilt:
            raise Refusal(f"Seat {seat}: cards not read, as new ones have been dealt. Enter them by hand.")
        if seat in self.before.seats(self.look):
            raise Refusal(f"Seat {seat}: cards not read, as last hand's still lie there. Lay this hand's.")
        if spot is None:
            raise Refusal(f"Seat {seat}: cards not read, as it has no reader. Enter them by hand.")
        accounted_for = self._deal.hole_cards | set(self.told.board)
        if seat in self.hands and (spot.offline or accounted_for.issuperset(spot.cards)):
            return self.hands[seat]
        raise Refusal(seat_trouble(seat, spot) or seat_trouble(seat, Spot()))

    def board_news(self) -> tuple[Cards, str | None] | None:
        """The board and any doubt, if the felt says something that the engine has not heard."""
        told, spot = self.told, self.look.board
        if self.spoilt or not told.board_due or (spot.offline and len(told.board) == told.board_due):
            return None
        if self.look.is_being_dealt(self._deal.hole_cards):
            return None
        not_board = (
            self._deal.hole_cards | self._overruled | {c for hand in told.shown.values() for c in hand}
        )
        typed = [card for card in told.board if card not in self._ever_on_board]
        lying = tuple(dict.fromkeys((*(card for card in spot.cards if card not in not_board), *typed)))
        news = next_board(told.board, spot, lying, typed)
        if news is None:
            return None
        board, doubt = news[0][: told.board_due], news[1]
        if told.over:
            # The pots are paid. One card too many undoes that; a heap of swept-up cards does not.
            one_more = len(lying) == 6 and set(lying) > set(told.board) and not spot.unsettled
            one_changed = len(board) == 5 and len(set(board) - set(told.board)) == 1
            if not (told.on_show and (one_more or one_changed)):
                return None
        return None if (board, doubt) == (told.board, told.doubt) else (board, doubt)
