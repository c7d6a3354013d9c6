import pytest

from kiosk.screens.compose import compose
from kiosk.screens.loader import loader
from tests.support.evening import Evening
from tests.support.scenes import every_scene


@pytest.fixture(scope="package")
def scenes(tmp_path_factory):
    """Every kind of screen by name, with the fonts and pictures that it needs loaded."""
    nights = []

    def evening(house, **options):
        nights.append(Evening(tmp_path_factory.mktemp("data"), house, **options))
        return nights[-1]

    scenes = every_scene(evening)
    for scene in scenes.values():
        compose(scene, (800, 480))
    loader.wait()
    yield scenes
    for night in nights:
        night.close()
