"""Reading past nights: a row for each player's night, a grid of players by weeks, or a `.tdt` save."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Literal

from engine.club.points import tidy
from engine.club.results import Line, Scoresheet
from engine.frozen import Frozen
from engine.names import clean_text, name_key
from engine.refusal import Refusal
from kiosk.files import tdt
from kiosk.files.dates import day_comes_first, iso_date
from kiosk.files.headers import Headed, find_headers, named, unused_columns, words
from kiosk.files.names import checked_name, has_names, name_column, name_in, player_rows, saved_name
from kiosk.files.numbers import NotANumber, decimal_marks, money, number, whole_number
from kiosk.files.payout_tables import places, saved_prizes
from kiosk.files.source import opened
from kiosk.files.table import Row, is_blank, quoted, read_cell

MOST_NIGHTS = 1000

Grid = Literal["points", "places"]

_COLUMNS = {
    "place": r"(?:finish(?:ing)? |final )?(?:place|pos|position|rank|finish|finished|result|platz)",
    "points": r"(?:league )?(?:points?|pts|score|punkte)(?: earned| awarded| won)?",
    "prize": r"prizes?(?: money| won)?|(?:amount|money) won|winnings|won|payout|cash(?:ed)?",
    "knockouts": r"knock ?outs?|kos?|ko s|hits|bounties|eliminations",
    "spent": r"spent|spend|total cost|cost|paid in",
    "buy_in": r"buy ?in",
    "rebuys": r"re ?buys?",
    "entries": r"entries|field(?: size)?|entrants|runners",
    "date": r"(?:game |event |tournament )?date|datum|played on",
    "night": r"(?:week|wk|night|game|event|round|tournament)(?: name| no| number)?",
    "reached_break": r"reached(?: the)? break",
}
_WEEK = re.compile(r"(?:week|wk|w|night|game|g|event|round|r|t) ?\d{1,3}|\d{1,2}")
_DATED = re.compile(
    r"\d+[-/.]\d+[-/.]\d+|\d\d?[ -][a-z]{3,9}[ -]\d{2,4}|[a-z]{3,9} \d\d?,? \d{4}", re.IGNORECASE
)
_ABSENT = {"dns", "dnp", "no show", "noshow", "ns", "absent", "dq", "disqualified", "x", "removed"}


class PastResults(Frozen):
    """The lines hold names only. Finding them in the roster is for whoever stores them."""

    nights: tuple[Scoresheet, ...]
    notes: tuple[str, ...] = ()


def read_results(
    data: bytes,
    *,
    name: str = "The text",
    sheet: str | None = None,
    day_first: bool | None = None,
    grid: Grid | None = None,
) -> PastResults:
    notes: list[str] = []
    with opened(data, name, sheet) as source:
        if isinstance(source, tdt.Thing):
            return PastResults((_from_save(source),))
        found = find_headers(source, _column, _is_header)
        if not found:
            raise Refusal("no header was found. Add one such as Date, Name, Place, or Name, Week 1, Week 2.")
        nights = []
        for table in found:
            rows = player_rows(table, notes, _is_remark)
            notes += unused_columns(table)
            if any(column.startswith("#") for column in table.columns):
                nights += _from_grid(table, rows, day_first, grid)
            else:
                nights += _from_rows(table, rows, day_first, table.sheet if len(found) > 1 else "")
        used = {table.sheet for table in found}
        notes += [
            f"The sheet {quoted(each.sheet)} holds no results." for each in source if each.sheet not in used
        ]
        if not 1 <= len(nights) <= MOST_NIGHTS:
            raise Refusal(f"it should hold from 1 to {MOST_NIGHTS:,} nights, and holds {len(nights):,}.")
    return PastResults(tuple(nights), tuple(notes))


def _column(heading: str) -> str | None:
    if _WEEK.fullmatch(words(heading)) or _DATED.fullmatch(heading):
        return f"#{words(heading)}"
    return name_column(heading) or named(heading, _COLUMNS)


def _is_header(columns: set[str]) -> bool:
    return has_names(columns) and any(each in ("place", "points") or each.startswith("#") for each in columns)


def _is_remark(row: Row, person: str) -> bool:
    return (not person or person.startswith("#")) and bool(re.search(r"[^\W\d]{3}", row.text))


def _place(text: str) -> int:
    """`3`, `3rd`, or a tie written as `T3`, `=3` or `3-4`."""
    plain = re.sub(r"(?i)^(?:t-?|=)(?=\d)|=$", "", text)
    try:
        return places(plain).start
    except NotANumber:
        raise NotANumber("is not a place. Write it like 3, or No show") from None


def _points(texts: Sequence[str]) -> Callable[[str], float]:
    """In `2,300` and `7.071` the mark could be either kind. The column's other figures may tell."""
    decimal = decimal_marks(texts)
    # Hundreds among whole figures, as in 900 and 1,200, are no league's thousandths.
    hundreds = not decimal and any(re.fullmatch(r"\d{3}", text) for text in texts)

    def read(text: str) -> float:
        mark = re.search(r"[.,]", text)
        thousands = mark[0] not in decimal if mark and decimal else True if hundreds else None
        value = number(re.sub(r"(?i) ?(?:pts|points)$", "", text), thousands=thousands)
        if value > 10**9:
            raise NotANumber("is too many points")
        return tidy(float(value))

    return read


def _from_rows(table: Headed, rows: list[Row], day_first: bool | None, title: str) -> list[Scoresheet]:
    if day_first is None:
        day_first = day_comes_first(table.cell(row, "date") for row in rows)
    points = _points([table.cell(row, "points") for row in rows])
    sums = (table.cell(row, column) for row in rows for column in ("prize", "spent", "buy_in"))
    amount = partial(money, decimals=decimal_marks(sums))
    nights: dict[tuple[str, str], list[tuple[Row, Line]]] = defaultdict(list)
    date, label = "", title
    for row in rows:
        # A date or a week that is written once stands for the rows below it.
        dated = table.value(row, "date", partial(iso_date, day_first=day_first))
        if typed := table.cell(row, "night"):
            label = f"{table.heading('night').title()} {typed}" if typed.isdigit() else typed
        elif dated and dated != date:
            label = title
        date = dated or date
        absent = words(table.cell(row, "place")) in _ABSENT
        buy_in = table.value(row, "buy_in", amount) or 0
        line = Line(
            member=None,
            name=checked_name(row, name_in(table, row)),
            place=None if absent else table.value(row, "place", _place),
            prize=table.value(row, "prize", amount) or 0,
            spent=table.value(row, "spent", amount)
            or buy_in * (1 + (table.value(row, "rebuys", _count) or 0)),
            knockouts=table.value(row, "knockouts", _count) or 0,
            reached_break=words(table.cell(row, "reached_break")) in ("yes", "y", "true", "1", "x"),
            removed=absent,
            given_points=table.value(row, "points", points),
        )
        if line.place is None and line.given_points is None and not absent:
            raise row.fault(f"{line.name} has no place and no points. Fill one in, or write No show.")
        nights[date, label].append((row, line))
    sheets = []
    for (date, label), lines in nights.items():
        sheet = _checked(label, date, lines)
        paid = (table.value(row, "buy_in", amount) or line.spent for row, line in lines if not line.removed)
        buy_in = min(paid, default=0)
        stated = max(table.value(row, "entries", _count) or 0 for row, _ in lines)
        sheets.append(replace(sheet, buy_in=buy_in, entries=max(sheet.entries, stated)))
    return sheets


def _count(text: str) -> int:
    if re.search("[$€£]", text):
        raise NotANumber("is money, where a count belongs. Give the number, or rename the column")
    if (count := whole_number(text)) > 100_000:
        raise NotANumber("is too large for a count")
    return count


def _from_grid(table: Headed, rows: list[Row], day_first: bool | None, grid: Grid | None) -> list[Scoresheet]:
    weeks = {column: table.heading(column) for column in table.columns if column.startswith("#")}
    cells = {
        column: [
            (row, text)
            for row in rows
            if not is_blank(text := table.cell(row, column)) and words(text) not in _ABSENT
        ]
        for column in weeks
    }
    texts = [text for column in cells.values() for _, text in column]
    if grid is None and any(re.fullmatch(r"(?i)\d+(?:st|nd|rd|th)", text) for text in texts):
        grid = "places"
    if grid is None and all(text.isdigit() and len(text) < 6 and int(text) <= len(rows) for text in texts):
        raise table.header.fault("the figures under the weeks could be places or points. Say which.")
    if day_first is None:
        day_first = day_comes_first(weeks.values())
    points = _points(texts)
    sheets = []
    for column, heading in weeks.items():
        lines = []
        for row, text in cells[column]:
            line = Line(None, checked_name(row, name_in(table, row)), None)
            if grid != "places":
                lines.append((row, replace(line, given_points=read_cell(row, text, points, heading))))
            elif text != "0":
                lines.append((row, replace(line, place=read_cell(row, text, _place, heading))))
        dated = _DATED.fullmatch(heading)
        date = read_cell(table.header, heading, partial(iso_date, day_first=day_first)) if dated else ""
        if lines:
            sheets.append(
                _checked("" if dated else f"Week {heading}" if heading.isdigit() else heading, date, lines)
            )
    return sheets


def _checked(title: str, date: str, lines: Sequence[tuple[Row, Line]]) -> Scoresheet:
    seen: dict[str, Row] = {}
    sharing = Counter(line.place for _, line in lines if line.place)
    inside_a_tie = {place + step: place for place, count in sharing.items() for step in range(1, count)}
    for row, line in lines:
        if (first := seen.setdefault(name_key(line.name), row)) is not row:
            raise row.fault(
                f"{line.name} is in row {first.number} too, on the same night. "
                "Tell the two apart, or add a Date or Week column."
            )
        if line.place in inside_a_tie:
            tie = inside_a_tie[line.place]
            raise row.fault(
                f"{sharing[tie]} players share place {tie}, so nobody can have place {line.place}. "
                "Check the places, or add a Date or Week column."
            )
    kept = sorted((line for _, line in lines), key=lambda line: (line.place is None, line.place))
    entries = max(sum(not line.removed for line in kept), *(line.place or 0 for line in kept))
    return Scoresheet(clean_text(title[:80], "night's name"), date, tuple(kept), entries)


def _from_save(save: tdt.Thing) -> Scoresheet:
    """A save holds no places. They follow from when each player last went out."""
    players = [
        (player, buy_ins)
        for player in tdt.find(save, "GamePlayer")
        if (buy_ins := list(tdt.find(player.fields.get("buyins"), "GameBuyin")))
    ]
    if not players:
        raise Refusal("nobody bought in to this tournament, so it has no results.")
    last_busts = [next(tdt.find(buy_ins[-1], "GameBustOut"), None) for _, buy_ins in players]
    lasted = [bust.number("time") if bust else float("inf") for bust in last_busts]
    in_order = sorted(lasted)
    if last_busts.count(None) > 1 and not any(tdt.find(save, "GameChop")):
        raise Refusal(
            f"{last_busts.count(None)} players are still in. Finish the tournament and save it again."
        )
    knockouts = Counter(who for bust in tdt.find(save, "GameBustOut") for who in bust.strings("hitmanuuid"))
    won: Counter[str] = Counter()
    for prize, paid in saved_prizes(save):
        for who in (winners := prize.strings("awardedtoplayers")):
            won[who] += paid // len(winners)
    rows = [row.kind for row in tdt.find(save, "GameRound", "GameBreak")]
    before_the_break = rows.index("GameBreak") if "GameBreak" in rows else len(rows)
    lines = []
    for count, ((player, buy_ins), bust, until) in enumerate(
        zip(players, last_busts, lasted, strict=True), 1
    ):
        row, who = Row(count, ()), player.text("uuid")
        bought = [*buy_ins, *tdt.find(player.fields.get("addons"), "GameAddOn")]
        line = Line(
            member=None,
            name=checked_name(row, saved_name(player)),
            place=1 + len(in_order) - bisect_right(in_order, until),
            prize=won[who],
            spent=round(100 * sum(each.number("amount") for each in bought)),
            knockouts=knockouts[who],
            reached_break=bust is None or bust.number("round") > before_the_break,
        )
        lines.append((row, line))
    began = min(buy_ins[0].number("time") for _, buy_ins in players) / 1000
    date = datetime.fromtimestamp(began).date().isoformat() if 0 < began < 10**10 else ""
    sheet = _checked(next(tdt.find(save, "Tournament"), save).text("title"), date, lines)
    return replace(sheet, buy_in=round(100 * min(buy_ins[0].number("amount") for _, buy_ins in players)))
