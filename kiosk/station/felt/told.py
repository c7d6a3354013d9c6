"""The engine's side of the hand, from the view: the same few facts, whether or not the bets are tracked."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from engine.cards.card import Cards, parse_cards
from engine.frozen import Frozen, replace
from kiosk.features.decks.views import EnteredView
from kiosk.features.wall.summary import Summary


class Told(Frozen):
    # Tells one hand from the next. None while there is neither a tracked hand nor a showdown.
    key: tuple[int, int | None] | None = None
    phase: Literal["betting", "showdown", "call"] | None = None
    shown: Mapping[int, Cards] = field(default_factory=dict)
    board: Cards = ()
    board_due: int = 5
    doubt: str | None = None
    on_show: bool = False
    not_shown: tuple[int, ...] = ()
    waits_for_missing_hands: bool = False
    counts_hands: bool = False
    # Cards that lie face up and were typed in, because no reader would read them.
    typed_hands: Mapping[int, Cards] = field(default_factory=dict)
    typed_board: Cards = ()
    # Where the bets are tracked.
    number: int | None = None
    live: tuple[int, ...] = ()
    all_in: bool = False
    auto_showdown: bool = False
    asked_to_show: tuple[int, ...] = ()

    @property
    def in_play(self) -> bool:
        return self.phase in ("betting", "showdown")

    @property
    def tracked(self) -> bool:
        """A tracked hand is in play."""
        return self.number is not None and self.in_play

    @property
    def hand(self) -> object:
        return self.key if self.tracked else None

    @property
    def open_hands(self) -> Mapping[int, Cards]:
        """Those on show that are still to be called."""
        return self.shown if self.in_play else {}

    @property
    def open_board(self) -> Cards:
        return self.board if self.in_play else ()

    @property
    def unshown(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.live if seat not in self.shown)


def told_by(view: Summary, entered: EnteredView | None) -> Told:
    showdown, tracked = view["showdown"], view["tracked"]
    told = Told(
        shown={hand["seat"]: parse_cards(hand["cards"]) for hand in showdown["hands"]} if showdown else {},
        on_show=showdown is not None,
        waits_for_missing_hands=view["missing_hand"] == "wait",
        counts_hands=view["clock"]["hands"] is not None,
        typed_hands={hand["seat"]: parse_cards(hand["cards"]) for hand in entered["hands"]}
        if entered
        else {},
        typed_board=parse_cards(entered["board"]) if entered else (),
    )
    if showdown and not showdown["pots"]:
        return replace(
            told,
            key=(view["night"], None),
            phase="call" if showdown["winners"] else "showdown",
            board=parse_cards(showdown["board"]),
            doubt=showdown["doubt"],
            not_shown=tuple(showdown["not_shown"]),
        )
    if tracked is None:
        return told
    seats, phase = tracked["seats"], tracked["phase"]
    return replace(
        told,
        key=(view["night"], tracked["number"]),
        phase=phase if phase == "betting" or phase == "showdown" else "call",
        shown={seat["seat"]: parse_cards(seat["cards"]) for seat in seats if seat["cards"]},
        board=parse_cards(tracked["board"]),
        board_due=tracked["board_due"],
        doubt=(showdown or tracked)["doubt"],
        number=tracked["number"],
        live=tuple(seat["seat"] for seat in seats if seat["state"] in ("live", "all_in")),
        all_in=any(seat["state"] == "all_in" for seat in seats),
        auto_showdown=tracked["auto_showdown"],
        asked_to_show=tuple(tracked["asked_to_show"]),
    )
