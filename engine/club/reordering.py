"""Moving a player in an imported night. Its prizes and points belong to the places, and stay with them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.club.corrections import uncorrected
from engine.club.points import tidy
from engine.club.results import Line, Scoresheet, moved
from engine.frozen import replace
from engine.money.payouts import shared_prizes


class Worth(NamedTuple):
    prize: int
    points: float | None


def worth_by_place(sheet: Scoresheet) -> dict[int, Worth]:
    """The file still tells what a place was worth once it is shared, or has been left empty."""
    known: dict[int, Worth] = {}
    for lines in (uncorrected(sheet).lines, sheet.lines):
        for place, sharing in _holders([line.place for line in lines]).items():
            worths = [Worth(lines[index].prize, lines[index].given_points) for index in sharing]
            span = range(place, place + len(sharing))
            if sorted(worths, key=_prize) != sorted(_shares(known, span), key=_prize) or place not in known:
                known.update(zip(span, sorted(worths, key=_prize, reverse=True), strict=True))
    return known


def reordered(
    sheet: Scoresheet, who: int, place: int | None, *, tied: bool = False, leaves: bool = False
) -> Scoresheet:
    """With no `place` they did not turn up, or with `leaves`, should not be listed at all.

    A file may list only some of the field, so a place that nobody holds is filled, or left, with no shuffle.
    """
    mover, known = sheet.lines[who], worth_by_place(sheet)
    old = [line.place for line in sheet.lines]
    held = {first + step for first, sharing in _holders(old).items() for step in range(len(sharing))}
    if mover.place is None:
        shuffles = tied or place in held
    else:
        shuffles = not leaves or mover.place + 1 in held or mover.place == sheet.entries
    new = moved(old, who, place, tied=tied) if shuffles else [*old[:who], place, *old[who + 1 :]]

    lines = [replace(line, place=each) for line, each in zip(sheet.lines, new, strict=True)]
    was = _holders(old)
    for first, sharing in _holders(new).items():
        if sharing != was.get(first) and known:
            for index, worth in zip(sharing, _shares(known, range(first, first + len(sharing))), strict=True):
                own = Worth(0, None) if old[index] else Worth(lines[index].prize, lines[index].given_points)
                points = own.points if worth.points is None else worth.points
                lines[index] = replace(lines[index], prize=worth.prize or own.prize, given_points=points)
    lines[who] = replace(lines[who], removed=place is None)
    if place is None:
        lines[who] = replace(lines[who], prize=0, given_points=None)

    if place is None:
        entries = sheet.entries - (not mover.removed and (shuffles or not leaves))
    else:
        entries = sheet.entries + (mover.removed or (mover.added and shuffles))
    entries = max(entries, sum(not line.removed for line in lines), *(each or 0 for each in new))
    return replace(sheet, lines=tuple(lines), entries=entries)


def follow_the_places(lines: Sequence[Line]) -> bool:
    """No worse place was given more points, as it may be where they count knockouts too."""
    given = sorted((line.place, -line.given_points) for line in lines if line.place and line.given_points)
    return [points for _, points in given] == sorted(points for _, points in given)


def _prize(worth: Worth) -> int:
    return worth.prize


def _holders(places: Sequence[int | None]) -> dict[int, list[int]]:
    holders: dict[int, list[int]] = {}
    for index, place in enumerate(places):
        if place:
            holders.setdefault(place, []).append(index)
    return holders


def _shares(known: Mapping[int, Worth], span: range) -> list[Worth]:
    """What each gets who ties for these places."""
    worths = [known.get(place) or _unlisted(known, place) for place in span]
    given = [each.points for each in worths if each.points is not None]
    points = tidy(sum(given) / len(span)) if given else None
    return [Worth(prize, points) for prize in shared_prizes([each.prize for each in worths], 1, len(span))]


def _unlisted(known: Mapping[int, Worth], place: int) -> Worth:
    """No prize, and the points of the next place down that is listed, or else of the last."""
    nearest = min((each for each in known if each > place), default=max(known, default=0))
    return Worth(0, known[nearest].points if known else None)
