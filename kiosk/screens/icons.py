"""Suits, chips and symbols, drawn as shapes because Roboto has none."""

from collections.abc import Callable, Iterable
from math import cos, pi, sin

import pygame

from kiosk.common.colours import Colour, mix

Point = tuple[float, float]
Outline = list[Point]


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 1) -> Outline:
    """In turns, clockwise from three o'clock."""
    turns = (2 * pi * (start + (end - start) * step / 72) for step in range(73))
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


def _curve(a: Point, b: Point, c: Point, d: Point) -> Outline:
    def at(t: float, axis: int) -> float:
        s = 1 - t
        return s**3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t**3 * d[axis]

    return [(at(step / 20, 0), at(step / 20, 1)) for step in range(21)]


def _mirrored(half: Outline) -> Outline:
    return half + [(100 - x, y) for x, y in reversed(half)]


def _bar(x: float, y: float, w: float, h: float) -> Outline:
    return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]


def _band(x: float, y: float, outer: float, inner: float, start: float, end: float) -> Outline:
    return _arc(x, y, outer, start, end) + _arc(x, y, inner, end, start)


def _heart() -> Outline:
    lobe = _curve((50, 24), (58, -4), (97, 0), (97, 33))
    return _mirrored(lobe + _curve((97, 33), (97, 58), (64, 74), (50, 98)))


def _stem() -> Outline:
    return _mirrored(_curve((53, 50), (53, 80), (57, 90), (68, 99)))


# Each fills a square of 100.
_OUTLINES: dict[str, Callable[[], Iterable[Outline]]] = {
    "h": lambda: [_heart()],
    "s": lambda: [[(50 + (x - 50) * 0.96, 85 - y * 0.86) for x, y in _heart()], _stem()],
    "d": lambda: [_mirrored([(50, 0), (69, 27), (90, 50), (69, 73), (50, 100)])],
    "c": lambda: [_arc(50, 24, 23), _arc(24, 59, 23), _arc(76, 59, 23), _arc(50, 52, 14), _stem()],
    "disc": lambda: [_arc(50, 50, 50)],
    "ring": lambda: [_band(50, 50, 40, 30, 0, 1)],
    "tick": lambda: [[(2, 54), (16, 40), (37, 61), (84, 12), (98, 26), (37, 89)]],
    "pause": lambda: [_bar(12, 4, 28, 92), _bar(60, 4, 28, 92)],
    "play": lambda: [[(14, 2), (94, 50), (14, 98)]],
    "left": lambda: [[(4, 50), (46, 12), (46, 88)], _bar(44, 39, 52, 22)],
    "right": lambda: [[(96, 50), (54, 12), (54, 88)], _bar(4, 39, 52, 22)],
    "up": lambda: [[(50, 22), (96, 78), (4, 78)]],
    "down": lambda: [[(50, 78), (96, 22), (4, 22)]],
    "cup": lambda: [
        [(6, 14), (74, 14), *_arc(52, 52, 22, 0, 0.25), *_arc(28, 52, 22, 0.25, 0.5)],
        _band(76, 35, 21, 11, -0.28, 0.28),
        _bar(0, 82, 86, 10),
    ],
    "trophy": lambda: [
        [(22, 2), (78, 2), *_arc(50, 36, 28, 0, 0.5)],
        _band(76, 28, 20, 13, -0.25, 0.3),
        _band(24, 28, 20, 13, 0.2, 0.75),
        _mirrored([(55, 60), (55, 78), (68, 86), (74, 86), (74, 98)]),
    ],
    "warning": lambda: [
        [(50, 4), (0, 94), (50, 94), (50, 85), (45, 85), (45, 75), (50, 75), (50, 68), (45, 68), (44, 36), (50, 36)],
        [(50, 4), (100, 94), (50, 94), (50, 85), (55, 85), (55, 75), (50, 75), (50, 68), (55, 68), (56, 36), (50, 36)],
    ],
}  # fmt: skip


def icon(name: str, side: int, colour: Colour) -> pygame.Surface:
    return _smooth(side, [(outline, colour) for outline in _OUTLINES[name]()])


def chip(side: int, body: Colour, spots: Colour) -> pygame.Surface:
    layers = [(_arc(50, 50, 49.5), mix(body, (255, 255, 255), 0.3)), (_arc(50, 50, 48), body)]
    layers += [(_band(50, 50, 48.5, 40.5, spot / 6 + 0.05, spot / 6 + 0.117), spots) for spot in range(6)]
    return _smooth(side, layers)


def _smooth(side: int, layers: list[tuple[Outline, Colour]]) -> pygame.Surface:
    """Drawn large and scaled down, which smooths the edges."""
    large = side * (4 if side < 120 else 2)
    surface = pygame.Surface((large, large), pygame.SRCALPHA)
    surface.fill((*layers[0][1], 0))
    for outline, colour in layers:
        pygame.draw.polygon(surface, colour, [(x * large / 100, y * large / 100) for x, y in outline])
    return pygame.transform.smoothscale(surface, (side, side))
