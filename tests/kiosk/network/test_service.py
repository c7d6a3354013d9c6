"""The network service, from a flashed card to the venue's Wi-Fi and back."""

import json
import logging
import socket
import threading
from itertools import count
from queue import Queue

import pytest

from engine.refusal import Refusal
from kiosk.network.client import Client
from kiosk.network.messages import WifiRequest
from kiosk.network.profiles import Venue
from kiosk.network.service import Server
from kiosk.network.settings import Settings
from tests.support.card import CROWN, NOT_FOUND, AccessPoint, Pi, PowerCut


def test_a_new_card_keeps_its_radio_off_until_it_knows_its_country(card):
    assert card.boot().wait(600).status.state == "needs_country"
    assert not card.radio_on
    with pytest.raises(Refusal, match="country"):
        card.do("join", **CROWN)
    with pytest.raises(Refusal, match="is GB"):
        card.do("country", country="uk")
    status = card.do("country", country="gb").status
    assert (status.state, status.country, card.on_air) == ("hotspot", "GB", status.hotspot_name)
    assert [each.name for each in status.nearby] == ["The Crown"]


def test_each_card_makes_its_own_hotspot_and_keeps_it(pi, tmp_path):
    first, other = pi.status, Pi(tmp_path / "other").boot().status
    assert len(first.hotspot_password) == 12
    assert first.hotspot_password != other.hotspot_password
    assert first.hotspot_name != other.hotspot_name
    assert pi.boot().status == first


def test_the_hotspot_is_on_a_channel_that_every_country_allows(pi):
    assert pi.profiles[pi.active]["wifi"].getint("channel") in range(1, 12)


def test_the_venue_s_wifi_is_joined_and_kept_and_its_password_is_in_one_file(pi, caplog):
    caplog.set_level(logging.DEBUG)
    pi.do("join", name="The Crown", password="sesame, open")
    pi.do("join", **CROWN)
    assert (pi.status.state, pi.status.network, pi.status.trouble) == ("venue", "The Crown", None)
    assert pi.boot().on_air == "The Crown"
    assert pi.files_with("sesame") == ["tableside-venue.nmconnection"]
    assert "sesame" not in f"{pi.commands} {caplog.text} {pi.status}"
    pi.do("hotspot")
    assert (pi.boot().status.state, pi.files_with("sesame")) == ("hotspot", [])


@pytest.mark.parametrize(
    ("name", "password", "trouble"),
    [
        ("The Crown", "open barley", "“The Crown” did not accept the password. Type it again on the phone."),
        ("The Anchor", "open barley", "“The Anchor” was not found. Check its name, and that it is on."),
    ],
)
def test_a_network_that_fails_is_forgotten_and_the_hotspot_comes_back(pi, name, password, trouble):
    status = pi.do("join", name=name, password=password).status
    assert (status.state, status.trouble, status.network) == ("hotspot", trouble, None)
    assert (pi.on_air, pi.files_with("barley")) == (status.hotspot_name, [])
    assert pi.wait(700).status.trouble is None


def test_a_slip_does_not_lose_the_network_that_worked(pi):
    status = pi.do("join", **CROWN).do("join", name="The Crown", password="open barley").status
    assert (status.state, status.network) == ("venue", "The Crown")
    assert "did not accept" in status.trouble
    assert pi.boot().on_air == "The Crown"


def test_a_network_that_is_gone_at_boot_is_rejoined_once_no_phone_would_be_cut_off(pi):
    router = pi.do("join", **CROWN).air.pop("The Crown")
    status = pi.boot().status
    assert (status.state, status.trouble) == ("hotspot", NOT_FOUND)
    pi.air["The Crown"], pi.phones = router, True
    assert pi.wait(3600).status == status
    pi.phones = False
    assert (pi.wait(20).status.state, pi.status.trouble) == ("venue", None)


def test_a_moment_s_drop_is_waited_out_and_a_long_one_falls_back(pi):
    pi.do("join", **CROWN).air.clear()
    assert pi.wait(30).status.state == "venue"
    assert pi.wait(30).status.state == "hotspot"


def test_a_password_that_the_venue_has_changed_is_not_tried_all_night(pi):
    pi.do("join", **CROWN).air["The Crown"].password = "this week's"
    assert "did not accept" in pi.boot().status.trouble
    pi.commands.clear()
    assert not [each for each in pi.wait(3600).commands if "device status" not in each]


def test_a_cable_needs_no_country_and_no_hotspot_until_it_is_pulled(card):
    card.cable = True
    assert card.boot().status.state == "cable"
    assert (card.do("country", country="US").status.state, card.on_air) == ("cable", None)
    status = card.do("join", name="The Crown", password="open barley").status
    assert (status.state, card.on_air) == ("cable", None)
    card.cable = False
    assert card.wait(20).status.state == "hotspot"


@pytest.mark.parametrize(
    ("name", "point", "typed", "password"),
    [
        ("a;b:c\\d $(reboot) --ask", AccessPoint(" [wifi] \\s#;% "), None, None),
        ("1;2;3;", AccessPoint("f" * 64), None, None),
        ("Café ♠ 李", AccessPoint("", ""), None, None),
        ("Ann’s Bar", AccessPoint("it's a secret"), "ann's bar ", "it’s a secret"),
        ("Back room", AccessPoint("open sesame", hidden=True), None, None),
        ("New router", AccessPoint("open sesame", "WPA3"), None, None),
    ],
)
def test_names_and_passwords_stay_text(pi, name, point, typed, password):
    pi.air[name] = point
    status = pi.do("join", name=typed or name, password=password or point.password).status
    assert (status.state, status.network, pi.on_air) == ("venue", name, name)
    assert not [each for each in pi.commands if name in each]


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [
        (" ", "", "Give the name"),
        ("é" * 17, "", "up to 32"),
        ("Bar\n[ipv4]", "", "one line"),
        ("Bar\ud800", "", "one line"),
        ("Bar", "short", "8 to 63"),
        ("Bar", "z" * 64, "8 to 63"),
        ("Bar", "two\nlines of it", "8 to 63"),
        ("The Crown", "", "needs its password"),
    ],
)
def test_what_cannot_work_is_refused_before_the_hotspot_goes(pi, name, password, why):
    with pytest.raises(Refusal, match=why):
        pi.do("join", name=name, password=password)
    assert pi.wait(10).status.state == "hotspot"


def test_a_second_tap_on_join_is_refused(pi):
    pi.ask(WifiRequest("join", **CROWN))
    with pytest.raises(Refusal, match="changing already"):
        pi.ask(WifiRequest("join", **CROWN))


@pytest.mark.parametrize("password", ["open sesame", "open barley"])
def test_a_power_cut_at_any_point_of_a_join_leaves_a_network_to_reach(tmp_path, password):
    for commands in count():
        pi = Pi(tmp_path / str(commands)).boot().do("country", country="GB")
        pi.cut_at = len(pi.commands) + commands
        try:
            pi.do("join", name="The Crown", password=password)
        except PowerCut:
            assert pi.boot().on_air in (pi.status.hotspot_name, "The Crown")
            assert (pi.status.trouble, pi.files_with("barley")) == (None, [])
        else:
            break
    assert commands > 5


def test_a_service_that_was_killed_in_a_trial_forgets_it(pi):
    Settings(pi.root).begin_trial(Venue("The Crown", "open barley"))
    assert pi.start_the_service().files_with("barley") == []


def test_a_hotspot_that_was_only_slow_is_no_trouble(card):
    card.too_slow = ["connection up"]
    status = card.boot().do("country", country="GB").wait(20).status
    assert (status.state, status.trouble) == ("hotspot", None)


def test_network_manager_may_fall_silent_before_or_during_a_change(pi):
    pi.too_slow = ["device status"]
    assert "nothing was changed" in pi.do("join", **CROWN).status.trouble
    pi.too_slow, pi.manager.on_change = [], lambda: pi.too_slow.append("device status")
    pi.do("join", **CROWN)
    pi.too_slow, pi.manager.on_change = [], lambda: None
    assert (pi.wait(20).status.state, pi.status.trouble) == ("venue", None)


def test_a_new_password_replaces_the_code_and_a_hidden_code_stays_hidden(pi):
    code, old = pi.root / "opt/tableside/wifi.png", pi.status.hotspot_password
    picture = code.read_bytes()
    assert pi.do("new_password").status.hotspot_password != old
    assert (pi.files_with(old), code.read_bytes() == picture) == ([], False)
    assert not pi.do("hide_code").do("new_password").boot().status.code_on_wall


def test_the_plain_installer_s_hotspot_has_no_guide_and_keeps_its_password(tmp_path):
    pi = Pi(tmp_path / "card", ("--hotspot", "Ann's game", "--country", "GB"))
    profile = pi.root / "etc/NetworkManager/system-connections/tableside-hotspot.nmconnection"
    before = profile.read_text()
    status = pi.boot().status
    assert (status.state, status.hotspot_name, status.pairing) == ("hotspot", "Ann's game", None)
    assert f"psk={status.hotspot_password}\n" in before == profile.read_text()
    assert pi.do("join", **CROWN).boot().on_air == "The Crown"


def test_the_socket_carries_the_status_and_takes_only_known_requests(pi, tmp_path_factory):
    path = tmp_path_factory.mktemp("run") / "socket"
    client, told = Client(path), Queue()
    with pytest.raises(Refusal, match="not answering"):
        client.ask(WifiRequest("retry"))
    with Server(path, pi.manager) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        client.watch(told.put)
        assert told.get(timeout=10) == pi.status
        with pytest.raises(Refusal, match="8 to 63"):
            client.ask(WifiRequest("join", name="The Crown", password="short"))
        for line in (
            b"[]",
            b"\xff",
            b"[" * 4000,
            b'{"do": "run"}',
            b'{"do": []}',
            b'{"do": "join", "name": 5}',
        ):
            with socket.socket(socket.AF_UNIX) as connection:
                connection.connect(str(path))
                connection.sendall(line + b"\n")
                assert json.loads(connection.recv(1000))["error"]
        client.ask(WifiRequest("join", **CROWN))
        pi.wait(10)
        while told.get(timeout=10).state != "venue":
            pass
        assert path.stat().st_mode & 0o007 == 0
        client.close()
        server.shutdown()
