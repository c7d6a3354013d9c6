"""What the club keeps of each night, whether it was played here or brought in from a file."""

from collections.abc import Sequence
from dataclasses import replace

from engine.club.rules import SeasonRules
from engine.frozen import Frozen
from engine.refusal import Refusal
from engine.units import Money


class Line(Frozen):
    """One person's night. `member` is their number in the roster, and None for an unnamed entry."""

    member: int | None
    name: str
    place: int | None
    prize: Money = 0
    # Buy-ins, rebuys and add-ons, without fees.
    spent: Money = 0
    knockouts: int = 0
    reached_break: bool = False
    # A no-show, or someone disqualified: no place and no points.
    removed: bool = False
    points: float | None = None
    # Points typed in or imported, which stand whatever the rules would give.
    given_points: float | None = None
    # The director has corrected more than its place, so the night's own figures must not overwrite it.
    amended: bool = False


class Scoresheet(Frozen):
    """`night` is the journal's number for it, or None if it was imported. Dates are ISO, or empty."""

    title: str
    date: str
    lines: tuple[Line, ...]
    entries: int
    buy_in: Money = 0
    night: int | None = None
    season: int | None = None
    # The rules that its points were worked out by, so that a correction is scored as the night was.
    rules: SeasonRules = SeasonRules()
    to_season: Money = 0
    posted: str = ""
    corrected: bool = False


def moved(
    places: Sequence[int | None], who: int, place: int | None, *, tied: bool = False
) -> list[int | None]:
    """Everyone's place once `who` has moved to `place`, or out of the order. The others make room.

    With `tied`, they share the place with whoever then holds it. Gaps are kept, since an imported night
    may list only some of its players.
    """
    old = places[who]
    rest = [each - 1 if each and old and each > old else each for each in places]
    rest[who] = None
    if place is None:
        return rest
    known = [each for each in rest if each]
    if tied and place not in known:
        raise Refusal(f"Nobody else holds place {place}, so it cannot be shared. Pick a place that is taken.")
    for start in set(known):
        if start < place < start + known.count(start):
            raise Refusal(f"Place {place} lies inside a tie for place {start}. Share that, or pick another.")
    made_room = [
        each + 1 if each and (each > place or (each == place and not tied)) else each for each in rest
    ]
    made_room[who] = place
    return made_room


def with_places(lines: Sequence[Line], places: Sequence[int | None]) -> tuple[Line, ...]:
    """Prizes belong to places, so they stay behind as the players move."""
    prizes = [
        line.prize
        for line in sorted((line for line in lines if line.place), key=lambda line: line.place or 0)
    ]
    order = sorted(
        (index for index, place in enumerate(places) if place), key=lambda index: places[index] or 0
    )
    won = dict(zip(order, prizes, strict=False))
    return tuple(
        replace(line, place=place, prize=won.get(index, 0 if line.place else line.prize))
        for index, (line, place) in enumerate(zip(lines, places, strict=True))
    )
