"""What a season keeps of a player outside any night: their fee, and points given or taken."""

from dataclasses import replace
from typing import Annotated, Any

from engine.club.roster import Member, find_member
from engine.club.seasons import Adjustment, Season
from engine.names import clean_name, clean_text
from engine.units import Between, Text
from kiosk.core.snapshot import Snapshot
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.seasons.commands import Which, open_or_start, outcome
from kiosk.features.seasons.members import enrol, is_them, known, release
from kiosk.features.seasons.sentences import points_in_words
from kiosk.features.seasons.shelves import (
    SEASONS,
    find_season,
    nights_of,
    open_season,
    season_called,
    standings_of,
)
from kiosk.store.settings import ROSTER
from kiosk.store.shelves import Shelves


class PaySeasonFee(KioskCommand):
    """Note that someone has paid the season's fee, which enrols them; or with `paid` false, a refund."""

    name: Text
    paid: bool = True
    season: Which = None

    def run(self, tx: Transaction) -> dict[str, Any]:
        # Fees are due before the first hand, and so before a finished night has started the season.
        tonights = self.season is None and not tx.night.finished and open_or_start(tx, tx.night.house)
        season = tonights or find_season(tx.shelves, self.season)
        is_new = find_member(tx.shelves.of(ROSTER), clean_name(self.name)) is None
        member = enrol(tx, clean_name(self.name)) if self.paid else known(tx, self.name)
        others = tuple(each for each in season.paid if not is_them(tx.shelves, each, member))
        if self.paid == (others != season.paid):
            state = "had already paid" if self.paid else "had not paid"
            return outcome(f"{member.name} {state} the fee for {season.name}.", changed=False)
        if not self.paid and _has_begun(tx, season, member):
            tx.forbid("The season's fee is not refunded after the first hand.")
        paid = (*others, member.number) if self.paid else others
        tx.put(SEASONS, str(season.number), replace(season, paid=paid))
        if not self.paid:
            release(tx, [member.number])
            return outcome(f"{member.name}'s fee for {season.name} is refunded.")
        new = ", who is new to the roster," if is_new else ""
        return outcome(f"{member.name}{new} has paid the fee for {season.name}.")

    def made_from(self, snapshot: Snapshot) -> object:
        shelves = snapshot.shelves
        member = find_member(shelves.of(ROSTER), self.name)
        seasons = shelves.of(SEASONS).values() if member else ()
        return [each.number for each in seasons if any(is_them(shelves, one, member) for one in each.paid)]


def _has_begun(tx: Transaction, season: Season, member: Member) -> bool:
    night = tx.night
    tonight = night.clock.state != "ready" and open_season(tx.shelves, night.house) == season
    if tonight and any(is_them(tx.shelves, each.member, member) for each in night.players.values()):
        return True
    return bool(nights_of(tx.shelves, season))


class AdjustStanding(KioskCommand):
    """Give or take season points, or strike a player off. It replaces their last one; 0 points removes that.

    With `add`, it is meant as their first, and asks before it replaces one.
    """

    name: Text
    points: Annotated[float, Between(-(10**9), 10**9)] = 0
    struck_off: bool = False
    reason: Text = ""
    season: Which = None
    add: bool = False

    def run(self, tx: Transaction) -> dict[str, Any]:
        season, member = find_season(tx.shelves, self.season), known(tx, self.name)
        old = _adjustments(tx.shelves, season, member)
        new = Adjustment(member.number, self.points, clean_text(self.reason, "reason"), self.struck_off)
        wanted = [new] if self.points or self.struck_off else []
        if wanted == old:
            state = f"is already {_in_words(new)}" if old else "has no adjustment to take away"
            return outcome(f"{member.name} {state}.", changed=False)
        if self.add and old:
            why = f" ({old[-1].reason})" if old[-1].reason else ""
            tx.ask(
                f"{member.name} is already {_in_words(old[-1])}{why}. This replaces that: they do not add up."
            )
        listed = old or any(row.member == member.number for row in standings_of(tx.shelves, season).rows)
        kept = (each for each in season.adjustments if each not in old)
        tx.put(SEASONS, str(season.number), replace(season, adjustments=(*kept, *wanted)))
        if not wanted:
            release(tx, [member.number])
            return outcome(f"{member.name}'s adjustment is taken away.")
        said = [f"{member.name} is {_in_words(new)}."]
        if season.rules.fee and not (listed or self.struck_off):
            said.append(f"They had not played in {season.name}, and now owe its fee.")
        return outcome(*said)

    def made_from(self, snapshot: Snapshot) -> object:
        shelves = snapshot.shelves
        season, member = season_called(shelves, self.season), find_member(shelves.of(ROSTER), self.name)
        return _adjustments(shelves, season, member) if season and member else []


def _adjustments(shelves: Shelves, season: Season, member: Member) -> list[Adjustment]:
    return [each for each in season.adjustments if is_them(shelves, each.member, member)]


def _in_words(adjustment: Adjustment) -> str:
    if adjustment.struck_off:
        return "struck off"
    return f"{'given' if adjustment.points > 0 else 'docked'} {points_in_words(abs(adjustment.points))}"
