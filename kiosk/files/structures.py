"""Reading a blind structure from a table, pasted text or a Tournament Director save."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise

from engine.frozen import Frozen
from engine.refusal import Refusal
from engine.structure import LONGEST_GAME, Level
from kiosk.files import spellings, tdt
from kiosk.files.headers import Headed, unused_columns, words
from kiosk.files.level_columns import find_levels, length_reader
from kiosk.files.level_lines import Reading, read_lines
from kiosk.files.source import left_out, opened
from kiosk.files.spellings import LENGTH
from kiosk.files.table import Row, Table, is_blank, read_cell, unheaded

_YES = {"yes", "y", "true", "x", "1", "break"}
_NO = {"n", "false", "0"}
_ENDLESS = re.compile(r"∞|(?:until|till|to the) \D+$|unlimited$|no limit$", re.IGNORECASE)


class Structure(Frozen):
    """What was understood. `doubles`: the file says that the blinds double after its last level."""

    levels: tuple[Level, ...]
    doubles: bool = False
    big_blind_ante: bool | None = None
    notes: tuple[str, ...] = ()


def read_structure(data: bytes, *, name: str = "The text", sheet: str | None = None) -> Structure:
    with opened(data, name, sheet) as source:
        reading = _from_save(source) if isinstance(source, tdt.Thing) else _from_tables(source)
        if all(level.is_break for _, level in reading.levels):
            raise Refusal(
                "no blinds were found. Add a header such as Small, Big, Ante, Minutes, or write 25/50."
            )
        played = [(row, level) for row, level in reading.levels if not level.is_break]
        for row, level in played:
            _check(row, level)
    for (_, before), (row, level) in pairwise(played):
        if level.big_blind < before.big_blind:
            reading.notes.append(f"Row {row.number}: the blinds go down. Check the order.")
    antes = [level.ante * 2 >= level.big_blind for _, level in played if level.ante]
    levels = tuple(level for _, level in reading.levels)
    return Structure(levels, reading.doubles, all(antes) if antes else None, tuple(reading.notes))


def _check(row: Row, level: Level) -> None:
    both = f"{level.small_blind:,}/{level.big_blind:,}"
    if level.small_blind > level.big_blind:
        raise row.fault(
            f"in {both}, the small blind is above the big blind. Check the figures and their order."
        )
    if level.small_blind and level.big_blind > 20 * level.small_blind:
        raise row.fault(f"the blinds read as {both}, which is too far apart. Write both out in full.")
    if level.minutes and level.hands:
        raise row.fault("it has both minutes and hands. Keep one.")


def _from_save(save: tdt.Thing) -> Reading:
    reading = Reading()
    for number, thing in enumerate(tdt.find(save, "GameRound", "GameBreak"), 1):
        row = Row(number, ())
        length = thing.number("minutes")
        minutes = read_cell(row, f"{length:g}", spellings.minutes) if length else None
        figures = [f"{thing.number(field):.4f}" for field in ("smallblind", "bigblind", "ante")]
        if thing.kind.casefold() == "gamebreak" or thing.fields.get("isbreak") is True:
            figures = ["0"] * 3
        reading.add(row, [read_cell(row, figure, spellings.chips) for figure in figures], minutes)
    return reading


def _from_tables(tables: list[Table]) -> Reading:
    table = find_levels(tables)
    if table is None:
        return read_lines(unheaded(tables))
    reading = Reading()
    reading.notes += unused_columns(table)
    last = max((at for at, row in enumerate(table.rows) if _is_played(table, row)), default=len(table.rows))
    for at, row in enumerate(table.rows):
        if row.is_total or (at > last and _is_footer(table, row)):
            reading.notes.append(left_out(row))
        else:
            _read_row(table, row, reading)
    _add_games(table, reading)
    if reading.levels and not reading.doubles:
        row, level = reading.levels[-1]
        if not (level.is_break or level.hands) and _ENDLESS.match(table.cell(row, "minutes")):
            reading.levels[-1] = row, replace(level, untimed=True)
    return reading


def _add_games(table: Headed, reading: Reading) -> None:
    for at, (row, level) in enumerate(reading.levels):
        if level.is_break or is_blank(game := " ".join(table.cell(row, "game").split())):
            continue
        if len(game) > LONGEST_GAME:
            reading.notes.append(
                f"Row {row.number}: its game has over {LONGEST_GAME} characters, and was left out."
            )
        else:
            reading.levels[at] = row, replace(level, game=game)


def _is_played(table: Headed, row: Row) -> bool:
    """It has a figure where the big blind belongs, or a pair where the blinds do."""
    if "big_blind" in table.columns:
        return bool(re.search("[1-9]", table.cell(row, "big_blind")))
    return bool(spellings.BETWEEN_BLINDS.search(table.cell(row, "blinds")))


def _is_footer(table: Headed, row: Row) -> bool:
    """Below the last level: `Starting stack, 10000`, or a numbered row that was never filled in."""
    label, *rest = row.filled
    if spellings.says_break(row.text, timed=True) or any(map(spellings.says_double, row.filled)):
        return False
    if label == table.cell(row, "level") and label.isdigit():
        return all(cell == "0" for cell in rest)
    worded = re.search(r"(?i)(?!level|round|lvl)\b[^\W\d]{3}", label)
    return bool(worded) and len(rest) < 2 and table.cell(row, "minutes") not in rest


def _read_row(table: Headed, row: Row, reading: Reading) -> None:
    cell = partial(table.cell, row)
    bets = [cell(column) for column in ("small_blind", "big_blind", "blinds") if not is_blank(cell(column))]
    has_blinds = any(re.search("[1-9]", bet) and not re.search(r"[^\W\d]{3}|\d ?['′]", bet) for bet in bets)
    timed = bool(LENGTH.search(row.text)) or bool(re.search("[1-9]", cell("minutes")))
    labels = [cell("level"), cell("type"), *bets] if has_blinds else [*row.filled, row.text]
    if has_blinds:
        labels = [
            label for label in labels if re.fullmatch(r"\W*(?:break|pause)\W*\d*|b\d*", label.casefold())
        ]
    flag = cell("break").casefold()
    flagged = flag in _YES and (not has_blinds or words(table.heading("break")).startswith("is"))

    if flagged or any(spellings.says_break(label, timed=timed) for label in labels):
        reading.add(row, [0, 0], _break_length(table, row, reading))
    elif not has_blinds and any(spellings.says_double(text) for text in row.filled):
        reading.double(row)
    elif not has_blinds and _is_remark(table, row):
        reading.notes.append(left_out(row))
    else:
        table.check_width(row)
        count = spellings.hands(cell("minutes")) or table.value(row, "hands", _hands)
        length = None if spellings.hands(cell("minutes")) else _length(table, row)
        reading.add(row, _bets(table, row), length, count)
        if has_blinds and not is_blank(flag) and flag not in _NO:
            if flag in _YES and "after" not in words(table.heading("break")):
                raise row.fault("it has blinds and is marked as a break. Give the break a row of its own.")
            reading.add(row, [0, 0], None if flag in _YES else table.value(row, "break", spellings.minutes))
        elif has_blinds and re.search(r"\bbreak\b", row.text, re.IGNORECASE):
            reading.notes.append(f"Row {row.number} mentions a break. To have one, give it a row of its own.")


def _is_remark(table: Headed, row: Row) -> bool:
    if row.text.startswith("# ") or not re.search(r"\d", row.text):
        return len(row.filled) == 1 or not table.cell(row, "big_blind")
    numbered = re.fullmatch(r"(?:level|round|lvl|l)?\W*\d+\W*", row.filled[0], re.IGNORECASE)
    paired = spellings.BETWEEN_BLINDS.search(spellings.DATE.sub("", row.text))
    return (
        not re.search(r"^\d", table.cell(row, "minutes"))
        and len(row.filled) <= 2
        and not numbered
        and not paired
        and bool(re.search(r"[^\W\d]{3}", row.filled[0]))
    )


def _hands(text: str) -> int | None:
    return spellings.hands(text) or spellings.hands(f"{spellings.chips(text)} hands")


def _length(table: Headed, row: Row) -> float | None:
    text = table.cell(row, "minutes")
    if "minutes" not in table.columns or text == "0" or _ENDLESS.match(text):
        return None
    return table.value(row, "minutes", length_reader(table))


def _break_length(table: Headed, row: Row, reading: Reading) -> float | None:
    """From the length column, or from wherever else on the row it was typed."""
    own = table.cell(row, "minutes")
    if re.search(r"\d", own) and not re.search(r"(?i)break|pause", own):
        return _length(table, row)
    if stated := next(filter(None, map(LENGTH.search, row.filled)), None):
        return read_cell(row, stated[0], spellings.minutes)
    unused = set(range(len(table.header.cells))) - set(table.columns.values())
    elsewhere = {table.columns.get("level"), *(index for index in unused if table.header.cells[index])}
    figures = [
        text
        for index, text in enumerate(row.cells)
        if index not in elsewhere
        and re.fullmatch(r"[1-9]\d{0,2}", text)
        and (text, index) != ("1", table.columns.get("break"))
    ]
    if len(figures) == 1:
        return read_cell(row, figures[0], spellings.minutes)
    return reading.unnumbered_break(row)


def _bets(table: Headed, row: Row) -> list[int]:
    ante = table.value(row, "ante", lambda text: 0 if words(text) == "no ante" else spellings.chips(text))
    if "big_blind" in table.columns and "small_blind" in table.columns:
        small, big = (table.value(row, column, spellings.chips) for column in ("small_blind", "big_blind"))
        if big is None or not table.cell(row, "small_blind"):
            raise row.fault("a blind is missing. Fill in both, or write Break.")
        return [small or 0, big, ante or 0]
    bets = table.value(row, "blinds", spellings.blinds)
    if bets is None:
        raise row.fault("the blinds are missing. Fill them in, or write Break.")
    if ante is not None and len(bets) == 3 and bets[2] != ante:
        raise row.fault("it gives two different antes. Keep one.")
    return bets if ante is None else [*bets[:2], ante]
