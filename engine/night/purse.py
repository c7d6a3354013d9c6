"""Tonight's pool and prizes, which are always worked out from who has bought what."""

from collections import defaultdict

from engine.money.payouts import Pool, prize_pool, prizes, shared_prizes
from engine.night import field
from engine.night.state import Night, Player, Result


def pool(night: Night) -> Pool:
    house = night.house
    buy_in = house.money.buy_in
    entries = field.entries(night)
    paid_in = (
        entries * buy_in
        + field.rebuys(night) * (house.rebuys.price or buy_in)
        + field.add_ons(night) * (house.add_ons.price or buy_in)
    )
    return prize_pool(paid_in, entries, house.money)


def spent(night: Night, player: Player) -> int:
    """What they put into the pool: buy-ins, rebuys and add-ons, at tonight's prices."""
    house = night.house
    buy_in = house.money.buy_in
    return (
        player.entries * buy_in
        + player.rebuys * (house.rebuys.price or buy_in)
        + player.add_ons * (house.add_ons.price or buy_in)
    )


def prize_list(night: Night) -> tuple[int, ...]:
    """First place first. It is as long as the number of places paid."""
    return prizes(pool(night).total, field.entries(night), night.house.money, field.size(night))


def results(night: Night) -> tuple[Result, ...]:
    """How the night would end now. Those who are still in share first place."""
    by_place: dict[int, list[int | None]] = defaultdict(list)
    for out, place in zip(night.outs, field.out_places(night), strict=True):
        by_place[place].append(out.player)
    left: list[int | None] = [player.number for player in field.still_in(night)]
    # While a place is held for someone unnamed, nobody can say which of those still in has won.
    if left and len(left) == field.players_left(night):
        by_place[1] = left
    amounts = prize_list(night)
    found = {}
    for place, sharing in by_place.items():
        for player, prize in zip(sharing, shared_prizes(amounts, place, len(sharing)), strict=True):
            if player is not None:
                found[player] = Result(player, place, prize)
    if night.deal:
        won = night.deal.winnings([player for player, result in found.items() if result.place == 1])
        found |= {player: Result(player, found[player].place, won[player]) for player in won.keys() & found}
    return tuple(found.get(number) or Result(number, None, 0) for number in night.players)
