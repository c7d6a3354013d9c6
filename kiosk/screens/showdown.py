"""A showdown: the board, and the hands that were shown, best first."""

from kiosk.screens.area import Area
from kiosk.screens.cards import SHAPE, draw_cards, split
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GOLD, WHITE
from kiosk.views.showdown import ShowdownView, ShownHandView


def draw_board(sheet: Sheet, area: Area, showdown: ShowdownView) -> None:
    winning = [hand["plays"] for hand in showdown["hands"] if hand["seat"] in showdown["winners"]]
    draw_cards(sheet, area, showdown["board"], 5, split("".join(winning)) or None)


def draw_hands(sheet: Sheet, area: Area, showdown: ShowdownView) -> None:
    hands = showdown["hands"]
    across = 1 if sheet.upright or area.h / len(hands) >= 76 else 2
    for row, hand in zip(area.grid(len(hands), across, 6, most=190), hands, strict=True):
        _hand(sheet, row, hand, showdown)


def _hand(sheet: Sheet, area: Area, hand: ShownHandView, showdown: ShowdownView) -> None:
    winners, palette = showdown["winners"], sheet.palette
    won = hand["seat"] in winners
    sheet.box(area, palette.panel, 12, edge=GOLD if won else None)
    inside = area.inset(12, min(12, area.h * 0.08))
    cards, rest = inside.left(min(inside.h * (2 * SHAPE + 0.06), inside.w * 0.26), 16)
    draw_cards(sheet, cards, hand["cards"], 2, (split(hand["plays"]) if won else []) if winners else None)
    if won:
        result, rest = rest.right(rest.w * 0.24, 10)
        sheet.text(result, "WINS" if len(winners) == 1 else "SPLITS", 54, GOLD, "right")
    who, name = rest.centred(height=110).stack(2, 3)
    sheet.text(who, f"Seat {hand['seat']}", who.h * 0.8, GOLD if won else palette.quiet)
    sheet.text(
        name,
        hand["name"][:1].upper() + hand["name"][1:],
        name.h * 0.8,
        WHITE if won or not winners else palette.quiet,
    )
