"""Tonight's pool and prizes, which are always worked out from who has bought what."""

from engine.money.payouts import Pool, prize_pool, prizes
from engine.night.players import field
from engine.night.state import Night, Player


def entry_price(night: Night) -> int:
    """The fee and the bounty are paid on top of the buy-in, and stay out of the pool."""
    money = night.house.money
    return money.buy_in + money.fee + money.bounty


def rebuy_price(night: Night) -> int:
    house = night.house
    return house.rebuys.price or house.money.buy_in


def add_on_price(night: Night) -> int:
    house = night.house
    return house.add_ons.price or house.money.buy_in


def _bought(night: Night, entries: int, rebuys: int, add_ons: int) -> int:
    extras = (rebuys and rebuys * rebuy_price(night)) + (add_ons and add_ons * add_on_price(night))
    return entries * night.rules.money.buy_in + extras


def spent(night: Night, player: Player) -> int:
    """What they put into the pool: buy-ins, rebuys and add-ons, at tonight's prices."""
    return _bought(night, player.entries, player.rebuys, player.add_ons)


def cost(night: Night, player: Player) -> int:
    """All that they have to pay."""
    money = night.rules.money
    return spent(night, player) + player.entries * (money.fee + money.bounty)


def unnamed_purchases(night: Night) -> int:
    return _bought(night, 0, night.unnamed_rebuys, night.unnamed_add_ons)


def pool(night: Night) -> Pool:
    entries = field.entries(night)
    paid_in = _bought(night, entries, field.rebuys(night), field.add_ons(night))
    return prize_pool(paid_in, entries, night.rules.money, _places(night))


def prize_list(night: Night) -> tuple[int, ...]:
    """What the pool would pay each place, first place first. Who gets what is in `awards`."""
    return prizes(pool(night).total, field.entries(night), night.rules.money, _places(night))


def _places(night: Night) -> int:
    """A correction after the finish must not move the prizes from under a deal."""
    deal = night.deal
    return max(field.size(night), deal.field_size if deal and night.finished else 0)
