"""The people of the club. Nights name them by number, so that a rename or a merge reaches every night."""

import unicodedata
from collections.abc import Mapping

from engine.frozen import Frozen
from engine.names import name_key


class Member(Frozen):
    number: int
    name: str
    merged_into: int | None = None
    # They came in with a result or a fee, and go again once no night or season names them.
    on_paper: bool = False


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


def name_index(roster: Roster) -> dict[str, Member]:
    """Everyone by the key of each name that they go by, for looking many up."""
    found = ((each.name, resolve(roster, each.number)) for each in roster.values())
    return {name_key(name): member for name, member in reversed(list(found)) if member}


def _plain(text: str) -> str:
    """For searching, where `zoe` should find Zoë."""
    letters = unicodedata.normalize("NFKD", name_key(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search_roster(roster: Roster, text: str) -> list[Member]:
    """Those with every word of the text in a name of theirs, by name; names that start with it come first."""
    wanted = _plain(text)
    ranks: dict[Member, tuple[bool, str]] = {}
    for each in roster.values():
        name, member = _plain(each.name), resolve(roster, each.number)
        if member and all(word in name for word in wanted.split()):
            rank = (not name.startswith(wanted), _plain(member.name))
            ranks[member] = min(rank, ranks.get(member, rank))
    return sorted(ranks, key=ranks.__getitem__)
