"""The installer's Wi-Fi, into a staging root."""

import subprocess

import pytest

from tests.support import needs
from tests.systemd.test_install import SYSTEMD, Pi

HOTSPOT = "etc/NetworkManager/system-connections/tableside-hotspot.nmconnection"
ENABLED = "etc/systemd/system/multi-user.target.wants/tableside-network.service"
FIRST_BOOT = "var/lib/tableside-network/first-boot"


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path / "root")


@pytest.mark.parametrize("options", [(), ("--hotspot", "Poker", "--country", "GB")])
def test_two_images_are_the_same_so_neither_holds_a_secret(pi, tmp_path, options):
    other = Pi(tmp_path / "other")
    assert "nmcli" not in pi.install("--image", *options)
    other.install("--image", *options)
    assert pi.files() == other.files()
    assert {ENABLED, FIRST_BOOT, "boot/firmware/tableside.txt"} <= pi.files().keys()
    assert "psk=" not in pi.read(HOTSPOT)


def test_the_plain_installer_leaves_the_network_alone(pi):
    assert "network" not in pi.install().replace(str(pi.root), "")
    assert not {ENABLED, FIRST_BOOT, HOTSPOT} & pi.files().keys()


def test_a_hotspot_waits_for_the_next_boot(pi):
    said = pi.install("--hotspot", "Poker", "--country", "GB")
    assert "nmcli" not in said
    assert "start tableside-network" not in said
    assert (ENABLED in pi.files(), FIRST_BOOT in pi.files()) == (True, False)


def test_an_upgrade_keeps_an_older_hotspot_and_its_hidden_code(pi):
    profile = "[connection]\nid=tableside-hotspot\n[wifi]\nssid=Poker\n[wifi-security]\npsk=abcdefgh2345\n"
    (pi.root / HOTSPOT).parent.mkdir(parents=True)
    (pi.root / HOTSPOT).write_text(profile)
    pi.install()
    assert (pi.read(HOTSPOT), "opt/tableside/wifi.png" in pi.files()) == (profile, False)
    assert "with the password abcdefgh2345" in pi.install("--hotspot", "Cards", "--country", "GB")


def test_upgrading_a_card_does_not_bring_its_first_boot_back(pi):
    before = pi.files()
    pi.install("--image")
    (pi.root / FIRST_BOOT).unlink()
    for options in ((), ("--image",)):
        pi.install(*options)
        assert (ENABLED in pi.files(), FIRST_BOOT in pi.files()) == (True, False)
    pi.install("--uninstall")
    assert pi.files() == before


@pytest.mark.parametrize(
    ("code", "message"), [("uk", "Use --country GB"), ("ZZ", "No country has the code ZZ")]
)
def test_a_country_that_is_none_is_refused_before_anything_changes(pi, code, message):
    before = pi.files()
    assert message in pi.install("--hotspot", "Poker", "--country", code, code=2)
    assert pi.files() == before


def test_systemd_accepts_the_unit():
    command = [needs.program("systemd-analyze"), "verify", SYSTEMD / "tableside-network.service"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "tableside" in line]) == (0, [])
