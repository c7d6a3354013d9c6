import gc
import os
from contextlib import ExitStack
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.support import needs

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
# Dozens of real kiosks are started, and each would compile the whole product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# As in the kiosk: views are thousands of short-lived rows.
gc.set_threshold(20_000, 20, 50)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def tableside(capsys):
    """Run the command line in this process: `tableside("odds", ...)` has `.code`, `.out` and `.err`."""
    from kiosk.app.cli.main import main

    def run(*words):
        with pytest.raises(SystemExit) as stopped:
            main([str(word) for word in words])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def evening(tmp_path_factory, caplog):
    """`evening("league")` boots a kiosk. A fault that the kiosk survived and logged still fails the test."""
    from tests.support.evening import Evening

    opened = []

    def boot(house="standard", folder=None, **options):
        opened.append(Evening(folder or tmp_path_factory.mktemp("data"), house, **options))
        return opened[-1]

    yield boot
    for each in opened:
        each.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]


def _house_fixture(name):
    return pytest.fixture(name=name)(lambda evening: evening(name))


standard, home, bar, monthly, league, quick = map(
    _house_fixture, ["standard", "home", "bar", "monthly", "league", "quick"]
)


@pytest.fixture
def game(evening):
    """`game("home", 1000, 1000, 300)` seats Ann, Bob and Cy in seats 1 to 3 with those stacks."""
    from tests.support.game import Game

    return lambda house, *stacks, **options: Game(evening(house), stacks, **options)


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
    from tests.support.served import Served

    opened = []

    def start(night, **options):
        opened.append(Served(night, get_browser, **options))
        return opened[-1]

    yield start
    for each in opened:
        each.close()
    assert not [fault for each in opened for fault in each.page_faults]
