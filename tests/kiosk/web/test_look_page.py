"""Look and sound, in a real browser on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.support.media import dress, fit_in_this_process, phone_photo, plain, recorded, tone
from tests.support.served import PHONE, photograph
from tests.support.thumb import HURRY

pytestmark = pytest.mark.long


@pytest.fixture
def page(league, serve):
    small = PHONE | {"viewport": {"width": 360, "height": 680}}
    page = serve(league).phone("/director#venue", "director", **small)
    page.evaluate(HURRY)
    return page


def tap(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name).tap()


def choose(page, button, files):
    with page.expect_file_chooser() as chooser:
        tap(page, button)
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])


def test_a_theme_is_tried_on_the_phone_before_the_room_sees_it(league, page):
    expect(page.frame_locator("iframe").get_by_text("20:00").first).to_be_visible()
    tap(page, "Daylight")
    tap(page, "Far")
    expect(page.locator("iframe")).to_have_attribute("src", "/wall?layout=far&theme=daylight")
    expect(page.frame_locator("iframe").get_by_text("20:00").first).to_be_visible()
    photograph(page, "look-theme")
    assert league.view["look"]["theme"] == "midnight"
    tap(page, "Use Daylight on the walls")
    expect(page.get_by_role("button", name="In use: Daylight")).to_be_visible()
    expect(page.get_by_role("link", name="Lobby")).to_have_attribute("href", "/wall?layout=lobby")

    page.get_by_role("link", name="Figures on the wall").tap()
    page.get_by_label("Chip leaders").uncheck()
    page.get_by_label("Prize pool").uncheck()
    page.get_by_label("Chip leaders").check()
    photograph(page, "look-figures")
    page.get_by_role("link", name="Back").tap()
    expect(page.get_by_text("1 hidden")).to_be_visible()
    assert (league.view["look"]["theme"], league.view["look"]["hidden"]) == ("daylight", ["prize_pool"])


def test_pictures_are_sent_seen_moved_and_removed(league, page):
    choose(page, "Choose the background", {"IMG_0042.JPG": phone_photo()})
    expect(page.get_by_alt_text("The background")).to_have_js_property("naturalHeight", 1920)
    choose(page, "Choose the logo", {"<i>crown.png": plain("gold")})
    page.get_by_label("Show it large").check()
    expect(page.get_by_text("<i>crown.png", exact=True)).to_be_visible()
    photograph(page, "look-pictures")

    choose(page, "Add slides", {"red.png": plain("red"), "menu.pdf": b"%PDF-1.7", "blue.png": plain("blue")})
    tap(page, "Slide 2")
    red, blue = league.view["look"]["slides"]
    expect(page.get_by_text("“menu.pdf” is a PDF")).to_be_visible()
    expect(page.frame_locator("iframe").locator(f'img[src$="{blue}"]')).to_be_visible()
    photograph(page, "look-slides")
    tap(page, "Earlier")
    expect(page.get_by_role("button", name="Earlier")).to_be_disabled()
    assert league.view["look"]["slides"] == [blue, red]
    for what in ("slide 1", "the background"):
        tap(page, f"Remove {what}")
        tap(page, "Remove", "dialog")
    expect(page.get_by_alt_text("The background")).to_have_count(0)
    expect(page.locator("iframe")).to_have_attribute("src", "/wall?layout=standard")
    look = league.view["look"]
    assert (look["slides"], look["background"], look["large_logo"]) == ([red], None, True)


def test_a_song_is_sent_and_heard_on_the_phone_and_in_the_room(league, page):
    choose(page, "Choose the break sound", {"song.mp3": recorded(tone(seconds=9), "mp3", "libmp3lame")})
    expect(page.get_by_text("Only its first 6 seconds")).to_be_visible()
    with page.expect_response("**/api/look/*") as fetched:
        tap(page, "Play here")
    assert fetched.value.ok
    photograph(page, "look-sounds")
    tap(page, "In the room: the break sound")
    expect(page.locator(".toast")).to_have_text("Trying the sound for a break.")
    tap(page, "Remove the break sound")
    tap(page, "Remove", "dialog")
    expect(page.get_by_text("The usual chime")).to_have_count(3)


def test_a_lost_file_is_marked_where_it_belongs(league, page, monkeypatch):
    fit_in_this_process(monkeypatch)
    (league.folder / "media" / dress(league)["logo"]).unlink()
    league.do("start")
    expect(page.locator(".piece", has_text="crown.png")).to_contain_text("Missing or damaged")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    photograph(page, "look-whole", full_page=True)
