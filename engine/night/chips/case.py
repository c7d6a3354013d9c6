"""What to hand each player from the host's chip case."""

from collections.abc import Sequence
from functools import lru_cache
from math import gcd

from engine.house import Chip

# Of each colour, where the house does not say: enough to post blinds without making change every hand.
_HANDFUL = 8
_MOST_TRIES = 5000


@lru_cache(maxsize=8)
def hand_out(stack: int, colours: tuple[Chip, ...], players: int) -> dict[int, int] | None:
    """How many of each value make one stack, as near to the house's own mix as the case allows.

    None if no mix does. With 0 players, the case is taken to be bottomless.
    """
    chips = sorted(colours, key=lambda chip: chip.value)
    most = [chip.in_case // players if chip.in_case and players else stack // chip.value for chip in chips]
    own_mix = any(chip.per_stack for chip in chips)
    wanted = [chip.per_stack if own_mix else _HANDFUL for chip in chips]
    counts = _Search([chip.value for chip in chips], most, wanted).make(stack, 0)
    return None if counts is None else {chip.value: n for chip, n in zip(chips, counts, strict=True) if n}


class _Search:
    def __init__(self, values: Sequence[int], most: Sequence[int], wanted: Sequence[int]) -> None:
        self._values, self._most, self._wanted = values, most, wanted
        self._failed: set[tuple[int, int]] = set()

    def make(self, amount: int, colour: int) -> list[int] | None:
        """Counts for this colour and the larger ones."""
        if colour == len(self._values):
            return None if amount else []
        if (amount, colour) in self._failed or len(self._failed) > _MOST_TRIES:
            return None
        for count in self._counts(amount, colour):
            if (rest := self.make(amount - count * self._values[colour], colour + 1)) is not None:
                return [count, *rest]
        self._failed.add((amount, colour))
        return None

    def _counts(self, amount: int, colour: int) -> list[int]:
        """Those that leave something that the larger colours might make, the most wanted first."""
        value, larger = self._values[colour], range(colour + 1, len(self._values))
        room = sum(self._values[each] * self._most[each] for each in larger)
        unit = gcd(*(self._values[each] for each in larger if self._most[each])) or 1
        least, most = max(0, -((room - amount) // value)), min(self._most[colour], amount // value)
        wanted = min(max(self._wanted[colour], least), most)
        near = range(max(least, wanted - 100), min(most, wanted + 100) + 1)
        fitting = (count for count in near if (amount - count * value) % unit == 0)
        return sorted(fitting, key=lambda count: (abs(count - wanted), -count))
