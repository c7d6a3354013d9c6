"""Prices and prizes: the `[money]` and `[deals]` tables of a house file."""

from dataclasses import dataclass
from typing import Annotated, Literal

from engine.units import AtMost, Count, Money, Percent, Text


@dataclass(frozen=True)
class PayoutRow:
    """The split for a field of at least this many entries."""

    from_entries: Count
    percent: Annotated[tuple[Percent, ...], AtMost(1000)]


@dataclass(frozen=True)
class FixedPrize:
    """A prize that stays as typed; the other places share what is left."""

    place: Count
    amount: Money


@dataclass(frozen=True)
class Deduction:
    """Money that leaves the pool before the prizes. With `to_season`, it joins the season's prizes."""

    name: Text
    amount: Money = 0
    per_entry: Money = 0
    percent: Percent = 0
    to_season: bool = False


@dataclass(frozen=True)
class MoneyRules:
    """The buy-in goes to the pool; the fee and the bounty are paid on top of it."""

    buy_in: Money = 2000
    fee: Money = 0
    bounty: Money = 0
    guarantee: Money = 0
    banknote: Money = 100
    deductions: Annotated[tuple[Deduction, ...], AtMost(20)] = ()
    payouts: Annotated[tuple[PayoutRow, ...], AtMost(200)] = ()
    fixed: Annotated[tuple[FixedPrize, ...], AtMost(1000)] = ()


@dataclass(frozen=True)
class DealRules:
    """Who may split the prizes. A `most_players` of 0 means any number."""

    allowed: bool = True
    most_players: Count = 0
    vote: Literal["secret", "open"] = "secret"
