"""Making text fit: by a smaller size, by more lines, and only then by cutting it short. All in pixels."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache

from kiosk.screens import fonts
from kiosk.screens.fonts import CAP_HEIGHT, Line

LEADING = 1.26

# Each size is a font in memory, so there are few of them.
_SIZES = sorted({round(1.04**step) for step in range(20, 200)})


def size_at_most(pixels: float) -> int:
    return _SIZES[max(0, bisect_right(_SIZES, pixels + 0.3) - 1)]


def size_at_least(pixels: float) -> int:
    return _SIZES[min(len(_SIZES) - 1, bisect_left(_SIZES, pixels))]


@lru_cache(maxsize=1024)
def largest(line: Line, width: int, height: int, most: int) -> int:
    """With its capitals centred in the height."""
    half = max(line.rise - CAP_HEIGHT / 2, line.drop + CAP_HEIGHT / 2)
    size = size_at_most(min(most, (height - 2) / (2 * half), 1.02 * width / max(line.width, 0.01)))
    while size > _SIZES[0] and fonts.width(line.runs, size) > width:
        size = size_at_most(size - 1)
    return size


def unbroken(text: str) -> str:
    """A seat's or a table's number must not start a line, where it could be read as an amount."""
    return re.sub(r"([Ss]eat|[Tt]able) (?=\d)", "\\1\xa0", text)


def shortened(text: str, bold: bool, size: int, width: int) -> Line:
    def line_of(length: int) -> Line:
        return fonts.line(text[:length].rstrip() + "…", bold)

    return line_of(_longest(line_of, len(text), size, width))


@lru_cache(maxsize=128)
def paragraph(
    text: Line, bold: bool, width: int, height: int, most: int, least: int
) -> tuple[int, tuple[Line, ...], bool]:
    """The size, the lines, and whether they had to be cut short."""
    size = max(least, size_at_most(min(most, height / LEADING)))
    longest_word = max((fonts.line(word, bold).width for word in text.text.split()), default=0)
    while True:
        room = max(1, int(height / (size * LEADING)))
        # A word is broken only at a small size. Chinese has no spaces, so a sentence is one word.
        words_fit = longest_word * size <= width or size <= 1.5 * least
        if size <= least or (words_fit and text.width * size <= room * width * 1.1):
            lines = wrapped(text, bold, size, width)
            if len(lines) <= room:
                return size, _balanced(text, bold, size, width, lines), False
            if size <= least:
                last = shortened(f"{lines[room - 1].text} {lines[room].text}", bold, size, width)
                return size, (*lines[: room - 1], last), True
        size = size_at_most(size - 1)


@lru_cache(maxsize=256)
def wrapped(text: Line, bold: bool, size: int, width: int) -> tuple[Line, ...]:
    lines = []
    for rest in text.text.split("\n"):
        while rest := rest.strip():
            line, rest = _first_line(rest, bold, size, width)
            lines.append(line)
    return tuple(lines)


def _balanced(text: Line, bold: bool, size: int, width: int, lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """As many lines, but narrower, if the last would otherwise be a stub."""
    if len(lines) < 2 or "\n" in text.text or lines[-1].width * size > width / 3:
        return lines
    even = int(1.12 * size * sum(line.width for line in lines) / len(lines))
    narrower = wrapped(text, bold, size, min(width, even))
    whole_words = " ".join(line.text for line in narrower).split() == text.text.split()
    return narrower if len(narrower) == len(lines) and whole_words else lines


def _first_line(text: str, bold: bool, size: int, width: int) -> tuple[Line, str]:
    words = text.split(" ")
    count = _longest(lambda count: fonts.line(" ".join(words[:count]), bold), len(words), size, width)
    if count:
        first = " ".join(words[:count])
    else:
        first = text[
            : max(1, _longest(lambda count: fonts.line(text[:count], bold), len(words[0]), size, width))
        ]
    return fonts.line(first, bold), text[len(first) :]


def _longest(line_of: Callable[[int], Line], most: int, size: int, width: int) -> int:
    return bisect_right(range(1, most + 1), width, key=lambda count: fonts.width(line_of(count).runs, size))
