"""What a correction changed on a scoresheet, and taking just that back."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import fields

from engine.club.results import Change, Correction, Line, Scoresheet
from engine.frozen import replace

# By `Line.who`, the member and the name that a line is to have.
Renames = Mapping[int | str, tuple[int | None, str]]

# Points are left out, since they follow from the rest and from rules that may change.
_FIGURES = tuple(each.name for each in fields(Line) if each.name not in ("member", "name", "points"))


def changes_between(before: Sequence[Line], after: Sequence[Line]) -> tuple[Change, ...]:
    old, new = ({line.who: replace(line, points=None) for line in lines} for lines in (before, after))
    return tuple(
        Change(index, old.get(who), new.get(who))
        for index, who in enumerate(old | new)
        if old.get(who) != new.get(who)
    )


def _who(change: Change) -> int | str:
    line = change.before or change.after
    assert line
    return line.who


def _figures(change: Change) -> list[str]:
    """Those that it changed: all of them, for a line that came or went."""
    before, after = change.before, change.after
    return [name for name in _FIGURES if not (before and after) or vars(before)[name] != vars(after)[name]]


def _touches(correction: Correction) -> Iterator[Hashable]:
    for change in correction.changes:
        yield from ((_who(change), name) for name in _figures(change))
        sides = {(line.place, line.prize) if line else (None, 0) for line in (change.before, change.after)}
        if len(sides) > 1:
            # Each move and each prize rests on the whole order that was there before it.
            yield "the order"


def in_the_way(sheet: Scoresheet, correction: Correction) -> Correction | None:
    """The newest that shares a figure with it, and came later and stands, or came earlier and was undone."""
    touched = set(_touches(correction))
    others = (
        each
        for each in reversed(sheet.corrections)
        if (each.number < correction.number if each.undone else each.number > correction.number)
    )
    return next((each for each in others if not touched.isdisjoint(_touches(each))), None)


def _sides(correction: Correction, change: Change) -> tuple[Line | None, Line | None]:
    """What the line is now, and what it becomes when the correction is turned over."""
    return (change.before, change.after) if correction.undone else (change.after, change.before)


def turned_over(sheet: Scoresheet, correction: Correction) -> Scoresheet:
    """With the correction undone, or if it was undone, made again. It is not yet scored."""
    lines = {line.who: line for line in sheet.lines}
    arrivals = []
    for change in correction.changes:
        who, (now, wanted) = _who(change), _sides(correction, change)
        if wanted is None:
            lines.pop(who, None)
        elif who in lines:
            lines[who] = replace(lines[who], **{name: vars(wanted)[name] for name in _figures(change)})
        elif now is None:
            arrivals.append((change.index, wanted))
    ordered = list(lines.values())
    for index, line in arrivals:
        ordered.insert(index, line)
    turned = replace(correction, undone=not correction.undone)
    return replace(
        sheet,
        lines=tuple(ordered),
        entries=sheet.entries + (-correction.more_entries if turned.undone else correction.more_entries),
        corrections=tuple(turned if each == correction else each for each in sheet.corrections),
    )


def returning(correction: Correction) -> list[Line]:
    """The lines that turning it over brings in."""
    sides = (_sides(correction, change) for change in correction.changes)
    return [wanted for now, wanted in sides if wanted and not now]


def uncorrected(sheet: Scoresheet) -> Scoresheet:
    for correction in reversed(sheet.in_force):
        sheet = turned_over(sheet, correction)
    return sheet


def renamed(sheet: Scoresheet, now_called: Renames) -> Scoresheet:
    """An entry that is given another name, and so another member, keeps what was corrected."""

    def follow(line: Line) -> Line:
        member, name = now_called.get(line.who, (line.member, line.name))
        return replace(line, member=member, name=name)

    def followed(change: Change) -> Change:
        before, after = (follow(line) if line else None for line in (change.before, change.after))
        return Change(change.index, before, after)

    corrections = (replace(each, changes=tuple(map(followed, each.changes))) for each in sheet.corrections)
    return replace(sheet, lines=tuple(map(follow, sheet.lines)), corrections=tuple(corrections))
