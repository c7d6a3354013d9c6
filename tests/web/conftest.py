from contextlib import ExitStack
from functools import cache

import pytest

from tests import needs


@pytest.fixture(scope="session")
def get_browser():
    """One Chromium for the session, started when a test first opens a page."""
    with ExitStack() as stack:

        @cache
        def launch():
            program = needs.program("chromium", "chromium-browser", "google-chrome")
            api = needs.module("playwright.sync_api")
            api.expect.set_options(timeout=15_000)
            browser = stack.enter_context(api.sync_playwright()).chromium.launch(executable_path=program)
            stack.callback(browser.close)
            return browser

        yield launch


@pytest.fixture
def serve(evening, get_browser):
    """`serve(league)` puts the real server on an evening. A script error on any of its pages fails the test."""
    from tests.web.served import Served

    opened = []

    def start(night, **options):
        opened.append(Served(night, get_browser, **options))
        return opened[-1]

    yield start
    for each in opened:
        each.close()
    assert not [fault for each in opened for fault in each.page_faults]
