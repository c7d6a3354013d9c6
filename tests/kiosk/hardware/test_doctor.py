import json
import sqlite3
from contextlib import closing

import pytest

from drivers.readers.spec import Antenna, ReaderSpec
from drivers.sim.air import Faults
from drivers.sim.pty import PtyReader
from drivers.sim.table import EmulatedTable, wire_up
from kiosk.hardware.doctor.doctor_socket import DoctorSocket, ask_the_kiosk
from kiosk.hardware.doctor.machine import check_database, check_disk, check_power
from kiosk.hardware.doctor.report import examine
from kiosk.hardware.doctor.screen import check_display
from kiosk.hardware.settings import Hardware, save_hardware
from tests.support.venue import Venue


def files(root, contents):
    for path, text in contents.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    return root


@pytest.fixture
def venue(tmp_path):
    specs = wire_up("pn532", ["seat 1", "seat 2", "board"])
    save_hardware(tmp_path / "hardware.toml", Hardware(readers=specs))
    with closing(Venue(tmp_path, specs, faults=Faults(missed=0.4), seed=1)) as venue:
        yield venue


def test_each_reader_has_its_rate_its_misses_and_its_cure_and_no_card(venue):
    venue.lay("seat 1", "As")
    venue.table.unplug("board")
    venue.wait(20)
    found = {each.name: each for each in examine(venue.station.devices)}
    assert found["Reader: seat 1"].state == "warning"
    assert "5.0 scans a second" in found["Reader: seat 1"].detail
    assert "Move metal away" in found["Reader: seat 1"].detail
    assert found["Reader: seat 2"].detail.endswith("2.5 scans a second, 0% missed.")
    assert (found["Reader: board"].state, "Plug" in found["Reader: board"].detail) == ("fault", True)
    assert [found[name].state for name in ("Sound", "GPIO", "Database")] == ["ok"] * 3
    assert venue.decks[1]["As"] not in repr(found)


def test_the_menu_puts_the_faults_first_with_their_cures(venue):
    venue.pins.press("rebuy")
    venue.restart(power_cut=True)
    venue.wait(4)
    venue.go_to("Doctor")
    states = [item.rpartition(": ")[2] for item in venue.menu.items[:-2]]
    assert states == sorted(states, key=["FAULT", "Warning", "OK"].index)
    venue.pick("GPIO: FAULT")
    assert "The rebuy button is stuck" in venue.menu.lines[0]
    venue.pins.release("rebuy")
    venue.pick("Check again")
    assert "GPIO: OK" in venue.menu.items


def test_the_command_asks_a_kiosk_that_is_running(venue, tableside):
    venue.table.unplug("board")
    venue.wait(2)
    with closing(DoctorSocket(venue.folder, lambda: examine(venue.station.devices))):
        done = tableside("doctor", "--data", venue.folder)
    assert (done.code, done.out.splitlines()[0]) == (1, "From the running kiosk:")
    assert "FAULT    Reader: board" in done.out
    assert ask_the_kiosk(venue.folder) is None


def test_with_no_kiosk_running_the_command_tries_each_device(tmp_path, tableside):
    spec = ReaderSpec("jsonl", str(tmp_path / "usb1"), (Antenna("seat 1"),))
    gone = ReaderSpec("pn532", str(tmp_path / "usb2"), (Antenna("seat 2"),))
    wrong = tmp_path / "wrong.toml"
    save_hardware(wrong, Hardware(buttons={"out": 5, "undo": 5}, readers=(spec, gone)))
    with PtyReader(EmulatedTable([spec]).wires[spec.port], tmp_path / "usb1"):
        done = tableside("doctor", "--data", tmp_path / "new", "--hardware", wrong, "--json")
    found = {each["name"]: (each["state"], each["detail"]) for each in json.loads(done.out)["findings"]}
    assert (done.code, found["Reader: seat 1"][0]) == (1, "ok")
    assert "usb2 is not there" in found["Reader: seat 2"][1]
    assert "share GPIO 5" in found["hardware.toml"][1]
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("flags", "states", "words"),
    [
        ("0", ["ok", "ok"], "has held"),
        ("50005", ["fault", "ok"], "official power supply"),
        ("50000", ["warning", "ok"], "has dipped"),
        ("80008", ["ok", "warning"], "heat sink"),
    ],
)
def test_the_firmwares_warnings_are_read(tmp_path, flags, states, words):
    throttled, heat = (
        "sys/devices/platform/soc/soc:firmware/get_throttled",
        "sys/class/thermal/thermal_zone0/temp",
    )
    found = list(check_power(files(tmp_path, {throttled: f"{flags}\n", heat: "61200\n"})))
    assert [each.state for each in found] == states
    assert words in " ".join(each.detail for each in found)


def test_a_missing_screen_has_its_cure(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    status = "sys/class/drm/card1-HDMI-A-1/status"
    assert "vc4-kms-v3d" in check_display(None, tmp_path).detail
    assert "Switch the TV on" in check_display(None, files(tmp_path, {status: "disconnected\n"})).detail
    assert "video group" in check_display(None, files(tmp_path, {status: "connected\n"})).detail
    assert check_display(None, files(tmp_path, {"dev/dri/card1": ""})).state == "ok"


def test_a_damaged_or_newer_database_and_a_bad_folder_are_faults(tmp_path):
    path = tmp_path / "tableside.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("CREATE TABLE t (x); INSERT INTO t VALUES (1); PRAGMA user_version = 999")
    assert "Upgrade" in check_database(tmp_path).detail
    path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 4096)
    assert "is damaged" in check_database(tmp_path).detail
    assert "cannot be written" in check_disk(path).detail
