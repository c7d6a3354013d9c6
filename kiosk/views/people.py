"""The people of the night and of the club, and whose time is running."""

from collections import defaultdict
from collections.abc import Callable
from itertools import islice

from engine.club.roster import resolve, search_roster
from engine.night import cash, field
from engine.night.base import Role
from engine.night.bookings import may_be_sold
from engine.night.chips.counts import last_known_stacks
from engine.night.state import Night
from engine.night.windows import deciding, may_re_enter, time_to_decide
from engine.units import MINUTE, SECOND, Instant, to_major
from kiosk.core.snapshot import Snapshot
from kiosk.store.settings import BUST_REPORTS, ROSTER, BustReport
from kiosk.views.floor_rows import BookingView, CountdownView, EntrantView, MemberView, PenaltyView
from kiosk.views.listings import Build, listing

REPORT_LASTS = 10 * MINUTE


def short_listing(name: str, role: Role = "public") -> Callable[[Build], Build]:
    """One that time changes, and that is cheap enough to be its own source."""
    return lambda build: listing(name, role, build)(build)


def seconds_until(instant: Instant, now: Instant) -> int:
    return max(0, -((now - instant) // SECOND))


def _entrants_source(snapshot: Snapshot) -> object:
    night, now = snapshot.night, snapshot.now
    return snapshot.revision, list(deciding(night, now)), night.played_at(now) // MINUTE


@listing("entrants", "director", _entrants_source)
def entrants(snapshot: Snapshot) -> list[EntrantView]:
    """Everyone, in order of registration."""
    night, now = snapshot.night, snapshot.now
    places, knockouts, house = field.places(night), field.knockouts(night), night.house
    undecided = {out.player for out in deciding(night, now)}
    stacks = last_known_stacks(night, night.played_at(now))
    re_entering = bool(house.entries.re_entries) and not night.finished
    return [
        {
            "player": player.number,
            "name": player.name,
            "status": player.status,
            "presence": player.presence,
            "table": player.table,
            "seat": player.seat,
            "locked": player.locked,
            "stack": stacks[player.number],
            "place": places.get(player.number),
            "entries": player.entries,
            "rebuys": player.rebuys,
            "add_ons": player.add_ons,
            "knockouts": knockouts.get(player.number, 0),
            "signed": player.signed,
            "owes": to_major(account.owes),
            "owed": to_major(account.owed),
            "penalised": player.number in night.penalties,
            "may_rebuy": player.number in undecided,
            "may_re_enter": re_entering and may_re_enter(night, player, now),
        }
        for account in cash.accounts(night)
        for player in [account.player]
    ]


@short_listing("bookings")
def bookings(snapshot: Snapshot) -> list[BookingView]:
    night = snapshot.night
    return [
        {
            "name": each.name,
            "reserved": each.reserved,
            "called": each.called,
            "may_be_sold": may_be_sold(night, each, snapshot.now),
        }
        for each in night.bookings
    ]


@short_listing("countdowns")
def countdowns(snapshot: Snapshot, limit: int = 100) -> list[CountdownView]:
    """The soonest to run out come first."""
    night, now = snapshot.night, snapshot.now
    return [
        {
            "player": out.player,
            "name": night.players[out.player].name if out.player else None,
            "remaining": None if left is None else seconds_until(now + left, now),
        }
        for out in islice(deciding(night, now), max(0, limit))
        for left in [time_to_decide(night, out, now)]
    ]


@short_listing("penalties")
def penalties(snapshot: Snapshot) -> list[PenaltyView]:
    night = snapshot.night
    return [
        {
            "player": number,
            "name": night.players[number].label,
            "table": night.players[number].table,
            "remaining": None
            if each.ends is None
            else seconds_until(each.ends, night.played_at(snapshot.now)),
            "hands": each.hands if each.ends is None else None,
        }
        for number, each in night.penalties.items()
        if night.players[number].status == "in" and not night.finished
    ]


def _members_tonight(night: Night) -> dict[int | None, int]:
    return {player.member: player.number for player in night.players.values()}


@listing(
    "roster", "director", lambda snapshot: (snapshot.shelves.of(ROSTER), _members_tonight(snapshot.night))
)
def roster(snapshot: Snapshot, search: str = "", limit: int = 10_000) -> list[MemberView]:
    """By name. A search finds any part of a name, or of one that was merged into it, whatever its accents."""
    members = snapshot.shelves.of(ROSTER)
    tonight = {
        today.number: player
        for number, player in _members_tonight(snapshot.night).items()
        if (today := resolve(members, number or 0))
    }
    aliases = defaultdict(list)
    for each in members.values():
        if each.merged_into is not None and (member := resolve(members, each.number)):
            aliases[member.number].append(each.name)
    return [
        {
            "member": member.number,
            "name": member.name,
            "also_known_as": aliases.get(member.number, []),
            "player": tonight.get(member.number),
        }
        for member in search_roster(members, search[:100])[: max(0, limit)]
    ]


def live_reports(snapshot: Snapshot) -> list[BustReport]:
    """Tonight's reports that are recent, and of someone who still plays the stack that they reported."""
    night = snapshot.night
    return [
        report
        for report in snapshot.shelves.of(BUST_REPORTS).values()
        if report.night == snapshot.night_number and 0 <= snapshot.now - report.at < REPORT_LASTS
        if (player := night.players.get(report.player)) and player.status == "in" and not night.finished
        if player.entries + player.rebuys == report.stacks_bought
    ]
