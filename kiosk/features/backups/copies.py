"""Where backups are kept: a few of each kind in the data folder, and any number on a USB stick."""

import logging
import os
import re
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.store.restoring import HOUSES, replaced_folders

log = logging.getLogger(__name__)

# How many of each kind the data folder keeps.
KEPT = {"night": 10, "asked": 3, "uploaded": 3, "before-restore": 5, "restored": 1, "since-damage": 3}
STICK_FOLDER = "Tableside"
MOUNT_POINTS = ("media/*", "media/*/*", "run/media/*/*")

_MOST_ON_A_STICK = 30
_STAMP = "%Y-%m-%d-%H%M%S"
_UNDATED = "undated"
_WHEN = rf"(\d{{4}}-\d\d-\d\d-\d{{6}}|{_UNDATED})"
# A Pi's date can be wrong or unknown, so it is the numbers in the names that give the order.
_KEPT_NAME = re.compile(rf"(\d+)-{_WHEN}-({'|'.join(KEPT)})(?:-(\d+))?\.zip")
_CARRIED_NAME = re.compile(rf"tableside-{_WHEN}?(?:-no(\d{{1,6}}))?.*\.zip", re.IGNORECASE)
_WHY = {
    "night": "After night {night}",
    "asked": "Made on request",
    "uploaded": "From a phone",
    "before-restore": "Before a restore",
    "restored": "After a restore",
    "since-damage": "Since the damage",
    "stick": "On the USB stick",
}


class Backup(Frozen):
    path: Path
    kind: str
    made: datetime
    number: int = 0
    night: int = 0
    # If not, `made` is only the file's own time.
    dated: bool = True

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def label(self) -> str:
        when = f"{self.made.day} {self.made:%b %Y %H:%M}" if self.dated else f"number {self.number} (no date)"
        return f"{_WHY[self.kind].format(night=self.night)}, {when}"


def carried_name(made: datetime, number: int = 0, *, dated: bool = True) -> str:
    """For a backup that leaves the kiosk."""
    return f"tableside-{_when(made, dated)}{f'-no{number}' if number else ''}.zip"


def next_carried_path(folder: Path, made: datetime, *, dated: bool = True) -> Path:
    """They go by number, and then by date. So the number goes up whenever a date would not put it first."""
    newest = max(_carried_in(folder), key=_age, default=None)
    number = newest.number if newest else 0
    if not dated or (newest and not (newest.dated and newest.made < made.replace(microsecond=0))):
        number += 1
    return folder / carried_name(made, number, dated=dated)


def _when(made: datetime, dated: bool) -> str:
    return f"{made:{_STAMP}}" if dated else _UNDATED


def _found(path: Path, kind: str, when: str, number: str | None, night: str | None = None) -> Backup:
    dated = when.lower() != _UNDATED
    made = datetime.strptime(when, _STAMP) if when and dated else datetime.fromtimestamp(path.stat().st_mtime)
    return Backup(path, kind, made, int(number or 0), int(night or 0), dated)


def _age(backup: Backup) -> tuple[int, datetime]:
    return backup.number, backup.made


def kept(folder: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (folder / "backups").glob("*.zip"):
        if name := _KEPT_NAME.fullmatch(path.name):
            with suppress(OSError, ValueError):
                found.append(_found(path, name[3], name[2], name[1], name[4]))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def next_path(folder: Path, kind: str, made: datetime, night: int = 0, *, dated: bool = True) -> Path:
    number = max((backup.number for backup in kept(folder)), default=0) + 1
    return folder / "backups" / f"{number:04}-{_when(made, dated)}-{kind}{f'-{night}' if night else ''}.zip"


def prune(folder: Path) -> None:
    """The one that reaches the furthest night always stays, in case the folder has since started afresh."""
    backups = kept(folder)
    furthest = max(backups, key=lambda backup: backup.night, default=None)
    for kind, most in KEPT.items():
        same = [backup for backup in backups if backup.kind == kind]
        # A night that is corrected is backed up again, and must not push the other nights out.
        latest = [
            each
            for each, newer in zip(same, [None, *same], strict=False)
            if not (newer and each.night and each.night == newer.night)
        ]
        for backup in same:
            if backup not in latest[:most] and not (backup.night and backup is furthest):
                with suppress(OSError):
                    backup.path.unlink()
    for partial in (folder / "backups").glob(".*.part"):
        with suppress(OSError):
            partial.unlink()


def pack_what_was_replaced(folder: Path, now: datetime, *, dated: bool = True) -> list[Path]:
    """Where each is now. One that cannot be packed, being damaged, stays as it is."""
    from kiosk.features.backups.archive import Capture

    places = []
    for replaced in replaced_folders(folder):
        target = next_path(folder, "before-restore", now, dated=dated)
        try:
            _hand_back_other_files(replaced, folder)
            Capture(replaced).pack(target, now, dated=dated)
        except (Refusal, OSError) as why:
            log.warning("%s stays unpacked. %s", replaced, why)
            places.append(replaced)
        else:
            shutil.rmtree(replaced)
            places.append(target)
    prune(folder)
    return places


def _hand_back_other_files(replaced: Path, folder: Path) -> None:
    """A backup holds only the houses, so whatever else the host kept beside them goes back where it was."""
    from kiosk.features.backups.archive import is_house

    for path in list((replaced / HOUSES).glob("*")):
        if not is_house(path.name):
            if (place := folder / HOUSES / path.name).exists():
                raise Refusal(f"{place} has been made again since.")
            path.rename(place)


def sticks(root: Path = Path("/")) -> list[Path]:
    found: list[Path] = []
    for pattern in MOUNT_POINTS:
        with suppress(OSError):
            found += sorted(path for path in root.glob(pattern) if os.path.ismount(path))
    return found


def stick_to_write() -> Path:
    found = sticks()
    if not found:
        raise Refusal("No USB stick was found. Plug one in, wait a few seconds, and try again.")
    for stick in found:
        if os.access(stick, os.W_OK):
            return stick / STICK_FOLDER
    raise Refusal("The USB stick cannot be written. Unlock it, or format it as FAT32 or exFAT.")


def on_sticks() -> list[Backup]:
    """Newest first: in a stick's Tableside folder, or at its top."""
    found = [backup for stick in sticks() for backup in _carried_in(stick / STICK_FOLDER)]
    return sorted(found, key=_age, reverse=True)[:_MOST_ON_A_STICK]


def _carried_in(folder: Path) -> list[Backup]:
    found = []
    at_the_top = folder.parent.glob("*.zip") if folder.name == STICK_FOLDER else ()
    for path in (*at_the_top, *folder.glob("*.zip")):
        if name := _CARRIED_NAME.fullmatch(path.name):
            with suppress(OSError, ValueError):
                found.append(_found(path, "stick", name[1] or "", name[2]))
    return found
