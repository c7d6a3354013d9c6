"""Scenes in a venue's look, with pictures that are drawn here."""

import random
import tempfile
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path

import pygame

from kiosk.features.wall.themes import THEMES
from kiosk.screens import fonts
from kiosk.store import media

_FOLDER = tempfile.TemporaryDirectory()
FILES = {}
# Whether or not there are seats to show.
SLIDE_IS_DUE = 35


def kept(data):
    """Its digest."""
    media.write(Path(_FOLDER.name), data)
    digest = media.digest_of(data)
    FILES[digest] = media.path_of(Path(_FOLDER.name), digest)
    return digest


def encoded(surface, kind="png"):
    file = BytesIO()
    pygame.image.save(surface, file, kind)
    return file.getvalue()


@cache
def plain(colour):
    surface = pygame.Surface((64, 36))
    surface.fill(colour)
    return kept(encoded(surface))


def busy_photo(size=(1920, 1080), seed=0):
    """A heap of chips, from black to white."""
    rng, surface = random.Random(seed), pygame.Surface(size)
    for _ in range(500):
        middle, radius = [rng.randrange(side) for side in size], rng.uniform(0.04, 0.12) * size[1]
        colour = rng.choice(["white", "black", "red3", "green4", "royalblue", "gold", "purple3"])
        pygame.draw.circle(surface, colour, middle, radius)
        pygame.draw.circle(surface, "grey90", middle, radius * 0.7, max(1, size[1] // 200))
    return surface


@cache
def busy():
    return kept(encoded(busy_photo((960, 540)), "jpg"))


def _lettered(surface, text):
    line, size = fonts.line(text), surface.width // 9
    words = fonts.render(
        line.runs, size, (255, 255, 255), (fonts.width(line.runs, size), size * 3 // 2), size
    )
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    return surface


@cache
def logo(size=(900, 300)):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.ellipse(surface, "firebrick", surface.get_rect())
    return kept(encoded(_lettered(surface, "The Crown")))


@cache
def slide(number=0):
    surface = pygame.Surface((800, 450))
    surface.fill((200, 90 + 7 * number, 20))
    return kept(encoded(_lettered(surface, f"Sponsor {number + 1}")))


def dressed(scene, **look):
    listing = scene.listing
    return replace(
        scene,
        view={**scene.view, "look": {**scene.view["look"], **look}},
        listing=lambda wanted, **only: FILES if wanted.name == "media_files" else listing(wanted, **only),
    )


def some(scenes, shift):
    """Every fifth, so that five sizes see them all."""
    return dict(list(scenes.items())[shift % 5 :: 5])


def in_every_look(scenes, shift=0):
    """Each scene over a background, with a large logo and a slide. The themes go round, from a `shift`."""
    themes = list(THEMES)
    for number, (name, scene) in enumerate(scenes.items(), shift):
        theme = themes[number % len(themes)]
        look = dressed(scene, theme=theme, background=busy(), logo=logo(), large_logo=True, slides=[slide()])
        yield f"{name} in {theme}", look
        if scene.view["clock"]["state"] == "ready" or scene.view["clock"]["on_break"]:
            yield f"{name} in {theme} under a slide", replace(look, second=SLIDE_IS_DUE)
