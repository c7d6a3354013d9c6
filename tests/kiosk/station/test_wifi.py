"""A first boot as its host meets it: the wall, three buttons and a phone."""

from urllib.parse import urlsplit

import pytest

from kiosk.network.messages import join_code
from tests.support.card import CROWN, NOT_FOUND, kiosk_on, settle
from tests.support.proofs import text
from tests.support.thumb import Thumb


@pytest.fixture
def new(standard, tmp_path):
    return kiosk_on(standard, tmp_path / "card")


@pytest.fixture
def night(new):
    new.pi.do("country", country="GB")
    settle(new)
    return new


def wall(night):
    return text(night.station.scene())


def codes(night):
    guide = night.station.scene().wifi.guide
    return [step.code for step in guide.steps] if guide else []


def link(night):
    return urlsplit(codes(night)[-1]).fragment


def pair(web, link):
    return web.guest.post("/api/pairing", json={"name": "Ann", "link": link})


def test_three_buttons_choose_any_country_and_the_wall_offers_the_hotspot(new):
    assert "Which country is this kiosk in?" in wall(new)
    new.hold("pause")
    for label in ("Choose the country", "Find it by its first letter", "G", "Germany"):
        new.pick(label)
    settle(new)
    status = new.pi.status
    assert (status.country, new.menu) == ("DE", None)
    assert f"{status.hotspot_name} Password: {status.hotspot_password}" in wall(new)
    assert "stay connected, or turn off mobile data" in wall(new)
    assert codes(new)[0] == join_code(status.hotspot_name, status.hotspot_password)
    assert codes(new)[1].startswith("http://10.42.0.1:8080/pair?wall#")


def test_the_question_takes_no_button_from_the_clock(new):
    assert new.wall.clock in wall(new)
    new.press("pause")
    new.press("next")
    assert (new.wall.state, new.wall.level) == ("running", 2)
    assert "country" not in wall(new)


def test_a_kiosk_with_no_network_service_is_as_it_was(standard, serve):
    standard.hold("pause")
    standard.pick("More")
    assert (standard.station.scene().wifi, "Wi-Fi" in standard.menu.items) == (None, False)
    web = serve(standard)
    assert web.director.get("/api/wifi").json()["status"] is None
    assert web.director.post("/api/wifi", json={"do": "retry"}).status_code == 409


def test_the_wall_s_link_pairs_one_director_and_never_comes_back(night, serve):
    web, secret = serve(night), link(night)
    assert pair(web, "é" + secret).status_code == 403
    assert pair(web, secret).json()["state"] == "paired"
    assert pair(web, secret).status_code == 403
    night.wait(1)
    settle(night)
    night.do("revoke_phone", name="Ann")
    night.wait(1)
    assert "Scan to pair" not in wall(night)
    assert night.pi.boot().status.pairing is None


@pytest.mark.parametrize("then", ["entry", "pause", "ten minutes"])
def test_the_link_dies_as_the_room_fills_or_time_passes(night, serve, then):
    secret = link(night)
    night.wait(minutes=10) if then == "ten minutes" else night.press(then)
    assert pair(serve(night), secret).status_code == 403
    if then == "ten minutes":
        assert (link(night), "approve it in the menu" in wall(night)) == ("", True)
    else:
        night.press("undo")
        assert secret not in "".join(codes(night))


def test_the_text_file_pairs_another_phone_in_the_middle_of_a_night(night, serve):
    night.press("pause")
    night.press("pause")
    night.pi.do("set_up").boot_file.write_text("pair = yes")
    night.restart(power_cut=True)
    night.station.wifi.connect(night.pi.boot(), night.core.report)
    web = serve(night)
    night.wait(1)
    assert pair(web, link(night)).json()["state"] == "paired"
    night.wait(1)
    assert codes(night) == []


def test_a_link_that_the_running_clock_kept_off_the_wall_does_not_come_at_the_next_pause(night):
    night.press("pause")
    night.pi.do("set_up").boot_file.write_text("pair = yes")
    night.restart(power_cut=True)
    night.do("resume")
    night.station.wifi.connect(night.pi.boot(), night.core.report)
    night.core.serve_at("http://10.42.0.1:8080/")
    night.wait(minutes=5)
    night.do("pause")
    night.wait(1)
    assert codes(night) == []


def test_no_secret_reaches_the_public_or_the_data_folder(night, serve):
    web, secrets = serve(night), ["sesame", night.pi.status.hotspot_password, link(night)]
    for client, refusal in ((web.guest, 401), (web.dealer(), 403)):
        assert client.get("/api/wifi").status_code == refusal
        assert client.post("/api/wifi", json={"do": "hotspot"}).status_code == refusal
    assert web.director.post("/api/wifi", json={"do": "join", **CROWN}).status_code == 202
    settle(night)
    assert "sesame" not in web.director.get("/api/wifi").text
    stored = b"".join(path.read_bytes() for path in night.folder.rglob("*") if path.is_file())
    seen = f"{web.guest.get('/api/view').text} {night.said} {night.station.scene()} {stored}"
    assert (night.pi.on_air, [each for each in secrets if each in seen]) == ("The Crown", [])


def test_in_play_a_fallback_is_a_mark_and_the_menu_tries_again(night):
    night.pi.do("set_up").do("join", **CROWN)
    night.press("pause")
    assert night.station.scene().wifi.hotspot_code is None
    router = night.pi.air.pop("The Crown")
    night.pi.wait(60)
    night.wait(1)
    scene = night.station.scene()
    assert f"{NOT_FOUND} The kiosk is on its hotspot" in wall(night)
    assert ([mark.label for mark in scene.marks], scene.wifi.guide) == (["Wi-Fi"], None)
    assert night.pi.status.hotspot_password in scene.wifi.hotspot_code
    night.pi.air["The Crown"] = router
    night.hold("pause")
    for label in ("More", "Wi-Fi", "Try the venue’s Wi-Fi again"):
        night.pick(label)
    settle(night)
    assert (night.pi.on_air, night.station.scene().marks) == ("The Crown", ())


def test_a_phone_pairs_from_the_wall_mistypes_the_password_and_follows_the_kiosk(night, serve):
    web = serve(night)
    # To a browser, this and 127.0.0.1 are two kiosks.
    thumb = Thumb(web.phone(f"http://localhost:{web.server.port}/pair?wall#{link(night)}"))
    thumb.fill(Your_name="Ann")
    thumb.page.keyboard.press("Enter")
    thumb.sees("The kiosk is on its hotspot")
    thumb.look("wifi", full_page=True)

    def join(password):
        thumb.tap("The Crown")
        thumb.fill(Password=password)
        thumb.look("wifi-join")
        thumb.tap("Join")
        thumb.sees("The kiosk is moving to “The Crown”.")

    join("open barley")
    settle(night)
    thumb.sees("“The Crown” did not accept the password.")
    thumb.look("wifi-wrong")
    join("open sesame")
    thumb.look("wifi-moving")
    thumb.fill(Its_address=f"127.0.0.1:{web.server.port}")
    with thumb.page.context.expect_page() as opened:
        thumb.tap("Follow the kiosk")
    settle(night)
    there = opened.value
    there.get_by_text("The kiosk is on “The Crown”.").wait_for()
    assert there.url == f"{web.url}/director#wifi"
    there.goto("/pair#token=stale")
    there.get_by_text("This phone is paired already, as Ann, a director.").wait_for()
    assert [phone["name"] for phone in night.listing("phones")["paired"]] == ["Ann"]
