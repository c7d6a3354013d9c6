"""The people of the club. Nights name them by number, so that a rename or a merge reaches every night."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.names import name_key


@dataclass(frozen=True)
class Member:
    number: int
    name: str
    merged_into: int | None = None


# By number, as text, since that is how it is stored.
Roster = Mapping[str, Member]


def resolve(roster: Roster, number: int) -> Member | None:
    """Who this number stands for today, after any merges."""
    member = roster.get(str(number))
    while member and member.merged_into is not None:
        member = roster.get(str(member.merged_into))
    return member


def find_member(roster: Roster, name: str) -> Member | None:
    key = name_key(name)
    return next(
        (resolve(roster, each.number) for each in roster.values() if name_key(each.name) == key), None
    )


def next_number(roster: Roster) -> int:
    return max((member.number for member in roster.values()), default=0) + 1
