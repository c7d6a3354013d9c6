"""The roster follows the night: a new name joins it, and one that was only a slip leaves again."""

from engine.club.roster import Member, resolve
from engine.frozen import replace
from engine.names import name_key
from engine.night.state import Night
from kiosk.core.ledger import Ledger
from kiosk.core.transaction import Transaction
from kiosk.features.players.shelves import NEW_FACES, NewFace
from kiosk.store.settings import ROSTER


def follow_the_names(tx: Transaction, before: Night, ledger: Ledger) -> None:
    if ledger.night.players is before.players:
        return
    for player in ledger.night.players.values():
        was = before.players.get(player.number)
        if not (player.name and player.member) or (
            was and (was.name, was.member) == (player.name, player.member)
        ):
            continue
        member = tx.shelves.of(ROSTER).get(str(player.member))
        if member is None or not member.name:
            _join(tx, Member(player.member, player.name), ledger.number)
        elif was and was.member == member.number and name_key(member.name) == name_key(player.name):
            tx.put(ROSTER, str(member.number), replace(member, name=player.name))
        if was and was.member and was.member != player.member:
            _drop_a_slip(tx, was.member, player.member, ledger)


def _join(tx: Transaction, member: Member, night: int) -> None:
    tx.put(ROSTER, str(member.number), member)
    if night == tx.last_night:
        for key, face in tx.shelves.of(NEW_FACES).items():
            if face.night == night:
                break
            tx.put(NEW_FACES, key, None)
        tx.put(NEW_FACES, str(member.number), NewFace(night))


def _drop_a_slip(tx: Transaction, wrong: int, right: int, ledger: Ledger) -> None:
    """Its number stays, with no name, so that a fee paid under it follows the player and undo can bring it back."""
    roster = tx.shelves.of(ROSTER)
    is_new = ledger.number == tx.last_night and tx.shelves.of(NEW_FACES).get(str(wrong)) == NewFace(
        ledger.number
    )
    merged = roster.get(str(wrong), Member(wrong, "", right)).merged_into is not None
    has_aliases = any(each.name and each.merged_into == wrong for each in roster.values())
    today = resolve(roster, right)
    if is_new and not merged and not has_aliases and today and today.number != wrong:
        tx.put(ROSTER, str(wrong), Member(wrong, "", merged_into=right))
