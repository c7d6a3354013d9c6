"""Splitting the prizes among the players who are left. All money is in minor units."""

from collections.abc import Sequence
from typing import Literal

from engine.frozen import Frozen
from engine.money.icm import icm
from engine.money.rounding import apportion, as_weights
from engine.refusal import Refusal

Method = Literal["icm", "chip_chop", "even"]


class Splits(Frozen):
    """Three ways to split, each in the order of the stacks. With `play_for`, each sums to the prizes."""

    icm: tuple[int, ...]
    chip_chop: tuple[int, ...]
    even: tuple[int, ...]
    play_for: int


def splits(stacks: Sequence[int], prizes: Sequence[int], banknote: int = 100, play_for: int = 0) -> Splits:
    """`prizes` are those not yet won, first place first. `play_for` is kept back for the winner."""
    check_deal(stacks, prizes)
    shared = _less(play_for, [*prizes, *[0] * (len(stacks) - len(prizes))])
    total, chips = sum(shared), sum(stacks)
    # In a chip chop each takes the prize that is already safe, and the rest goes by chips.
    safe = shared[-1]
    chop = [safe * chips + (total - safe * len(stacks)) * stack for stack in stacks]
    leaders = sorted(range(len(stacks)), key=lambda player: -stacks[player])

    def paid(weights: Sequence[int]) -> tuple[int, ...]:
        # A larger stack is never worth less, so sorting only undoes rounding error and settles ties by chips.
        amounts = dict(zip(leaders, apportion(total, sorted(weights, reverse=True), banknote), strict=True))
        return tuple(amounts[player] for player in range(len(stacks)))

    return Splits(paid(as_weights(icm(stacks, shared))), paid(chop), paid([1] * len(stacks)), play_for)


def check_deal(stacks: Sequence[int], prizes: Sequence[float]) -> None:
    if not stacks or min(stacks) <= 0:
        raise Refusal("Every player in a deal needs chips. Leave out anyone who has none.")
    if len(prizes) > len(stacks):
        raise Refusal(
            f"There are {len(prizes)} prizes for {len(stacks)} stacks. Leave out the prizes already won."
        )
    if list(prizes) != sorted(prizes, reverse=True):
        raise Refusal("A later place wins more than an earlier one. List the prizes from first place down.")


def most_to_play_for(players: int, prizes: Sequence[int]) -> int:
    """Everything but the prize that each player is already sure of."""
    return sum(prizes) - (players * prizes[-1] if len(prizes) == players else 0)


def _less(play_for: int, prizes: list[int]) -> list[int]:
    """The prizes with this much taken off the top: from first, then from first and second alike…."""
    if play_for > most_to_play_for(len(prizes), prizes):
        raise Refusal("That leaves less than the prize that each player is already sure of. Play for less.")
    for top in range(1, len(prizes) + 1):
        left = sum(prizes[:top]) - play_for
        if top == len(prizes) or left >= top * prizes[top]:
            break
    return apportion(left, [1] * top) + prizes[top:]
