"""What was taken away stays away after a rescue, and the command line meets damage with a plain message."""

import errno
import json
from pathlib import Path

import pytest

from kiosk.core.orders import Order
from kiosk.features.pairing.commands import GUEST, AskToPair
from kiosk.hardware.doctor.machine import check_database
from kiosk.store.database import FILE_NAME
from tests.kiosk.store.test_disk import edit


@pytest.fixture
def folder(league):
    """A kiosk that was shut down in its second night."""
    league.register("Ann", "Bob")
    league.do("finish")
    league.do("new_night", players=3)
    league.close()
    return league.folder


def garble_a_table_name(folder):
    """SQLite quotes it in its complaint, which Python then cannot decode."""
    path = folder / FILE_NAME
    assert b"tablepulsepulse" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"tablepulsepulse", b"tablep\xfflsepulse"))


def test_a_phone_unpaired_while_the_database_is_damaged_stays_unpaired(league):
    for name in ("Lost", "Kept"):
        league.core.handle(Order(AskToPair(f"key of {name}", name, "director", None, invited=True), GUEST))
    league.core.storage.database.damaged = True
    assert league.do("revoke_phone", name="Lost").saved
    league.restart(power_cut=False)
    assert [phone["name"] for phone in league.listing("phones")["paired"]] == ["Kept"]


@pytest.mark.parametrize("night", [1, 2])
@pytest.mark.parametrize("harm", ["events = 'null'", """events = '[{"type": "x"}]'""", "number = number + 9"])
def test_a_report_of_a_night_that_cannot_be_read_says_so(folder, tableside, night, harm):
    edit(folder, f"UPDATE entries SET {harm} WHERE night = {night}")
    ran = tableside("report", "cash", "--night", night, "--data", folder)
    assert ran.code == 2
    assert ran.err.startswith(f"Night {night} is damaged.")


def test_a_backup_of_a_garbled_database_is_refused_plainly(folder, tableside, tmp_path):
    garble_a_table_name(folder)
    ran = tableside("backup", tmp_path / "club.zip", "--data", folder)
    assert (ran.code, (tmp_path / "club.zip").exists()) == (2, False)
    assert "it is damaged" in ran.err


def test_a_restore_over_a_garbled_database_keeps_it(folder, tableside, tmp_path):
    tableside("backup", tmp_path / "club.zip", "--data", folder)
    garble_a_table_name(folder)
    ran = tableside("restore", tmp_path / "club.zip", "--data", folder, "--json")
    assert json.loads(ran.out)["replaced"] == str(folder / "replaced-1")
    assert (folder / "replaced-1" / FILE_NAME).is_file()
    assert "Ann" in tableside("report", "cash", "--night", 1, "--data", folder).out


def test_the_doctor_calls_a_garbled_database_damaged(folder):
    garble_a_table_name(folder)
    finding = check_database(folder)
    assert (finding.state, "is damaged" in finding.detail) == ("fault", True)


def test_a_restore_leaves_what_the_host_keeps_beside_the_houses(folder, tableside, tmp_path):
    tableside("backup", tmp_path / "club.zip", "--data", folder)
    houses = folder / "houses"
    (houses / "drafts").mkdir(parents=True)
    (houses / "drafts" / "turbo.toml").write_text('based_on = "quick"\n')
    (houses / "blinds.csv").write_text("25,50\n")
    (houses / "newer.toml").write_text('based_on = "league"\n')
    assert tableside("restore", tmp_path / "club.zip", "--data", folder).code == 0
    assert sorted(path.name for path in houses.rglob("*")) == ["blinds.csv", "drafts", "turbo.toml"]


@pytest.mark.parametrize("stuck", ["houses", ".restoring/houses", FILE_NAME, f".restoring/{FILE_NAME}"])
def test_a_restore_that_cannot_move_a_file_changes_nothing(league, monkeypatch, stuck):
    league.do("back_up")
    (backup,) = league.do("list_backups").result["backups"]
    league.register("Ann", "Bob")
    league.do("save_house", name="ours")

    def rename(path, target, really=Path.rename):
        if path == league.folder / stuck:
            raise OSError(errno.EACCES, "Permission denied")
        return really(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", rename)
        league.do("restore_backup", name=backup["name"], allow_anyway=True)
        assert "Permission denied" in league.do("list_backups").result["outcome"]["text"]
        assert league.do("register", name="Cy").saved
    league.restart(power_cut=False)
    assert [player["name"] for player in league.view["players"]] == ["Ann", "Bob", "Cy"]
    assert (league.folder / "houses" / "ours.toml").is_file()
