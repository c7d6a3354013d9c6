"""Mixing colours, and telling whether one can be read on another."""

Colour = tuple[int, int, int]

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


def parse_colour(code: str) -> Colour:
    """As "#336699" is written."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    """As WCAG reckons it: from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colour: Colour, ground: Colour, least: float) -> Colour:
    """Lightened on a dark ground, or darkened on a pale one, until it has that much contrast."""
    furthest = max(_WHITE, _BLACK, key=lambda each: contrast(each, ground))
    while contrast(colour, ground) < least:
        # Brighter first, which keeps its hue strong; then paler.
        brighter = mix(_BLACK, colour, min(1.1, 255 / max(*colour, 1))) if furthest == _WHITE else colour
        further = mix(colour, furthest, 0.08) if brighter == colour else brighter
        if further == colour:
            return furthest
        colour = further
    return colour


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
