"""The club's people: a pasted list, a new name, and two who turn out to be one."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from engine.club.roster import Member, find_member, resolve
from engine.names import clean_name, name_key
from engine.night.entries import Named, RegisterNames
from engine.refusal import Refusal
from engine.units import AtMost, Between, Text
from kiosk.core.captions import Caption
from kiosk.core.desk import Desk, Errand
from kiosk.store.settings import ROSTER

MemberNumber = Annotated[int, Between(1, 10**9)]


@dataclass(frozen=True)
class RegisterList(Errand):
    """Register a pasted list: a name on each line, names with commas, or rows of a spreadsheet."""

    text: Annotated[str, AtMost(300_000)]
    paid: bool = True
    name_unnamed: bool = False

    def run(self, desk: Desk) -> dict[str, Any]:
        from kiosk.files.names import read_names

        found = read_names(self.text.encode(), name="The list")
        desk.play(RegisterNames(found.names, self.paid, self.name_unnamed))
        return {"notes": list(found.notes)}


@dataclass(frozen=True)
class RenameMember(Errand):
    """Change someone's name, on every night that they have played. `member` is a number or a name."""

    member: MemberNumber | Text
    name: Text

    def run(self, desk: Desk) -> None:
        member, name, roster = _member(desk, self.member), clean_name(self.name), desk.shelves.of(ROSTER)
        if name == member.name:
            raise Refusal(f"{name} already has that name.")
        if (other := find_member(roster, name)) and other.number != member.number:
            raise Refusal(
                f"The roster already has {other.name}. Merge the two, or add an initial to tell them apart."
            )
        for alias in roster.values():
            if alias.number != member.number and name_key(alias.name) == name_key(name):
                desk.put(ROSTER, str(alias.number), replace(alias, name=member.name))
        desk.put(ROSTER, str(member.number), replace(member, name=name))
        _follow(desk, member, replace(member, name=name), f"{member.name} is now called {name}.")


@dataclass(frozen=True)
class MergeMembers(Errand):
    """Two names are one person: `member`'s nights go to `into`, and either name finds them from now on."""

    member: MemberNumber | Text
    into: MemberNumber | Text

    def run(self, desk: Desk) -> None:
        member, into = _member(desk, self.member), _member(desk, self.into)
        if member == into:
            raise Refusal(f"Both of those are {into.name}. Pick two people.")
        if {member.number, into.number} <= {player.member for player in desk.night.players.values()}:
            raise Refusal(
                f"{member.name} and {into.name} have both entered tonight. Unregister or rename one entry first."
            )
        desk.put(ROSTER, str(member.number), replace(member, merged_into=into.number))
        _follow(desk, member, into, f"{member.name} was merged into {into.name}.")


def _member(desk: Desk, given: int | str) -> Member:
    roster = desk.shelves.of(ROSTER)
    member = resolve(roster, given) if isinstance(given, int) else find_member(roster, clean_name(given))
    if member is None:
        raise Refusal(
            f"The roster has no {'number ' if isinstance(given, int) else ''}{given}. Pick someone from it."
        )
    return member


def _follow(desk: Desk, old: Member, new: Member, summary: str) -> None:
    """Tonight's entry follows the roster. Undo passes over it, since the roster itself has no undo."""
    theirs = (player for player in desk.night.players.values() if player.member == old.number)
    desk.record(
        tuple(Named(each.number, new.name, new.number) for each in theirs), summary=summary, automatic=True
    )
    desk.say(Caption(summary, spoken=False))
