"""What a correction changes. A preview makes the change itself, compares, and then takes it all back."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches

from engine.club.points import tidy
from engine.club.reordering import follow_the_places, worth_by_place
from engine.club.results import Line, Scoresheet
from engine.club.seasons import Standing
from engine.night.money.cash import Account, accounts
from engine.night.state import Night
from engine.units import to_major
from kiosk.common import words
from kiosk.core.ledger import Ledger
from kiosk.core.transaction import Transaction
from kiosk.features.seasons import rows
from kiosk.features.seasons.shelves import (
    RESULTS,
    SEASONS,
    follows_the_rules,
    has_ended,
    name_of,
    standings_of,
)
from kiosk.store.settings import ROSTER, settings_of
from kiosk.store.shelves import Shelves

NOTHING = "That changes nothing."


def shown(
    tx: Transaction, key: str, ledger: Ledger | None, work: Callable[[], str | None], *, preview: bool
) -> rows.Changes:
    """`work` gives its summary, or None if it came to nothing. `ledger` is the night's, if it will write there."""
    before, night = tx.shelves, ledger.night if ledger else None
    summary = work()
    comparison = _Comparison(key, before, tx.shelves, (night, ledger.night) if ledger and night else None)
    changes: rows.Changes = {
        "summary": summary or NOTHING,
        "changed": summary is not None,
        "rows": list(comparison.results()),
        "standings": list(comparison.standings()),
        "money": list(comparison.money()),
        "warnings": list(comparison.warnings()),
    }
    if preview or summary is None:
        tx.rollback()
        tx.written.clear()
        tx.captions.clear()
        tx.shelves = before
    return changes


class _Comparison:
    def __init__(self, key: str, before: Shelves, after: Shelves, nights: tuple[Night, Night] | None) -> None:
        self._before, self._after, self._nights = before, after, nights
        self._old, self._new = before.of(RESULTS)[key], after.of(RESULTS)[key]
        self._season = after.of(SEASONS).get(str(self._new.season))
        self._tables = [
            {row.member: row for row in standings_of(shelves, self._season).rows} if self._season else {}
            for shelves in (before, after)
        ]

    def _money(self, minor: int) -> str:
        return words.money(minor, settings_of(self._after).currency)

    def results(self) -> Iterator[rows.ResultChange]:
        """In their new order, and then whoever has gone."""
        old = {line.who: line for line in self._old.lines}
        for line in sorted(self._new.lines, key=lambda line: (line.place is None, line.place)):
            before, after = _figures(old.pop(line.who, None)), _figures(line)
            if before != after:
                yield {"name": name_of(line, self._after.of(ROSTER)), "before": before, "after": after}
        for line in old.values():
            yield {"name": name_of(line, self._before.of(ROSTER)), "before": _figures(line), "after": None}

    def standings(self) -> Iterator[rows.StandingChange]:
        old, new = self._tables
        for member, row in (new | {number: row for number, row in old.items() if number not in new}).items():
            before, after = _season_figures(old.get(member)), _season_figures(new.get(member))
            if before != after:
                yield {"name": row.name, "before": before, "after": after}

    def money(self) -> Iterator[str]:
        if self._nights:
            for old, new in zip(*map(accounts, self._nights), strict=True):
                if old.balance != new.balance:
                    yield self._balance(old, new)
        old_table, new_table = self._tables
        if self._season and (fee := self._season.rules.fee):
            for one, other, verb in (
                (new_table, old_table, "will"),
                (old_table, new_table, "will no longer"),
            ):
                for row in (row for member, row in one.items() if member not in other and not row.paid):
                    yield f"{row.name} {verb} owe the season's fee of {self._money(fee)}."

    def _balance(self, old: Account, new: Account) -> str:
        name = new.player.label
        was = f"owe {self._money(old.owes)}" if old.owes else f"be owed {self._money(old.owed)}"
        if not new.balance:
            return f"{name} will no longer {was}."
        now = f"owe {self._money(new.owes)}" if new.owes else f"be owed {self._money(new.owed)}"
        if paid := new.player.paid_out:
            return f"{name} has been paid {self._money(paid)}, and will {now}{' more' if new.owed else ''}."
        if not old.balance:
            return f"{name} will {now}."
        if bool(old.owes) == bool(new.owes):
            return f"{name} will {now}, not {self._money(abs(old.balance))}."
        return f"{name} will {now}, and no longer {was}."

    def warnings(self) -> Iterator[str]:
        old, new = self._old, self._new
        if self._nights:
            yield from self._prizes_that_stay(*self._nights)
        was, now = (sum(line.prize for line in sheet.lines) for sheet in (old, new))
        if was != now:
            yield f"The night's prizes will come to {self._money(now)}, not {self._money(was)}."
        if old.entries != new.entries:
            yield f"The night will have had {words.counted(new.entries, 'entry', 'entries')}, not {old.entries:,}."
        if new.night is None:
            yield from self._from_the_file(old, new)
        yield from self._new_names()
        if self._season and has_ended(self._after, self._season):
            prizes = [
                {member: row.prize for member, row in table.items() if row.prize} for table in self._tables
            ]
            if prizes[0] != prizes[1]:
                yield f"{self._season.name} has ended, and this changes its prizes."

    def _prizes_that_stay(self, before: Night, after: Night) -> Iterator[str]:
        """Those that belong to a person, where the director may expect them to follow the places."""
        pairs = list(zip(before.results, after.results, strict=False))
        dealers = after.deal.offer.players if after.deal and after.deal.agreed else ()
        moved = [new.player for old, new in pairs if old.place != new.place]
        who = words.listed([after.players[each].label for each in dealers])
        if any(each in dealers for each in moved):
            yield (
                f"{who} made a deal, and keep its amounts whatever their places. "
                "If the money went another way, correct each prize too."
            )
        elif any(old.prize != new.prize and new.player in dealers for old, new in pairs):
            yield f"{who} made a deal. This changes only the one prize: the others stay as agreed."
        for player in moved:
            if (amount := before.prizes_set.get(player)) is not None and amount == after.prizes_set.get(
                player
            ):
                name = after.players[player].label
                yield f"{name}'s prize of {self._money(amount)} was typed in, so it stays theirs."

    def _from_the_file(self, old: Scoresheet, new: Scoresheet) -> Iterator[str]:
        known, was = worth_by_place(old), {line.who: line.place for line in old.lines}
        movers = [line for line in new.lines if line.place and line.place != was.get(line.who)]
        movers = [line for line in movers if line.given_points is not None and line.typed_points is None]
        if not movers or follows_the_rules(old):
            return
        if not follow_the_places(old.lines):
            yield "The file's points stay with the places, but it did not give them by place alone. Check them."
        for line in (line for line in movers if line.place and line.place not in known):
            name, place = name_of(line, self._after.of(ROSTER)), words.ordinal(line.place or 0)
            yield f"The file gave no points for {place} place, so {name} has the nearest place's. Check them."

    def _new_names(self) -> Iterator[str]:
        old, new = self._before.of(ROSTER), self._after.of(ROSTER)
        for member in (new[key] for key in new.keys() - old.keys()):
            close = get_close_matches(member.name.title(), [each.name for each in old.values()], n=1)
            advice = f"Did you mean {close[0]}?" if close else "Check the spelling."
            yield f"{member.name} is new to the roster. {advice}"


def _figures(line: Line | None) -> rows.Figures | None:
    if line is None:
        return None
    return {
        "place": line.place,
        "prize": to_major(line.prize),
        "points": None if line.points is None else tidy(line.points),
        "knockouts": line.knockouts,
        "reached_break": line.reached_break,
        "removed": line.removed,
    }


def _season_figures(row: Standing | None) -> rows.SeasonFigures | None:
    return {"rank": row.rank, "points": row.points, "prize": to_major(row.prize)} if row else None
