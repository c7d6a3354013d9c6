"""Payouts, who has gone out with what, and the cash box."""

from collections import Counter
from itertools import islice

from typing_extensions import TypedDict

from engine.money.payouts import caution
from engine.night.money import awards, cash, purse
from engine.night.players import field
from engine.night.players.windows import add_ons_open, deciding, late_entry_open, rebuys_open
from engine.night.state import Night
from engine.remembered import remembered
from engine.units import to_major
from kiosk.common import words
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
    # Whoever has won it, if anyone has yet.
    names: list[str]
    player: int | None
    # "set" is the director's own figure.
    why: awards.Why
    # "2nd", "=2nd" in a tie, or "Deal" for someone who has dealt and has no place yet.
    label: str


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
    # What a deal has left for whoever wins.
    play_for: float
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
    # Where the rest is going: fees, deductions, and prizes and bounties not yet won. What the house adds
    # is negative.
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


def prize_rows(night: Night, most: int | None = None) -> list[PrizeView]:
    table = awards.payout_table(night)
    fixed = {prize.place for prize in night.rules.money.fixed}
    sharing = Counter(award.place for award in table)

    def label(award: awards.Award) -> str:
        if award.place is None:
            return "Deal" if award.why == "deal" else "–"
        return "=" * (sharing[award.place] > 1) + words.ordinal(award.place)

    return [
        {
            "place": place,
            "prize": to_major(award.amount),
            "fixed": place in fixed and award.why == "place",
            "names": [night.players[award.player].label] if award.player else [],
            "player": award.player,
            "why": award.why,
            "label": label(award),
        }
        for place, award in enumerate(table[:most], 1)
    ]


def _play_for(night: Night) -> int:
    deal = night.deal
    return deal.offer.play_for if deal and deal.agreed and awards.is_undecided(night) else 0


def _payouts_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return night.rules.money, purse.pool(night), prize_rows(night), field.size(night), _may_grow(snapshot)


@listing("payouts", source=_payouts_source)
def payouts(snapshot: Snapshot) -> PayoutsView:
    night = snapshot.night
    rules, pool = night.rules.money, purse.pool(night)
    return {
        "paid_in": to_major(pool.paid_in),
        "deductions": _amounts(*pool.deductions),
        "overlay": to_major(pool.overlay),
        "pool": to_major(pool.total),
        "bounty": to_major(rules.bounty),
        "prizes": prize_rows(night),
        "play_for": to_major(_play_for(night)),
        "provisional": _may_grow(snapshot),
        "caution": caution(purse.prize_list(night), rules, field.size(night)),
    }


def _outs_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return night.outs and (
        night.outs,
        field.size(night),
        _names(night.players),
        awards.awards(night),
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
    places = field.out_places(night)
    # A place that is held is known by the place, and anyone else by their number.
    won = (each for each in awards.awards(night) if each.why != "bounty")
    prizes = {(each.player, None if each.player else each.place): each.amount for each in won}
    undecided = {id(out) for out in deciding(night, snapshot.now)}
    newest_first = zip(reversed(range(len(night.outs))), reversed(night.outs), strict=True)
    return [
        {
            "player": out.player,
            "name": night.players[out.player].name if out.player else None,
            "place": places[index],
            "tied": places[max(0, index - 1) : index + 2].count(places[index]) > 1,
            "prize": to_major(prizes.get((out.player, None if out.player else places[index]), 0)),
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
    adds = awards.house_adds(night)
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
            ("Prizes not yet won", pool.total + adds - sum(each.prize for each in accounts)),
            ("Bounties not yet won", entries * rules.bounty - sum(each.bounties for each in accounts)),
            ("Overlay, which the house adds", -pool.overlay),
            (f"Changed prizes, which the house {'adds' if adds > 0 else 'keeps'}", -adds),
            ("Written off", -sum(each.written_off for each in accounts)),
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
