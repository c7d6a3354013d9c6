"""Who gets what, and why. Every view, sentence, report and season reads it from here."""

from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import Literal

from engine.frozen import Frozen, replace
from engine.money.payouts import shared_prizes
from engine.money.rounding import apportion
from engine.night.money import purse
from engine.night.players import field
from engine.night.state import Night, Result
from engine.remembered import remembered

# One that is "set" is the director's own figure, in place of what the place or the deal gave.
Why = Literal["place", "deal", "set", "bounty"]


class Award(Frozen):
    """With no `player`, it waits for whoever holds its place. With no `place`, its player has none yet."""

    player: int | None
    amount: int
    why: Why
    place: int | None = None


@remembered
def awards(night: Night) -> tuple[Award, ...]:
    """All that has been won: one prize each at most, best place first, and then the bounties."""
    return (*_prizes(night), *_bounties(night))


def prizes_won(night: Night) -> dict[int, int]:
    return {each.player: each.amount for each in awards(night) if each.player and each.why != "bounty"}


def bounties_won(night: Night) -> dict[int, int]:
    return {each.player: each.amount for each in awards(night) if each.player and each.why == "bounty"}


@remembered
def payout_table(night: Night) -> tuple[Award, ...]:
    """A line for each place from first to the last that is paid: what it has won, or else what it will."""
    won = [each for each in awards(night) if each.why != "bounty"]
    unplaced = [each for each in won if each.place is None]
    placed = [each for each in won if each.place is not None]
    if night.deal and night.deal.agreed and is_undecided(night):
        top, unplaced = unplaced, []
    elif night.finished:
        top = []
    else:
        to_come = purse.prize_list(night)[: field.players_left(night)]
        top = [Award(None, amount, "place", place) for place, amount in enumerate(to_come, 1)]
    for award in placed:
        # Someone placed this high may have won nothing, such as one who was no part of the deal.
        top += (Award(None, 0, "place", place) for place in range(len(top) + 1, award.place or 0))
        top.append(award)
    return (*top, *unplaced)


def is_undecided(night: Night) -> bool:
    """Nobody has won yet, or nobody can say who."""
    return not night.finished or bool(field.held_places(night))


def results(night: Night) -> tuple[Result, ...]:
    """How the night would end now. Those who are still in share first place."""
    won = {each.player: each.amount for each in _worked_out(night, ending=True)} | dict(night.prizes_set)
    places = dict(_order(night, ending=True))
    return tuple(Result(number, places.get(number), won.get(number, 0)) for number in night.players)


def house_adds(night: Night) -> int:
    """What the director's own figures cost the house. It is negative where they leave it money."""
    if not (night.prizes_set and night.finished):
        return 0
    due = {each.player: each.amount for each in _worked_out(night, ending=True)}
    return sum(amount - due.get(player, 0) for player, amount in night.prizes_set.items())


def _prizes(night: Night) -> list[Award]:
    worked_out = _worked_out(night, ending=night.finished)
    if not night.finished:
        return worked_out
    # A finished night gives what was recorded, so that it reads the same after a rule is changed.
    dealt = {each.player for each in worked_out if each.why == "deal"}
    recorded = [
        Award(each.player, each.prize, "deal" if each.player in dealt else "place", each.place)
        for each in night.results
        if each.prize
    ]
    prizes = [replace(each, why="set") if each.player in night.prizes_set else each for each in recorded]
    prizes += (each for each in worked_out if each.player is None)
    return sorted(prizes, key=lambda each: (each.place is None, each.place or -each.amount))


def _order(night: Night, *, ending: bool) -> list[tuple[int | None, int]]:
    """(player, place) for those who have one, best first. A place that is held has no player."""
    outs = zip((out.player for out in night.outs), field.out_places(night), strict=True)
    # While a place is held for someone unnamed, nobody can say which of those still in would win.
    first: list[int | None] = [None] * field.players_left(night)
    if ending and not field.held_places(night):
        first = [player.number for player in field.still_in(night)]
    return [*((player, 1) for player in first if ending), *sorted(outs, key=lambda each: each[1])]


def _worked_out(night: Night, *, ending: bool) -> list[Award]:
    amounts, deal = purse.prize_list(night), night.deal
    agreed = deal is not None and deal.agreed
    if not (ending or agreed or field.players_left(night) < len(amounts)):
        return []
    order = _order(night, ending=ending)
    found: list[Award] = []
    next_place = 1 if ending else field.players_left(night) + 1
    if deal and agreed:
        # A deal belongs to those who made it, wherever they are placed. The others take the prizes below it.
        dealers = deal.offer.players
        places = {player: place for player, place in order if player in dealers}
        won_out = ending and not field.held_places(night)
        best = [
            player for player in dealers if won_out and places.get(player) == min(places.values(), default=0)
        ]
        found = [
            Award(each, amount, "deal", places.get(each)) for each, amount in deal.winnings(best).items()
        ]
        order = [
            (player, at) for player, at in order if player not in dealers and (player or at > len(dealers))
        ]
        next_place = len(dealers) + 1
    for place, group in groupby(order, key=lambda each: each[1]):
        if next_place > len(amounts):
            break
        sharing = [player for player, _ in group]
        shared = zip(sharing, shared_prizes(amounts, next_place, len(sharing)), strict=True)
        found += (Award(player, amount, "place", place) for player, amount in shared if amount)
        next_place += len(sharing)
    return sorted(found, key=lambda each: (each.place or 0, -each.amount))


def _bounties(night: Night) -> tuple[Award, ...]:
    if not (bounty := night.rules.money.bounty):
        return ()
    champions = tuple(result.player for result in night.results if result.place == 1)
    return _shared_out(bounty, tuple(field.knockers(night)), champions)


@lru_cache(maxsize=4)
def _shared_out(
    bounty: int, knockers: tuple[tuple[int, ...], ...], champions: tuple[int, ...]
) -> tuple[Award, ...]:
    """Each entry carries one bounty. Those who are never knocked out keep their own."""
    won = Counter[int]()
    for by in knockers:
        won.update(dict(zip(by, apportion(bounty, [1] * len(by)) if len(by) > 1 else [bounty], strict=True)))
    won.update(dict.fromkeys(champions, bounty))
    return tuple(Award(player, amount, "bounty") for player, amount in won.items())
