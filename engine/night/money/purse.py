"""Tonight's pool and prizes, which are always worked out from who has bought what."""

from itertools import groupby

from engine.money.payouts import Pool, prize_pool, prizes, shared_prizes
from engine.night.players import field
from engine.night.state import Night, Player, Result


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
    return prize_pool(paid_in, entries, night.rules.money)


def prize_list(night: Night) -> tuple[int, ...]:
    """First place first. It is as long as the number of places paid."""
    return prizes(pool(night).total, field.entries(night), night.rules.money, field.size(night))


def _first(night: Night) -> list[int]:
    """While a place is held for someone unnamed, nobody can say which of those still in would win."""
    return [] if field.held_places(night) else [player.number for player in field.still_in(night)]


def out_prizes(night: Night) -> dict[int, int]:
    """What each bust in the money has won, by its index in `night.outs`."""
    amounts = prize_list(night)
    won: dict[int, int] = {}
    if field.players_left(night) < len(amounts):
        for place, group in groupby(enumerate(field.out_places(night)), key=lambda each: each[1]):
            if place <= len(amounts):
                sharing = [index for index, _ in group]
                shares = (
                    shared_prizes(amounts, place, len(sharing)) if len(sharing) > 1 else [amounts[place - 1]]
                )
                won.update(zip(sharing, shares, strict=True))
    if night.deal and night.deal.agreed:
        dealt = dict(zip(night.deal.offer.players, night.deal.amounts, strict=True))
        won |= {index: dealt[out.player] for index, out in enumerate(night.outs) if out.player in dealt}
    return won


def prizes_won(night: Night) -> dict[int, int]:
    """By player: those who are out, and at the finish everyone."""
    if night.finished:
        return {result.player: result.prize for result in night.results if result.prize}
    won = ((night.outs[index].player, prize) for index, prize in out_prizes(night).items())
    return {player: prize for player, prize in won if player is not None}


def results(night: Night) -> tuple[Result, ...]:
    """How the night would end now. Those who are still in share first place."""
    won, first = out_prizes(night), _first(night)
    found = {
        out.player: Result(out.player, place, won.get(index, 0))
        for index, (out, place) in enumerate(zip(night.outs, field.out_places(night), strict=True))
        if out.player is not None
    }
    if first:
        shares = dict(zip(first, shared_prizes(prize_list(night), 1, len(first)), strict=True))
        dealt = night.deal.winnings(first) if night.deal else {}
        found |= {player: Result(player, 1, dealt.get(player, shares[player])) for player in first}
    return tuple(found.get(number) or Result(number, None, 0) for number in night.players)
