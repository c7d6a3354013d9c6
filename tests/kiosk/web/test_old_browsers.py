"""A browser that cannot run a page is told so. Today's Chromium plays the old ones, with features taken away."""

import re

import pytest
from playwright.sync_api import expect

from kiosk.web.site import PAGES
from tests.support.served import PHONE, photograph

pytestmark = pytest.mark.long

TV = {"viewport": {"width": 1280, "height": 720}}
MODULES = re.compile(r"(?<!too-old)\.js$")
PATHS = {"/" if page.stem == "index" else f"/{page.stem}" for page in PAGES.glob("*.html")}


def tab(web, **options):
    """A director's, so that no page sends it off to pair."""
    return web.phone("/static/icon.svg", "director", **options)


def turned_away(page):
    """The pages that show the message."""
    found = set()
    for path in sorted(PATHS):
        page.goto(path)
        if page.get_by_text("This browser is too old").is_visible():
            found.add(path)
    return found


def test_a_good_browser_never_sees_the_message_even_if_a_script_fails_later(league, serve):
    web = serve(league)
    page = tab(web)
    assert turned_away(page) == set()
    page.evaluate("dispatchEvent(new ErrorEvent('error', {error: new SyntaxError('bad JSON')}))")
    expect(page.locator("#too-old")).to_be_hidden()


@pytest.mark.parametrize(
    ("lacking", "paths"),
    [
        ("HTMLScriptElement.prototype.noModule", PATHS),
        ("window.AbortController", PATHS),
        ("HTMLDialogElement.prototype.showModal", PATHS - {"/wall"}),
        ("Array.prototype.findLast", {"/director"}),
    ],
)
def test_only_the_pages_that_need_a_missing_feature_say_so(league, serve, lacking, paths):
    web = serve(league)
    page = tab(web)
    page.add_init_script(f"delete {lacking}")
    page.route(
        MODULES, lambda route: route.abort()
    )  # Quicker; and a lost script is no reason for the message.
    assert turned_away(page) == paths


@pytest.mark.parametrize(("path", "device", "cure"), [("/wall", TV, "HDMI"), ("/dealer", PHONE, "iOS 15.4")])
def test_a_browser_that_cannot_parse_the_page_is_told_what_to_do(league, serve, path, device, cure):
    web = serve(league)
    page = tab(web, **device)
    page.route("**/main.js", lambda route: route.fulfill(body="a ?! b", content_type="text/javascript"))
    page.goto(path)
    expect(page.get_by_role("alert")).to_contain_text(cure)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert page.evaluate("getComputedStyle(document.body, '::before').display") == "none"
    photograph(page, f"too-old-{path[1:]}")
    assert "Unexpected" in web.page_faults.pop()


def test_with_scripts_switched_off_the_wall_says_so(league, serve):
    page = serve(league).phone("/wall", java_script_enabled=False, **TV)
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.locator("#too-old")).to_be_hidden()
    photograph(page, "no-scripts-wall")
