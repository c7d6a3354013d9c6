"""The disk fails, and the night goes on."""

import os
import resource
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from engine.refusal import Refusal
from kiosk.store.database import FILE_NAME
from kiosk.store.migrations import FORMAT


def marks(night):
    return {mark.label: mark.advice for mark in night.station.scene().marks}


def edit(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(statement)


@contextmanager
def no_room_on_the_disk():
    """Every write by this process fails, as the kernel would fail it."""
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only(folder):
    """Root writes anywhere, so root becomes nobody for the while."""
    was = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(was or 65534)
    try:
        yield
    finally:
        os.seteuid(was)
        folder.chmod(0o755)


@pytest.fixture
def open_to_all():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def played(evening):
    """The folder of a kiosk that was shut down five minutes into its second night."""
    night = evening("league")
    night.register(*(f"Player {number}" for number in range(60)))
    night.do("finish")
    night.do("new_night", players=9)
    night.do("start")
    night.wait(minutes=5)
    night.do("bust")
    night.close()
    return night.folder


def test_on_a_full_disk_play_goes_on_and_is_written_when_there_is_room(league):
    league.do("start")
    with no_room_on_the_disk():
        reply = league.do("register", name="Ann")
        league.wait(minutes=21)
        shown = marks(league)
    assert (reply.saved, league.wall.level) == (False, 2)
    assert "Tonight is not being saved" in shown["Not saved"]
    league.wait(2)
    assert (marks(league), league.view["saved"]) == ({}, True)
    league.restart(power_cut=True)
    assert (league.player("Ann")["status"], league.wall.level) == ("in", 2)


def test_a_read_only_folder_still_gives_the_night_back(open_to_all, evening, played):
    shutil.copy(played / FILE_NAME, open_to_all)
    with read_only(open_to_all):
        night = evening(None, open_to_all)
        assert (night.view["players_left"], night.wall.clock) == (8, "15:00")
        assert not night.do("bust").saved
        assert "cannot be written" in marks(night)["Not saved"]
    night.wait(2)
    night.restart(power_cut=False)
    assert (night.view["players_left"], marks(night)) == (7, {})


def test_a_file_that_is_no_database_is_kept_and_the_clock_runs(evening, played):
    (played / FILE_NAME).write_bytes(b"not a database" * 1000)
    night = evening("league", played)
    assert night.do("start").saved
    assert "restore the last backup" in marks(night)["Data damaged"]
    assert (played / "damaged/1" / FILE_NAME).read_bytes() == b"not a database" * 1000
    night.restart(power_cut=False, after=60)
    assert night.wall.clock == "19:00"


def test_whichever_page_is_damaged_the_kiosk_starts_and_saves(evening, played, tmp_path):
    whole = (played / FILE_NAME).read_bytes()
    survived = 0
    for page in range(len(whole) // 4096):
        folder = tmp_path / str(page)
        folder.mkdir()
        start = page * 4096
        (folder / FILE_NAME).write_bytes(whole[:start] + Random(page).randbytes(4096) + whole[start + 4096 :])
        night = evening("league", folder)
        night.core.check_database()
        night.wait(2)
        survived += night.view["players_left"] == 8
        assert night.view["players_left"] == 8 or marks(night), f"page {page} lost play in silence"
        if night.wall.state == "finished":
            night.do("new_night")
        assert night.do("register", name="Late").saved
        night.restart(power_cut=False)
        assert night.player("Late")["status"] == "in"
    assert survived >= len(whole) // 4096 // 2


def test_damage_under_a_running_night_loses_none_of_it(evening, played):
    night = evening(None, played)
    with (played / FILE_NAME).open("r+b") as file:
        file.seek(4096)
        file.write(bytes(played.joinpath(FILE_NAME).stat().st_size - 4096))
    night.core.check_database()
    night.do("bust")
    night.wait(2)
    assert "Data damaged" in marks(night)
    night.restart(power_cut=False)
    assert (night.view["players_left"], night.view["entries"], night.wall.clock) == (7, 9, "14:58")


def test_an_entry_that_cannot_be_read_costs_only_what_came_from_it_on(evening, played):
    edit(played, "UPDATE entries SET events = '[{\"type\": 7' WHERE night = 2 AND command = 'bust'")
    night = evening(None, played)
    assert (night.view["players_left"], night.wall.clock) == (9, "15:00")
    assert "The clock started." in marks(night)["Night damaged"]
    night.do("bust")
    night.restart(power_cut=False)
    assert night.view["players_left"] == 8


def test_a_night_that_cannot_be_opened_is_kept_and_causes_no_restart_loop(evening, played):
    edit(played, "UPDATE entries SET events = 'null' WHERE night = 2")
    night = evening(None, played)
    assert "Night 2 could not be opened" in marks(night)["Night damaged"]
    night.restart(power_cut=False)
    assert (night.view["night"], night.wall.state, marks(night)) == (3, "ready", {})


def test_a_log_cut_short_opens_at_a_whole_command(evening, tmp_path):
    night = evening("standard", durable=True)
    for _ in range(10):
        night.do("new_night", players=3, allow_anyway=True)
        night.do("bust")
    log = (night.folder / f"{FILE_NAME}-wal").read_bytes()
    seen = set()
    for length in Random(1).sample(range(len(log)), 15):
        folder = tmp_path / str(length)
        folder.mkdir()
        shutil.copy(night.folder / FILE_NAME, folder)
        (folder / f"{FILE_NAME}-wal").write_bytes(log[:length])
        after = evening(None, folder)
        assert (after.view["entries"], after.view["players_left"]) in {(0, 0), (3, 3), (3, 2)}
        assert marks(after) == {}
        seen.add(after.view["night"])
    assert len(seen) > 3


def test_a_newer_format_is_refused_and_left_untouched(evening, played):
    edit(played, f"PRAGMA user_version = {FORMAT + 1}")
    before = (played / FILE_NAME).read_bytes()
    with pytest.raises(Refusal, match=r"newer Tableside.*Upgrade"):
        evening(None, played)
    assert (played / FILE_NAME).read_bytes() == before


def test_a_second_kiosk_on_the_same_folder_is_refused(evening, league):
    with pytest.raises(Refusal, match="Another Tableside is running"):
        evening("league", league.folder)
    assert league.do("start").saved


def test_a_night_under_way_carries_on_whatever_house_is_asked_for(evening, played):
    night = evening("quick", played)
    assert (night.view["house"], night.view["players_left"]) == ("league", 8)
    assert "League night carries on" in night.heard()[0]
    night.do("finish")
    night.close()
    assert evening("quick", played).view["house"] == "quick"
