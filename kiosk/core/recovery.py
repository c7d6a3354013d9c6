"""After damage: adding what has been played since to the last good backup, so that neither is lost."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from drivers.time import SystemTime
from engine.club.roster import Roster, find_member, next_number, resolve
from engine.night.base import Event
from engine.night.opening import NightOpened
from engine.night.state import Night
from kiosk.core.desk import KEEPERS, Desk
from kiosk.core.ledger import Ledger
from kiosk.core.storage import Storage
from kiosk.store.database import Database
from kiosk.store.journal import Entry, Journal
from kiosk.store.restoring import HOUSES
from kiosk.store.settings import ROSTER
from kiosk.store.shelves import Shelves

# What a kiosk that started afresh may have been given since, and that names no night or player.
_STANDING_ALONE = ("decks", "settings")


def add_nights_since(desk: Desk, staged: Path) -> int:
    """The kiosk's own database is closed. Returns how many of its nights were added."""
    if (desk.folder / HOUSES).is_dir():
        shutil.copytree(desk.folder / HOUSES, staged / HOUSES, dirs_exist_ok=True)
    with closing(Database(desk.folder)) as present:
        journal = Journal(present)
        numbers = [number for (number,) in present.read("SELECT DISTINCT night FROM entries ORDER BY night")]
        pulse = journal.pulse()
        nights = {number: journal.read(number) for number in numbers}
        played = {number: entries for number, entries in nights.items() if len(entries) > 1}
        shelved = present.read("SELECT * FROM shelves ORDER BY rowid")
        roster = Shelves.read(present).of(ROSTER)
    with closing(Database(staged, durable=False)) as backup:
        carried_on = _carries_on(backup, nights, roster)
        for row in shelved:
            if carried_on or row[0] in _STANDING_ALONE:
                backup.write(
                    "INSERT INTO shelves VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body", row
                )
        for number, entries in nights.items() if carried_on else ():
            backup.write("DELETE FROM entries WHERE night = ?", (number,))
            Journal(backup).append([(number, entry) for entry in entries])
        _commit(backup)
    renumbered = {number: number for number in nights} if carried_on else _adopt(desk, staged, played, roster)
    if pulse and pulse.night in renumbered:
        with closing(Database(staged, durable=False)) as backup:
            Journal(backup).beat(replace(pulse, night=renumbered[pulse.night]))
            _commit(backup)
    return len(played)


def _carries_on(backup: Database, nights: dict[int, list[Entry]], roster: Roster) -> bool:
    """Whether the kiosk kept its numbers for nights and players through the damage, or began again from 1."""
    journal = Journal(backup)
    last = journal.last_night()
    same_nights = all(number > last or journal.read(number)[:1] == nights[number][:1] for number in nights)
    known = Shelves.read(backup).of(ROSTER)
    unchanged = sum(roster.get(key) == member for key, member in known.items())
    return same_nights and known.keys() <= roster.keys() and 2 * unchanged >= len(known)


def _adopt(desk: Desk, staged: Path, nights: dict[int, list[Entry]], roster: Roster) -> dict[int, int]:
    """Each night gets the next free number, and its players their old places in the roster, by name."""
    storage = Storage(staged, SystemTime(), durable=False)
    try:
        members = _same_people(roster, storage.shelves.of(ROSTER))
        desk = replace(desk, folder=staged, shelves=storage.shelves, read_night=storage.read_night)
        renumbered = {old: new for new, old in enumerate(nights, storage.last_night + 1)}
        for old, new in renumbered.items():
            entries = [
                replace(entry, events=tuple(_renumbered(event, members, new) for event in entry.events))
                for entry in nights[old]
            ]
            desk.ledger, desk.last_night = Ledger(new, entries), new
            for keep in KEEPERS:
                keep(desk, Night(), desk.ledger)
            storage.commit(
                [(desk.ledger, entry) for entry in entries], desk.ledger, desk.shelves, entries[-1].at
            )
        _commit(storage.database)
    finally:
        storage.abandon()
    return renumbered


def _same_people(since: Roster, before: Roster) -> dict[int, int]:
    numbers: dict[int, int] = {}
    free = next_number(before)
    for member in since.values():
        today = resolve(since, member.number) or member
        if today.number not in numbers:
            known = find_member(before, today.name)
            numbers[today.number] = known.number if known else free
            free += known is None
        numbers[member.number] = numbers[today.number]
    return numbers


def _renumbered(event: Any, members: dict[int, int], night: int) -> Event:
    if isinstance(event, NightOpened):
        return replace(event, after_night=night - 1 or None)
    member = getattr(event, "member", None)
    changed: Event = replace(event, member=members[member]) if member in members else event
    return changed


def _commit(database: Database) -> None:
    if not database.commit():
        raise OSError(0, "the disk did not take it")
