"""Turning exact shares into money that can be counted out."""

from collections.abc import Sequence
from fractions import Fraction


def apportion(total: int, weights: Sequence[int], banknote: int = 1) -> list[int]:
    """Share `total` by weight, in banknotes, to the last cent. The shares keep the order of `weights`.

    Each is its exact share rounded down or up, and a larger weight never gets less. Change smaller than a
    banknote goes to the largest weight. Where weights are equal, the earlier one is favoured.
    """
    if not weights:
        return []
    if not any(weights):
        weights = [1] * len(weights)
    whole = sum(weights)
    order = sorted(range(len(weights)), key=lambda index: -weights[index])
    parts = [divmod(total * weight, whole * banknote) for weight in weights]
    notes = [count for count, _ in parts]
    spare, change = divmod(total - sum(notes) * banknote, banknote)

    # The change counts against the leader's claim to a spare note, and nobody may pass the leader.
    leader = order[0]
    leaders_claim = parts[leader][1] - change * whole
    claims = [min(left, leaders_claim) if count == notes[leader] else left for count, left in parts]
    for index in sorted(order, key=lambda index: -claims[index])[:spare]:
        notes[index] += 1
    shares = [count * banknote for count in notes]
    shares[leader] += change
    return shares


def as_weights(amounts: Sequence[float | Fraction]) -> list[int]:
    """Whole numbers in the same proportion, to a part in 10**12 of the largest."""
    largest = max(amounts, default=0)
    scale = 10 ** max(0, 13 - len(str(int(largest))))
    return [round(amount * scale) for amount in amounts]
