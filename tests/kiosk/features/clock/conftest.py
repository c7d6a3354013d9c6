import pytest

from tests.support.offline import offline


@pytest.fixture
def pi(evening):
    """It does not know the time of day."""
    night = evening(time=offline())
    night.register(4)
    return night
