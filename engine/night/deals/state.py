"""What the night remembers of a deal."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from engine.frozen import Frozen
from engine.money.payouts import shared_prizes
from engine.units import Money

Method = Literal["icm", "chip_chop", "even", "custom"]


class Offer(Frozen):
    """The prizes not yet won, split three ways. Each split is in the order of `players`.

    Where the chips were not counted, there are no stacks and only the even split.
    """

    players: tuple[int, ...]
    stacks: tuple[int, ...]
    prizes: tuple[Money, ...]
    play_for: Money
    icm: tuple[Money, ...]
    chip_chop: tuple[Money, ...]
    even: tuple[Money, ...]


class Deal(Frozen):
    """An offer, the split that was picked from it, and the votes on that."""

    offer: Offer
    method: Method | None = None
    amounts: tuple[int, ...] = ()
    play_on: bool = False
    votes: Mapping[int, bool] = field(default_factory=dict)
    agreed: bool = False
    # Its players' stacks as the kiosk knew them when it was offered.
    known_stacks: tuple[int | None, ...] = ()
    # How many places there were when it was agreed.
    field_size: int = 0

    def winnings(self, first: list[int]) -> dict[int, int]:
        """By player, once it is agreed. Those in `first` place also take what was left to play for."""
        won = dict(zip(self.offer.players, self.amounts, strict=True))
        extras = shared_prizes([self.offer.play_for], 1, len(first)) if first else ()
        return won | {player: won[player] + extra for player, extra in zip(first, extras, strict=True)}
