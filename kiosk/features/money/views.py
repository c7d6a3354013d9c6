"""Payouts, who has gone out with what, and the cash box."""

from collections import defaultdict
from itertools import islice

from typing_extensions import TypedDict

from engine.money.payouts import caution
from engine.night.money import cash, purse
from engine.night.players import field
from engine.night.players.windows import add_ons_open, deciding, late_entry_open, rebuys_open
from engine.night.state import Night
from engine.remembered import remembered
from engine.units import to_major
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot


class OutView(TypedDict):
    player: int | None
    name: str | None
    place: int
    tied: bool
    prize: float
    # They may still rebuy.
    provisional: bool
    by: list[str]


class PrizeView(TypedDict):
    place: int
    prize: float
    fixed: bool
    # Who has finished there, or shares a tie that covers it.
    names: list[str]


class AmountView(TypedDict):
    name: str
    amount: float


class PayoutsView(TypedDict):
    paid_in: float
    deductions: list[AmountView]
    overlay: float
    pool: float
    bounty: float
    prizes: list[PrizeView]
    # More can still be bought, so the prizes may grow.
    provisional: bool
    caution: str | None


class AccountView(TypedDict):
    player: int
    name: str
    entries: int
    rebuys: int
    add_ons: int
    cost: float
    paid_in: float
    prize: float
    bounties: float
    paid_out: float
    # At most one of these is above 0.
    owes: float
    owed: float


class CashBoxView(TypedDict):
    # What has been bought, paid for or not: buy-ins, rebuys, add-ons, fees and bounties.
    sold: list[AmountView]
    taken: float
    paid_out: float
    in_the_box: float
    owed_to_the_box: float
    owed_to_players: float
    # Where the rest is going: fees, deductions, and prizes and bounties not yet won. An overlay is negative.
    set_aside: list[AmountView]
    accounts: list[AccountView]


def _amounts(*named: tuple[str, int]) -> list[AmountView]:
    return [{"name": name, "amount": to_major(amount)} for name, amount in named if amount]


def _may_grow(snapshot: Snapshot) -> bool:
    night, now = snapshot.night, snapshot.now
    house = night.house
    entering = night.clock.state == "ready" or (
        house.entries.late_until_level and late_entry_open(night, now)
    )
    adding_on = add_ons_open(night, now) or night.period_at(now).level <= house.add_ons.until_level
    return not night.finished and bool(entering or rebuys_open(night, now) or adding_on)


def _paid_names(night: Night) -> dict[int, list[str]]:
    """By paid place. Those who share a place are under each place that their tie covers."""
    paid = len(purse.prize_list(night))
    by_place: dict[int, list[str]] = defaultdict(list)
    if night.finished or field.players_left(night) < paid:
        for player, place in field.places(night).items():
            if place <= paid:
                by_place[place].append(night.players[player].label)
    return {place + n: names[:11] for place, names in by_place.items() for n in range(len(names))}


def _payouts_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return (
        night.rules.money,
        purse.pool(night),
        purse.prize_list(night),
        _paid_names(night),
        _may_grow(snapshot),
    )


@listing("payouts", source=_payouts_source)
def payouts(snapshot: Snapshot) -> PayoutsView:
    night = snapshot.night
    rules, pool = night.rules.money, purse.pool(night)
    prizes, names = purse.prize_list(night), _paid_names(night)
    fixed = {prize.place for prize in rules.fixed}
    return {
        "paid_in": to_major(pool.paid_in),
        "deductions": _amounts(*pool.deductions),
        "overlay": to_major(pool.overlay),
        "pool": to_major(pool.total),
        "bounty": to_major(rules.bounty),
        "prizes": [
            {"place": place, "prize": to_major(prize), "fixed": place in fixed, "names": names.get(place, [])}
            for place, prize in enumerate(prizes, 1)
        ],
        "provisional": _may_grow(snapshot),
        "caution": caution(prizes, rules),
    }


def _outs_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return night.outs and (
        night.outs,
        field.size(night),
        _names(night.players),
        purse.prize_list(night),
        night.deal,
        list(deciding(night, snapshot.now)),
    )


@remembered
def _names(players: field.Players) -> list[str | None]:
    return [player.name for player in players.values()]


@listing("outs", source=_outs_source)
def outs(snapshot: Snapshot, *, limit: int = 5000) -> list[OutView]:
    """Newest first."""
    night = snapshot.night
    if not night.outs:
        return []
    places, prizes = field.out_places(night), purse.out_prizes(night)
    undecided = {id(out) for out in deciding(night, snapshot.now)}
    newest_first = zip(reversed(range(len(night.outs))), reversed(night.outs), strict=True)
    return [
        {
            "player": out.player,
            "name": night.players[out.player].name if out.player else None,
            "place": places[index],
            "tied": places[max(0, index - 1) : index + 2].count(places[index]) > 1,
            "prize": to_major(prizes.get(index, 0)),
            "provisional": id(out) in undecided,
            "by": [night.players[winner].label for winner in out.by],
        }
        for index, out in islice(newest_first, max(0, limit))
    ]


@listing("cash_box", "director")
def cash_box(snapshot: Snapshot) -> CashBoxView:
    """`in_the_box`, plus what it is owed, less what it owes, is the sum of `set_aside`."""
    night = snapshot.night
    rules, pool = night.rules.money, purse.pool(night)
    accounts, entries = cash.accounts(night), field.entries(night)
    # What was bought at the buttons is taken to have been paid for there.
    taken = sum(each.player.paid_in for each in accounts) + purse.unnamed_purchases(night)
    paid_out = sum(each.player.paid_out for each in accounts)
    return {
        "sold": _amounts(
            ("Buy-ins", entries * rules.buy_in),
            ("Rebuys", field.rebuys(night) * purse.rebuy_price(night)),
            ("Add-ons", field.add_ons(night) * purse.add_on_price(night)),
            ("Fees", entries * rules.fee),
            ("Bounties", entries * rules.bounty),
        ),
        "taken": to_major(taken),
        "paid_out": to_major(paid_out),
        "in_the_box": to_major(taken - paid_out),
        "owed_to_the_box": to_major(sum(each.owes for each in accounts)),
        "owed_to_players": to_major(sum(each.owed for each in accounts)),
        "set_aside": _amounts(
            ("Fees", entries * rules.fee),
            *pool.deductions,
            ("Prizes not yet won", pool.total - sum(each.prize for each in accounts)),
            ("Bounties not yet won", entries * rules.bounty - sum(each.bounties for each in accounts)),
            ("Overlay, which the house adds", -pool.overlay),
        ),
        "accounts": [_account(each) for each in accounts],
    }


def _account(account: cash.Account) -> AccountView:
    player = account.player
    return {
        "player": player.number,
        "name": player.label,
        "entries": player.entries,
        "rebuys": player.rebuys,
        "add_ons": player.add_ons,
        "cost": to_major(account.cost),
        "paid_in": to_major(player.paid_in),
        "prize": to_major(account.prize),
        "bounties": to_major(account.bounties),
        "paid_out": to_major(player.paid_out),
        "owes": to_major(account.owes),
        "owed": to_major(account.owed),
    }
