import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def tableside(capsys):
    """Run the command line in this process: `tableside("odds", ...)` has `.code`, `.out` and `.err`."""
    from kiosk.cli import main

    def run(*words):
        with pytest.raises(SystemExit) as stopped:
            main([str(word) for word in words])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def evening(tmp_path_factory, caplog):
    """`evening("league")` boots a kiosk. A fault that the kiosk survived and logged still fails the test."""
    from tests.evening import Evening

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
