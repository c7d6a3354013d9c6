"""Numbers for tight places. Each gives its wordings, fullest first, for `Sheet.text` to choose from."""

from kiosk.views import words

_POWERS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K"))


def short(amount: int, figures: int = 3) -> str:
    """500, 2.5K, 1.25M."""
    rounded = float(f"{amount:.{figures}g}")
    if rounded >= 10**15:
        return f"{rounded:.{figures}g}".replace("+", "")
    power, letter = next(((power, letter) for power, letter in _POWERS if rounded >= power), (1, ""))
    return f"{rounded / power:g}{letter}" if letter else str(amount)


def chips(amount: int) -> tuple[str, ...]:
    return words.chips(amount), short(amount)


def blinds(small_blind: int, big_blind: int) -> tuple[str, ...]:
    return words.blinds(small_blind, big_blind), f"{short(small_blind, 4)} / {short(big_blind, 4)}"


def money(major: float, currency: str) -> str:
    return words.money(round(major * 100), currency)


def seats(numbers: tuple[int, ...] | list[int]) -> str:
    """Seat 3; Seats 3 and 7."""
    return f"{'Seat' if len(numbers) == 1 else 'Seats'} {words.listed([str(seat) for seat in numbers])}"
