"""Measuring and rendering one line of text, in Roboto and whatever else it needs. Sizes are in pixels."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

import font_roboto
import pygame

from kiosk.common.colours import Colour
from kiosk.screens.fallback import Face, face_for
from kiosk.screens.loader import loader

CAP_HEIGHT = 0.711

_REFERENCE = 200
# How far above and below the baseline a fallback font may reach, as a share of the size.
_RISE, _DROP = 0.95, 0.25
_EMOJI_HEIGHT = 1.1
_JOINERS = "\u200c\u200d\ufe0e\ufe0f\u20e3"
# Scripts whose letters join or run from the right, by the first word of a letter's name.
_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}


class Run(NamedTuple):
    text: str
    face: Face
    script: str = ""


class Line(NamedTuple):
    """Text that is ready to be set. Its measures are shares of the size."""

    text: str
    runs: tuple[Run, ...]
    width: float
    rise: float
    drop: float


def line(text: str, bold: bool = True) -> Line:
    return _line(text, bold, 0 if text.isascii() else loader.done)


@lru_cache(maxsize=2048)
def width(runs: tuple[Run, ...], size: int) -> int:
    return sum(_run_width(run, size) for run in runs)


def render(
    runs: tuple[Run, ...], size: int, colour: Colour, box: tuple[int, int], rise: int
) -> pygame.Surface:
    """The baseline lies `rise` below the top."""
    surface = pygame.Surface(box, pygame.SRCALPHA)
    x = 0
    for run in runs:
        run_width = _run_width(run, size)
        if run_width and run.face.is_emoji:
            picture = _font(run.face, _REFERENCE).render(run.text, True, colour)
            picture = pygame.transform.smoothscale(picture, (run_width, round(size * _EMOJI_HEIGHT)))
            surface.blit(picture, (x, rise - round(size * 0.9)))
        elif run_width:
            font = _font(run.face, size, run.script)
            # SDL moves a line down to make room for an accent above the font's ascent.
            tallest = max((glyph[3] for glyph in font.metrics(run.text) if glyph), default=0)
            surface.blit(font.render(run.text, True, colour), (x, rise - max(font.get_ascent(), tallest)))
        x += run_width
    return surface


@cache
def _roboto() -> dict[bool, Face]:
    """Both weights are read for the first frame, so that no later frame reads the disk."""
    pygame.font.init()
    files = {True: "RobotoBold", False: "RobotoMedium"}
    return {bold: Face(Path(font_roboto.font_files[name]).read_bytes()) for bold, name in files.items()}


# An open font holds a third of a megabyte, and what is measured or drawn with it is kept elsewhere.
@lru_cache(maxsize=12)
def _font(face: Face, size: int, script: str = "") -> pygame.Font:
    font = pygame.Font(BytesIO(face.data), size)
    if script:
        with suppress(pygame.error):
            font.set_script(script)
            if script in ("Arab", "Hebr"):
                font.set_direction(pygame.DIRECTION_RTL)
    return font


def _run_width(run: Run, size: int) -> int:
    if run.face.is_emoji:
        across, down = _font(run.face, _REFERENCE).size(run.text)
        return round(across * size * _EMOJI_HEIGHT / down)
    return _font(run.face, size, run.script).size(run.text)[0]


@lru_cache(maxsize=2048)
def _glyph(character: str, bold: bool) -> tuple[int, int] | None:
    """How far it rises and drops in Roboto, or None if Roboto would draw its empty box."""
    glyph, missing = _font(_roboto()[bold], _REFERENCE).metrics(character + "\U0010ffff")
    return None if not glyph or glyph == missing else (glyph[3], -glyph[2])


@lru_cache(maxsize=2048)
def _line(text: str, bold: bool, loaded: int) -> Line:
    roboto = _roboto()[bold]
    plain = text.isascii() and text.isprintable()
    runs = (Run(text, roboto),) if plain else _runs(text, bold)
    glyphs = [_glyph(each, bold) for run in runs if run.face is roboto for each in set(run.text)]
    reaches = [(glyph[0] / _REFERENCE, glyph[1] / _REFERENCE) for glyph in glyphs if glyph]
    if None in glyphs or any(run.face is not roboto for run in runs):
        reaches.append((_RISE, _DROP))
    reaches += [_ink(run) for run in runs if run.script]
    rise, drop = (max(each) for each in zip((CAP_HEIGHT, 0), *reaches, strict=True))
    return Line(text, runs, sum(_run_width(run, _REFERENCE) for run in runs) / _REFERENCE, rise, drop)


def _ink(run: Run) -> tuple[float, float]:
    """Letters that join and stack reach further than their metrics say, so they are drawn and measured."""
    size = 50
    box = _run_width(run, size), 4 * size
    ink = render((run,), size, (255, 255, 255), box, 2 * size).get_bounding_rect()
    return (2 - ink.top / size, ink.bottom / size - 2) if ink else (0, 0)


def _runs(text: str, bold: bool) -> tuple[Run, ...]:
    roboto = _roboto()[bold]
    letters: list[Run] = []
    for character in unicodedata.normalize("NFC", text):
        last = letters[-1] if letters else Run("", roboto)
        kind = unicodedata.category(character)
        if kind in ("Cc", "Cs", "Zl", "Zp"):
            character = " "
        if character in _JOINERS or kind == "Cf":
            if last.face is not roboto:
                letters.append(last._replace(text=character))
        elif character == " " and last.script:
            letters.append(last._replace(text=character))
        elif _glyph(character, bold) or not (face := face_for(character)):
            letters.append(Run(character, roboto))
        else:
            letters.append(
                Run(character, face, _SCRIPTS.get(unicodedata.name(character, "?").split()[0], ""))
            )
    return tuple(
        Run("".join(letter.text for letter in group), *setting)
        for setting, group in groupby(letters, key=lambda letter: (letter.face, letter.script))
    )


def reach(text: Line, size: int) -> tuple[int, int]:
    """The pixels that it takes above and below the baseline. Hinting can add one."""
    return ceil(text.rise * size) + 1, ceil(text.drop * size) + 1
