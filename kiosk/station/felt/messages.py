"""What the felt tells the dealer: which seat or place, and what to do. No message names a card."""

from collections.abc import Sequence

from kiosk.features.wall import figures
from kiosk.hardware.settings import PLACE_NAMES
from kiosk.station.felt.felt import seat_of
from kiosk.station.felt.stages import Stage

_COUNTS = ("no cards", "one card", "two cards", "three cards", "four cards", "five cards", "six cards")
_TAP = "When five board cards lie face up, tap Showdown."

CANCELLED = "Showdown cancelled."
BOARD_IS_BLIND = "Board: cards not read, as its reader is not working. Enter them by hand."
BURN = f"The board may hold a burn card. Take any off. {_TAP}"
BURN_IN_THE_BETTING = "The board may hold a burn card. Take it off or, if there is none, tap Showdown."
CARD_GONE = f"A card that was shown has left the board. Put it back. {_TAP}"
MAY_BE_A_FOLD = f"Five cards lie on the board, and some may be a fold or a burn card. Take any off. {_TAP}"
STRAY_ON_THE_STRIP = (
    "A card on the strip was not read at any seat. Take it off, or put that hand on its seat's mark."
)
WAS_SWEPT = "The board has been cleared, so these may be last hand's cards. If they are live, press again."
DEALT_AGAIN = (
    "New cards have been dealt, and this hand is not finished. Finish it on the pad, or call a misdeal."
)
MISFIT = "The cards entered by hand do not fit the cards that are read. Enter them again."
PRESS_FOR: dict[Stage, str] = {
    "unknown": "The kiosk has restarted. Tap Showdown if five board cards lie face up; if fewer do, hold it.",
    "withdrawn": f"The call was withdrawn. {_TAP}",
    "called": f"The call was withdrawn. {_TAP}",
    "swept": f"The board has been cleared. {_TAP}",
    "bare": f"The board has been cleared. {_TAP}",
    "over": f"The board has been cleared. {_TAP}",
}


def cards(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else f"{count} cards"


def seats(numbers: Sequence[int], one: str, many: str) -> str:
    """As in "Seat 4 is empty", with the words that follow for one seat and for several."""
    return f"{figures.seats(numbers)} {many if len(numbers) > 1 else one}"


def empty(numbers: Sequence[int]) -> str:
    return f"{seats(numbers, 'is', 'are')} empty."


def not_read(place: str, count: int) -> str:
    return f"{place}: {cards(count)} not read. Move the cards, or enter them by hand."


def in_two_places(place: str, other: str) -> str:
    other = other if seat_of(other) else f"the {PLACE_NAMES.get(other, other)}"
    return f"{place}: one card not read, as it is in two places: here and at {other}. Move the cards apart."


def too_many(count: int) -> str:
    return f"There are {cards(count)} on the board, so there is no call. Take off any burn card."


def extra_card(*, replaced: bool) -> str:
    what = "A board card has changed" if replaced else "There are six cards or more on the board"
    return f"{what} since the call. The call stands. If a burn card was called, press Undo."


def came_back(numbers: Sequence[int], *, called: bool) -> str:
    back = seats(numbers, "has its hand back", "have their hands back")
    if called:
        return (
            f"{back} since the call. The call stands. If a live hand was left out, press Undo, then Showdown."
        )
    return f"{back}, so the call waits. Muck any fold, and press Showdown."


def returned(numbers: Sequence[int]) -> str:
    back = seats(numbers, "has its hand back", "have their hands back")
    return f"{back}, to be shown. If it is a fold, cancel the countdown and muck it."


def have_mucked(numbers: Sequence[int]) -> str:
    return f"{seats(numbers, 'has', 'have')} mucked. Enter that on the pad."


def waiting_for(numbers: Sequence[int]) -> str:
    return (
        f"{seats(numbers, 'is', 'are')} empty, so the call waits. Put any live hand back, or press Showdown."
    )
