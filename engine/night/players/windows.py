"""What is still open, and to whom: late entry, re-entry, rebuys and add-ons."""

from collections import Counter
from collections.abc import Callable, Iterator
from operator import attrgetter

from engine.club.points import keeps_points
from engine.money.payouts import prizes
from engine.money.rules import MoneyRules
from engine.night.clock.schedule import period, row_of_level, time_until
from engine.night.money.awards import awards
from engine.night.money.purse import prize_list
from engine.night.players import field
from engine.night.state import Night, Out, Player
from engine.units import MINUTE, MOST_MONEY, Instant

# For a bust in the period's last hand, where the house sets no time to decide.
_LAST_HAND_MINUTES = 5


def late_entry_open(night: Night, now: Instant) -> bool:
    return not why_entries_are_closed(night, now)


def why_entries_are_closed(night: Night, now: Instant, *, to: Player | None = None) -> str | None:
    """Someone who re-enters may give up their own prize, but nobody else's."""
    rules = night.house.entries
    if rules.late_until_level and night.period_at(now).level > rules.late_until_level:
        return f"Entries closed at the end of level {rules.late_until_level}."
    if not rules.close_on_prize:
        return None
    won = [each.player for each in awards(night) if each.why != "bounty"]
    unsure = Counter(out.player for out in deciding(night, now)) if won else Counter()
    if any(to is None or player != to.number for player in Counter(won) - unsure):
        return "Entries are closed, as a prize has been won and another entry would change it."
    if keeps_points(night.house.season) and night.outs and not prize_list(night):
        # Played for points alone, the places that a pool would pay stand for the prizes.
        top = len(prizes(MOST_MONEY, field.entries(night), MoneyRules()))
        if head_count(night, now) + (to is not None) < top:
            return "Entries are closed, as one of the top places has been decided and another entry would change it."
    return None


def may_re_enter(night: Night, player: Player, now: Instant) -> bool:
    allowed = player.status == "out" and player.entries <= night.house.entries.re_entries
    return allowed and not why_entries_are_closed(night, now, to=player)


def rebuys_open(night: Night, now: Instant) -> bool:
    return night.period_at(now).level <= night.house.rebuys.until_level


def add_ons_open(night: Night, now: Instant) -> bool:
    rules, current = night.house.add_ons, night.period_at(now)
    level = current.level - current.is_break
    return bool(rules.until_level) and rules.from_level <= level <= rules.until_level


def decides_by(night: Night, out: Out) -> Instant | None:
    """When their time to ask for a rebuy runs out, if the house sets one."""
    minutes = night.house.rebuys.decide_minutes
    return out.at + round(minutes * MINUTE) if minutes else None


def time_to_decide(night: Night, out: Out, now: Instant) -> int | None:
    """Their own time, or what is left of the period if that is less. None if neither is timed."""
    deadline, house = decides_by(night, out), night.house
    limits = [] if deadline is None else [deadline - now]
    if out.last_hand:
        limits.append(out.at + _LAST_HAND_MINUTES * MINUTE - now)
    elif (level := house.rebuys.until_level) <= len(house.levels):
        period_left = time_until(night.clock_at(now), house, row_of_level(house, level) + 1)
        limits += [] if period_left is None else [period_left]
    return min(limits, default=None)


def in_time(night: Night, out: Out, now: Instant) -> bool:
    deadline = decides_by(night, out)
    return deadline is None or now <= deadline


def dealt_since(night: Night, out: Out) -> bool:
    return night.deals_at(out.table) > out.deals


def in_the_period(night: Night, out: Out, now: Instant) -> bool:
    """A hand that began inside the rebuy period keeps it open, for its losers, until the next hand."""
    if rebuys_open(night, now):
        return True
    return out.last_hand and not dealt_since(night, out) and now <= out.at + _LAST_HAND_MINUTES * MINUTE


def may_be_the_last_hand(night: Night, out: Out | None, now: Instant) -> bool:
    """The bust came just after rebuys closed, and nobody has said when its hand began. With no `out`, it is now."""
    house, clock = night.house, night.clock_at(now)
    last = house.rebuys.until_level
    if not last or clock.row != row_of_level(house, last) + 1 or period(house, clock.row - 1).hands:
        return False
    # A tracked table knows when its hands began.
    if out and (out.last_hand or out.deals or out.row != clock.row):
        return False
    since = now - out.at if out else 0
    return max(since, clock.played - since) <= _LAST_HAND_MINUTES * MINUTE


def has_a_rebuy(night: Night, player: Player | None) -> bool:
    each = night.house.rebuys.per_player
    return not each or _under_the_limit(night, player, each, attrgetter("rebuys"), night.unnamed_rebuys)


def has_an_add_on(night: Night, player: Player | None) -> bool:
    each = night.house.add_ons.per_player
    return not each or _under_the_limit(night, player, each, attrgetter("add_ons"), night.unnamed_add_ons)


def _under_the_limit(
    night: Night, player: Player | None, each: int, bought: Callable[[Player], int], by_nobody: int
) -> bool:
    """Which unnamed entry went out or bought is only a guess, so they share one allowance."""
    if player is None:
        return sum(map(bought, night.players.values())) + by_nobody < each * len(night.players)
    if player.name or bought(player) < each:
        return bought(player) < each
    unnamed = [other for other in night.players.values() if other.name is None]
    return sum(map(bought, unnamed)) < each * len(unnamed)


def may_rebuy(night: Night, out: Out, now: Instant) -> bool:
    if out.declined or not in_time(night, out, now):
        return False
    if night.house.rebuys.before_next_deal and dealt_since(night, out):
        return False
    player = None if out.player is None else night.players[out.player]
    return has_a_rebuy(night, player) and in_the_period(night, out, now)


def deciding(night: Night, now: Instant) -> Iterator[Out]:
    """Those who are out and may still rebuy. Their seats are kept, and their places are not yet sure."""
    rules = night.house.rebuys
    if not rules.until_level or night.finished:
        return
    earliest = now - round(rules.decide_minutes * MINUTE) if rules.decide_minutes else None
    still_open = rebuys_open(night, now)
    for out in night.outs:
        recent = earliest is None or out.at >= earliest
        if recent and (still_open or out.last_hand) and may_rebuy(night, out, now):
            yield out


def head_count(night: Night, now: Instant) -> int:
    """Everyone left, and those who may yet rebuy."""
    return field.players_left(night) + sum(1 for _ in deciding(night, now))
