"""Storing the players and the past nights that a preview has shown. Each stores all of it, or none."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from engine.club.corrections import uncorrected
from engine.club.results import Line, Scoresheet
from engine.club.roster import Member, resolve
from engine.club.rules import Points, SeasonRules
from engine.frozen import Frozen
from engine.names import clean_name, clean_text, name_key
from engine.night.players.entries import new_member
from engine.refusal import Refusal
from engine.units import AtMost, Between, Count, Money, Text
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.seasons.shelves import RESULTS, find_season, scored
from kiosk.store.settings import ROSTER


class PastLine(Frozen):
    name: Text
    place: Annotated[int, Between(1, 100_000)] | None = None
    prize: Money = 0
    spent: Money = 0
    knockouts: Count = 0
    reached_break: bool = False
    no_show: bool = False
    points: Points | None = None


class PastNight(Frozen):
    lines: Annotated[tuple[PastLine, ...], AtMost(5000)]
    title: Text = ""
    date: Text = ""
    entries: Count = 0
    buy_in: Money = 0


def _members(tx: Transaction, names: Iterable[str], *, on_paper: bool) -> tuple[dict[str, int], int]:
    """Everyone's number by the key of their name, and how many of them were new to the roster."""
    roster = tx.shelves.of(ROSTER)
    known: dict[str, int] = {}
    for each in roster.values():
        known.setdefault(name_key(each.name), (resolve(roster, each.number) or each).number)
    first = number = new_member(tx.night, tx.moment())
    for name in map(clean_name, names):
        if name_key(name) not in known:
            tx.put(ROSTER, str(number), Member(number, name, on_paper=on_paper))
            known[name_key(name)], number = number, number + 1
        elif not on_paper and (member := roster.get(str(known[name_key(name)]))) and member.on_paper:
            tx.put(ROSTER, str(member.number), replace(member, on_paper=False))
    return known, number - first


class ImportRoster(KioskCommand):
    """Add these people to the roster. Anyone who is in it already stays as they are."""

    names: Annotated[tuple[Text, ...], AtMost(5000)]

    def run(self, tx: Transaction) -> dict[str, Any]:
        return {"new_players": _members(tx, self.names, on_paper=False)[1]}


class ImportResults(KioskCommand):
    """Keep past nights, in a season if one is named. Points that are not given follow the season's rules."""

    nights: Annotated[tuple[PastNight, ...], AtMost(1000)]
    season: int | Text | None = None

    def run(self, tx: Transaction) -> dict[str, Any]:
        season = None if self.season is None else find_season(tx.shelves, self.season)
        names = (line.name for night in self.nights for line in night.lines)
        members, new = _members(tx, names, on_paper=True)
        stored = tx.shelves.of(RESULTS)
        seen = {_fingerprint(each) for sheet in stored.values() for each in (sheet, uncorrected(sheet))}
        last = max((int(key.removeprefix("past-")) for key in stored if key.startswith("past-")), default=0)
        keys = [f"past-{number}" for number in range(last + 1, last + 1 + len(self.nights))]
        for key, night in zip(keys, self.nights, strict=True):
            sheet = replace(_sheet(night, members), season=season.number if season else None)
            if _fingerprint(sheet) in seen:
                called = " ".join(filter(None, [sheet.title, sheet.date])) or "That night"
                tx.forbid(f"{called} is stored already, with the same players and results.")
            tx.put(RESULTS, key, scored(sheet, season.rules if season else SeasonRules()))
        return {"nights": keys, "new_players": new}


def _sheet(night: PastNight, members: dict[str, int]) -> Scoresheet:
    lines = tuple(
        Line(
            member=members[name_key(clean_name(line.name))],
            name=clean_name(line.name),
            place=None if line.no_show else line.place,
            prize=line.prize,
            spent=line.spent,
            knockouts=line.knockouts,
            reached_break=line.reached_break,
            removed=line.no_show,
            given_points=line.points,
        )
        for line in night.lines
    )
    if not lines or len({line.member for line in lines}) < len(lines):
        raise Refusal("Each night needs players, and each of them only once. Check the names.")
    try:
        day = night.date and date.fromisoformat(night.date).isoformat()
    except ValueError:
        raise Refusal(f"“{night.date[:20]}” is not a date. Write it like 2025-01-31.") from None
    entries = max(
        night.entries, sum(not line.removed for line in lines), *(line.place or 0 for line in lines)
    )
    return Scoresheet(clean_text(night.title, "night's name"), day, lines, entries, night.buy_in)


def _fingerprint(sheet: Scoresheet) -> object:
    results = frozenset((line.member, line.place or line.given_points) for line in sheet.lines)
    return (sheet.date or sheet.title, results)
