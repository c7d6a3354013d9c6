import pytest

from tests.support.media import dress, fit_in_this_process


@pytest.fixture
def venue(league, monkeypatch):
    """A league night in a venue that has one of everything."""
    fit_in_this_process(monkeypatch)
    dress(league)
    return league
