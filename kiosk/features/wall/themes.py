"""The themes' colours, for both walls and for the phone that chooses among them."""

from functools import lru_cache
from typing import Literal

from engine.frozen import Frozen, replace
from kiosk.common.colours import Colour, legible, mix, parse_colour
from kiosk.features.clock.views import ClockView

ThemeName = Literal["midnight", "felt", "brass", "daylight"]
Mood = Literal["playing", "paused", "break", "finished"]

DEFAULT_THEME: ThemeName = "midnight"

_SUITS_ON_PALE = {"s": (10, 14, 19), "h": (208, 28, 44), "d": (18, 92, 212), "c": (8, 122, 62)}
_SUITS_ON_DARK = {"s": (196, 205, 214), "h": (255, 150, 150), "d": (140, 188, 255), "c": (110, 210, 156)}
_READABLE = 4.6
_ACCENT_STANDS_OUT = 6


class Palette(Frozen):
    # What things stand on, from the back forwards.
    ground: Colour
    panel: Colour
    raised: Colour
    # Text: labels, headings, figures, blinds and money, and trouble.
    quiet: Colour
    accent: Colour
    ink: Colour
    gold: Colour
    alert: Colour
    # Text on a band of the accent or of gold.
    on_band: Colour
    # Behind a caption, and behind a refusal.
    gold_ground: Colour
    alert_ground: Colour
    # How much of a background picture shows through the ground, from 0 to 1.
    picture: float


class Theme(Frozen):
    title: str
    palettes: dict[Mood, Palette]


def _theme(title: str, moods: dict[Mood, str], shared: str, picture: float) -> Theme:
    """Colours are given in the order of `Palette`: five for each mood, and six that all share."""

    def palette(own: str) -> Palette:
        colours = [parse_colour(each) for each in f"{own} {shared}".split()]
        return Palette(*colours, picture)  # type: ignore[call-arg, arg-type]

    return Theme(title, {mood: palette(own) for mood, own in moods.items()})


THEMES: dict[ThemeName, Theme] = {
    "midnight": _theme(
        "Midnight",
        {
            "playing": "#070c12 #131c26 #263443 #9cadbd #42d398",
            "paused": "#4a0a12 #32070d #681e26 #e4b2b4 #f3f6f9",
            "break": "#083062 #062145 #184880 #aac8e8 #7dcdff",
            "finished": "#1e1038 #2c1b4e #422e6c #c2b4e0 #ffc857",
        },
        "#f3f6f9 #ffc857 #ff968c #0a0e13 #302511 #301d1a",
        picture=0.28,
    ),
    "felt": _theme(
        "Green felt",
        {
            "playing": "#0a3d2b #062a1d #17523c #b2d6c3 #8fe8b9",
            "paused": "#581220 #3c0b15 #742433 #ecc0c2 #fbf8ec",
            "break": "#0a3c52 #062a3a #17526b #b2d6e4 #8fdcf5",
            "finished": "#33220f #22160a #503a1e #dcc7a4 #ffd772",
        },
        "#fbf8ec #ffd772 #ffaba0 #06170f #1c1a0a #2e1512",
        picture=0.24,
    ),
    "brass": _theme(
        "Black and gold",
        {
            "playing": "#050505 #191611 #362f22 #b8ab92 #dba94a",
            "paused": "#3d090c #260507 #5c1c1e #dfb4ac #faf3e3",
            "break": "#111f38 #0a1426 #263857 #b0bdd4 #b4cdf5",
            "finished": "#120c02 #2a1f08 #4d3b14 #d6c399 #f2c75c",
        },
        "#faf3e3 #f0cf86 #ff9c8a #0d0a05 #2b2210 #301a15",
        picture=0.28,
    ),
    "daylight": _theme(
        "Daylight",
        {
            "playing": "#efebe2 #ffffff #dfdacd #515a64 #08684a",
            "paused": "#fbd5d1 #fff4f2 #f0c4c0 #70403f #a8141f",
            "break": "#cfe5f9 #f4f9ff #bfd9f1 #3a536e #0f539e",
            "finished": "#e4dcf5 #faf7ff #d8cef0 #54487a #5a34a8",
        },
        "#141b24 #874500 #a8141f #ffffff #ffeab8 #ffe3df",
        picture=0.2,
    ),
}


@lru_cache(maxsize=32)
def suits_on(ground: Colour) -> dict[str, Colour]:
    suits = _SUITS_ON_PALE if min(ground) > 127 else _SUITS_ON_DARK
    return {suit: legible(colour, ground, 4.5) for suit, colour in suits.items()}


def mood(clock: ClockView) -> Mood:
    if clock["state"] == "finished":
        return "finished"
    if clock["state"] == "paused":
        return "paused"
    return "break" if clock["on_break"] else "playing"


@lru_cache(maxsize=32)
def palette_for(theme: str, mood: Mood, venue_colour: str = "", *, pictured: bool = False) -> Palette:
    """The venue's colour is the accent in play. Over a picture, text is made readable on any picture."""
    palette = THEMES[theme if theme in THEMES else DEFAULT_THEME].palettes[mood]
    if mood == "playing" and venue_colour:
        accent = legible(parse_colour(venue_colour), palette.panel, _ACCENT_STANDS_OUT)
        palette = replace(palette, accent=legible(accent, palette.ground, _READABLE))
    if pictured:
        # The worst picture is white under pale text, and black under dark.
        worst = mix(palette.ground, (255, 255, 255) if max(palette.ink) > 127 else (0, 0, 0), palette.picture)
        inks = palette.quiet, palette.accent, palette.gold, palette.alert
        quiet, accent, gold, alert = (legible(ink, worst, _READABLE) for ink in inks)
        palette = replace(palette, quiet=quiet, accent=accent, gold=gold, alert=alert)
    return palette
