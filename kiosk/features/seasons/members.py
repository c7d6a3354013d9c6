"""Who a result or a fee brings into the roster, and who goes again when that is taken back."""

from collections.abc import Iterable

from engine.club.corrections import Renames, renamed
from engine.club.roster import Member, find_member, resolve
from engine.names import clean_name
from engine.night.players.entries import new_member
from engine.refusal import Refusal
from kiosk.core.transaction import Transaction
from kiosk.features.seasons.shelves import REOPENED, RESULTS, SEASONS
from kiosk.store.settings import ROSTER
from kiosk.store.shelves import Shelves


def enrol(tx: Transaction, name: str) -> Member:
    """This person in the roster, which they join if they are new."""
    member = find_member(tx.shelves.of(ROSTER), name)
    if member is None:
        member = Member(new_member(tx.night, tx.moment()), name, on_paper=True)
        tx.put(ROSTER, str(member.number), member)
    return member


def release(tx: Transaction, numbers: Iterable[int | None]) -> None:
    """Those who came in on paper, and whom nothing names any more, leave the roster."""
    roster = tx.shelves.of(ROSTER)
    found = (roster.get(str(number)) for number in numbers)
    if not (strays := {each.number for each in found if each and each.on_paper and not each.merged_into}):
        return
    named = {each.merged_into for each in roster.values()}
    named.update(player.member for player in tx.night.players.values())
    for sheet in (*tx.shelves.of(RESULTS).values(), *tx.shelves.of(REOPENED).values()):
        named.update(line.member for line in sheet.lines)
    for season in tx.shelves.of(SEASONS).values():
        named.update(season.paid, (each.member for each in season.adjustments))
    strays -= named
    for number in strays:
        tx.put(ROSTER, str(number), None)
    # Their numbers will be given out again, so a correction that may bring them back keeps only the name.
    nameless: Renames = {number: (None, roster[str(number)].name) for number in strays}
    for shelf in (RESULTS, REOPENED) if strays else ():
        for key, sheet in tx.shelves.of(shelf).items():
            if sheet.corrections and (changed := renamed(sheet, nameless)) != sheet:
                tx.put(shelf, key, changed)


def known(tx: Transaction, name: str) -> Member:
    if member := find_member(tx.shelves.of(ROSTER), clean_name(name)):
        return member
    raise Refusal(f"{clean_name(name)} is not in the roster. Check the name.")


def is_them(shelves: Shelves, number: int | None, member: Member | None) -> bool:
    """After any merges."""
    return member is not None and resolve(shelves.of(ROSTER), number or 0) == member
