"""The installer, only ever into a staging root or as a dry run."""

import configparser
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import needs

SYSTEMD = needs.ROOT / "systemd"
CMDLINE = "console=tty1 root=PARTUUID=4e639091-02 consoleblank=0 rootwait\n"


class Pi:
    def __init__(self, root):
        self.root = root
        for path, text in {
            "boot/firmware/cmdline.txt": CMDLINE,
            "var/lib/tableside/nights.db": "ours",
        }.items():
            (root / path).parent.mkdir(parents=True)
            (root / path).write_text(text)

    def install(self, *options, code=0):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            [needs.program("bash"), SYSTEMD / "install.sh", "--root", self.root, *options],
            capture_output=True,
            text=True,
            env={**os.environ, "PATH": path},
        )
        assert done.returncode == code, done.stderr
        assert code or "stopped at the error" not in done.stderr
        return done.stderr if code else done.stdout

    def files(self):
        return {
            str(path.relative_to(self.root)): path.readlink() if path.is_symlink() else path.read_bytes()
            for path in self.root.rglob("*")
            if path.is_symlink() or path.is_file()
        }

    def read(self, path):
        return (self.root / path).read_text()


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path / "staging root")


def test_a_second_run_changes_nothing_and_restarts_nothing(pi):
    first = pi.install("--hotspot", "Poker Night", "--country", "gb")
    files = pi.files()
    second = pi.install("--hotspot", "Poker Night", "--country", "gb")
    assert pi.files() == files
    assert "systemctl restart tableside" in first
    assert "restart" not in second
    assert "up to date" in second
    assert "python3-lgpio" in first
    assert "--groups video,render,input,audio,dialout,gpio tableside" in first
    assert pi.read("boot/firmware/cmdline.txt") == CMDLINE.replace("\n", " vt.global_cursor_default=0\n")
    assert files["etc/systemd/system/tableside.service"] == (SYSTEMD / "tableside.service").read_bytes()
    assert "etc/systemd/system/multi-user.target.wants/tableside.service" in files
    assert ElementTree.fromstring(files["etc/avahi/services/tableside.service"]).findtext("*/port") == "8080"


def test_the_hotspot_has_a_private_password_and_a_code_to_print(pi):
    said = pi.install("--hotspot", "Ann's game", "--country", "US")
    path = pi.root / "etc/NetworkManager/system-connections/tableside-hotspot.nmconnection"
    profile = configparser.ConfigParser()
    profile.read(path)
    assert (profile["wifi"]["ssid"], profile["wifi"]["mode"]) == ("Ann's game", "ap")
    assert profile["wifi-security"]["pmf"] == "1"
    assert len(profile["wifi-security"]["psk"]) == 12
    assert profile["wifi-security"]["psk"] in said
    assert path.stat().st_mode & 0o777 == 0o600
    assert pi.files()["opt/tableside/wifi.png"].startswith(b"\x89PNG")
    pi.install("--no-hotspot")
    assert not path.exists()


def test_an_upgrade_keeps_the_choices_and_drops_the_old_release(pi):
    pi.install("--join", "http://main.local:8080", "--table", "2")
    (pi.root / "opt/tableside/releases/old/bin").mkdir(parents=True)
    (pi.root / "etc/systemd/system/tableside.service").write_text("last year's")
    assert "systemctl restart tableside" in pi.install()
    assert 'TABLESIDE_OPTIONS="--join http://main.local:8080 --table 2"' in pi.read("etc/default/tableside")
    assert not (pi.root / "opt/tableside/releases/old").exists()
    pi.install("--standalone")
    assert "--join" not in pi.read("etc/default/tableside")


def test_a_run_that_was_cut_off_after_the_switch_is_finished_by_the_next(pi):
    pi.install()
    (pi.root / "opt/tableside/releases/still-running/bin").mkdir(parents=True)
    assert "systemctl restart tableside" in pi.install()


def test_the_natural_voice_comes_unless_it_is_declined_and_that_choice_is_kept(pi):
    assert "en_US-ljspeech-medium" in pi.install()
    (pi.root / "opt/tableside/voices").mkdir()
    (pi.root / "opt/tableside/voices/en_GB-cori-high.onnx").touch()
    kept = pi.install()
    assert ("[piper]" in kept, "download_voices" in kept) == (True, False)
    for said in (pi.install("--no-piper"), pi.install()):
        assert "[piper]" not in said
    assert not (pi.root / "opt/tableside/voices").exists()
    assert "download_voices" in pi.install("--piper")


def test_a_system_that_cannot_have_piper_is_upgraded_without_it_unless_it_speaks_there(pi):
    opt = pi.root / "opt/tableside"
    plain, natural = (pi.install(option) and (opt / "venv").resolve() for option in ("--no-piper", "--piper"))
    plain.mkdir(parents=True)
    (plain / ".complete").touch()
    natural.touch()  # A file in its place makes that build fail.
    assert "stopped at the error" in pi.install("--with-venv", "--piper", code=1)
    assert "espeak-ng will speak" in pi.install("--with-venv")
    assert (opt / "venv").resolve() == plain
    natural.touch()
    (opt / "voices").mkdir()
    (opt / "voices/en_GB-cori-high.onnx").touch()
    assert "stopped at the error" in pi.install("--with-venv", code=1)


def test_a_voice_that_cannot_be_fetched_stops_only_an_install_that_asked_for_it(pi):
    pi.install()
    python = pi.root / "opt/tableside" / pi.files()["opt/tableside/venv"] / "bin/python"
    python.parent.mkdir(parents=True)
    python.symlink_to(needs.program("false"))
    (python.parents[1] / ".complete").touch()
    assert "espeak-ng will speak" in pi.install("--with-venv")
    assert "could not be fetched" in pi.install("--with-venv", "--piper", code=2)
    for name in ("mine.onnx", "mine.onnx.json"):
        (pi.root / name).write_text(name)
    pi.install("--with-venv", "--piper-voice", pi.root / "mine.onnx")
    assert pi.read("opt/tableside/voices/mine.onnx.json") == "mine.onnx.json"


def test_uninstalling_leaves_the_data_and_the_boot_line_as_they_were(pi):
    before = pi.files()
    pi.install("--force-hdmi", "--hotspot", "Poker", "--country", "GB")
    assert "video=HDMI-A-1" in pi.read("boot/firmware/cmdline.txt")
    for _ in range(2):
        pi.install("--uninstall")
        assert pi.files() == before


def test_typed_at_the_screen_under_sudo_it_does_not_hang_up_on_its_user(pi, tmp_path, monkeypatch):
    ps = tmp_path / "ps"
    ps.write_text('#!/bin/sh\nif [ "$4" = 7 ]; then echo " 1 tty1"; else echo " 7 pts/0"; fi\n')
    ps.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    said = pi.install()
    assert "sudo reboot" in said
    assert "start tableside" not in said


def test_a_dry_run_only_says(pi):
    before = pi.files()
    said = pi.install("--dry-run", "--piper", "--with-venv", "--hotspot", "Poker", "--country", "GB")
    assert pi.files() == before
    assert "would write /etc/systemd/system/tableside.service" in said
    assert "[piper]" in said


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--hotspot", "Poker"], "--country GB"),
        (["--hotspot", "a\npsk=x", "--country", "GB"], "up to 32"),
        (["--join", 'x" --data /'], "address"),
        (["--table", "2"], "goes with --join"),
        (["--piper-voice", "absent.onnx"], "two files"),
        (["--join"], "needs a value"),
        (["--instal"], "no option --instal"),
    ],
)
def test_a_bad_option_is_refused_before_anything_changes(pi, options, message):
    before = pi.files()
    assert message in pi.install(*options, code=2)
    assert pi.files() == before


def test_systemd_accepts_the_unit():
    command = [needs.program("systemd-analyze"), "verify", SYSTEMD / "tableside.service"]
    done = subprocess.run(command, capture_output=True, text=True)
    # A misspelt setting is only a warning, so the output counts too.
    assert (done.returncode, [line for line in done.stderr.splitlines() if "tableside" in line]) == (0, [])


def test_shellcheck_accepts_the_scripts():
    scripts = [path for name in ("systemd", "image", "bench") for path in (needs.ROOT / name).rglob("*.sh")]
    done = subprocess.run([needs.program("shellcheck"), *scripts], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
