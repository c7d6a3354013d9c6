import pytest

from tests.support.offline import offline


@pytest.fixture
def pi(evening):
    return evening("league", time=offline())
