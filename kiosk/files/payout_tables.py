"""Reading a payout table: one split, a split for each size of field, or fixed prizes."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from engine.frozen import Frozen
from engine.money.rules import FixedPrize, PayoutRow
from engine.refusal import Refusal
from kiosk.files import tdt
from kiosk.files.headers import Headed, find_headers, named, one_sheet, words
from kiosk.files.numbers import NotANumber, decimal_marks, money, number
from kiosk.files.source import left_out, opened
from kiosk.files.table import WHOLE_LINES, Row, Table, is_blank, quoted, read_cell, unheaded

_MOST_PLACES = 1000
_MOST_SPLITS = 200

_PLACE = r"(?:place |#)?(\d{1,4})(?:st|nd|rd|th|\.)?(?: place)?"
_RANGE = re.compile(
    rf"(?:{_PLACE}(?: ?(?:-|–|—|to) ?{_PLACE}| ?(\+|or more|and up))?)(?: (?:players|entries|entrants))?:?",
    re.IGNORECASE,
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_COLUMNS = {
    "place": r"places?|pos|position|rank|finish|platz",
    "entries": r"(?:(?:number|no) of )?(?:entries|entrants|players|runners|field(?: size)?)"
    r"|(?:from|min) ?(?:entries|players)?|(?:max(?:imum)?|up to) (?:entries|players)",
    "percent": r"(?:(?:prize|payout) )?(?:percent(?:age)?|pct|share|split)"
    r"(?: of (?:the )?(?:prize )?(?:pool|pot))?(?: percent)?",
    "amount": r"prizes?(?: money| amount)?|payouts?|amount|winnings|pays?|cash|money",
}


class PayoutTable(Frozen):
    """Either percentages by size of field, or prizes that stay as typed."""

    payouts: tuple[PayoutRow, ...] = ()
    fixed: tuple[FixedPrize, ...] = ()
    notes: tuple[str, ...] = ()


# One prize as it was written, and where.
_Share = tuple[Row, str]


def read_payouts(data: bytes, *, name: str = "The text", sheet: str | None = None) -> PayoutTable:
    notes: list[str] = []
    with opened(data, name, sheet) as source:
        if isinstance(source, tdt.Thing):
            return _from_save(source)
        found = find_headers(source, _column, _is_header)
        if not found:
            return _one_split(_unheaded(unheaded(source), notes), notes)
        table = one_sheet(found)
        rows = _without_remarks(table.rows, notes)
        if any(column.startswith("#") or column == "place" for column in table.columns):
            for row in rows:
                table.check_width(row)
        if "place" not in table.columns:
            return _by_field([(row, _field(table, row), _across(table, row)) for row in rows], notes)
        if "entries" in table.columns:
            groups: dict[str, list[Row]] = {}
            for row in rows:
                groups.setdefault(_field(table, row), []).append(row)
            column = table.columns.get("percent", table.columns.get("amount", 0))
            splits = [(group[-1], size, _down(table, group, column)) for size, group in groups.items()]
            return _by_field(splits, notes)
        if "percent" in table.columns:
            return _by_field([(table.header, "1", _down(table, rows, table.columns["percent"]))], notes)
        if "amount" in table.columns:
            in_money = bool(re.search("[$€£]", table.heading("amount")))
            return _one_split(_down(table, rows, table.columns["amount"]), notes, in_money=in_money)
        headings = [(index, cell) for index, cell in enumerate(table.header.cells) if _RANGE.fullmatch(cell)]
        return _by_field([(table.header, size, _down(table, rows, index)) for index, size in headings], notes)


def places(text: str) -> range:
    """`3`, `3rd`, `Third`, or `4-6`."""
    if (word := words(text).removesuffix(" place")) in _ORDINALS:
        text = str(_ORDINALS.index(word) + 1)
    found = _RANGE.fullmatch(re.sub(r"[.,]00?$", "", text))
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
        raise NotANumber("is not a number or a range. Write it like 3 or 4-6")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _places_under(heading: str) -> range:
    return places(re.sub(r" ?[(]?%[)]?$", "", heading))


def _column(heading: str) -> str | None:
    try:
        return f"#{_places_under(heading).start}"
    except NotANumber:
        return named(heading, _COLUMNS)


def _is_header(columns: set[str]) -> bool:
    return len(columns) > 1 and bool(columns & {"place", "entries"})


def _field(table: Headed, row: Row) -> str:
    size = table.cell(row, "entries")
    at_most = re.search(r"\b(?:max(?:imum)?|up to)\b", words(table.heading("entries")))
    return f"up to {size}" if at_most and size.isdigit() else size


def _is_remark(row: Row) -> bool:
    first = row.filled[0]
    if row.is_total:
        return True
    worded = len(row.filled) == 1 and bool(re.search(r"[^\W\d]{4}", first))
    return worded and not _RANGE.match(first) and words(first).partition(" ")[0] not in _ORDINALS


def _without_remarks(rows: Sequence[Row], notes: list[str]) -> list[Row]:
    notes += [left_out(row) for row in rows if _is_remark(row)]
    return [row for row in rows if not _is_remark(row)]


def _in_order(placed: Sequence[tuple[Row, range, str]]) -> list[_Share]:
    """One share for each place, from first, with no place missed or given twice."""
    shares: list[_Share] = []
    for row, span, text in sorted(placed, key=lambda each: each[1].start):
        if span.start <= len(shares):
            raise row.fault(f"place {span.start} is given twice. List each place once.")
        if span.start > len(shares) + 1:
            raise row.fault(
                f"place {span.start} is paid, but place {len(shares) + 1} is not. List each place once."
            )
        if span.stop > _MOST_PLACES + 1:
            raise row.fault(f"it pays more than the limit of {_MOST_PLACES:,} places. Pay fewer.")
        shares += [(row, text)] * len(span)
    return shares


def _down(table: Headed, rows: Sequence[Row], index: int) -> list[_Share]:
    cells = [
        (row, row.cells[index]) for row in rows if index < len(row.cells) and not is_blank(row.cells[index])
    ]
    return _in_order([(row, read_cell(row, table.cell(row, "place"), places), text) for row, text in cells])


def _across(table: Headed, row: Row) -> list[_Share]:
    spans = {
        column: _places_under(table.heading(column)) for column in table.columns if column.startswith("#")
    }
    if not spans:
        start = table.columns.get("percent", table.columns.get("amount", 0))
        typed = " ".join(
            cell for at, cell in enumerate(row.cells) if at >= start and at != table.columns["entries"]
        )
        return [(row, text) for text in _listed(typed)]
    return _in_order(
        [(row, span, text) for column, span in spans.items() if not is_blank(text := table.cell(row, column))]
    )


def _listed(text: str) -> list[str]:
    """`50/30/20`, `50%, 30%, 20%` or `50,30,20`."""
    text = re.sub(r" (?=%)|(?<=[$€£]) ", "", text)
    return [item for item in re.split(r",? +|[/;]" if re.search("[ /;]", text) else ",", text) if item]


def _unheaded(table: Table, notes: list[str]) -> list[_Share]:
    rows = _without_remarks(table.rows, notes)
    if len(rows) == 1 and len(listed := re.split(r"[,;] (?=\d+(?:st|nd|rd|th)\b)", rows[0].text)) > 1:
        rows = [Row(rows[0].number, (text,)) for text in listed]
    if len(rows) == 1 and not re.match(r"(?i)1st|first", rows[0].text):
        texts = _listed(rows[0].text) if table.separator == WHOLE_LINES else rows[0].filled
        return [(rows[0], text) for text in texts]
    placed = []
    for count, row in enumerate(rows, 1):
        cells = row.filled
        if table.separator == WHOLE_LINES:
            parts = re.fullmatch(
                rf'(?i)((?:{_PLACE}(?:-{_PLACE})?|[a-z]+(?: place)?))(?:[:),] ?| [-–=] | )"?(?P<prize>.+?)"?',
                row.text,
            )
            # In 1,500 and 1 500, the first figure is a place or a thousand.
            if parts and re.fullmatch(r"\d+[, ]\d{3}", row.text):
                raise row.fault(
                    f"{quoted(row.text)} could be a place and its prize, or one prize. "
                    "Add a header: Place, Prize."
                )
            cells = [parts[1], parts["prize"]] if parts else cells
        if len(cells) > 2:
            raise row.fault(
                "there is no header to say what its figures are. Add one, such as Entries, 1st, 2nd."
            )
        span = read_cell(row, cells[0], places) if len(cells) == 2 else range(count, count + 1)
        placed.append((row, span, cells[-1]))
    return _in_order(placed)


def _percent(text: str) -> Decimal:
    return number(text.strip("% "), thousands=False)


def _split(shares: Sequence[_Share]) -> tuple[float, ...]:
    """Percentages that add up to 100. Fractions of 1 will do, and so will thirds written as 33.3."""
    figures = [read_cell(row, text, _percent) for row, text in shares]
    _check_falling(shares, figures)
    total = sum(figures, Decimal())
    if not any(abs(total - whole) <= whole / Decimal(500) for whole in (1, 100)):
        raise shares[-1][0].fault(f"the split that ends here adds up to {total:f}%. Make it 100.")
    return tuple(round(float(100 * figure / total), 6) for figure in figures if figure)


def _check_falling(shares: Sequence[_Share], figures: Sequence[Decimal]) -> None:
    for place in range(1, len(figures)):
        if figures[place] > figures[place - 1]:
            raise shares[place][0].fault(
                f"place {place + 1} wins more than place {place}. List first place first."
            )


def _by_field(splits: Sequence[tuple[Row, str, list[_Share]]], notes: list[str]) -> PayoutTable:
    table: dict[int, PayoutRow] = {}
    following = 1
    for row, size, shares in splits:
        if up_to := re.fullmatch(r"(?i)(?:up to|<=|≤|(<)) ?(\d{1,6})|(\d{1,6}) or (?:fewer|less)", size):
            least, following = following, int(up_to[2] or up_to[3]) + (not up_to[1])
            if following <= least:
                raise row.fault(f"{quoted(size)} comes after a larger field. List the smallest first.")
        else:
            span = read_cell(row, size, places)
            least, following = span.start, span.stop
        if not shares or least in table:
            raise row.fault(f"the field of {quoted(size)} needs exactly one split. Check the row.")
        table[least] = PayoutRow(least, _split(shares))
    if not 1 <= len(table) <= _MOST_SPLITS:
        raise Refusal(f"it should have from 1 to {_MOST_SPLITS} splits, and has {len(table)}.")
    return PayoutTable(tuple(table[least] for least in sorted(table)), notes=tuple(notes))


def _one_split(shares: list[_Share], notes: list[str], *, in_money: bool = False) -> PayoutTable:
    if not shares:
        raise Refusal("no prizes were found. Add a header such as Place, Percent.")
    if any("%" in text for _, text in shares):
        return PayoutTable((PayoutRow(1, _split(shares)),), notes=tuple(notes))
    bare = not in_money and all(re.fullmatch(r"\d+(?:[.,]\d+)?", text) for _, text in shares)
    total = sum((read_cell(row, text, _percent) for row, text in shares if bare), Decimal())
    if total == 1 or abs(float(total) - 100) <= 0.2:
        notes.append("The figures were read as shares of the pool. For fixed prizes, write them like $50.")
        return PayoutTable((PayoutRow(1, _split(shares)),), notes=tuple(notes))
    amount = partial(money, decimals=decimal_marks(text for _, text in shares))
    amounts = [read_cell(row, text, amount) for row, text in shares]
    if not any(amounts):
        raise shares[0][0].fault("every prize is 0. Fill them in.")
    if bare:
        notes.append("The figures do not add up to 100, so they were read as fixed prizes.")
    _check_falling(shares, [Decimal(amount) for amount in amounts])
    fixed = tuple(FixedPrize(place, amount) for place, amount in enumerate(amounts, 1) if amount)
    return PayoutTable(fixed=fixed, notes=tuple(notes))


def saved_prizes(save: tdt.Thing) -> list[tuple[tdt.Thing, int]]:
    """Each prize in a save, with what it came to on the night."""
    prizes = tdt.find(save, "GamePrize")
    return [
        (prize, round(100 * (prize.number("calculatedamount") or prize.number("amount")))) for prize in prizes
    ]


def _from_save(save: tdt.Thing) -> PayoutTable:
    ranked = [(prize, paid) for prize, paid in saved_prizes(save) if not prize.number("type") and paid]
    if not ranked:
        raise Refusal("it has no prizes by place. Set them up and save it again.")
    total = sum(paid for _, paid in ranked)
    placed = []
    for count, (prize, paid) in enumerate(ranked, 1):
        place = int(prize.number("recipient")) or count
        placed.append((Row(count, ()), range(place, place + 1), f"{100 * paid / total:.6f}"))
    note = "The prizes in the save were turned into shares of the pool."
    return PayoutTable((PayoutRow(1, _split(_in_order(placed))),), notes=(note,))
