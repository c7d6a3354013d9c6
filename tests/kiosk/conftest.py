import pytest

from kiosk.network.countries import TABLE
from tests.support.card import Pi


@pytest.fixture
def card(tmp_path):
    """Flashed, and not yet booted."""
    assert TABLE.exists(), "Install tzdata."
    return Pi(tmp_path / "card")


@pytest.fixture
def pi(card):
    """On its hotspot."""
    return card.boot().do("country", country="GB")
