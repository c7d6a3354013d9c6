"""Numbers for tight places. Each gives its wordings, fullest first, for a screen to choose from."""

from collections.abc import Sequence

from kiosk.common import words
from kiosk.features.tables.showdown import PotView

Wordings = Sequence[str]

_POWERS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K"))


def short(amount: int, figures: int = 3) -> str:
    """500, 2.5K, 1.25M."""
    rounded = float(f"{amount:.{figures}g}")
    if rounded >= 10**15:
        return f"{rounded:.{figures}g}".replace("+", "")
    power, letter = next(((power, letter) for power, letter in _POWERS if rounded >= power), (1, ""))
    return f"{rounded / power:g}{letter}" if letter else str(amount)


def chips(amount: int) -> Wordings:
    return words.chips(amount), short(amount)


def stack(amount: int, *, estimated: bool) -> Wordings:
    return [f"~{each}" if estimated else each for each in chips(amount)]


def chip_value(value: int) -> Wordings:
    """Exact if it can be: 2.5K, but 3125."""
    exact = short(value) if float(f"{value:.3g}") == value else str(value)
    return exact, short(value), short(value, 2)


def blinds(small_blind: int, big_blind: int) -> Wordings:
    return words.blinds(small_blind, big_blind), f"{short(small_blind, 4)} / {short(big_blind, 4)}"


def money(major: float, currency: str) -> Wordings:
    """A rounded amount is marked as one, since somebody will be paid from it."""
    rounded = words.money(0, currency).replace("0", short(round(major)), 1)
    return words.money(round(major * 100), currency), f"~{rounded}"


def percent(share: float) -> str:
    """Only a certainty is 0% or 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    if share < 0.001:
        return "<0.1%"
    return ">99.9%" if share > 0.999 else f"{share:.1%}"


def pots(each: Sequence[PotView]) -> list[str]:
    """The main pot first. Many side pots are added up, and a numbered one is kept apart from its amount."""
    known = [(pot["name"], pot["chips"]) for pot in each if pot["chips"] is not None]
    if len(known) > 3:
        known[1:] = [(f"{len(known) - 1} side pots", sum(amount for _, amount in known[1:]))]
    return [f"{name}{' has' if len(known) > 2 else ':'} {words.chips(amount)}" for name, amount in known]


def seats(numbers: Sequence[int]) -> str:
    """Seat 3; Seats 3 and 7."""
    return f"{'Seat' if len(numbers) == 1 else 'Seats'} {words.listed([str(seat) for seat in numbers])}"
