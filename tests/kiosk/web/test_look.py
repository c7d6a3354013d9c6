"""Pictures and sounds over HTTP, each fitted by a real process."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from kiosk.files.media import fitting
from tests.support.media import CORNERS, corners, files_in, phone_photo, plain, recorded, text, tone


@pytest.fixture
def web(league, serve):
    return serve(league)


def send(client, place, name, data):
    return client.post("/api/look", params={"place": place, "name": name}, content=data)


def test_a_photo_and_a_voice_memo_go_up_as_they_are_whatever_they_are_called(league, web):
    photo = send(web.director, "background", "IMG_0042.png", phone_photo()).json()["result"]["digest"]
    memo = send(web.director, "level", "memo", recorded(tone(), "ipod", "aac")).json()["result"]["digest"]
    assert (league.view["look"]["background"], league.view["look"]["sounds"]) == (photo, {"level": memo})
    picture = web.guest.get(f"/api/look/{photo}")
    assert (picture.headers["content-type"], corners(picture.content)) == ("image/jpeg", CORNERS)
    start = web.guest.get(f"/api/look/{memo}", headers={"Range": "bytes=0-3"})
    assert (start.status_code, start.headers["content-type"], start.content) == (206, "audio/wav", b"RIFF")

    (league.folder / "media" / photo).unlink()
    assert web.guest.get(f"/api/look/{photo}").status_code == 404
    league.wait(0)
    assert "IMG_0042.png" in league.view["troubles"]["look"]


def test_what_will_not_do_is_refused_by_its_name(league, web):
    assert send(web.director, "logo", "crown.png", b"").json()["error"].startswith("“crown.png” is empty.")
    assert (
        send(web.director, "slide", "<b>\n.pdf", b"%PDF-1.7")
        .json()["error"]
        .startswith("“<b> .pdf” is a PDF")
    )
    refused = web.director.post("/api/commands", json={"type": "set_logo", "base64": "é"})
    assert (refused.status_code, refused.json()["view"]["logo"]) == (409, None)
    assert send(web.dealer(), "logo", "crown.png", plain("gold")).status_code == 403
    assert files_in(league.folder) == {}


def test_a_file_past_the_limit_is_refused_before_any_of_it_is_sent(web):
    connection = HTTPConnection("127.0.0.1", web.server.port)
    headers = {"Authorization": f"Bearer {web.token}", "Content-Length": str(51 * 2**20)}
    connection.request("POST", "/api/look?place=level&name=album.wav", headers=headers)
    answer = connection.getresponse()
    assert answer.status == 413
    assert "“album.wav” is over 50 MB" in answer.read().decode()
    connection.close()


def test_a_decoder_that_hangs_is_given_up_on(web, monkeypatch):
    monkeypatch.setattr(fitting, "_PATIENCE", 0.001)
    assert (
        "“crown.png” is damaged, or too much" in send(web.director, "logo", "crown.png", plain("gold")).text
    )


def test_the_night_goes_on_while_a_scripts_logo_is_fitted(league, web, monkeypatch):
    begun, may_end, run = threading.Event(), threading.Event(), subprocess.run

    def slowly(*arguments, **options):
        begun.set()
        may_end.wait(30)
        return run(*arguments, **options)

    monkeypatch.setattr(subprocess, "run", slowly)
    with ThreadPoolExecutor(1) as script:
        command = {"type": "set_logo", "base64": text(plain("gold"))}
        sending = script.submit(web.client(web.token).post, "/api/commands", json=command)
        assert begun.wait(30)
        assert web.director.post("/api/commands", json={"type": "start"}).json()["view"]["logo"] is None
        may_end.set()
        assert sending.result().json()["view"]["logo"]
    assert web.guest.get("/api/listings/logo").json() == {
        "media_type": "image/png",
        "base64": text(plain("gold")),
    }


def test_only_the_wall_may_be_put_in_a_frame_and_only_by_the_kiosks_own_pages(web):
    policies = [web.guest.get(page).headers["content-security-policy"] for page in ("/wall", "/director")]
    assert [policy.rpartition("; ")[2] for policy in policies] == [
        "frame-ancestors 'self'",
        "frame-ancestors 'none'",
    ]
