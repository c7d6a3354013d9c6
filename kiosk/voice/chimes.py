"""The chimes, synthesised as struck bells. Each has a shape of its own, for the room to know it by."""

import math
from array import array
from functools import cache

from drivers.speaker import Sound

_RATE = 22_050
# Notes in semitones from concert A, the seconds between them, and how long the last one rings.
_TUNES = {
    "level": ((3, 7, 10, 15), 0.14, 0.7),
    "break": ((15, 10, 7, 3), 0.22, 0.8),
    "warning": ((10, 10), 0.2, 0.4),
    "showdown": ((10, 15), 0.1, 0.35),
    "alert": ((17, 12, 17, 12), 0.13, 0.3),
    "tick": ((19,), 0.0, 0.07),
}
CHIMES = tuple(_TUNES)


@cache
def chime_sound(name: str) -> Sound:
    notes, gap, ring = _TUNES[name]
    mix = [0.0] * (round(gap * _RATE) * (len(notes) - 1) + round(ring * _RATE))
    for count, note in enumerate(notes):
        for index, sample in enumerate(_bell(note, ring), round(gap * _RATE) * count):
            mix[index] += sample
    scale = 0.7 * 32767 / max(map(abs, mix))
    return Sound(array("h", [round(sample * scale) for sample in mix]).tobytes(), _RATE)


def _bell(note: int, ring: float) -> list[float]:
    turn = math.tau * 440 * 2 ** (note / 12) / _RATE
    length = round(ring * _RATE)
    # It swells over 3 ms and dies away to nothing, so that neither end clicks.
    return [
        min(1.0, n / 66) * (1 - n / length) ** 3 * (math.sin(turn * n) + 0.3 * math.sin(2 * turn * n))
        for n in range(length)
    ]
