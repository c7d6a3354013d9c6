"""Playing cards, in four colours, each with its suit's shape."""

from collections.abc import Container

from kiosk.common.colours import Colour, contrast, mix
from kiosk.features.wall.themes import suits_on
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import WHITE, ink_on

SHAPE = 0.72


def split(cards: str) -> list[str]:
    return [cards[at : at + 2] for at in range(0, len(cards), 2)]


def draw_card(sheet: Sheet, area: Area, card: str, *, lit: bool = True) -> None:
    """One that is wider than it is tall has its suit beside its rank."""
    rank, suit = card[0].replace("T", "10"), card[1]
    face = WHITE if lit else sheet.palette.raised
    colour = suits_on(face)[suit]
    # On a pale wall, a lit card needs an edge.
    edge = sheet.palette.ink if lit and contrast(face, sheet.palette.panel) < 2 else None
    sheet.box(area, face, min(area.w, area.h) * 0.11, edge)
    if area.w > area.h:
        top, bottom = area.inset(3, 3 if edge else 1).left(max(area.w * 0.52, sheet.width("10", 0)))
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
            sheet.box(cell, ground, cell.w * 0.11, edge=mix(ground, ink_on(ground), 0.16))
