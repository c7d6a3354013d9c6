"""Playing cards, in four colours, each with its suit's shape."""

from collections.abc import Container

from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import INK, WHITE, Colour, mix

SHAPE = 0.72

_ON_WHITE = {"s": INK, "h": (208, 28, 44), "d": (18, 92, 212), "c": (8, 122, 62)}
SUITS_ON_DARK = {"s": (196, 205, 214), "h": (255, 150, 150), "d": (140, 188, 255), "c": (110, 210, 156)}


def split(cards: str) -> list[str]:
    return [cards[at : at + 2] for at in range(0, len(cards), 2)]


def draw_card(sheet: Sheet, area: Area, card: str, *, lit: bool = True) -> None:
    """One that is wider than it is tall has its suit beside its rank."""
    rank, suit = card[0].replace("T", "10"), card[1]
    colour = (_ON_WHITE if lit else SUITS_ON_DARK)[suit]
    sheet.box(area, WHITE if lit else sheet.palette.raised, min(area.w, area.h) * 0.11)
    if area.w > area.h:
        top, bottom = area.inset(3, 1).left(area.w * 0.52)
        sheet.icon(bottom.inset(1), suit, colour)
    else:
        top, bottom = area.inset(area.w * 0.06, area.h * 0.05).stack(1, 1)
        sheet.icon(bottom.inset(area.h * 0.035), suit, colour)
    sheet.text(top, rank, top.h * 1.05, colour, "centre")


def draw_cards(
    sheet: Sheet,
    area: Area,
    cards: str,
    places: int,
    lit: Container[str] | None = None,
    empty: Colour | None = None,
) -> None:
    """Centred, with an empty place for each card to come."""
    gap = area.h * 0.06
    width = min(area.h * SHAPE, (area.w - gap * (places - 1)) / places)
    row = area.centred(places * (width + gap) - gap, width / SHAPE)
    shown, ground = split(cards), empty or sheet.palette.ground
    for number, cell in enumerate(row.columns(places, gap)):
        if number < len(shown):
            draw_card(sheet, cell, shown[number], lit=lit is None or shown[number] in lit)
        else:
            sheet.box(cell, ground, cell.w * 0.11, edge=mix(ground, WHITE, 0.16))
