"""A structure with no header, as it is typed into a message: `Level 3: 50/100, ante 10, 20 min`."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from engine.structure import Level
from kiosk.files import spellings
from kiosk.files.source import left_out
from kiosk.files.spellings import BETWEEN_BLINDS, DATE, LENGTH
from kiosk.files.table import ALIGNED, MOST_COLUMNS, WHOLE_LINES, Row, Table, is_blank, quoted, read_cell

MOST_LEVELS = 500
_LONGEST = 500

_AMOUNT = r"[$€£]?\d(?:[\d.,']*\d)? ?[kKmM]?\b"
_LEVEL = r"(?:level|lvl|round|rd|stage|niveau|nivel|stufe|runde|l)\.? ?#?\d+\b"
_LABEL = re.compile(rf"^(?:[-*•] )?(?:{_LEVEL} ?[.:)\-–]?|#?\d+ ?[.:)](?!\d))?", re.IGNORECASE)
_TITLE = re.compile(rf"(?!{_LEVEL}|level|round|blind|start|ante)[^\W\d]{{3}}", re.IGNORECASE)
_LABELLED = re.compile(
    rf"\b(?:sb|small(?: blind)?) ?[:=]? ?({_AMOUNT})[ ,;|/]*(?:bb|big(?: blind)?) ?[:=]? ?(?=[$€£]?\d)",
    re.IGNORECASE,
)
_TIME_OF_DAY = re.compile(r"^\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b\.?[ |,:–-]*", re.IGNORECASE)
_LISTED = re.compile(rf"{_AMOUNT} ?/ ?{_AMOUNT}(?: ?/ ?{_AMOUNT})?|break", re.IGNORECASE)
_ANTE = re.compile(
    rf"(?:bb ?|big blind )?ante:? ?(?P<after>{_AMOUNT}(?: \d{{3}}\b)*)|no ante"
    rf"|(?<![\d/.,–-])(?<![/-] )(?P<before>{_AMOUNT}) (?:bb ?)?ante(?!:? ?[$€£]?\d)",
    re.IGNORECASE,
)


@dataclass
class Reading:
    """The levels so far, each with the row that it came from."""

    levels: list[tuple[Row, Level]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubles: bool = False

    def add(self, row: Row, bets: Sequence[int], minutes: float | None, hands: int | None = None) -> None:
        if self.doubles:
            raise row.fault(
                "it comes after the row that says the blinds double. Write that row's blinds out."
            )
        if len(self.levels) == MOST_LEVELS:
            raise row.fault(f"it is past the limit of {MOST_LEVELS} levels. Remove the last ones.")
        small, big, ante = [*bets, 0][:3]
        if ante and not (small or big):
            raise row.fault("it has an ante and no blinds. Fill them in.")
        self.levels.append((row, Level(small, big, ante, minutes, hands, is_break=not (small or big))))

    def double(self, row: Row) -> None:
        self.doubles = True
        self.notes.append(f"Row {row.number}: after the last level, the blinds double.")

    def unnumbered_break(self, row: Row) -> float | None:
        """In `Break 2` the figure counts the breaks, and in `Break 10` it is the minutes."""
        figure = re.fullmatch(r"\W*[^\W\d]+\W+([1-9]\d{0,2})\W*", row.text)
        if not figure or int(figure[1]) == 1 + sum(level.is_break for _, level in self.levels):
            return None
        self.notes.append(f"Row {row.number}: {quoted(row.text)} was taken to last {figure[1]} minutes.")
        return int(figure[1])


def read_lines(table: Table) -> Reading:
    reading = Reading()
    rows = [each for row in table.rows for each in _one_level_each(row)]
    for above, row in zip((None, *rows), rows, strict=False):
        text = _LABELLED.sub(r"\1/", _TIME_OF_DAY.sub("", " | ".join(row.filled))[: _LONGEST + 1])
        if len(text) > _LONGEST and re.search(r"\d", text):
            raise row.fault(
                f"it is longer than the limit of {_LONGEST} characters for a level. Put one on each line."
            )
        length = LENGTH.search(text)
        if spellings.says_break(row.text, timed=bool(length)) and not _has_pair(text):
            minutes = (
                read_cell(row, length[0], spellings.minutes) if length else reading.unnumbered_break(row)
            )
            reading.add(row, [0, 0], minutes)
        elif spellings.says_double(text) and reading.levels and not _has_pair(text):
            reading.double(row)
        elif row.is_total or _is_remark(text) or (not reading.levels and _TITLE.match(text)):
            reading.notes.append(left_out(row))
        elif above and not reading.levels and not _has_pair(text) and _could_head(above, text):
            raise above.fault(f"the header {quoted(above.text)} names no blinds. Head them Small and Big.")
        else:
            _read_level(row, text, reading)
    return reading


def _one_level_each(row: Row) -> list[Row]:
    """`25/50, 50/100, break, 100/200` is four rows on one line."""
    items = [item for cell in row.filled for item in re.split(r", |; ?", cell)]
    if len(items) > 1 and all(map(_LISTED.fullmatch, items)) and items[0].casefold() != "break":
        return [Row(row.number, (item,)) for item in items]
    return [row]


def _could_head(above: Row, text: str) -> bool:
    return 1 < len(re.split("[|;,]", "|".join(above.filled))) == len(_cells(text))


def _has_pair(text: str) -> bool:
    return bool(BETWEEN_BLINDS.search(DATE.sub("", LENGTH.sub("", text))))


def _is_remark(text: str) -> bool:
    if _has_pair(text):
        return False
    if not re.search(r"\d", text):
        return True
    rest = _ANTE.sub("", LENGTH.sub("", _LABEL.sub("", DATE.sub("date", text))))
    return bool(re.search(r"[^\W\d]{3}", rest)) and not re.match(r"(?i)(?:level|round) ?\d|\d+\W+\d+\W", text)


def _read_level(row: Row, text: str, reading: Reading) -> None:
    text = _LABEL.sub("", text)
    # Of 1m 2m 20m, only the last can be the length.
    lengths = list(LENGTH.finditer(text))
    minutes = hands = None
    if lengths:
        length = lengths[-1]
        hands = spellings.hands(length[0])
        minutes = None if hands else read_cell(row, length[0], spellings.minutes)
        text = text[: length.start()] + " " + text[length.end() :]
    antes = []
    if ante := _ANTE.search(text):
        antes = [read_cell(row, ante["after"] or ante["before"] or "0", spellings.chips)]
        text = text.replace(ante[0], " ")
    text = re.sub(r"(?i)\( *\)|\b(?:blinds?|for|with)\b:?", " ", text).strip(" |,;:-–—@")

    cells = _cells(" ".join(text.split()))
    played = sum(not level.is_break for _, level in reading.levels)
    numbers = {str(played + 1), str(len(reading.levels) + 1)}
    numbered = bool(cells) and cells[0] in numbers and (len(cells) > 2 or any(map(_has_pair, cells[1:])))
    if numbered:
        del cells[0]
    if len(cells) == 1 and _has_pair(cells[0]):
        bets = read_cell(row, cells[0], spellings.blinds)
    elif len(cells) == 2 and not any(map(_has_pair, cells)):
        bets = [read_cell(row, cell, spellings.chips) for cell in cells]
        # In `1, 2, 15` the 1 is no level's number.
        bets = [] if numbered and bets[1] > 5 * bets[0] else bets
    else:
        bets = []
    if not bets or len(bets + antes) > 3:
        raise row.fault(
            f"there is no header to say what each figure of {quoted(row.text)} is. "
            "Add one such as Small, Big, Ante, Minutes, or write 25/50 ante 5, 20 min."
        )
    reading.add(row, bets + antes, minutes, hands)


def _cells(text: str) -> list[str]:
    if "|" in text or ";" in text:
        cells = re.split("[|;]", text)
    elif _has_pair(text):
        # A level's number may stand before the pair, but in `1 200/2 400` the 1 is a thousand.
        spaced = re.match(r"(?:\d{1,3} )+\d{3} ?[/-] ?\d{1,3} \d{3}\b", text)
        numbered = (
            None if spaced else re.match(r"(\d{1,3})(?:,? +(?![/\-–—])|,(?!\d{3}\b))(.*[/\-–—].*)", text)
        )
        cells = list(numbered.groups()) if numbered else [text]
    elif '"' in text or " " not in text.replace(", ", ","):
        plain = ", " in text and '"' not in text
        cells = text.split(", ") if plain else next(csv.reader([text], skipinitialspace=True), [])
    else:
        cells = text.split()
    return [cell.strip(' "') for cell in cells if not is_blank(cell.strip(' "'))]


def respaced(tables: Sequence[Table], column_of: Callable[[str], str | None]) -> Iterator[Table]:
    """Text from a PDF has one space between cells, and the same inside them. The header tells which."""
    for table in (table for table in tables if table.separator == WHOLE_LINES):
        for at, row in enumerate(table.rows[:50]):
            headings = _headings(row.text, column_of)
            if len(headings) > 1 and not re.search(r"[,;|\t]|\S  +\S", row.line):
                paired = "blinds" in map(column_of, headings)
                rows = [_respaced(below, paired=paired) for below in table.rows[at + 1 :]]
                yield Table((Row(row.number, tuple(headings)), *rows), ALIGNED)
                break


def _headings(text: str, column_of: Callable[[str], str | None]) -> list[str]:
    left = re.sub(" ?/ ?", "/", text).split()[:MOST_COLUMNS]
    headings: list[str] = []
    while left:
        # The longest heading first, but "SB BB" is two columns, and "SB BB Ante" three.
        sizes = [size for size in (3, 2, 1) if column_of(" ".join(left[:size])) not in (None, "blinds")]
        if headings and column_of(headings[-1]) == "small_blind":
            sizes = [size for size in sizes if column_of(" ".join(left[:size])) == "big_blind"] or sizes
        if not sizes and not column_of(left[0]):
            return []
        size = sizes[0] if sizes else 1
        headings.append(" ".join(left[:size]))
        del left[:size]
    return headings


def _respaced(row: Row, *, paired: bool) -> Row:
    text = re.sub(" ?/ ?", "/", row.text) if paired else row.text
    cells = re.findall(r"(?i)(?:level|round) \d+|\d+ (?:min\w*|hands?|hours?)|\S+", text)
    return Row(row.number, (row.text,) if _is_remark(row.text) else tuple(cells))
