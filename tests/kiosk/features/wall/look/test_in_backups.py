"""The look goes into every backup, and comes back with it."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime

from kiosk.features.backups import archive, copies
from tests.support.club import play_a_night
from tests.support.media import files_in, plain, text


def newest(evening, kind):
    return next(backup for backup in copies.kept(evening.folder) if backup.kind == kind)


def restore(evening, path):
    (evening.folder / "backups").mkdir(exist_ok=True)
    shutil.copy(path, evening.folder / "backups" / "0099-undated-uploaded.zip")
    evening.do("restore_backup", name="0099-undated-uploaded.zip")


def test_a_nights_own_backup_brings_it_all_to_another_kiosk_and_that_can_be_gone_back_on(venue, standard):
    play_a_night(venue)
    standard.do("set_background", base64=text(plain("pink")))
    own = standard.view["look"], files_in(standard.folder)
    restore(standard, newest(venue, "night").path)
    assert (standard.view["look"], files_in(standard.folder)) == (venue.view["look"], files_in(venue.folder))
    standard.do("restore_backup", name=newest(standard, "before-restore").name)
    assert (standard.view["look"], files_in(standard.folder), standard.view["troubles"]) == (*own, {})


def test_the_command_line_carries_it_too(venue, evening, tableside, tmp_path):
    tableside("backup", tmp_path / "club.zip", "--data", venue.folder)
    tableside("restore", tmp_path / "club.zip", "--data", tmp_path / "new")
    assert evening(None, tmp_path / "new").view["look"] == venue.view["look"]


def test_a_picture_that_is_replaced_while_a_backup_is_packed_is_still_in_it(venue, standard, tmp_path):
    look, capture = venue.view["look"], archive.Capture(venue.folder)
    venue.do("set_logo", base64=text(plain("pink")))
    capture.pack(tmp_path / "club.zip", datetime(2026, 1, 2))
    restore(standard, tmp_path / "club.zip")
    assert standard.view["look"] == look


def test_a_picture_that_is_damaged_in_the_backup_costs_only_itself(venue, standard):
    venue.do("back_up")
    path = newest(venue, "asked").path
    path.write_bytes(path.read_bytes().replace(plain("gold"), plain("gold")[::-1]))
    restore(standard, path)
    assert standard.view["look"] == venue.view["look"] | {"logo": None}
    assert "the logo “crown.png”" in standard.view["troubles"]["look"]


def test_a_backup_from_before_there_were_files_brings_its_logo(venue, standard, tmp_path):
    standard.close()
    stored = {"media_type": "image/png", "base64": text(plain("pink")), "digest": "0"}
    with closing(sqlite3.connect(standard.folder / "tableside.db")) as database, database:
        database.execute("INSERT INTO shelves VALUES ('logo', 'kiosk', ?)", [json.dumps(stored)])
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as packed:
        packed.writestr("backup.json", '{"tableside_backup": 1, "made": "2026-01-02T23:00:00"}')
        packed.write(standard.folder / "tableside.db", "tableside.db")
    restore(venue, tmp_path / "old.zip")
    assert files_in(venue.folder) == {venue.view["look"]["logo"]: plain("pink")}
    assert (venue.view["look"]["slides"], venue.view["troubles"]) == ([], {})


def test_after_the_database_is_lost_recovery_brings_it_back(venue, evening):
    play_a_night(venue)
    look, files = venue.view["look"], files_in(venue.folder)
    venue.close()
    (venue.folder / "tableside.db").write_bytes(b"rot" * 5000)
    again = evening(None, venue.folder)
    assert files_in(again.folder) == files
    again.do("recover")
    assert (again.view["look"], files_in(again.folder), again.view["troubles"]) == (look, files, {})
