"""A showdown from afar. The best hand stays up, and the others take turns if they must."""

from kiosk.features.wall.showdown import HandLine, ShowdownScreen
from kiosk.screens.area import Area, in_turn
from kiosk.screens.cards import draw_card, split
from kiosk.screens.far.sheet import FarSheet

_CARD = 122
_ONE_LINE = 820
_TALLEST = 1.35


def hand_height(sheet: FarSheet, width: float) -> float:
    return sheet.line * (1 if width >= _ONE_LINE else 2) + 14


def draw_showdown(sheet: FarSheet, area: Area, showdown: ShowdownScreen) -> None:
    height, hands = hand_height(sheet, area.w), showdown.hands
    if area.h < height + sheet.line + 8 and sheet.beat % 2:
        _board(sheet, area.centred(height=sheet.line), showdown)
        return
    if area.h >= height + sheet.line + 8:
        spare = area.h - len(hands) * (height * _TALLEST + 6) - 8
        board, area = area.top(max(sheet.line, min(spare, sheet.line * 1.5)), 8)
        _board(sheet, board, showdown)
    room = int((area.h + 6) // (height + 6))
    shown = in_turn(hands, room, sheet.beat if room else sheet.beat // 2)
    for row, line in zip(area.rows(len(shown), 6, most=height * _TALLEST), shown, strict=True):
        _hand(sheet, row, line)


def _board(sheet: FarSheet, area: Area, showdown: ShowdownScreen) -> None:
    cards, lit = split(showdown.board), split(showdown.lit)
    for number, cell in enumerate(area.centred(5 * area.h * 1.8).columns(5, 6)):
        if number < len(cards):
            draw_card(sheet, cell, cards[number], lit=not lit or cards[number] in lit)
        else:
            sheet.box(cell, sheet.palette.panel, 8)


def _hand(sheet: FarSheet, area: Area, line: HandLine) -> None:
    palette, hand = sheet.palette, line.hand
    sheet.box(area, palette.panel, 12, edge=palette.gold if line.won else None)
    inside, seat = area.inset(12, 7), f"Seat {hand['seat']}"
    if area.w >= _ONE_LINE:
        cards, rest = inside.left(2 * max(_CARD, inside.h * 1.5) + 6, 16)
        who, rest = rest.left(sheet.width("Seat 11", 0), 16)
        widths = [sheet.width(each, sheet.figure) for each in line.result]
        result, words = rest.right(
            next((each for each in widths if each <= rest.w * 0.66), min(widths, default=0)), 16
        )
    else:
        above, below = inside.rows(2)
        who, result = above.left(sheet.width("Seat 11", 0), 16)
        cards, words = below.left(2 * _CARD + 6, 16)
    for cell, card in zip(cards.columns(2, 6), split(hand["cards"]), strict=True):
        draw_card(sheet, cell, card, lit=card in split(line.lit))
    sheet.text(who, seat, 0, palette.gold if line.won else palette.quiet)
    colour = palette.gold if line.won else palette.quiet if line.share is None else palette.accent
    if line.result:
        sheet.amount(result, line.result, 0, colour, "right")
    _words(sheet, words, line)


def _words(sheet: FarSheet, area: Area, line: HandLine) -> None:
    """The player and the hand, as far as there is room."""
    hand, colour = line.hand, sheet.palette.quiet if line.beaten else None
    names = [hand["name"][:1].upper() + hand["name"][1:], hand["category"].capitalize()]
    if hand["player"]:
        names = [*(f"{hand['player']} · {name}" for name in names), hand["player"]]
    if area.w >= min(160, sheet.width(names[-1], 0)) and (
        hand["player"] or sheet.width(names[-1], 0) <= area.w
    ):
        sheet.text(area, names, 46, colour)
