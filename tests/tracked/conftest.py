import pytest

from tests.tracked.game import Game


@pytest.fixture
def game(evening):
    """`game("home", 1000, 1000, 300)` seats Ann, Bob and Cy in seats 1 to 3 with those stacks."""
    return lambda house, *stacks, **options: Game(evening(house), stacks, **options)
